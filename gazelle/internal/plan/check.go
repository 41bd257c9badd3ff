package plan

import (
	"fmt"
	"path"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/scc"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// The rules that every plan must keep, as the warnings name them.
const (
	noDanglingLabel = "no label may dangle"
	outputsStay     = "an output changes only on evidence"
	oneRuleEach     = "no output may have two rules"
	noCycle         = "deps may not form a cycle"
)

// vetoes are the edits that the check has refused. They only grow, so planning ends.
type vetoes struct {
	// heldTargets stay as they are, and heldOutputs are not added.
	heldTargets map[label.Label]bool
	heldOutputs map[string]bool
	// keepsAllDeps says that no dep is removed, unless its target is.
	keepsAllDeps bool

	warnings []warning
}

type warning struct {
	pkg  *workspace.Dir
	text string
}

func (v *vetoes) hold(t *workspace.Target, broken, format string, args ...any) {
	if !v.heldTargets[t.Label] {
		v.heldTargets[t.Label] = true
		v.warnings = append(v.warnings, warning{t.Dir,
			fmt.Sprintf("%s: warning: %q stays as it is, since %s: %s", t.Dir.Position(t.Stmt), t.Label.Name, broken, fmt.Sprintf(format, args...))})
	}
}

// check compares the plan with the BUILD files as they are, and reports whether it may be carried out.
func (p *planner) check() bool {
	vetoed := len(p.warnings)
	makers := p.checkOneRuleEach()
	heirs := p.heirs()
	for _, r := range p.rules {
		if r.Existing != nil && !r.frozen {
			p.checkOutputs(r, makers)
			p.checkLabels(r, heirs[r.Existing])
		}
	}
	p.checkCycles()
	return p.checkPartialRun() && len(p.warnings) == vetoed
}

// made is an output and the rule that is to make it.
type made struct {
	*infer.Output
	by *Rule
}

func (p *planner) checkOneRuleEach() map[string]made {
	owners := map[string]*workspace.Target{}
	for _, t := range p.w.Targets {
		for _, out := range t.Outs {
			if r := p.existing[t.Label]; owners[out.Name] == nil || r == nil || r.frozen {
				owners[out.Name] = t
			}
		}
	}
	makers := map[string]made{}
	for _, r := range p.rules {
		for _, o := range r.outputs {
			if !r.isManaged() {
				continue
			}
			owner := owners[o.Path]
			isTaken := owner == nil && p.w.Generated()[o.Path] || owner != nil && (p.existing[owner.Label] == nil || p.existing[owner.Label].frozen)
			if isTaken && r.Existing != nil && slices.ContainsFunc(r.Existing.Outs, func(out buildfile.Out) bool { return out.Name == o.Path }) {
				p.hold(r.Existing, oneRuleEach, "another rule also makes %s", o.Path)
			} else if isTaken {
				p.heldOutputs[o.Path] = true
				p.warnings = append(p.warnings, warning{r.Dir, fmt.Sprintf("%s: warning: not added, since %s: another rule makes it", o.Path, oneRuleEach)})
			}
			makers[o.Path] = made{o, r}
		}
	}
	return makers
}

// checkOutputs makes sure that each output of an existing rule is still made in the same way, or that there is evidence for the change.
func (p *planner) checkOutputs(r *Rule, makers map[string]made) {
	t := r.Existing
	for _, out := range t.Outs {
		name, _ := workspace.Below(t.Dir.Path, out.Name)
		now, isMade := makers[out.Name]
		switch {
		case !isMade && !p.dropped[out.Name]:
			p.hold(t, outputsStay, "nothing would make %s", out.Name)
		case !isMade && p.w.IsUsed(label.New("", t.Dir.Path, name)):
			p.hold(t, noDanglingLabel, "%s names %s", p.w.References(label.New("", t.Dir.Path, name))[0].File, out.Name)
		case !isMade || now.IsDeclared || upstream.GeneratorFlag(now.Flags) == upstream.GeneratorFlag(out.Flags):
		case !p.repo.IsDisposable(t):
			p.hold(t, outputsStay, "%s would get the generator %s", out.Name, upstream.GeneratorFlag(now.Flags))
		}
	}
}

// checkLabels makes sure that what depends on an existing rule goes on getting its outputs.
func (p *planner) checkLabels(r *Rule, heirs []*Rule) {
	isUpdated := p.w.Updates(r.Dir.Path)
	for _, heir := range heirs {
		if isUpdated && !p.w.Updates(heir.Dir.Path) {
			p.hold(r.Existing, outputsStay, "its outputs belong in //%s, which this run does not update", heir.Dir.Path)
			return
		}
		if attr := unportableAttr(heir); attr != "" {
			p.hold(r.Existing, outputsStay, "its outputs belong in //%s, where its %s would not be defined", heir.Dir.Path, attr)
			return
		}
	}
	if !isUpdated {
		return
	}
	if r.stale || heirs != nil {
		if user := p.forward(r, heirs); user != "" {
			p.hold(r.Existing, noDanglingLabel, "%s uses it, and Gazelle cannot update that", user)
		}
	} else if t := r.Existing; r.Src != nil && r.Src.Path != t.Src {
		// It would no longer provide its old source.
		for _, ref := range p.w.References(r.Label) {
			if ref.Dir != nil && slices.ContainsFunc(ref.Dir.Targets, func(user *workspace.Target) bool { return user.Stmt == ref.Stmt }) {
				p.hold(t, outputsStay, "a rule in %s may need %s from it", ref.File, path.Base(t.Src))
			}
		}
	}
}

// plannedDeps returns the rules that r depends on once this run has written its files.
func (p *planner) plannedDeps(r *Rule) []*Rule {
	var deps []*Rule
	labels := r.Deps
	if p.isWritten(r) {
		for _, need := range r.Needs {
			deps = append(deps, need.provider)
		}
	} else if r.Existing != nil {
		labels = r.Existing.Deps
	}
	for _, dep := range labels {
		deps = append(deps, p.existing[dep])
	}
	return slices.DeleteFunc(deps, func(dep *Rule) bool { return dep == nil || dep.stale })
}

func (p *planner) isWritten(r *Rule) bool { return r.isManaged() && p.w.Updates(r.Dir.Path) }

func (p *planner) checkCycles() {
	for _, cycle := range scc.Components(p.rules, p.plannedDeps) {
		for _, r := range cycle {
			if len(cycle) == 1 || r.Existing == nil || !p.isWritten(r) {
				continue
			}
			deps := p.plannedDeps(r)
			if i := slices.IndexFunc(deps, func(dep *Rule) bool { return !r.hadDep(dep.Label) && slices.Contains(cycle, dep) }); i >= 0 {
				p.hold(r.Existing, noCycle, "%s depends on it", deps[i].Label)
				break
			}
		}
	}
}

// checkPartialRun keeps every dep while a rule that this run leaves out lacks one: it may be getting its files through those.
func (p *planner) checkPartialRun() bool {
	isBehind := func(r *Rule) bool {
		return r.Existing != nil && r.isManaged() && !p.isWritten(r) &&
			slices.ContainsFunc(r.Needs, func(need Need) bool {
				return need.Label != label.NoLabel && !upstream.IsFile(need.Label) && !r.hadDep(need.Label)
			})
	}
	isNear := func(r *Rule) bool {
		return p.isWritten(r) && r.Existing != nil && p.reaches(r, isBehind) || isBehind(r) && p.reaches(r, p.isWritten)
	}
	if p.keepsAllDeps || !slices.ContainsFunc(p.rules, isBehind) || !slices.ContainsFunc(p.rules, isNear) {
		return true
	}
	p.keepsAllDeps = true
	return false
}

// reaches reports whether a rule that r depends on, directly or not, passes a test.
func (p *planner) reaches(r *Rule, test func(*Rule) bool) bool {
	seen := map[*Rule]bool{r: true}
	for queue := []*Rule{r}; len(queue) > 0; queue = queue[1:] {
		for _, dep := range p.plannedDeps(queue[0]) {
			if test(dep) {
				return true
			} else if !seen[dep] {
				seen[dep], queue = true, append(queue, dep)
			}
		}
	}
	return false
}
