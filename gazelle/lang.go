// Package gazelle is the Gazelle extension that writes op_library and
// td_library targets. docs/gazelle.md describes its behaviour.
package gazelle

import (
	"cmp"
	_ "embed"
	"flag"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/plan"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

const moduleName = "rules_ods"

// gentblKind is LLVM's rule, which is indexed and never written.
const gentblKind = "gentbl_cc_library"

//go:embed llvm_td_labels.tsv
var llvmLabels string

type extension struct {
	language.BaseLifecycleManager
	migrate bool
	// migrates says which directories -ods_migrate applies to, if it is given.
	migrates func(dir string) bool
	// plan is made when the first directory that may need it is updated.
	plan *plan.Plan
	// updated holds the directories that this run has generated rules for.
	updated map[*workspace.Dir]bool
	// reported holds the positions of the unresolved includes, and failed says that one is an error.
	reported map[string]bool
	failed   bool
}

// NewLanguage returns the extension. gazelle_binary calls it.
func NewLanguage() language.Language {
	return &extension{updated: map[*workspace.Dir]bool{}, reported: map[string]bool{}}
}

func (*extension) Name() string { return workspace.Language }

func (e *extension) RegisterFlags(flags *flag.FlagSet, command string, _ *config.Config) {
	if command != "update-repos" {
		flags.BoolVar(&e.migrate, "ods_migrate", false, "rewrite LLVM's gentbl and td_library targets as those of rules_ods")
	}
}

func (e *extension) CheckFlags(flags *flag.FlagSet, c *config.Config) (err error) {
	if e.migrate {
		e.migrates, err = updatedDirs(flags, c)
	}
	return err
}

func (*extension) KnownDirectives() []string {
	var names []string
	for _, directive := range workspace.Directives {
		names = append(names, directive.Name)
	}
	return names
}

// Configure has nothing to do: the plan needs the directives of directories
// that Gazelle has not visited, so it reads them all itself.
func (*extension) Configure(*config.Config, string, *rule.File) {}

func (*extension) Kinds() map[string]rule.KindInfo {
	deps := map[string]bool{"deps": true}
	library := rule.KindInfo{MergeableAttrs: map[string]bool{"srcs": true, "includes": true}, ResolveAttrs: deps}
	return map[string]rule.KindInfo{
		buildfile.OpLibrary: {
			MergeableAttrs: map[string]bool{"src": true, "outs": true, "includes": true, "strip_include_prefix": true},
			ResolveAttrs:   map[string]bool{"deps": true, "td_srcs": true},
		},
		buildfile.TdLibrary:        library,
		buildfile.AliasedTdLibrary: library,
		gentblKind:                 {},
	}
}

func (e *extension) Loads() []rule.LoadInfo {
	return e.ApparentLoads(func(string) string { return "" })
}

func (*extension) ApparentLoads(apparentName func(string) string) []rule.LoadInfo {
	return []rule.LoadInfo{{Name: defs(apparentName), Symbols: []string{buildfile.OpLibrary, buildfile.TdLibrary}}}
}

func defs(apparentName func(string) string) string {
	return buildfile.Defs(cmp.Or(apparentName(moduleName), moduleName))
}

func (e *extension) loadPlan(c *config.Config) *plan.Plan {
	if e.plan == nil {
		// A test checks that the shipped table has no errors.
		labels, _ := upstream.ParseLabels("", llvmLabels)
		e.plan = plan.New(workspace.Options{
			Root:     c.RepoRoot,
			RepoName: c.RepoName,
			Defs:     defs(c.ModuleToApparentName),
			LLVMRepo: cmp.Or(c.ModuleToApparentName(upstream.Repo), upstream.Repo),
			Labels:   labels,
			Migrates: e.migrates,
		})
	}
	return e.plan
}
