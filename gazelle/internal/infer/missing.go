package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// search looks for what became of the .td files that targets name and that are not there.
type search struct {
	*Repo
	g       *td.Graph
	holders map[*td.File][]*workspace.Target
	// byBase and byDir hold the files that no target lists, and missingIn counts the missing ones.
	byBase, byDir map[string][]*td.File
	missingIn     map[string]int
}

// FollowMissing points the workspace's targets at their files' new places, and takes deleted
// files out of them. It reports whether it did either, which makes the graph out of date.
func (r *Repo) FollowMissing(g *td.Graph) (changed bool) {
	missing := filter(g.Files, func(f *td.File) bool { return f.Missing })
	if missing == nil {
		return false
	}
	s := search{r, g, holders(r.w, g), map[string][]*td.File{}, map[string][]*td.File{}, map[string]int{}}
	for _, f := range g.Files {
		if dir, base := path.Split(f.Path); f.Missing {
			s.missingIn[dir]++
		} else if f.State == td.Parsed && !slices.ContainsFunc(s.holders[f], listsByName) {
			s.byBase[base], s.byDir[dir] = append(s.byBase[base], f), append(s.byDir[dir], f)
		}
	}
	heirs, claimants := map[*td.File]*td.File{}, map[*td.File][]*td.File{}
	// The sources of outputs go first. Their kinds tell more, and the rest are then told by elimination.
	for _, isSource := range []bool{true, false} {
		var found []*td.File
		for _, f := range missing {
			if isSource == slices.ContainsFunc(s.holders[f], func(t *workspace.Target) bool { return t.Src == f.Path }) {
				heirs[f], found = s.heir(f), append(found, f)
				claimants[heirs[f]] = append(claimants[heirs[f]], f)
			}
		}
		for _, f := range found {
			if dir, _ := path.Split(f.Path); heirs[f] != nil {
				s.missingIn[dir]--
				s.byDir[dir] = filter(s.byDir[dir], func(other *td.File) bool { return other != heirs[f] })
			}
		}
	}
	deleted := map[*td.File]bool{}
	for _, f := range missing {
		if heir := heirs[f]; heir != nil && !slices.Equal(best(claimants[heir], func(rival *td.File) int { return sharedEnd(rival, heir) }), []*td.File{f}) {
			heirs[f] = nil
		}
		deleted[f] = (heirs[f] == nil || !r.w.Prunes) && s.isUnneeded(f)
	}
	s.spareDeps(filter(missing, func(f *td.File) bool { return !deleted[f] && heirs[f] == nil }), deleted)
	for _, f := range missing {
		heir, isDeleted := heirs[f], deleted[f]
		for _, t := range filter(s.holders[f], func(t *workspace.Target) bool { return canEdit(t, f) }) {
			if isDeleted {
				t.Src, t.Srcs = "", filter(t.Srcs, func(file string) bool { return file != f.Path && t.Role == workspace.Library })
				t.Gone, t.Was = t.Role != workspace.Library, with(t.Was, f.Path, f.Path)
			} else if heir != nil {
				repoint(t, f.Path, heir.Path)
			}
			changed = changed || isDeleted || heir != nil
		}
	}
	return changed
}

// spareDeps keeps the files of the targets below those of the files that stay missing: they may be including them.
func (s search) spareDeps(staying []*td.File, deleted map[*td.File]bool) {
	targets := map[label.Label]*workspace.Target{}
	for _, t := range s.w.Targets {
		targets[t.Label] = t
	}
	var spare func(t *workspace.Target)
	spare = func(t *workspace.Target) {
		for _, dep := range t.Deps {
			if below := targets[dep]; below != nil {
				delete(targets, dep)
				for _, file := range below.Files() {
					delete(deleted, s.g.File(file))
				}
				spare(below)
			}
		}
	}
	for _, f := range staying {
		for _, t := range s.holders[f] {
			spare(t)
		}
	}
}

// WarnOfMissing names the files that are still missing from Gazelle's targets.
func (r *Repo) WarnOfMissing(g *td.Graph) {
	isMissing := func(file string) bool { return g.File(file) != nil && g.File(file).Missing }
	for _, d := range r.w.Dirs {
		lacking := filter(d.Targets, func(t *workspace.Target) bool { return t.Managed && slices.ContainsFunc(t.Files(), isMissing) })
		if len(lacking) > 2 && !slices.ContainsFunc(d.Targets, func(t *workspace.Target) bool { return slices.ContainsFunc(t.Files(), r.w.IsSource) }) {
			d.Warnf(d.BuildPath(), "none of its .td files is there, so its targets stay as they are; if it is laid over another tree, write '# gazelle:ods_mode disable' in it")
			continue
		}
		for _, t := range lacking {
			t.Warnf("%s is not there, and stays in %q; if the file is gone for good, remove what uses it and run with -ods_prune",
				workspace.List(filter(t.Files(), isMissing)), t.Label.Name)
		}
	}
}

func with(m map[string]string, key, value string) map[string]string {
	if m == nil {
		m = map[string]string{}
	}
	m[key] = value
	return m
}

func repoint(t *workspace.Target, from, to string) {
	if t.Was = with(t.Was, to, from); t.Src == from {
		t.Src = to
	} else {
		t.Srcs[slices.Index(t.Srcs, from)] = to
	}
}

// listsByName distinguishes the targets that name each of their files from those with a glob.
func listsByName(t *workspace.Target) bool {
	if t.Role != workspace.Library {
		return true
	}
	_, literal := buildfile.Strings(t.Rule.Attr("srcs"))
	return literal
}

func canEdit(t *workspace.Target, f *td.File) bool {
	if t.Role != workspace.Library {
		return t.Managed && t.Src == f.Path && !t.Keeps("src")
	}
	return t.Managed && listsByName(t) && !t.Keeps("srcs") && !buildfile.HasKeep(t.Rule.Attr("srcs"))
}

// isUnneeded reports whether everything that used a missing file is gone too.
func (s search) isUnneeded(f *td.File) bool {
	return f.Includers == nil && !slices.ContainsFunc(s.holders[f], func(t *workspace.Target) bool {
		if !canEdit(t, f) {
			return !s.w.Prunes
		}
		return !s.IsDisposable(t) || !s.w.Prunes && s.w.IsUsed(t.Label) ||
			slices.ContainsFunc(t.Outs, func(out buildfile.Out) bool { return s.mayInclude(out.Name) })
	}) && !s.w.MayUse(f.Path)
}

// heir returns the new file that a missing one has become: one of its name elsewhere, or else one in its directory.
func (s search) heir(f *td.File) *td.File {
	var outs []buildfile.Out
	var kinds upstream.Kind
	for _, t := range s.holders[f] {
		if t.Src == f.Path {
			outs = append(outs, t.Outs...)
		}
	}
	for _, out := range outs {
		kinds |= upstream.GeneratorOf(out.Flags).Kind
	}
	// Some outputs may be empty, so the heir needs only the leading kind.
	if i := slices.IndexFunc(conventionalWords, func(word keyword) bool { return word.kinds&kinds != 0 }); i >= 0 {
		kinds = conventionalWords[i].kinds
	}
	dir, base := path.Split(f.Path)
	moved := filter(s.byBase[base], func(heir *td.File) bool {
		there := filter(outs, func(out buildfile.Out) bool {
			file := path.Join(heir.Dir.Path, path.Base(out.Name))
			return file != out.Name && s.includesOnly(file, out.Name)
		})
		// If C++ includes the outputs from both places, they are two files.
		isBoth := slices.ContainsFunc(there, func(out buildfile.Out) bool { return s.Includes(out.Name) })
		return !isBoth && (s.holders[heir] == nil || heir.Includers == nil || there != nil) && s.canSucceed(heir, f, kinds)
	})
	heirs := best(moved, func(heir *td.File) int { return sharedEnd(f, heir) })
	if heirs == nil && (kinds != 0 || s.missingIn[dir] == 1) {
		heirs = filter(s.byDir[dir], func(heir *td.File) bool {
			// A file that a glob holds may have been there all along.
			isNew := s.holders[heir] == nil || kinds != 0 && s.g.MissingNames(heir) == nil && s.isNamesake(heir, f, outs)
			return isNew && path.Ext(heir.Path) == path.Ext(f.Path) && s.canSucceed(heir, f, kinds)
		})
	}
	if len(heirs) != 1 {
		return nil
	}
	return heirs[0]
}

// includesOnly reports whether C++ includes a generated file by a path that cannot mean another.
func (s search) includesOnly(file, other string) bool {
	return slices.ContainsFunc(s.sites()[path.Base(file)], func(site *Site) bool {
		return path.Join(site.Dir.Path, site.Path) == file || workspace.EndsWith(file, site.Path) && !workspace.EndsWith(other, site.Path)
	})
}

// isNamesake reports whether C++ includes an output named after the heir, or the two files' names have one subject.
func (s search) isNamesake(heir, f *td.File, outs []buildfile.Out) bool {
	subject := parseName(heir.Stem()).subject
	return subject == parseName(f.Stem()).subject || !slices.ContainsFunc(outs, func(out buildfile.Out) bool { return s.Includes(out.Name) }) &&
		s.Includes(strings.TrimSuffix(heir.Path, path.Ext(heir.Path))+".h.inc")
}

func (s search) canSucceed(heir, f *td.File, kind upstream.Kind) bool {
	for _, includer := range f.Includers {
		if slices.ContainsFunc(includer.Includes, func(i *td.Include) bool { return i.File == f && !workspace.EndsWith(heir.Path, i.Path) }) {
			return false
		}
	}
	includesIt := false
	td.Search(heir, func(reached *td.File) []*td.File {
		includesIt = includesIt || reached == f
		return reached.Included()
	})
	if kind == 0 {
		return !includesIt && !s.IsStray(heir)
	}
	return !includesIt && !s.isTestInput(heir) && (heir.Kinds&kind != 0 || offers(heir, kind) && path.Base(heir.Path) == path.Base(f.Path))
}

// sharedEnd counts the trailing components that two files' paths share.
func sharedEnd(a, b *td.File) (count int) {
	for x, y := a.Path, b.Path; x != "" && y != "" && path.Base(x) == path.Base(y); x, y = workspace.DirOf(x), workspace.DirOf(y) {
		count++
	}
	return count
}
