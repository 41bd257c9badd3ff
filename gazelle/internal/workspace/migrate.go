package workspace

import (
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// migrate rewrites private copies of the BUILD files: Gazelle's own may be
// changed only when it updates their directories.
func (w *Workspace) migrate() {
	for _, d := range w.Dirs {
		if d.Build == nil || d.Frozen || !w.Migrates(d.Path) {
			continue
		}
		if private, err := rule.LoadData(d.Build.Path, d.Path, d.Build.Format()); err == nil {
			d.Build, d.Migrates, d.migrated = private, true, map[string]bool{}
			for _, migration := range buildfile.Migrate(private, w.Defs, false) {
				d.migrated[migration.Name] = migration.Obstacle == ""
			}
		}
	}
	w.readAllTargets()
	w.findHoldouts()
	for _, d := range w.Dirs {
		if d.Migrates && d.Holdout == nil {
			buildfile.Migrate(d.Build, w.Defs, true)
		}
	}
}

// findHoldouts marks the libraries below each remaining gentbl rule. Ours could
// not give it include directories, not even MLIR's.
func (w *Workspace) findHoldouts() {
	unseen := map[label.Label]*Target{}
	for _, t := range w.Targets {
		if t.Role == Library {
			unseen[t.Label] = t
		}
	}
	var hold func(user, holdout *Target)
	hold = func(user, holdout *Target) {
		for _, dep := range user.Deps {
			if library := unseen[dep]; library != nil {
				delete(unseen, dep)
				library.Dir.Holdout = holdout
				hold(library, holdout)
			}
		}
	}
	for _, t := range w.Targets {
		if t.Role == Gentbl || t.Role == Wrapper {
			hold(t, t)
		}
	}
}
