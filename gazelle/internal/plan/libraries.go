package plan

import (
	"cmp"
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// addLibraries gives a td_library to each file that no target provides.
func (p *planner) addLibraries() {
	for _, r := range p.rules {
		// A cycle's files must be in libraries: op_library targets could not depend on each other.
		if !r.stale && r.Src != nil && r.Src.Dir.Package == r.Dir && len(r.Src.Cycle) == 1 && r.tool() == "" {
			p.providers[r.Src] = append(p.providers[r.Src], r)
		}
	}
	emptied := p.reviewLibraries()
	added := map[string][]*Rule{}
	wanted := p.wantedFiles()
	for _, cycle := range p.g.Cycles {
		byPackage := map[*workspace.Dir]*Rule{}
		for _, f := range slices.SortedFunc(slices.Values(cycle), func(a, b *td.File) int { return cmp.Compare(a.Path, b.Path) }) {
			pkg := f.Dir.Package
			if p.providers[f] != nil || !wanted[f] || f.State == td.Broken || pkg.Frozen {
				continue
			}
			if byPackage[pkg] == nil {
				byPackage[pkg] = &Rule{Dir: pkg}
				p.rules = append(p.rules, byPackage[pkg])
				added[f.Dir.Path] = append(added[f.Dir.Path], byPackage[pkg])
			}
			byPackage[pkg].Srcs = append(byPackage[pkg].Srcs, f)
			p.providers[f] = []*Rule{byPackage[pkg]}
		}
	}
	// One library emptied and one added in a directory is a renamed file.
	for dir, old := range emptied {
		if heirs := added[dir]; len(old) == 1 && len(heirs) == 1 && heirs[0].Dir == old[0].Dir {
			heirs[0].Label, heirs[0].Existing = old[0].Label, old[0].Existing
			p.existing[old[0].Label] = heirs[0]
			old[0].stale, old[0].frozen = false, true
		}
	}
	for f, providers := range p.providers {
		if slices.ContainsFunc(providers, (*Rule).IsLibrary) {
			p.providers[f] = slices.DeleteFunc(providers, func(r *Rule) bool { return !r.IsLibrary() })
			slices.SortStableFunc(p.providers[f], func(a, b *Rule) int { return cmp.Compare(len(a.Srcs), len(b.Srcs)) })
		}
	}
}

// reviewLibraries registers the existing libraries as providers, or marks them
// stale. It returns, by directory, those that lost their files and whose names matter.
func (p *planner) reviewLibraries() map[string][]*Rule {
	emptied := map[string][]*Rule{}
	var live []*Rule
	for _, r := range p.rules {
		if !r.IsLibrary() {
			continue
		}
		t := r.Existing
		written, literal := buildfile.Strings(t.Rule.Attr("srcs"))
		r.frozen = r.frozen || len(t.Srcs) == 0
		r.keepsDeps = slices.ContainsFunc(written, func(name string) bool {
			file, _ := p.w.FilePath(r.Dir, name)
			return !workspace.IsTableGen(file)
		})
		switch {
		case r.frozen || !literal || r.keepsDeps || t.Keeps("srcs") || buildfile.HasKeep(t.Rule.Attr("srcs")):
		case len(r.Srcs) == 0:
			r.stale = true
			if dir := workspace.DirOf(t.Srcs[0]); p.isNameWorthKeeping(r, t.Srcs[0]) {
				emptied[dir] = append(emptied[dir], r)
			}
		case len(r.Srcs) == 1:
			// An op_library has taken the file over.
			r.stale = p.providers[r.Srcs[0]] != nil && !p.isNameWorthKeeping(r, r.Srcs[0].Path)
		}
		if !r.stale {
			live = append(live, r)
		}
	}
	for _, r := range live {
		for _, f := range r.Srcs {
			p.providers[f] = append(p.providers[f], r)
		}
	}
	return emptied
}

// wantedFiles returns the files that need a provider: those that our rules
// include, and those that no rule reads at all.
func (p *planner) wantedFiles() map[*td.File]bool {
	var mark func(f *td.File, marked map[*td.File]bool)
	mark = func(f *td.File, marked map[*td.File]bool) {
		if f != nil && !marked[f] {
			marked[f] = true
			for _, included := range f.Included() {
				mark(included, marked)
			}
		}
	}
	hasRule, wanted := map[*td.File]bool{}, map[*td.File]bool{}
	for _, t := range p.w.Targets {
		if !t.Managed {
			for _, file := range t.Files() {
				mark(p.g.File(file), hasRule)
			}
		}
	}
	for _, r := range p.rules {
		if r.isManaged() {
			for _, f := range r.files() {
				hasRule[f] = hasRule[f] || f.Dir.Package == r.Dir
				for _, included := range f.Included() {
					mark(included, wanted)
				}
			}
		}
	}
	for _, f := range p.g.Files {
		if f.State == td.Parsed && !workspace.IsPDLL(f.Path) && !hasRule[f] && !f.Dir.Package.Frozen {
			mark(f, wanted)
		}
	}
	return wanted
}
