package infer

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Repo is the evidence that a workspace's C++ and BUILD files give. It is read once, when it is needed.
type Repo struct {
	w       *workspace.Workspace
	sources func() []*source
	// sites holds the includes of generated files, by base name.
	sites    func() map[string][]*Site
	bindings func() []binding
	// isHandWritten says that people have written TableGen rules here, and so have left out what they left out.
	isHandWritten bool
}

// NewRepo takes a workspace whose targets are as its BUILD files have them.
func NewRepo(w *workspace.Workspace) *Repo {
	r := &Repo{w: w, sources: sync.OnceValue(func() []*source { return scanSources(w) })}
	r.bindings = sync.OnceValue(func() []binding { return scanPython(w) })
	r.sites = sync.OnceValue(func() map[string][]*Site {
		sites := map[string][]*Site{}
		for _, s := range r.sources() {
			for _, site := range s.sites() {
				sites[path.Base(site.Path)] = append(sites[path.Base(site.Path)], site)
			}
		}
		return sites
	})
	r.isHandWritten = slices.ContainsFunc(w.Targets, func(t *workspace.Target) bool {
		return t.Role != workspace.Library && (t.Macro != nil || !HasDefaultName(t))
	})
	return r
}

// Includes reports whether C++ plainly includes a generated file: from beside it, or with a directory.
func (r *Repo) Includes(file string) bool {
	return slices.ContainsFunc(r.sites()[path.Base(file)], func(site *Site) bool {
		return path.Join(site.Dir.Path, site.Path) == file || strings.Contains(site.Path, "/") && workspace.EndsWith(file, site.Path)
	})
}

// mayInclude reports whether anything at all could be including a generated file.
func (r *Repo) mayInclude(file string) bool {
	return slices.ContainsFunc(r.sites()[path.Base(file)], func(site *Site) bool {
		// A bare name beside a .td file means that directory's own output.
		isOwn := !strings.Contains(site.Path, "/") && site.Dir.Path != workspace.DirOf(file) && slices.ContainsFunc(site.Dir.Files, workspace.IsTableGen)
		return !isOwn && workspace.EndsWith(file, site.Path)
	}) || r.w.MayUse(file)
}

func (r *Repo) isCMakeOnly(d *workspace.Dir) bool { return r.isHandWritten && r.w.IsCMakeOnly(d) }

// IsStray reports whether a .td file is there for a test to read or for CMake or a
// Python package to build. It gets a target only if C++ or another target's file asks for it.
func (r *Repo) IsStray(f *td.File) bool {
	isBesideTests := len(f.Includers) > 0 && !slices.ContainsFunc(f.Includers, func(includer *td.File) bool {
		_, isBelow := workspace.Below(includer.Dir.Path, f.Path)
		return !isBelow || !r.isTestInput(includer)
	})
	if isBesideTests || r.isTestInput(f) || r.isCMakeOnly(f.Dir) {
		return true
	}
	if !r.isHandWritten {
		return false
	}
	if f.IsWrapper() && slices.ContainsFunc(f.Dir.Files, func(name string) bool { return path.Ext(name) == ".py" }) {
		return true
	}
	cmake, _ := r.w.ReadText(path.Join(f.Dir.Path, "CMakeLists.txt"))
	return strings.Contains(cmake, path.Base(f.Path))
}

func (r *Repo) isTestInput(f *td.File) bool {
	dirs := strings.Split(f.Dir.Path, "/")
	return f.IsLitTest || slices.Contains(dirs, "testdata") || slices.Contains(dirs, "Inputs") || r.w.IsTested(f.Path)
}

// LabelOf returns the label of a .td file.
func LabelOf(f *td.File) label.Label {
	if external, err := label.Parse(f.Path); err == nil && workspace.IsExternal(f.Path) {
		return external
	}
	name, _ := workspace.Below(f.Dir.Package.Path, f.Path)
	return label.New("", f.Dir.Package.Path, name)
}
