package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// Some parsers go on into the text after their value. A list, a struct and some bit enums take a
// comma, and an attribute takes a colon for the start of its type.
//
// A comma is a fork, with one more element as the first way. The parser stops where it can tell. If
// the next parameter reads as an element, the list takes it and gives it back. Where neither
// works, the printer writes EndMark. Before a colon it writes the attribute's type.
//
// The end of the file finds the nodes that must use tokens which a choice has already taken.

// planEnd keeps the parser of a node from taking the comma or the colon after it.
func (p *planner) planEnd(n *Node) {
	switch {
	case n.Kind == attrtype.Struct && n.Required() < len(n.Members):
		n.EndMarkIf = p.literalFollows(n, ",")
	case n.Kind != attrtype.Value || hasUnknownText(n) || n.IsBracketed:
		return
	case n.Type.IsList && n.isMember() && n.parent.Kind == attrtype.Struct:
		p.planMemberList(n)
	case n.Type.IsList && !n.isMember():
		n.GivesBack = nil
		stops, wrongWay := p.planList(n, n.Step+1, Always)
		n.StopIf, n.EndMarkIf = stops, And(isList(n), wrongWay)
	case n.Type.IsList:
		n.EndMarkIf = And(isList(n), p.literalFollows(n, ","))
	case n.Type.commaEnum:
		n.EndMarkIf = p.literalFollows(n, ",")
	}
	if n.Kind == attrtype.Value {
		p.planColon(n)
	}
}

// literalFollows is the condition that the literal is printed right after the node.
func (p *planner) literalFollows(n *Node, text string) *Cond {
	if !n.isMember() {
		return p.comesNext(p.after(n), func(next *Node) *Cond { return constant(isLiteral(next, text)) })
	}
	later := anyPrinted(n.parent.Members[slices.Index(n.parent.Members, n)+1:])
	return either(later, constant(text == ","), p.literalFollows(n.parent, text))
}

// element stands for one element of a list.
func (n *Node) element() *Node {
	element, t := *n, *n.Type
	t.IsList, t.IsElement = false, true
	t.commaEnum, element.Type = false, &t
	return &element
}

// planList gives the conditions on which a list's parser leaves a comma to the steps
// from at, and on which it would fail to. If the list can take the value after that
// comma, it does, and gives it back.
func (p *planner) planList(list *Node, at int, reached *Cond) (stops, wrongWay *Cond) {
	f := &fork{planner: p, literals: []string{","}, value: list.element(), absent: at}
	f.findDifferences()
	stops, wrongWay = f.takesSecondWay(), f.takesWrongWay()
	if list.Type.commaEnum {
		return Never, p.literalFollows(list, ",")
	}
	literals, rest := p.literalsAt(at, 2)
	next := p.grammar[rest].Of
	if !slices.Equal(literals, []string{","}) || p.grammar[rest].Kind != format.TextStep || hasUnknownText(next) || next.Kind != attrtype.Value ||
		next.Type.IsList || next.isOptional() || next.isMember() || next.parent != list.parent || overlaps(f.value, next) == Never {
		return stops, wrongWay
	}
	alike := &Cond{Op: ReadsAsElement, Node: f.value, Other: next}
	list.GivesBack = append(list.GivesBack, GivenBack{next, And(reached, alike)})
	next.GivenBackValue, p.grammar[p.firstFrom(at).Step].Of.GivenBackValue = next, next
	laterStops, laterWrongWay := p.planList(list, rest+1, And(reached, alike))
	return either(alike, laterStops, stops), either(alike, Or(Not(&Cond{Op: Fits, Node: f.value, Other: next}), laterWrongWay), wrongWay)
}

// planMemberList ends a list in a struct at the keys that no element starts with.
func (p *planner) planMemberList(list *Node) {
	members, element := list.parent.Members, list.element()
	var stops, wrongWay []*Cond
	others := slices.DeleteFunc(slices.Clone(members), func(member *Node) bool { return member == list || list.Type.commaEnum })
	// The usual keys are words that mean nothing else, so one test stands for all.
	isUnusual := func(member *Node) bool {
		return sortOf(member.Key()) != format.StartsName || canStart(element, member.Key()) == Always
	}
	if len(others) > 0 && !slices.ContainsFunc(others, isUnusual) {
		stops, others = []*Cond{And(Not(canStart(element, others[0].Key())), &Cond{Op: LookingAtKey, Node: list.parent})}, nil
	}
	for _, member := range others {
		stops = append(stops, And(Not(canStart(element, member.Key())), &Cond{Op: LookingAt, Text: ", " + member.Key()}))
	}
	later := members[slices.Index(members, list)+1:]
	for _, member := range later {
		wrongWay = append(wrongWay, And(member.PrintIf, Or(constant(list.Type.commaEnum), canStart(element, member.Key()))))
	}
	wrongWay = append(wrongWay, And(Not(anyPrinted(later)), p.literalFollows(list.parent, ",")))
	list.StopIf, list.EndMarkIf = Or(stops...), And(isList(list), Or(wrongWay...))
}

// planColon is for an attribute, which takes a colon for the start of its type.
func (p *planner) planColon(n *Node) {
	mayBeAttr := n.Type.sort == attrSort || n.Type.sort == namedAttrSort ||
		(n.Type.sort == unknownSort || n.Type.sort == stdOptionalSort) && !strings.HasSuffix(n.Parameter.ElementType(), "Type")
	if !mayBeAttr || n.Type.HasOwnPrinter {
		return
	}
	n.TypeSuffixIf, n.SharesColon = p.literalFollows(n, ":"), false
	if n.TypeSuffixIf != Always || n.isMember() || n.Type.IsList || n.GivenBackValue != nil || n.Type.sort == stdOptionalSort || n.Type.sort == namedAttrSort {
		return
	}
	// After a string, "x : T" is a typed one only if another colon follows.
	literals, rest := p.literalsAt(n.Step+1, 2)
	switch next := p.grammar[rest].Of; {
	case len(literals) == 2:
		n.SharesColon = sortOf(literals[1])&format.AnyType == 0
	case len(literals) == 0 || p.grammar[rest].Kind != format.TextStep || hasUnknownText(next) || next.Kind != attrtype.Value || next.Type.IsList:
	case next.Type.sort == typeSort || next.Type.sort == unknownSort && !next.Type.HasOwnPrinter && isBuiltinType(next.Parameter.ParsedType):
		n.SharesColon = !next.isOptional() && p.literalFollows(next, ":") == Never
	default:
		n.SharesColon = next.Type.IsFirstKnown() && next.first().Sorts()&format.AnyType == 0
	}
}

// isBuiltinType recognises the names of MLIR's own types, which have no parser of their own.
func isBuiltinType(cppType string) bool {
	name, isMLIRs := strings.CutPrefix(strings.TrimPrefix(cppType, "::"), "mlir::")
	return isMLIRs && strings.HasSuffix(name, "Type") && !strings.Contains(name, "::")
}

// planHeld finds the steps that the parser may reach with the text that it takes at a node.
func (p *planner) planHeld(n *Node) {
	follow := func(at int, c *Cond) {
		c.walk(func(c *Cond) {
			switch tokens := len(strings.Fields(c.Text)); c.Op {
			case LookingAt:
				p.markHeld(at, tokens, false)
			case FindsNoValue, FindsValue:
				p.markHeld(at, tokens+1, true)
			default:
			}
		})
	}
	start := n.Choice
	if n.Kind == attrtype.List {
		start = n.Step
	}
	if n.ParseIf != nil && !p.takesEarly(n, start) {
		follow(start, n.ParseIf)
	}
	if n.StopIf != Never {
		p.Holds = true
		if !n.isMember() {
			follow(n.Step+1, n.StopIf)
			for _, given := range n.GivesBack {
				follow(given.Value.Step+1, n.StopIf)
			}
		}
	}
	if n.SharesColon {
		p.markHeld(n.Step+1, 2, true)
	}
}

// takesEarly is for the usual choice, as in "[" $list "]", which only asks if the one
// literal that comes in the node's absence is next. That needs nothing to be held.
func (p *planner) takesEarly(n *Node, start int) bool {
	var looks []*Cond
	n.ParseIf.walk(func(c *Cond) {
		if c.Op == LookingAt || c.Op == FindsNoValue || c.Op == FindsValue {
			looks = append(looks, c)
		}
	})
	absent := p.after(n)
	if n.Kind != attrtype.List {
		absent = p.grammar[n.Choice].Target
	}
	first := p.firstFrom(absent)
	literal := p.grammar[first.Step].Of
	if len(looks) != 1 || looks[0].Op != LookingAt || first.Choice != nil || !isLiteral(literal, looks[0].Text) ||
		n.Kind == attrtype.Group && n.Leader().Kind == attrtype.Literal {
		return false
	}
	for step := range p.grammar.Next(start) {
		if next := p.grammar[step].Of; next != nil && next.HoldsText {
			return false
		}
	}
	looks[0].Op, looks[0].Node, literal.IsTakenEarly = TakesEarly, literal, true
	p.TakenEarly = append(slices.DeleteFunc(p.TakenEarly, func(other *Node) bool { return other == literal }), literal)
	return true
}

func (n *Node) mayBeEmpty() bool {
	switch {
	case n.Kind != attrtype.Value || !n.Type.IsList:
		return false
	case !n.isOptional():
		return n.PrintIf.Op != Negation || n.PrintIf.Args[0].Op != IsEmpty
	}
	// What differs from an empty default is not empty.
	fallback := n.Parameter.Default.Text
	return n.MayPrintDefault || fallback != n.Parameter.ParsedType+"()" && fallback != n.Parameter.CppType+"()"
}

// markHeld follows count held items from a step on, of which the last may be a value.
func (p *planner) markHeld(at, count int, endsInValue bool) {
	key := [2]int{at, count}
	if endsInValue {
		key[1] = -count
	}
	if count == 0 || p.reach[key] {
		return
	}
	p.reach[key], p.Holds = true, true
	for step := range p.grammar.Next(at) {
		n := p.grammar[step].Of
		if n == nil {
			p.HoldsAtEnd = true
			continue
		}
		n.HoldsText, n.HoldsValue = true, n.HoldsValue || endsInValue && count == 1
		if n.Kind == attrtype.Literal {
			p.markHeld(step+1, count-1, endsInValue)
		}
	}
}
