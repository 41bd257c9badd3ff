// Package td builds the include graph of a repository's .td files, and works
// out the kinds of record that each defines. It evaluates nothing, because
// MLIR's own files may not be on disk.
package td

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/scc"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
	"github.com/rules-ods/rules_ods/tool/diag"
)

// State says how much is known of a file's contents.
type State uint8

// The states.
const (
	Parsed State = iota
	Broken       // it has a syntax error, or is missing
	Unread       // it is generated, excluded or in another repository
)

// File is a .td file of the repository.
type File struct {
	Path  string
	Dir   *workspace.Dir
	State State
	// Missing says that a target names the file and it is not there. It may come back.
	Missing bool
	// IsLitTest says that it has a RUN line.
	IsLitTest bool
	Includes  []*Include
	Includers []*File
	// Records and Kinds describe the defs in the file itself.
	Records []Record
	Kinds   upstream.Kind
	// Defines are the macros that it defines.
	Defines []string
	// Cycle holds the files that both include this one and are included by it, and itself.
	Cycle   []*File
	Closure *Closure

	summary
	problems []problem
	missing  *[]string
}

// Include is an include statement.
type Include struct {
	Path, Position string
	// Conditional says that it is read only if some macro is defined.
	Conditional bool
	// Macros are those on which it then depends.
	Macros []string
	// File is the included file and Root the directory that it is found
	// under, if it is in this repository.
	File *File
	Root string
	// Candidates are the files that it could mean, if there are several.
	Candidates []string

	pos diag.Pos
}

// Graph holds every .td file.
type Graph struct {
	Files []*File // sorted by path
	// Cycles partitions the files. Each part comes after those that it includes.
	Cycles [][]*File

	byPath   map[string]*File
	definers map[string][]*File
}

// File returns the file at a path, or nil.
func (g *Graph) File(path string) *File { return g.byPath[path] }

// Load parses the workspace's .td files and links them.
func Load(w *workspace.Workspace) *Graph {
	g := &Graph{byPath: map[string]*File{}, definers: map[string][]*File{}}
	g.findFiles(w)
	paths := slices.Sorted(maps.Keys(g.byPath))
	for _, p := range paths {
		g.Files = append(g.Files, g.byPath[p])
	}
	workspace.Parallel(len(g.Files), func(i int) {
		if f := g.Files[i]; f.State == Parsed {
			f.read(w)
		}
	})
	roots, suffixes := g.declaredRoots(w), workspace.NewSuffixIndex(paths)
	for _, f := range g.Files {
		for _, p := range f.problems {
			f.Dir.Warnf(p.position, "%s; the file's targets stay as they are", p.message)
		}
		for name := range f.declarations {
			g.definers[name] = append(g.definers[name], f)
		}
		for _, include := range f.Includes {
			if g.resolve(f, include, roots[f], suffixes); include.File != nil {
				include.File.Includers = append(include.File.Includers, f)
			}
		}
	}
	g.Cycles = scc.Components(g.Files, (*File).Included)
	for _, cycle := range g.Cycles {
		for _, f := range cycle {
			g.classify(f)
		}
		closeOver(cycle)
	}
	for _, d := range w.Dirs {
		for _, t := range d.Targets {
			g.addExternal(t.Src, d)
		}
		for _, declared := range d.Declared {
			g.addExternal(declared.Src, d)
		}
	}
	return g
}

// addExternal stands in for a source in another repository. It includes
// itself, so that the label tables give its target.
func (g *Graph) addExternal(src string, user *workspace.Dir) {
	if !workspace.IsExternal(src) || g.byPath[src] != nil {
		return
	}
	f := &File{Path: src, Dir: user, State: Unread}
	if _, include, found := strings.Cut(src, "include/"); found && user.Config.Labels(include) != nil {
		f.Includes = []*Include{{Path: include}}
	}
	g.byPath[src] = f
	closeOver([]*File{f})
}

func (g *Graph) findFiles(w *workspace.Workspace) {
	add := func(file string, state State) {
		if workspace.IsTableGen(file) && g.byPath[file] == nil {
			g.byPath[file] = &File{Path: file, Dir: w.Enclosing(file), State: state}
		}
	}
	for _, d := range w.Dirs {
		for _, name := range d.Files {
			if workspace.IsTableGen(name) {
				add(path.Join(d.Path, name), Parsed)
			}
		}
	}
	for file := range w.Generated() {
		add(file, Unread)
	}
	for _, t := range w.Targets {
		for _, out := range t.Outs {
			add(out.Name, Unread)
		}
		for _, file := range t.Files() {
			if g.byPath[file] == nil && w.OnDisk(file) {
				add(file, Unread)
			}
		}
	}
	for _, t := range w.Targets {
		for _, file := range t.Files() {
			if g.byPath[file] == nil && !workspace.IsExternal(file) && !t.Opaque && t.Dir.LaidOver == nil {
				g.byPath[file] = &File{Path: file, Dir: w.Enclosing(file), State: Broken, Missing: true}
			}
		}
	}
}

// declaredRoots returns the include roots of the targets that name each file.
func (g *Graph) declaredRoots(w *workspace.Workspace) map[*File][]string {
	roots := map[*File][]string{}
	for _, t := range w.Targets {
		for _, file := range t.Files() {
			if f := g.byPath[file]; f != nil {
				roots[f] = append(roots[f], t.Roots...)
			}
		}
	}
	return roots
}

func (g *Graph) resolve(from *File, include *Include, declared []string, suffixes workspace.SuffixIndex) {
	dir, config := workspace.DirOf(from.Path), from.Dir.Config
	for _, root := range slices.Concat([]string{dir}, config.IncludeRoots, declared, []string{""}) {
		if f := g.byPath[path.Join(root, include.Path)]; f != nil {
			include.File, include.Root = f, root
			return
		}
	}
	if config.Labels(include.Path) != nil || upstream.MLIR().Files[include.Path] != nil {
		return
	}
	candidates := suffixes[include.Path]
	// python/toy/Ops.td means another file by "toy/Ops.td".
	if i, isOwnName := slices.BinarySearch(candidates, from.Path); isOwnName {
		candidates = slices.Concat(candidates[:i], candidates[i+1:])
	}
	candidates = workspace.Nearest(candidates, dir)
	if defining := slices.DeleteFunc(slices.Clone(candidates), func(file string) bool { return g.byPath[file].IsWrapper() }); len(defining) > 0 {
		candidates = defining
	}
	if len(candidates) > 1 {
		include.Candidates = candidates
	} else if len(candidates) == 1 {
		include.File, include.Root = g.byPath[candidates[0]], workspace.RootOf(candidates[0], include.Path)
	}
}

// Included returns the repository's files that f includes directly.
func (f *File) Included() []*File {
	files := make([]*File, 0, len(f.Includes))
	for _, include := range f.Includes {
		if include.File != nil {
			files = append(files, include.File)
		}
	}
	return files
}

// Stem returns the file's name without its directory and extension.
func (f *File) Stem() string { return workspace.Stem(f.Path) }

// IsWrapper reports whether the file does nothing but include others.
func (f *File) IsWrapper() bool {
	return f.State == Parsed && len(f.declarations)+len(f.defs)+len(f.Records) == 0
}

// Search visits start and then, nearest first, the files that next returns for each visited file.
func Search(start *File, next func(*File) []*File) {
	queue, seen := []*File{start}, map[*File]bool{start: true}
	for i := 0; i < len(queue); i++ {
		for _, f := range next(queue[i]) {
			if !seen[f] {
				seen[f] = true
				queue = append(queue, f)
			}
		}
	}
}
