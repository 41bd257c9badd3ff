package plan

import (
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/scc"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Need is an include that one of a rule's deps must provide.
type Need struct {
	// Include is empty for the need of an op_library for the library that holds its source.
	*td.Include
	From *td.File
	// Label provides it, unless a gazelle:resolve directive says otherwise. It
	// is label.NoLabel if no target is known to.
	Label label.Label

	// Inherited says that the include is in a file of one of the deps, and
	// Delegated that a directive for it takes effect in that dep.
	Inherited, Delegated bool

	provider *Rule // nil outside this repository
}

// resolve works out deps. A library depends on the providers of what its files
// include, unless that closes a cycle. Each op_library makes up for whatever
// the libraries below it leave out, as those that are not ours also may.
func (p *planner) resolve() {
	p.keepDepsOfOthers()
	for _, r := range p.rules {
		r.addExistingDeps(p)
		if r.isManaged() {
			p.addDirectNeeds(r)
		}
	}
	p.breakCycles()
	unmet := p.unmetNeeds()
	for _, r := range p.rules {
		if !r.isManaged() {
			continue
		}
		if r.Src != nil {
			for _, need := range unmet[r.Src] {
				p.addNeed(r, need)
			}
		}
		if r.onlyGains {
			p.dropReached(r)
		}
		for _, need := range r.Needs {
			if need.provider != nil && need.provider.Dir != r.Dir {
				need.provider.Public = true
			}
		}
	}
}

func (r *Rule) hadDep(l label.Label) bool {
	return r.Existing != nil && slices.Contains(r.Existing.Deps, l)
}

func (p *planner) addDirectNeeds(r *Rule) {
	if r.IsLibrary() {
		for _, f := range r.Srcs {
			for _, include := range f.Includes {
				p.addNeed(r, Need{Include: include, From: f})
			}
		}
		return
	}
	// A library that holds the source also brings what the source includes.
	if libraries := p.providers[r.Src]; libraries != nil && libraries[0].IsLibrary() {
		library := libraries[max(0, slices.IndexFunc(libraries, func(l *Rule) bool { return r.hadDep(l.Label) }))]
		r.Needs = append(r.Needs, Need{Include: &td.Include{}, From: r.Src, Label: library.Label, provider: library})
		return
	}
	for _, include := range r.Src.Includes {
		p.addNeed(r, Need{Include: include, From: r.Src})
	}
}

// choices returns the ways to get an included file, the best first.
func (p *planner) choices(from *td.File, include *td.Include) []upstream.Row {
	if include.File == nil {
		return from.Dir.Config.Labels(include.Path)
	}
	var rows []upstream.Row
	for _, provider := range p.providers[include.File] {
		rows = append(rows, upstream.Row{provider.Label})
	}
	return rows
}

// addNeed finds the need's provider. It prefers the rule itself, and then a dep that it has.
func (p *planner) addNeed(r *Rule, need Need) {
	if !r.hasRoot(need.Include) {
		r.Roots = append(r.Roots, r.spellDir(need.Root))
	}
	rows := p.choices(need.From, need.Include)
	if rows == nil {
		r.Needs = append(r.Needs, need)
		return
	}
	if slices.ContainsFunc(rows, func(row upstream.Row) bool { return row[0] == r.Label }) {
		return
	}
	i := max(0, slices.IndexFunc(rows, func(row upstream.Row) bool { return r.hadDep(row[0]) }))
	if need.File != nil {
		need.provider = p.providers[need.File][i]
	}
	for _, need.Label = range rows[i] {
		// A library has no td_srcs, so it leaves such files to the op_library above it.
		if need.File != nil || !r.IsLibrary() || !upstream.IsFile(need.Label) {
			r.Needs = append(r.Needs, need)
		}
	}
}

// hasRoot reports whether the rule has TableGen search the directory that an include starts from.
func (r *Rule) hasRoot(include *td.Include) bool {
	root := include.Root
	return root == "" || r.Src != nil && root == workspace.DirOf(r.Src.Path) ||
		r.Existing != nil && slices.Contains(r.Existing.Roots, root) || slices.Contains(r.Roots, r.spellDir(root))
}

func (p *planner) breakCycles() {
	components := scc.Components(p.rules, func(r *Rule) []*Rule {
		var deps []*Rule
		for _, need := range r.Needs {
			if need.provider != nil {
				deps = append(deps, need.provider)
			}
		}
		for _, dep := range r.Deps {
			if provider := p.existing[dep]; provider != nil {
				deps = append(deps, provider)
			}
		}
		// What a frozen rule leaves out, its dependents will depend on.
		if r.frozen {
			for _, f := range r.files() {
				for _, included := range f.Included() {
					deps = append(deps, p.providers[included]...)
				}
			}
		}
		return deps
	})
	for _, component := range components {
		if len(component) == 1 {
			continue
		}
		inCycle := map[*Rule]bool{}
		for _, r := range component {
			inCycle[r] = true
		}
		for _, r := range component {
			if r.IsLibrary() {
				r.Needs = slices.DeleteFunc(r.Needs, func(need Need) bool { return inCycle[need.provider] })
			}
		}
	}
}

// unmetNeeds returns, for each file, the includes at or below it that a provider of the including file does not serve.
func (p *planner) unmetNeeds() map[*td.File][]Need {
	deps := map[*Rule]map[label.Label]bool{}
	for _, r := range p.rules {
		deps[r] = map[label.Label]bool{r.Label: true}
		for _, dep := range r.Deps {
			deps[r][dep] = true
		}
		for _, need := range r.Needs {
			deps[r][need.Label] = true
		}
	}
	unmet := map[*td.File][]Need{}
	for _, cycle := range p.g.Cycles {
		var needs []Need
		seen := map[*td.Include]bool{}
		add := func(need Need) {
			if !seen[need.Include] {
				seen[need.Include] = true
				needs = append(needs, need)
			}
		}
		for _, f := range cycle {
			for _, include := range f.Includes {
				rows := p.choices(f, include)
				for _, r := range p.providers[f] {
					isServed := slices.ContainsFunc(rows, func(row upstream.Row) bool {
						return !slices.ContainsFunc(row, func(l label.Label) bool { return !deps[r][l] })
					})
					if (r.IsLibrary() || r.frozen) && (!isServed || !r.hasRoot(include)) {
						add(Need{Include: include, From: f, Inherited: true, Delegated: !r.frozen && rows == nil})
					}
				}
				for _, need := range unmet[include.File] {
					add(need)
				}
			}
		}
		for _, f := range cycle {
			unmet[f] = needs
		}
	}
	return unmet
}
