package workspace

import (
	"path"
	"slices"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
)

// findOverlays freezes the BUILD files that a repository rule lays over
// another directory, and that directory too: a new package in it would break them.
func (w *Workspace) findOverlays() {
	var index SuffixIndex
	find := func(name string) []string {
		if index == nil {
			index = NewSuffixIndex(w.tableGenFiles())
		}
		return index[name]
	}
	found := false
	for _, d := range w.Dirs {
		if len(d.Targets) > 0 && !slices.ContainsFunc(d.Targets, w.hasOwnFile) {
			if base := w.baseOf(d, d.scope, find); base != nil {
				d.LaidOver, d.Frozen, found = base, true, true
				w.leave(base, d.BuildPath())
			}
		}
		for _, name := range d.Files {
			if !isBuildLike(name) || d.Build != nil && name == path.Base(d.BuildPath()) {
				continue
			}
			if scope := w.scope(d, path.Join(d.Path, name)); scope != nil {
				if base := w.baseOf(d, scope, find); base != nil {
					w.leave(base, scope.Path)
				}
			}
		}
	}
	if found {
		w.ReadTargets()
	}
}

func (w *Workspace) hasOwnFile(t *Target) bool {
	return slices.ContainsFunc(t.Files(), func(file string) bool {
		_, isBelow := Below(t.Dir.Path, file)
		return isBelow && w.IsSource(file)
	})
}

func (w *Workspace) tableGenFiles() []string {
	var files []string
	for _, d := range w.Dirs {
		for _, name := range d.Files {
			if IsTableGen(name) {
				files = append(files, path.Join(d.Path, name))
			}
		}
	}
	return files
}

// baseOf returns the directory that has the files which a BUILD file in d names and d lacks, or nil.
func (w *Workspace) baseOf(d *Dir, build *buildfile.Scope, find func(suffix string) []string) *Dir {
	var names []string
	v := buildfile.Visitor{Name: func(text *bzl.StringExpr, _ []bzl.Expr) {
		if name := strings.TrimPrefix(text.Value, ":"); IsTableGen(name) || cxx.IsSource(name) {
			names = append(names, name)
		}
	}}
	v.Walk(build, build.File)
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	count := func(root string) int {
		return len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !w.IsSource(path.Join(root, name)) }))
	}
	var base *Dir
	most, tried := count(d.Path), map[string]bool{d.Path: true}
	for _, name := range names {
		for _, file := range find(name) {
			root := RootOf(file, name)
			if tried[root] {
				continue
			}
			tried[root] = true
			// Files of the same names elsewhere have only moved, unless the BUILD file's paths mirror their place.
			_, isInside := Below(d.Path, root)
			mirrors := strings.Contains(name, "/") || root != "" && strings.HasSuffix(d.Path, "/"+root)
			n := count(root)
			isOverlay := !isInside && (mirrors || root == "" && n > 1)
			if build != d.scope {
				// A template for new packages has only bare names, and is not named after a directory.
				isOverlay = mirrors || root != "" && strings.Contains(path.Base(build.Path), path.Base(root))
			}
			isPackage := root != "" && w.byPath[root].hasBuildFile || slices.ContainsFunc(w.byPath[root].Targets, w.hasOwnFile)
			if isOverlay && n > most && !isPackage {
				base, most = w.byPath[root], n
			}
		}
	}
	return base
}

// leave freezes the directories at and below base that no BUILD file of their own governs.
func (w *Workspace) leave(base *Dir, overlay string) {
	w.Notes = append(w.Notes, overlay+": warning: it names the files of /"+base.Path+", so it seems to be laid over that directory; Gazelle updates neither")
	var freeze func(d *Dir)
	freeze = func(d *Dir) {
		d.Frozen = true
		for _, sub := range d.Subdirs {
			if !sub.hasBuildFile {
				freeze(sub)
			}
		}
	}
	freeze(base)
}

// layOver gives the target the files that it has where its BUILD file takes effect.
func (t *Target) layOver() {
	move := func(file string) string {
		if name, isBelow := Below(t.Dir.Path, file); isBelow && name != "" && !IsExternal(file) {
			return path.Join(t.Dir.LaidOver.Path, name)
		}
		return file
	}
	// Its label is in another repository, so nothing here can depend on it.
	t.Role, t.Src = Wrapper, move(t.Src)
	for i, file := range t.Srcs {
		t.Srcs[i] = move(file)
	}
	for i, out := range t.Outs {
		t.Outs[i].Name = move(out.Name)
	}
}
