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
	p.followRenames(outputs)
	for _, r := range p.rules {
		if r.Src != nil && !r.frozen && !r.Existing.Keeps("outs") {
			open[origin{r.Dir, r.Src}] = append(open[origin{r.Dir, r.Src}], r)
		}
	}
	place(outputs, func(o *infer.Output) *Rule {
		from := p.originOf(o)
		r := fittest(open[from], o)
		if r == nil {
			r = &Rule{Dir: from.pkg, Src: o.Src}
			p.rules, open[from] = append(p.rules, r), append(open[from], r)
		}
		return r
	})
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

// otherTool returns a word for the tool that flags need in place of odsgen, such as "python", or "".
func otherTool(flags []string) string {
	if !upstream.NeedsTblgen(flags) {
		return ""
	}
	if words := infer.Words(upstream.GeneratorFlag(flags)); len(words) > 1 && words[0] == "gen" {
		return words[1]
	}
	return "pdll"
}

// tool returns the otherTool of the rule's outputs, or "" if odsgen makes any of them.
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
		if tool = otherTool(list); tool == "" {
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
		func(r *Rule) bool { return r.tool() == otherTool(o.Flags) },
	} {
		if i := slices.IndexFunc(rules, fits); i >= 0 {
			return rules[i]
		}
	}
	return nil
}

// followRenames points a rule whose source and outputs have all been renamed at
// the only new source in its directory that has the same kinds of output.
func (p *planner) followRenames(unplaced []*infer.Output) {
	hasRule := map[*td.File]bool{}
	for _, r := range p.rules {
		hasRule[r.Src] = true
	}
	newcomers := map[string][]*infer.Output{}
	for _, o := range unplaced {
		if dir := workspace.DirOf(o.Src.Path); !hasRule[o.Src] {
			newcomers[dir] = append(newcomers[dir], o)
		}
	}
	for _, r := range p.rules {
		if r.frozen || r.Src != nil || r.IsLibrary() || !p.isNameWorthKeeping(r, r.Existing.Src) {
			continue
		}
		heirs := slices.DeleteFunc(slices.Clone(newcomers[workspace.DirOf(r.Existing.Src)]), func(o *infer.Output) bool {
			return upstream.GeneratorOf(o.Flags).Kind&r.kinds() == 0 || p.originOf(o).pkg != r.Dir
		})
		if len(heirs) == 0 || slices.ContainsFunc(heirs, func(o *infer.Output) bool { return o.Src != heirs[0].Src }) {
			continue
		}
		r.Src = heirs[0].Src
		for _, o := range heirs {
			inheritMacros(o, r.Existing.Outs)
		}
	}
}

// inheritMacros gives o the -D flags of the output that it replaces.
func inheritMacros(o *infer.Output, old []buildfile.Out) {
	for _, out := range old {
		for _, flag := range out.Flags {
			isSameGenerator := upstream.GeneratorFlag(out.Flags) == upstream.GeneratorFlag(o.Flags)
			if isSameGenerator && len(flag) > len("-D") && strings.HasPrefix(flag, "-D") && !slices.Contains(o.Flags, flag) {
				o.Flags = append(slices.Clip(o.Flags), flag)
			}
		}
	}
}

func (p *planner) finishOpLibraries() {
	placed := map[string]bool{}
	for _, r := range p.rules {
		for _, o := range r.outputs {
			placed[o.Path] = true
		}
	}
	for _, r := range p.rules {
		if r.frozen || r.IsLibrary() {
			continue
		}
		for _, o := range r.outputs {
			r.addOut(buildfile.Out{Name: o.Path, Flags: o.Flags, Keep: o.Pin})
			r.Public = r.Public || slices.ContainsFunc(o.Sites, func(s *infer.Site) bool { return s.Dir.Package != r.Dir })
		}
		if r.Existing != nil && p.g.File(r.Existing.Src) == nil {
			r.outliveSource(placed)
		}
		r.stale = r.outputs == nil && !r.frozen
		p.chooseStripPrefix(r)
	}
}

func (r *Rule) addOut(out buildfile.Out) {
	out.Name, _ = workspace.Below(r.Dir.Path, out.Name)
	r.Outs = append(r.Outs, out)
}

// outliveSource saves what cannot be inferred from a rule whose source is gone.
func (r *Rule) outliveSource(placed map[string]bool) {
	r.frozen = r.Existing.Keeps("src") || r.Existing.Keeps("outs")
	for _, out := range r.Existing.Outs {
		r.frozen = r.frozen || out.Keep && r.outputs == nil
		if !placed[out.Name] && (out.Keep || upstream.GeneratorOf(out.Flags).Kind == 0) {
			r.addOut(out)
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
	if r.Existing != nil && r.Existing.Rule.Attr("strip_include_prefix") != nil {
		written := r.Existing.Rule.AttrString("strip_include_prefix")
		if written == "" || r.Existing.Keeps("strip_include_prefix") {
			r.StripPrefix = ""
			return
		}
		current, _ := workspace.Resolve(r.Dir.Path, written)
		if slices.ContainsFunc(sites, func(s *infer.Site) bool { return s.Root == current }) {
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
