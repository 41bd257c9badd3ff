package plan

import (
	"cmp"
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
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
	p.reviewLibraries()
	wanted := p.wantedFiles()
	for _, cycle := range p.g.Cycles {
		byPackage := map[*workspace.Dir]*Rule{}
		for _, f := range slices.SortedFunc(slices.Values(cycle), func(a, b *td.File) int { return cmp.Compare(a.Path, b.Path) }) {
			pkg := f.Dir.Package
			if p.providers[f] != nil || !wanted[f] || f.State == td.Broken || f.Dir.Frozen {
				continue
			}
			if byPackage[pkg] == nil {
				byPackage[pkg] = &Rule{Dir: pkg}
				p.rules = append(p.rules, byPackage[pkg])
			}
			byPackage[pkg].Srcs = append(byPackage[pkg].Srcs, f)
			p.providers[f] = []*Rule{byPackage[pkg]}
		}
	}
	for f, providers := range p.providers {
		if slices.ContainsFunc(providers, (*Rule).IsLibrary) {
			p.providers[f] = slices.DeleteFunc(providers, func(r *Rule) bool { return !r.IsLibrary() })
			slices.SortStableFunc(p.providers[f], func(a, b *Rule) int { return cmp.Compare(len(a.Srcs), len(b.Srcs)) })
		}
	}
}

// reviewLibraries registers the existing libraries as providers, or marks them stale.
func (p *planner) reviewLibraries() {
	var live []*Rule
	for _, r := range p.rules {
		if !r.IsLibrary() {
			continue
		}
		t := r.Existing
		written, literal := buildfile.Strings(t.Rule.Attr("srcs"))
		r.frozen = r.frozen || len(t.Srcs) == 0 && t.Was == nil
		r.keepsDeps = slices.ContainsFunc(written, func(name string) bool {
			file, _ := p.w.FilePath(r.Dir, name)
			return !workspace.IsTableGen(file)
		})
		switch {
		case r.frozen || !literal || r.keepsDeps || t.Keeps("srcs") || buildfile.HasKeep(t.Rule.Attr("srcs")):
		case len(r.Srcs) == 0:
			r.stale = true
		case len(r.Srcs) == 1:
			// An op_library has taken the file over.
			r.stale = p.providers[r.Srcs[0]] != nil && !r.Srcs[0].Closure.Partial && infer.HasDefaultName(t) && p.repo.IsDisposable(t) && p.isFree(r)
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
}

// isFree reports whether this run can update all that depends on a rule.
func (p *planner) isFree(r *Rule) bool {
	return !p.w.IsUsed(r.Label) && !slices.ContainsFunc(p.dependents(r.Label), func(user *Rule) bool { return user.frozen })
}

// wantedFiles returns the files that need a provider: those that our rules
// include, and those that define something and that no rule reads at all.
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
		if !t.Managed || p.existing[t.Label].frozen {
			for _, file := range t.Files() {
				mark(p.g.File(file), hasRule)
			}
		}
	}
	for _, r := range p.rules {
		if r.isManaged() {
			for _, f := range r.files() {
				hasRule[f] = true
				for _, included := range f.Included() {
					mark(included, wanted)
				}
			}
		}
	}
	for _, f := range p.g.Files {
		if f.State == td.Parsed && !workspace.IsPDLL(f.Path) && !hasRule[f] && !f.Dir.Frozen && !p.repo.IsStray(f) {
			mark(f, wanted)
		}
	}
	return wanted
}
