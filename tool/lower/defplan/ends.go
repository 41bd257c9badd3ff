package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// planEnd keeps the parser of a node from taking the comma or the colon after it.
func (p *planner) planEnd(n *Node) {
	switch {
	case n.Kind == attrtype.Struct && n.Required() < len(n.Members):
		n.Ends = p.literalFollows(n, ",")
	case n.Kind != attrtype.Value || isOpaque(n) || n.IsBracketed:
		return
	case n.Type.IsList && n.isMember() && n.parent.Kind == attrtype.Struct:
		p.planMemberList(n)
	case n.Type.IsList && !n.isMember():
		n.GivesBack = nil
		stops, misreads := p.planList(n, n.Step+1, Always)
		n.Stops, n.Ends = stops, And(isList(n), misreads)
	case n.Type.IsList:
		n.Ends = And(isList(n), p.literalFollows(n, ","))
	case n.Type.commaEnum:
		n.Ends = p.literalFollows(n, ",")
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
	later := anyShown(n.parent.Members[slices.Index(n.parent.Members, n)+1:])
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
func (p *planner) planList(list *Node, at int, reached *Cond) (stops, misreads *Cond) {
	f := &fork{planner: p, literals: []string{","}, value: list.element(), absent: at}
	f.survey()
	stops, misreads = f.leaves(), f.misreads()
	if list.Type.commaEnum {
		return Never, p.literalFollows(list, ",")
	}
	literals, rest := p.literalsAt(at, 2)
	next := p.grammar[rest].Of
	if !slices.Equal(literals, []string{","}) || p.grammar[rest].Kind != format.TextStep || isOpaque(next) || next.Kind != attrtype.Value ||
		next.Type.IsList || next.isOptional() || next.isMember() || next.parent != list.parent || overlaps(f.value, next) == Never {
		return stops, misreads
	}
	alike := &Cond{Op: IsAlike, Node: f.value, Other: next}
	list.GivesBack = append(list.GivesBack, GivenBack{next, And(reached, alike)})
	next.TakenBy, p.grammar[p.firstFrom(at).Step].Of.TakenBy = next, next
	laterStops, laterMisreads := p.planList(list, rest+1, And(reached, alike))
	return either(alike, laterStops, stops), either(alike, Or(Not(&Cond{Op: Fits, Node: f.value, Other: next}), laterMisreads), misreads)
}

// planMemberList ends a list in a struct at the keys that no element starts with.
func (p *planner) planMemberList(list *Node) {
	members, element := list.parent.Members, list.element()
	var stops, misreads []*Cond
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
		misreads = append(misreads, And(member.Shows, Or(constant(list.Type.commaEnum), canStart(element, member.Key()))))
	}
	misreads = append(misreads, And(Not(anyShown(later)), p.literalFollows(list.parent, ",")))
	list.Stops, list.Ends = Or(stops...), And(isList(list), Or(misreads...))
}

// planColon is for an attribute, which takes a colon for the start of its type.
func (p *planner) planColon(n *Node) {
	mayBeAttr := n.Type.sort == attrSort || n.Type.sort == namedAttrSort ||
		(n.Type.sort == unknownSort || n.Type.sort == lenientSort) && !strings.HasSuffix(n.Parameter.ElementType(), "Type")
	if !mayBeAttr || n.Type.HasOwnPrinter {
		return
	}
	n.ClosesType, n.SharesColon = p.literalFollows(n, ":"), false
	if n.ClosesType != Always || n.isMember() || n.Type.IsList || n.TakenBy != nil || n.Type.sort == lenientSort || n.Type.sort == namedAttrSort {
		return
	}
	// After a string, "x : T" is a typed one only if another colon follows.
	literals, rest := p.literalsAt(n.Step+1, 2)
	switch next := p.grammar[rest].Of; {
	case len(literals) == 2:
		n.SharesColon = sortOf(literals[1])&format.AnyType == 0
	case len(literals) == 0 || p.grammar[rest].Kind != format.TextStep || isOpaque(next) || next.Kind != attrtype.Value || next.Type.IsList:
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
			case Excludes, Finds:
				p.markHeld(at, tokens+1, true)
			default:
			}
		})
	}
	start := n.Choice
	if n.Kind == attrtype.List {
		start = n.Step
	}
	if n.Enters != nil && !p.takesEarly(n, start) {
		follow(start, n.Enters)
	}
	if n.Stops != Never {
		p.Holds = true
		if !n.isMember() {
			follow(n.Step+1, n.Stops)
			for _, given := range n.GivesBack {
				follow(given.Value.Step+1, n.Stops)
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
	n.Enters.walk(func(c *Cond) {
		if c.Op == LookingAt || c.Op == Excludes || c.Op == Finds {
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
		return n.Shows.Op != Negation || n.Shows.Args[0].Op != IsEmpty
	}
	// What differs from an empty default is not empty.
	fallback := n.Parameter.Default.Text
	return n.IsSpelled || fallback != n.Parameter.ParsedType+"()" && fallback != n.Parameter.CppType+"()"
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
