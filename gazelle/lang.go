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
	"github.com/rules-ods/rules_ods/gazelle/internal/migrate"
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
	migrates, prunes bool
	// updates says which directories the command line names.
	updates   func(dir string) bool
	rootBuild *rule.File
	// The workspace is read, and planned in one of two ways, when the first directory that may need it is updated.
	workspace *workspace.Workspace
	plan      *plan.Plan
	migration *migrate.Plan
	summary   string
	// updated holds the directories that this run has generated rules for.
	updated map[string]bool
	// reported holds the positions of the unresolved includes, and failed says that one is an error.
	reported map[string]bool
	failed   bool
}

// NewLanguage returns the extension. gazelle_binary calls it.
func NewLanguage() language.Language {
	return &extension{updated: map[string]bool{}, reported: map[string]bool{}}
}

func (*extension) Name() string { return workspace.Language }

func (e *extension) RegisterFlags(flags *flag.FlagSet, command string, _ *config.Config) {
	if command != "update-repos" {
		flags.BoolVar(&e.migrates, "ods_migrate", false, "respell LLVM's gentbl and td_library targets as those of rules_ods, and infer nothing")
		flags.BoolVar(&e.prunes, "ods_prune", false, "also remove the unused TableGen outputs and targets that were written by hand")
	}
}

func (e *extension) CheckFlags(flags *flag.FlagSet, c *config.Config) (err error) {
	if flags.Lookup("ods_migrate") != nil {
		e.updates, err = updatedDirs(flags, c)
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

// Configure reads no directives: the plan needs those of directories that
// Gazelle has not visited, so it reads them all itself.
func (e *extension) Configure(_ *config.Config, rel string, f *rule.File) {
	if rel == "" {
		e.rootBuild = f
	}
}

// Kinds gives Gazelle's merger nothing to do: it cannot merge a dict, or follow an alias.
func (*extension) Kinds() map[string]rule.KindInfo {
	return map[string]rule.KindInfo{buildfile.OpLibrary: {}, buildfile.TdLibrary: {}, gentblKind: {}}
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

func (e *extension) loadWorkspace(c *config.Config) *workspace.Workspace {
	// A test checks that the shipped table has no errors.
	labels, _ := upstream.ParseLabels("", llvmLabels)
	e.workspace = workspace.Load(workspace.Options{
		Root:      c.RepoRoot,
		RepoName:  c.RepoName,
		RootBuild: e.rootBuild,
		Defs:      defs(c.ModuleToApparentName),
		LLVMRepo:  cmp.Or(c.ModuleToApparentName(upstream.Repo), upstream.Repo),
		Labels:    labels,
		Updates:   e.updates,
		Prunes:    e.prunes,
	})
	return e.workspace
}
