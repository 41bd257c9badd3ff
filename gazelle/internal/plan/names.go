package plan

import (
	"path"
	"strconv"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
)

// defaultName turns ToyOps.td into toy_ops_inc or toy_ops_td, led by as many
// of its directories inside the package as dirs says.
func (r *Rule) defaultName(file string, dirs int) string {
	ending := "inc"
	if r.IsLibrary() {
		ending = "td"
	} else if tool := r.tool(); tool != "" {
		ending = tool + "_inc"
	}
	return strings.TrimPrefix(infer.NameStem(r.Dir, file, dirs)+"_"+ending, "_")
}

// takeOverName gives a rule that has moved the name that someone chose for it, or that it left behind as an alias.
func (p *planner) takeOverName(r *Rule, isTaken func(label.Label) bool) bool {
	if !r.Succeeds {
		return false
	}
	if r.Dir.Build != nil {
		for _, alias := range r.Dir.Build.Rules {
			if actual, _ := p.w.Label(r.Dir, alias.AttrString("actual")); alias.Kind() == "alias" && actual == r.Predecessor.Label && alias.Name() == actual.Name {
				r.Label, r.reclaims = label.New("", r.Dir.Path, alias.Name()), r.Dir.Build.File.Stmt[alias.Index()]
				p.in(r.Dir).Stale = append(p.in(r.Dir).Stale, alias.Name())
				return true
			}
		}
	}
	r.Label = label.New("", r.Dir.Path, r.Predecessor.Label.Name)
	return !infer.HasDefaultName(r.Predecessor) && !isTaken(r.Label)
}

// nameRules tells new rules of one name apart by their directories, and failing that by numbers.
func (p *planner) nameRules() {
	taken := map[label.Label]bool{}
	for _, d := range p.w.Dirs {
		if d.Build != nil {
			for _, existing := range d.Build.Rules {
				taken[label.New("", d.Path, existing.Name())] = true
			}
		}
	}
	for _, t := range p.w.Targets {
		// A macro may declare targets that its call does not show.
		if t.Opaque {
			declare := func(name string) { taken[label.New("", t.Dir.Path, name)] = true }
			declare(t.Label.Name + "_td")
			declare(t.Label.Name + "_inc")
			t.Dir.EachName(t.Stmt, declare)
		}
	}
	isTaken := func(l label.Label) bool { return taken[l] || p.w.IsSource(path.Join(l.Pkg, l.Name)) }
	var unnamed []*Rule
	for _, r := range p.rules {
		if r.Existing == nil && p.takeOverName(r, isTaken) {
			taken[r.Label] = true
		} else if r.Existing == nil {
			unnamed = append(unnamed, r)
		}
	}
	for dirs := 0; unnamed != nil; dirs++ {
		uses := map[label.Label]int{}
		for _, r := range unnamed {
			r.Label = label.New("", r.Dir.Path, r.defaultName(r.files()[0].Path, dirs))
			uses[r.Label]++
		}
		var clashing []*Rule
		for _, r := range unnamed {
			name := r.Label.Name
			if (uses[r.Label] > 1 || isTaken(r.Label)) && r.defaultName(r.files()[0].Path, dirs+1) != name {
				clashing = append(clashing, r)
				continue
			}
			for n := 2; isTaken(r.Label); n++ {
				r.Label.Name = name + "_" + strconv.Itoa(n)
			}
			taken[r.Label] = true
		}
		unnamed = clashing
	}
}
