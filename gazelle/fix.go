package gazelle

import (
	"flag"
	"log"
	"path"
	"path/filepath"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// updatedDirs returns a test for the directories that the command line names.
// Gazelle itself tells an extension of each only when it gets there.
func updatedDirs(flags *flag.FlagSet, c *config.Config) (func(dir string) bool, error) {
	recursion, args := flags.Lookup("r").Value.String(), flags.Args()
	isRecursive := recursion == "true" || recursion == "auto" && len(args) == 0
	if len(args) == 0 {
		args = []string{"."}
	}
	var named []string
	for _, arg := range args {
		if !filepath.IsAbs(arg) {
			arg = filepath.Join(c.WorkDir, arg)
		}
		resolved, err := filepath.EvalSymlinks(arg)
		if err != nil {
			return nil, err
		}
		named = append(named, filepath.ToSlash(resolved))
	}
	return func(dir string) bool {
		return slices.ContainsFunc(named, func(top string) bool {
			rest, isBelow := workspace.Below(top, path.Join(filepath.ToSlash(c.RepoRoot), dir))
			return isBelow && (rest == "" || isRecursive)
		})
	}, nil
}

// Fix carries out -ods_migrate.
func (e *extension) Fix(c *config.Config, f *rule.File) {
	if !e.migrate {
		return
	}
	p := e.loadPlan(c)
	dir := p.Dir(f.Pkg)
	if dir == nil || !dir.Migrates {
		return
	}
	if dir.Holdout != nil && buildfile.UsesUpstreamLibrary(f) {
		log.Printf("%s: warning: its td_library targets are not migrated yet: a rule in //%s that is still LLVM's needs their include directories",
			dir.BuildPath(), dir.Holdout.Dir.Path)
	}
	for _, m := range buildfile.Migrate(f, p.Defs, dir.Holdout == nil) {
		if m.Obstacle != "" {
			log.Printf("%s:%d:%d: warning: %q is not migrated: %s", dir.BuildPath(), m.Position.Line, m.Position.LineRune, m.Name, m.Obstacle)
			continue
		}
		// gentbl_cc_library also declares a filegroup of its outputs.
		if group := m.Name + "_filegroup"; p.IsUsed(label.New("", f.Pkg, group)) && ruleNamed(f, group) == nil {
			migrated := ruleNamed(f, m.Name)
			alias := rule.NewRule("alias", group)
			alias.SetAttr("actual", ":"+m.Name)
			if visibility := migrated.AttrStrings("visibility"); visibility != nil {
				alias.SetAttr("visibility", visibility)
			}
			alias.InsertAt(f, migrated.Index()+1)
		}
	}
	f.Sync()
}

func ruleNamed(f *rule.File, name string) *rule.Rule {
	for _, r := range f.Rules {
		if r.Name() == name {
			return r
		}
	}
	return nil
}
