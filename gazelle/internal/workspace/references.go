package workspace

import (
	"path"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
)

// references is what the repository's Starlark files name.
type references struct {
	// labels are those named outside the rules that Gazelle manages.
	labels map[label.Label]bool
	// dirs are those in which a new BUILD file would break a label or shrink a glob.
	dirs map[string]bool
}

// IsUsed reports whether something that Gazelle does not manage names the label.
func (w *Workspace) IsUsed(l label.Label) bool { return w.referenced().labels[l] }

func (w *Workspace) referenced() *references {
	if w.references != nil {
		return w.references
	}
	w.references = &references{labels: map[label.Label]bool{}, dirs: map[string]bool{}}
	for _, d := range w.Dirs {
		if d.Build != nil {
			w.addBuildReferences(d)
		}
		for _, name := range d.Files {
			if path.Ext(name) != ".bzl" && !strings.HasPrefix(name, "WORKSPACE") && !strings.HasSuffix(name, "MODULE.bazel") {
				continue
			}
			// In a macro, a label without a package belongs to the caller's.
			bzl.Walk(w.macroFile(path.Join(d.Path, name)).syntax, func(expr bzl.Expr, _ []bzl.Expr) {
				if text, ok := expr.(*bzl.StringExpr); ok && strings.Contains(text.Value, "//") {
					w.addReference(d, text.Value, true)
				}
			})
		}
	}
	return w.references
}

func (w *Workspace) addBuildReferences(d *Dir) {
	managed := map[int]bool{}
	for _, t := range d.Targets {
		if t.Managed {
			managed[t.Rule.Index()] = true
		}
	}
	for i, stmt := range d.Build.File.Stmt {
		if !managed[i] {
			d.names.EachName(stmt, func(name string) { w.addReference(d, name, true) })
			continue
		}
		d.names.EachName(stmt, func(name string) { w.addReference(d, name, false) })
		bzl.Walk(stmt, func(expr bzl.Expr, _ []bzl.Expr) {
			if rule.ShouldKeep(expr) {
				d.names.EachName(expr, func(name string) { w.addReference(d, name, true) })
			}
		})
	}
}

func (w *Workspace) addReference(d *Dir, text string, byUser bool) {
	l, ok := w.Label(d, text)
	if !ok || l.Repo != "" {
		return
	}
	if byUser {
		w.references.labels[l] = true
	}
	// The name of a directory is an include path, not a label.
	if named := path.Join(l.Pkg, l.Name); w.byPath[named] == nil {
		for dir := DirOf(l.Name); dir != ""; dir = DirOf(dir) {
			w.references.dirs[path.Join(l.Pkg, dir)] = true
		}
	}
}

// IsExported reports whether other packages may name a source file of package d.
func (d *Dir) IsExported(name string) bool {
	if d.Build == nil {
		return false
	}
	exported := d.Build.HasDefaultVisibility()
	for _, r := range d.Build.Rules {
		if r.Kind() == "exports_files" {
			d.names.EachName(d.Build.File.Stmt[r.Index()], func(named string) { exported = exported || named == name })
		}
	}
	return exported
}
