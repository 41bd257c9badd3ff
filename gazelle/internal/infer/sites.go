package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Site is an #include line that names an output.
type Site struct {
	cxx.Include
	File string
	Dir  *workspace.Dir
	// Root is the directory from which the line spells the output's path.
	Root string

	// kind is what the macros there select.
	kind upstream.Kind
}

// Position returns the site's file, line and column.
func (s *Site) Position() string { return s.Include.Position(s.File) }

// source is a C++ file that has to do with generated code.
type source struct {
	cxx.File
	path string
	dir  *workspace.Dir
	err  error
}

func scanSources(w *workspace.Workspace) []*source {
	perDir := make([][]*source, len(w.Dirs))
	workspace.Parallel(len(w.Dirs), func(i int) {
		d := w.Dirs[i]
		for _, name := range d.Files {
			if !cxx.IsSource(name) {
				continue
			}
			file := path.Join(d.Path, name)
			text, err := w.ReadPart(file, cxx.Relevant)
			if scanned := cxx.Scan(text); err != nil || len(scanned.Includes)+len(scanned.PassGroups) > 0 {
				perDir[i] = append(perDir[i], &source{scanned, file, d, err})
			}
		}
	})
	return slices.Concat(perDir...)
}

func macroKind(macro string) upstream.Kind {
	for _, family := range []keyword{
		{"GET_OP_", upstream.Op}, {"GET_TYPEDEF_", upstream.Type}, {"GET_ATTRDEF_", upstream.Attr}, {"GEN_PASS_", upstream.Pass},
	} {
		if strings.HasPrefix(macro, family.text) {
			return family.kinds
		}
	}
	return 0
}

// sites gives each macro to the next include, unless that one's name does not
// fit it and a later one's does.
func (s *source) sites() []*Site {
	sites := make([]*Site, len(s.Includes))
	named, defined := make([]upstream.Kind, len(sites)), make([]upstream.Kind, len(sites))
	for i, include := range s.Includes {
		sites[i] = &Site{Include: include, File: s.path, Dir: s.dir}
		stem, _ := splitExtensions(include.Path)
		named[i] = parseName(stem).kinds
		for _, macro := range include.Macros {
			defined[i] |= macroKind(macro)
		}
	}
	for i := range sites {
		for kind := range defined[i].Each() {
			taker := i
			for j := i; j < len(sites) && (j == i || defined[j]&kind == 0); j++ {
				if named[j] == kind {
					taker = j
					break
				}
			}
			if sites[taker].kind == 0 || named[taker] == kind {
				sites[taker].kind = kind
			}
		}
	}
	return sites
}

func (in *inference) addIncluded(sources []*source) {
	var known, dirs []string
	for file := range in.outputs {
		known = append(known, file)
	}
	for dir := range in.directories {
		dirs = append(dirs, dir)
	}
	l := locator{in, workspace.NewSuffixIndex(known), workspace.NewSuffixIndex(dirs)}
	for _, s := range sources {
		if s.err != nil {
			s.dir.Warnf(s.path, "%v", s.err)
		}
		for _, site := range s.sites() {
			if file, found := l.locate(site); found && !in.isOthers(file) && !in.isForCMake(site, file) {
				o := in.output(file)
				o.Sites = append(o.Sites, site)
			}
		}
	}
}

// isForCMake reports whether an include asks for a new output in a file that Bazel does not build.
func (in *inference) isForCMake(site *Site, file string) bool {
	if o := in.outputs[file]; o != nil && o.Flags != nil || !in.repo.isCMakeOnly(site.Dir) {
		return false
	}
	if dir := workspace.DirOf(file); in.directories[dir] != nil && !in.inDoubt[dir] && in.repo.isCMakeOnly(in.w.Enclosing(file)) {
		in.inDoubt[dir] = true
		in.w.Enclosing(file).Warnf(dir, "only CMake builds this directory, so it gets no targets; to change that, give it an empty BUILD file")
	}
	return true
}

// isOthers reports whether a file is checked in, or is for something else to generate.
func (in *inference) isOthers(file string) bool {
	if o := in.outputs[file]; o != nil {
		return false
	}
	return in.w.IsSource(file) || in.w.Generated()[file] || in.w.Enclosing(file).Config.Ignores(file)
}

// locator finds the place in the repository that an include means.
type locator struct {
	*inference
	knownOutputs, tdDirs workspace.SuffixIndex
}

// locate also sets the site's Root.
func (l locator) locate(site *Site) (string, bool) {
	roots := slices.Concat([]string{site.Dir.Path}, site.Dir.Config.IncludeRoots, []string{""})
	under := func(accept func(file string) bool) (string, bool) {
		for _, root := range roots {
			if file, inside := workspace.Resolve(root, site.Path); inside && accept(file) {
				site.Root = root
				return file, true
			}
		}
		return "", false
	}
	stem, _ := splitExtensions(site.Path)
	n, spelledDir := parseName(stem), workspace.DirOf(path.Clean(site.Path))
	if file, found := under(func(file string) bool {
		return l.isExisting(file) && (spelledDir != "" || workspace.DirOf(file) == site.Dir.Path)
	}); found {
		return file, true
	}
	if file, found := under(func(file string) bool {
		d := l.directories[workspace.DirOf(file)]
		return l.outputs[file] != nil || l.isOthers(file) || d != nil && (spelledDir != "" || d.relatesTo(n))
	}); found {
		return file, true
	}

	candidates := l.underOtherRoots(site, n, spelledDir)
	switch {
	case len(candidates) > 1:
		site.Dir.Warnf(site.Position(), "%q could be %s; choose with '# gazelle:ods_include_root DIRECTORY'", site.Path, workspace.List(candidates))
		for _, file := range candidates {
			l.inDoubt[workspace.DirOf(file)], l.unsettled[file] = true, true
		}
		return "", false
	case len(candidates) == 1:
		site.Root = workspace.RootOf(candidates[0], path.Clean(site.Path))
		return candidates[0], true
	}
	return under(func(file string) bool { return l.w.Dir(workspace.DirOf(file)) != nil })
}

func (l locator) isExisting(file string) bool {
	return l.outputs[file] != nil && l.outputs[file].Target != nil
}

func (l locator) underOtherRoots(site *Site, n name, spelledDir string) []string {
	nearest := func(paths []string) []string { return workspace.Nearest(paths, site.Dir.Path) }
	candidates := slices.Clone(nearest(l.knownOutputs[path.Clean(site.Path)]))
	dirs := nearest(l.tdDirs[spelledDir])
	if spelledDir == "" {
		dirs = l.relatedDirs(n, site.Dir.Path)
	}
	for _, dir := range dirs {
		candidates = append(candidates, path.Join(dir, path.Base(site.Path)))
	}
	slices.Sort(candidates)
	candidates = nearest(slices.Compact(candidates))
	candidates = prefer(candidates, func(file string) bool { return l.outputs[file] != nil && l.outputs[file].Flags != nil })
	candidates = prefer(candidates, func(file string) bool {
		d := l.directories[workspace.DirOf(file)]
		return d != nil && slices.ContainsFunc(d.files, func(f *td.File) bool { return !f.IsWrapper() })
	})
	return prefer(candidates, func(file string) bool { return l.directories[workspace.DirOf(file)].relatesTo(n) })
}

// filter returns the items that pass a test.
func filter[T any](items []T, test func(T) bool) []T {
	var passed []T
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// prefer returns the items that pass a test, or all of them if none does.
func prefer[T any](items []T, test func(T) bool) []T {
	if passed := filter(items, test); passed != nil {
		return passed
	}
	return items
}

// best returns the items that score highest.
func best[T any](items []T, score func(T) int) []T {
	if len(items) < 2 {
		return items
	}
	var top []T
	var highest int
	for _, item := range items {
		if s := score(item); top == nil || s > highest {
			top, highest = []T{item}, s
		} else if s == highest {
			top = append(top, item)
		}
	}
	return top
}
