package gazelle

import (
	"log"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// Fix carries out -ods_migrate.
func (e *extension) Fix(c *config.Config, f *rule.File) {
	if !e.migrate {
		return
	}
	p := e.loadPlan(c)
	dir := p.Dir(f.Pkg)
	if dir == nil || dir.Frozen {
		return
	}
	for _, m := range buildfile.Migrate(f, p.Defs) {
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
