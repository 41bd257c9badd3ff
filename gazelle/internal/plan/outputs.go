package plan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// origin is a .td file as one package generates from it.
type origin struct {
	pkg *workspace.Dir
	src *td.File
}

func (p *planner) originOf(o *infer.Output) origin {
	return origin{p.w.Enclosing(o.Path).Package, o.Src}
}

// placeOutputs leaves each output in its rule if it can, and otherwise prefers
// any rule that exists to a new one, so that names and comments last.
func (p *planner) placeOutputs(outputs []*infer.Output) {
	currentRule := func(o *infer.Output) *Rule {
		if o.Target == nil || o.Target.Dir != p.originOf(o).pkg {
			return nil
		}
		return p.existing[o.Target.Label]
	}
	outputs = place(outputs, func(o *infer.Output) *Rule {
		if r := currentRule(o); r != nil && r.Src == o.Src {
			return r
		}
		return nil
	})
	outputs = place(outputs, func(o *infer.Output) *Rule {
		if r := currentRule(o); r != nil && !r.frozen && (r.outputs == nil || r.Src == o.Src) {
			r.Src = o.Src
			return r
		}
		return nil
	})
	open := map[origin][]*Rule{}
	for _, r := range p.rules {
		if r.Src != nil && !r.frozen && !r.Existing.Keeps("outs") {
			open[origin{r.Dir, r.Src}] = append(open[origin{r.Dir, r.Src}], r)
		}
	}
	placeLast := func(o *infer.Output) *Rule {
		from := p.originOf(o)
		// Targets that move to another package stay apart.
		r := fittest(slices.DeleteFunc(slices.Clone(open[from]), func(r *Rule) bool {
			// What uses someone's target of bindings may count on its having just those files.
			isChosen := o.UserDir != nil && r.Existing != nil && !infer.HasDefaultName(r.Existing)
			return isChosen || o.Target != nil && r.Existing == nil && r.Predecessor != o.Target
		}), o)
		if r == nil {
			r = &Rule{Dir: from.pkg, Src: o.Src, Predecessor: o.Target}
			p.rules, open[from] = append(p.rules, r), append(open[from], r)
		}
		return r
	}
	place(place(outputs, func(o *infer.Output) *Rule {
		if o.Target == nil {
			return nil
		}
		return placeLast(o)
	}), placeLast)
}

// place returns the outputs for which choose has no rule.
func place(outputs []*infer.Output, choose func(*infer.Output) *Rule) []*infer.Output {
	return slices.DeleteFunc(outputs, func(o *infer.Output) bool {
		r := choose(o)
		if r != nil {
			r.outputs = append(r.outputs, o)
		}
		return r != nil
	})
}

// kinds returns those of the C++ outputs that the rule has in its BUILD file.
func (r *Rule) kinds() upstream.Kind {
	var kinds upstream.Kind
	if r.Existing != nil {
		for _, out := range r.Existing.Outs {
			kinds |= upstream.GeneratorOf(out.Flags).Kind
		}
	}
	return kinds
}

// tool returns the OtherTool of the rule's outputs, or "" if odsgen makes any of them.
func (r *Rule) tool() string {
	var flags [][]string
	for _, o := range r.outputs {
		flags = append(flags, o.Flags)
	}
	if flags == nil && r.Existing != nil {
		for _, out := range r.Existing.Outs {
			flags = append(flags, out.Flags)
		}
	}
	tool := ""
	for _, list := range flags {
		if tool = infer.OtherTool(list); tool == "" {
			break
		}
	}
	return tool
}

// fittest returns the rule that makes o's kind of output, or else one that runs
// the same tool. Other tools get rules of their own, lest everything wait for them to be built.
func fittest(rules []*Rule, o *infer.Output) *Rule {
	kind := upstream.GeneratorOf(o.Flags).Kind
	for _, fits := range []func(*Rule) bool{
		func(r *Rule) bool { return r.kinds()&kind != 0 },
		func(r *Rule) bool { return r.tool() == infer.OtherTool(o.Flags) },
	} {
		if i := slices.IndexFunc(rules, fits); i >= 0 {
			return rules[i]
		}
	}
	return nil
}

func (p *planner) finishOpLibraries() {
	for _, r := range p.rules {
		if !r.isManaged() || r.IsLibrary() {
			continue
		}
		for _, o := range r.outputs {
			name, _ := workspace.Below(r.Dir.Path, o.Path)
			r.Outs = append(r.Outs, buildfile.Out{Name: name, Flags: o.Flags, Entry: o.Entry})
			r.Public = r.Public || o.UserDir != nil && o.UserDir.Package != r.Dir || slices.ContainsFunc(o.Sites, func(s *infer.Site) bool { return s.Dir.Package != r.Dir })
		}
		// A target that never had outputs is no one's to judge.
		r.frozen = r.outputs == nil && r.Existing.Outs == nil
		r.stale = r.outputs == nil && !r.frozen
		p.chooseStripPrefix(r)
	}
	succeeded := map[*workspace.Target]bool{}
	for _, r := range p.rules {
		if t := r.Predecessor; t != nil && p.existing[t.Label].stale && !succeeded[t] {
			r.Succeeds, succeeded[t] = true, true
		}
	}
}

// chooseStripPrefix makes the outputs visible to C++ under the paths that it includes.
func (p *planner) chooseStripPrefix(r *Rule) {
	var sites []*infer.Site
	for _, o := range r.outputs {
		for _, site := range o.Sites {
			if spelling, below := workspace.Below(site.Root, o.Path); !below || spelling != strings.TrimPrefix(site.Path, "./") {
				r.Dir.Warnf(site.Position(), "Bazel cannot reach a generated file through \"..\"; include %q", o.Path)
			} else if site.Root != "" {
				sites = append(sites, site)
			}
		}
	}
	if sites == nil {
		return
	}
	root := sites[0].Root
	r.StripPrefix = r.spellDir(root)
	// If someone's target has no prefix, a cc_library gives the root.
	isAsWritten := p.staysAsWritten(r) && r.Existing.Was == nil && r.Existing.Outs != nil
	if isAsWritten || r.Existing != nil && r.Existing.Rule.Attr("strip_include_prefix") != nil {
		written := r.Existing.Rule.AttrString("strip_include_prefix")
		if written == "" || r.Existing.Keeps("strip_include_prefix") {
			r.StripPrefix = ""
			return
		}
		current, _ := workspace.Resolve(r.Dir.Path, written)
		// Files that Gazelle does not see may rely on a prefix that someone chose.
		isChosen := r.Existing.Was == nil && !infer.HasDefaultName(r.Existing)
		if isChosen || slices.ContainsFunc(sites, func(s *infer.Site) bool { return s.Root == current }) {
			root, r.StripPrefix = current, ""
		}
	}
	if i := slices.IndexFunc(sites, func(s *infer.Site) bool { return s.Root != root }); i >= 0 {
		r.Dir.Warnf(sites[i].Position(), "%q needs the include root /%s, but other outputs of %s need /%s, and a target has one strip_include_prefix; add the root to the includes of a cc_library",
			sites[i].Path, sites[i].Root, r.Src.Path, root)
	}
}

// spellDir writes a directory as includes and strip_include_prefix take it.
func (r *Rule) spellDir(dir string) string {
	switch rel, below := workspace.Below(r.Dir.Path, dir); {
	case !below:
		return "/" + dir
	case rel == "":
		return "."
	default:
		return rel
	}
}
