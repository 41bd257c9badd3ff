package plan

import (
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Relink adds labels beside a reference, or puts them in its place.
type Relink struct {
	workspace.Reference
	Labels   []label.Label
	Replaces bool
}

// heirs returns, for each target, the other rules that get some of its outputs.
func (p *planner) heirs() map[*workspace.Target][]*Rule {
	heirs := map[*workspace.Target][]*Rule{}
	for _, r := range p.rules {
		for _, o := range r.outputs {
			if r.isManaged() && o.Target != nil && o.Target != r.Existing && !slices.Contains(heirs[o.Target], r) {
				heirs[o.Target] = append(heirs[o.Target], r)
			}
		}
	}
	return heirs
}

// dependents returns the rules that have a label among their deps.
func (p *planner) dependents(l label.Label) []*Rule {
	if p.users == nil {
		p.users = map[label.Label][]*Rule{}
		for _, r := range p.rules {
			if r.Existing != nil {
				for _, dep := range r.Existing.Deps {
					p.users[dep] = append(p.users[dep], r)
				}
			}
		}
	}
	return p.users[l]
}

// forward points what uses r at its heirs, or leaves an alias. It returns a file whose use neither can serve, or "".
func (p *planner) forward(r *Rule, heirs []*Rule) string {
	var labels []label.Label
	for _, heir := range heirs {
		labels = append(labels, heir.Label)
	}
	unserved := p.relink(r.Label, labels, r.stale, heirs)
	for _, user := range p.dependents(r.Label) {
		if r.stale && user.Existing.Managed && (user.frozen || !p.w.Updates(user.Dir.Path)) {
			unserved = user.Dir.BuildPath()
		}
	}
	if unserved != "" && r.stale && len(heirs) == 1 {
		p.in(r.Dir).Aliases[r.Label.Name], unserved = labels[0], ""
		heirs[0].Public = true
	}
	if unserved != "" || !r.stale || r.Existing.Rule.Attr("shard_count") == nil {
		return unserved
	}
	shards := func(l label.Label) label.Label { return label.New("", l.Pkg, l.Name+"_shards") }
	if len(heirs) == 1 && heirs[0].Succeeds {
		return p.relink(shards(r.Label), []label.Label{shards(labels[0])}, true, heirs)
	}
	return p.relink(shards(r.Label), nil, true, nil)
}

func (p *planner) relink(from label.Label, to []label.Label, replaces bool, heirs []*Rule) (unserved string) {
	for _, ref := range p.w.References(from) {
		if ref.Stmt != nil && slices.ContainsFunc(heirs, func(heir *Rule) bool { return heir.reclaims == ref.Stmt }) {
			continue
		}
		if to == nil || ref.List == nil || ref.Dir.Frozen || !p.w.Updates(ref.Dir.Path) {
			unserved = ref.File
			continue
		}
		edit := Relink{Reference: ref, Replaces: replaces}
		for _, l := range to {
			// Bazel refuses a label that an attribute has twice.
			if !p.names(ref.Dir, ref.Attr, l) {
				edit.Labels = append(edit.Labels, l)
			} else if !p.names(ref.Dir, ref.List, l) {
				unserved, edit.Replaces = ref.File, false
			}
		}
		for _, heir := range heirs {
			heir.Public = heir.Public || heir.Dir != ref.Dir
		}
		p.in(ref.Dir).Relinks = append(p.in(ref.Dir).Relinks, edit)
	}
	return unserved
}

func (p *planner) names(d *workspace.Dir, expr bzl.Expr, l label.Label) (found bool) {
	d.EachName(expr, func(name string) {
		named, _ := p.w.Label(d, name)
		found = found || named == l
	})
	return found
}

// InheritedAttrs returns the attributes of a new rule's Predecessor that someone wrote, and that it takes over.
func (r *Rule) InheritedAttrs() []string {
	if r.Predecessor == nil {
		return nil
	}
	return slices.DeleteFunc(r.Predecessor.Rule.AttrKeys(), func(key string) bool {
		return slices.Contains([]string{"name", "src", "outs", "deps", "includes", "strip_include_prefix", "visibility"}, key) ||
			!r.Succeeds && (key == "shard_count" || key == "shard_hdrs")
	})
}

// unportableAttr returns one of the InheritedAttrs that means something else in the new rule's package, or "".
func unportableAttr(r *Rule) (attr string) {
	for _, key := range r.InheritedAttrs() {
		bzl.Walk(r.Predecessor.Rule.Attr(key), func(expr bzl.Expr, _ []bzl.Expr) {
			if ident, ok := expr.(*bzl.Ident); ok && r.Dir != r.Predecessor.Dir && !slices.Contains([]string{"True", "False", "None", "select"}, ident.Name) {
				attr = key
			}
		})
	}
	return attr
}
