package plan

// This file says what becomes of the deps that targets already have.

import (
	"maps"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// visitDeps calls visit for each of the labels, and for the deps that they have now, directly or not.
func (p *planner) visitDeps(labels []label.Label, seen map[label.Label]bool, visit func(*Rule)) {
	for _, l := range labels {
		if r := p.existing[l]; !seen[l] && (r == nil || !r.stale) {
			if seen[l] = true; r != nil {
				visit(r)
				p.visitDeps(r.Existing.Deps, seen, visit)
			}
		}
	}
}

// staysAsWritten reports whether someone chose the rule's name, and so its attributes too.
func (p *planner) staysAsWritten(r *Rule) bool {
	return r.Existing != nil && !p.w.Prunes && !infer.HasDefaultName(r.Existing)
}

// keepDepsOfOthers protects the deps on which something unseen may rely: another repository, or a rule that Gazelle leaves alone.
func (p *planner) keepDepsOfOthers() {
	shown, below := map[label.Label]bool{}, map[label.Label]bool{}
	for _, t := range p.w.Targets {
		r := p.existing[t.Label]
		if t.Role != workspace.Library && (!t.Managed || r.frozen) {
			p.visitDeps(t.Deps, below, func(r *Rule) { r.keepsDeps = r.keepsDeps || r.IsLibrary() })
		}
		if r != nil && (p.staysAsWritten(r) || t.IsPublic() && !p.w.Prunes) {
			p.visitDeps([]label.Label{t.Label}, shown, func(r *Rule) { r.keepsDeps, r.onlyGains = true, true })
		}
	}
}

func (r *Rule) addExistingDeps(p *planner) {
	isUnread := slices.ContainsFunc(r.files(), func(f *td.File) bool { return f.State == td.Unread })
	if r.Existing == nil {
		if isUnread && r.files()[0].Includes == nil {
			r.Dir.Warnf(r.files()[0].Path, "cannot read a file that is generated or in another repository; if it includes others, add their targets to the deps of %s, where they will stay", r.Label)
		}
		return
	}
	isPartial := slices.ContainsFunc(r.files(), func(f *td.File) bool { return f.Closure.Partial })
	for _, dep := range r.Existing.Deps {
		switch provider := p.existing[dep]; {
		case provider != nil && provider.stale:
		case r.frozen || r.keepsDeps || p.keepsAllDeps || isPartial:
			r.Deps = append(r.Deps, dep)
		case provider == nil || provider.frozen:
			r.SpareDeps = append(r.SpareDeps, dep)
		}
	}
}

// dropReached leaves out the deps and roots that a rule already has through its other deps.
func (p *planner) dropReached(r *Rule) {
	reached := map[label.Label]bool{}
	p.visitDeps(r.Existing.Deps, reached, func(dep *Rule) {
		for _, root := range dep.Existing.Roots {
			r.Roots = slices.DeleteFunc(r.Roots, func(needed string) bool { return needed == r.spellDir(root) })
		}
	})
	for queue := slices.Collect(maps.Keys(reached)); len(queue) > 0; queue = queue[1:] {
		l := queue[0]
		if l.Repo == r.Dir.Config.LLVMRepo {
			l.Repo = upstream.Repo
		} else if l.Repo != "" {
			r.TrustsDeps = true // Gazelle cannot see what another repository's target provides.
		}
		for _, dep := range slices.Concat(r.Dir.Config.Labels(l.String())...) {
			if !reached[dep] {
				reached[dep], queue = true, append(queue, dep)
			}
		}
	}
	// A dep for a file that is missing or excluded would stay when the file is back.
	isHidden := func(f *td.File) bool { return f.Missing || f.State == td.Unread && p.w.OnDisk(f.Path) }
	r.Needs = slices.DeleteFunc(r.Needs, func(need Need) bool {
		return !r.hadDep(need.Label) && (reached[need.Label] || need.provider != nil && need.File != nil && isHidden(need.File))
	})
	if len(r.Roots) == 0 {
		r.Roots = nil
	}
}
