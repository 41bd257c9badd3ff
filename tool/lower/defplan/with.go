package defplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// A parameter may have no place in the printed text: the format leaves it out, or has it in the
// branch of a group that is not printed. If it does not have its default, it is printed before
// the rest of the format, as a member of a struct: "__with__(name = value)".

// planWith finds the parameters that the format may have no place for: those that it
// leaves out, and those in one branch of a group when the other is printed.
func (p *planner) planWith() {
	with := &Node{Element: &attrtype.Element{Kind: attrtype.Struct}, EndMarkIf: Never}
	add := func(e *attrtype.Element, when *Cond) {
		member := p.node(e, with)
		member.PrintIf = And(when, member.Differs)
		with.Members, with.Args = append(with.Members, member), append(with.Args, e)
	}
	var placed []*attrtype.Parameter
	for _, n := range slices.Clone(p.all) {
		if n.Kind == attrtype.Value || n.Kind == attrtype.Custom {
			placed = append(placed, n.Parameters()...)
		}
		isAlone := n.Kind == attrtype.Value || n.Kind == attrtype.Custom && len(n.Args) == 1 && n.Args[0].Kind == attrtype.Value
		if hidden := p.isHidden(n); isAlone && hidden != Never {
			add(n.Element, hidden)
			with.Members[len(with.Members)-1].HasOptionalParser = n.parent.Kind == attrtype.Group && n.parent.Leader() == n
		}
	}
	for _, parameter := range p.def.Parameters {
		if !slices.Contains(placed, parameter) && p.canPlace(parameter) {
			add(&attrtype.Element{Kind: attrtype.Value, Parameter: parameter, IsUnplaced: true}, Always)
			member := with.Members[len(with.Members)-1]
			member.PrintIf = And(hasKnownParser(member), member.PrintIf)
		}
	}
	if with.Members == nil {
		return
	}
	for i, member := range with.Members {
		if member.Kind == attrtype.Value && (member.Type.IsList || member.Type.commaEnum) {
			member.EndMarkIf = anyPrinted(with.Members[i+1:])
		}
	}
	p.With = with
}

// isHidden is the condition that a group prints its other branch, though the node may differ.
func (p *planner) isHidden(n *Node) *Cond {
	var terms []*Cond
	for ; n.parent != nil; n = n.parent {
		g := n.parent
		if g.Kind != attrtype.Group {
			continue
		}
		switch inElse := slices.Contains(g.Else, n); {
		case inElse && (!g.AnchorIsInElse() || p.forkAt(g).takesWrongWay() != Never):
			terms = append(terms, isPrinted(g))
		case !inElse && g.AnchorIsInElse():
			terms = append(terms, Not(isPrinted(g)))
		}
	}
	return Or(terms...)
}

// canPlace reports whether a parameter that the format leaves out can be printed with
// no more of the user's code than mlir-tblgen's printer needs.
func (p *planner) canPlace(parameter *attrtype.Parameter) bool {
	t := valueType(parameter)
	return !parameter.IsSelfType && p.def.GenerateStorage && !t.HasOwnParser && !t.HasOwnPrinter && parameter.AccessorType == parameter.CppType &&
		!slices.ContainsFunc(cxxsrc.Placeholders(parameter.Default.Text+parameter.Convert.Text), func(name string) bool {
			return name == "_parser" || name == "_type" || name == "_loc"
		})
}
