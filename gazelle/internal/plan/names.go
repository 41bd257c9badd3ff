package plan

import (
	"path"
	"strconv"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// defaultName turns ToyOps.td into toy_ops_inc or toy_ops_td, led by as many
// of its directories inside the package as dirs says.
func (r *Rule) defaultName(file string, dirs int) string {
	name, below := workspace.Below(r.Dir.Path, file)
	if !below {
		name = file
	}
	parts := strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/")
	words := infer.Words(strings.Join(parts[max(0, len(parts)-1-dirs):], "/"))
	if r.IsLibrary() {
		return strings.Join(append(words, "td"), "_")
	}
	if tool := r.tool(); tool != "" {
		words = append(words, tool)
	}
	return strings.Join(append(words, "inc"), "_")
}

// isNameWorthKeeping reports whether someone chose the name of a rule for file, or uses it.
func (p *planner) isNameWorthKeeping(r *Rule, file string) bool {
	for dirs := range strings.Count(file, "/") + 1 {
		if r.Label.Name == r.defaultName(file, dirs) {
			return p.w.IsUsed(r.Label)
		}
	}
	return true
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
	isTaken := func(l label.Label) bool { return taken[l] || p.w.IsSource(path.Join(l.Pkg, l.Name)) }
	var unnamed []*Rule
	for _, r := range p.rules {
		if r.Existing == nil {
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
