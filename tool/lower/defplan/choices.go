package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A fork is a point where text may go on with some literals and what follows them,
// or else from the step at absent. The parser takes the first way, as mlir-tblgen's
// does, unless that is sure to fail.
type fork struct {
	*planner
	literals []string
	// value is the node after the literals, if only one can stand there. Otherwise
	// those are from the step at rest.
	value        *Node
	rest, absent int
	// isBlind is set if the parser cannot try the value.
	isBlind bool

	// otherwise has the runs of tokens that tell of the second way, and when they do.
	otherwise []run
	// rivals are the values that the second way has in the place of value.
	rivals []*Node
	// needsAll is set if the first way is only taken at all of its literals.
	needsAll bool
}

type run struct {
	tokens []string
	when   *Cond
}

// literalsAt gives the literals from a step on, and the step after them.
func (p *planner) literalsAt(at, most int) (literals []string, rest int) {
	for at = p.firstFrom(at).Step; len(literals) < most; at = p.firstFrom(at + 1).Step {
		step := p.grammar[at]
		if step.Kind != format.TextStep || step.Of.Kind != attrtype.Literal {
			break
		}
		literals = append(literals, step.Of.Text)
	}
	return literals, at
}

// follow compares the second way, from a step on, with the literals of the first.
func (f *fork) follow(step int) (same int, tokens []string, rest int) {
	tokens, rest = f.literalsAt(step, len(f.literals)+1)
	for same < min(len(tokens), len(f.literals)) && tokens[same] == f.literals[same] {
		same++
	}
	return same, tokens, rest
}

// survey finds what the parser can tell the two ways apart by.
func (f *fork) survey() {
	for step := range f.grammar.Next(f.absent) {
		switch same, tokens, rest := f.follow(step); {
		case same < len(f.literals) && same == 0:
		case same < len(f.literals) && same < len(tokens):
			f.tellBy(tokens[:same+1], Always)
		case same < len(f.literals):
			f.needsAll = true
		case same < len(tokens):
			f.surveyRival(&Node{Element: &attrtype.Element{Kind: attrtype.Literal, Text: tokens[same]}})
		default:
			for rival := range f.grammar.Next(rest) {
				f.surveyRival(f.grammar[rival].Of)
			}
		}
	}
}

func (f *fork) surveyRival(rival *Node) {
	switch {
	case isOpaque(rival):
	case rival.Kind == attrtype.Literal:
		if len(f.literals) > 0 || f.value.Kind != attrtype.Value || f.value.Type.sort != lenientSort {
			f.tellBy(append(slices.Clip(f.literals), rival.Text), Not(f.canGoOn(rival.Text)))
		}
	case f.tries() && !slices.Contains(f.rivals, rival):
		f.rivals = append(f.rivals, rival)
	}
}

func (f *fork) tellBy(tokens []string, when *Cond) {
	// A struct sees for itself that punctuation is no key.
	isNeedless := len(f.literals) == 0 && f.value.Kind == attrtype.Struct && !format.IsKeyword(tokens[0])
	if when != Never && !isNeedless && !slices.ContainsFunc(f.otherwise, func(r run) bool { return slices.Equal(r.tokens, tokens) }) {
		f.otherwise = append(f.otherwise, run{tokens, when})
	}
}

// canGoOn is the condition that the first way can have the token after its literals.
func (f *fork) canGoOn(token string) *Cond {
	if f.value != nil {
		return canStart(f.value, token)
	}
	var terms []*Cond
	for step := range f.grammar.Next(f.rest) {
		terms = append(terms, canStart(f.grammar[step].Of, token))
	}
	return Or(terms...)
}

// tries reports whether the parser may look for the value before it decides.
func (f *fork) tries() bool {
	return !f.isBlind && !isOpaque(f.value) && f.value.Kind == attrtype.Value && !f.value.Type.IsList && f.value.Type.sort != lenientSort
}

// findsRival is the condition that the parser looks for the rival, as it cannot look for the value.
func (f *fork) findsRival(rival *Node) *Cond {
	if !f.value.Type.IsFirstKnown() || canTry(f.value) != Never || f.value.Type.sort == attrSort {
		return Never
	}
	return And(canTry(rival), Not(overlaps(f.value, rival)))
}

// leaves is the condition on which the parser takes the second way. It may have taken tokens.
func (f *fork) leaves() *Cond {
	var terms []*Cond
	literals := strings.Join(f.literals, " ")
	for _, r := range f.otherwise {
		terms = append(terms, And(r.when, &Cond{Op: LookingAt, Text: strings.Join(r.tokens, " ")}))
	}
	if f.needsAll {
		terms = append(terms, Not(&Cond{Op: LookingAt, Text: literals}))
	}
	if len(f.rivals) == 0 {
		return Or(terms...)
	}
	tests := []*Cond{{Op: Excludes, Node: f.value, Text: literals, Others: slices.DeleteFunc(slices.Clone(f.rivals), func(n *Node) bool { return !mayHaveClass(n) })}}
	for _, rival := range f.rivals {
		tests = append(tests, And(f.findsRival(rival), &Cond{Op: Finds, Node: rival, Text: literals}))
	}
	unmarked := Always
	if f.value.IsSpelled && !f.value.Type.IsElement {
		unmarked = Not(&Cond{Op: LookingAt, Text: strings.TrimSpace(literals + " " + AbsentMark)})
	}
	return Or(append(terms, And(unmarked, Or(tests...)))...)
}

// misreads is the condition that the parser would take the first way for the text
// of the second. Where the user's code leaves that in doubt and mlir-tblgen's parser
// may be right, it does not hold.
func (f *fork) misreads() *Cond {
	return f.comesNext(f.absent, func(next *Node) *Cond {
		if next == nil || next.Kind != attrtype.Literal {
			if len(f.literals) > 0 {
				return startsWith(next, f.literals[0])
			}
			return f.confuses(next)
		}
		switch same, tokens, rest := f.follow(next.Step); {
		case same < len(f.literals) && (same == 0 || same < len(tokens)):
			return Never
		case same < len(f.literals):
			return f.comesNext(rest, func(n *Node) *Cond { return Or(canStart(n, f.literals[same]), f.losesToken(same, n)) })
		case same < len(tokens):
			return f.confuses(&Node{Element: &attrtype.Element{Kind: attrtype.Literal, Text: tokens[same]}})
		default:
			return f.comesNext(rest, f.confuses)
		}
	})
}

// losesToken is the condition that the parser, in looking for a literal after count of
// the first way's, may take the start of a value.
func (f *fork) losesToken(count int, n *Node) *Cond {
	var terms []*Cond
	for _, r := range f.otherwise {
		if len(r.tokens) == count+1 && (n == nil || n.Kind != attrtype.Literal) {
			terms = append(terms, And(r.when, canStart(n, r.tokens[count])))
		}
	}
	return Or(terms...)
}

// confuses is the condition that the parser takes the first way when the rival comes after the literals.
func (f *fork) confuses(rival *Node) *Cond {
	isLiteral := rival != nil && rival.Kind == attrtype.Literal
	switch {
	case len(f.literals) > 0 && isLiteral:
		return f.canGoOn(rival.Text)
	case len(f.literals) > 0:
		return Not(f.tells(rival))
	case f.value.Kind == attrtype.Struct && isLiteral:
		return canStart(f.value, rival.Text)
	case isLiteral && f.isBlind:
		return Or(isStrict(f.value), And(isKnown(f.value), canStart(f.value, rival.Text)))
	case isLiteral && isCloser(rival.Text):
		return Never
	case isLiteral:
		return And(isKnown(f.value), canStart(f.value, rival.Text))
	}
	return Or(And(constant(f.value.IsSpelled), isMarked(rival)), f.swallows(rival))
}

// swallows is the condition that the first value's parser fails on a rival, or takes it.
func (f *fork) swallows(rival *Node) *Cond {
	value := f.value
	switch {
	case value.Kind == attrtype.Struct:
		if isOpaque(rival) || rival.Kind == attrtype.Value && rival.Type.HasOwnPrinter {
			return isMarked(rival)
		}
		if rival.Kind == attrtype.Struct {
			return Always
		}
		return Or(isMarked(rival), &Cond{Op: StartsWith, Node: rival})
	case isOpaque(value):
		return constant(rival != nil && rival.Kind == value.Kind && rival.Text == value.Text &&
			(value.Kind == attrtype.Custom && len(value.Args) == 1 && len(rival.Args) == 1 && value.parent.Kind == attrtype.Group ||
				value.Kind == attrtype.Value && value.Parameter.Parser.Text == rival.Parameter.Parser.Text))
	}
	strict := isStrict(value)
	captures := Never
	if strict != Always && !isOpaque(rival) && (rival.Kind == attrtype.Struct || !rival.Type.HasOwnPrinter) {
		captures = &Cond{Op: Captures, Node: value, Other: rival}
		if e := value.Parameter.OnlyCasesOf; e != nil {
			captures = startsWithCase(rival, e)
		}
	}
	return Or(And(strict, Not(f.tells(rival))), captures)
}

// tells is the condition that the parser sees the rival for what it is.
func (f *fork) tells(rival *Node) *Cond {
	if !slices.Contains(f.rivals, rival) {
		return Never
	}
	byClass := Never
	if mayHaveClass(f.value) && mayHaveClass(rival) && !rival.Type.HasOwnPrinter && f.value.Type.sort != typeSort && f.value.Type.sort != attrSort {
		byClass = &Cond{Op: IsOtherClass, Node: f.value, Other: rival}
	}
	hasText := Not(isMarked(rival))
	if rival.Kind == attrtype.Value && rival.Type.IsList {
		hasText = And(hasText, Not(&Cond{Op: IsEmpty, Node: rival}))
	}
	return And(hasText, Not(f.losesToken(len(f.literals), rival)),
		Or(And(canTry(f.value), Not(overlaps(f.value, rival))), f.findsRival(rival), byClass))
}

func (p *planner) forkAt(n *Node) *fork {
	f := &fork{planner: p, value: n, absent: p.grammar[n.Choice].Target}
	if n.Kind == attrtype.Group {
		end := f.absent - 1
		f.value = nil
		for f.rest = n.Choice + 1; f.rest < end && p.grammar[f.rest].Kind == format.TextStep; f.rest++ {
			next := p.grammar[f.rest].Of
			if next.Kind != attrtype.Literal {
				f.value = next
				break
			}
			f.literals = append(f.literals, next.Text)
		}
	}
	f.survey()
	return f
}

// decide settles when a node is parsed and printed. Those after it are settled.
func (p *planner) decide(n *Node) {
	switch {
	case n.isMember():
		// See decideMembers.
	case n.Kind == attrtype.List:
		p.decideMembers(n)
	case n.Kind == attrtype.Group:
		p.decideGroup(n)
	case n.Choice >= 0:
		f := p.forkAt(n)
		misreads, own := f.misreads(), n.Differs
		if n.Kind == attrtype.Value && !n.isOptional() {
			own = Not(&Cond{Op: IsEmpty, Node: n})
		} else if misreads != Never {
			p.spell(n)
		}
		n.Shows, n.Enters = Or(own, misreads), Not(f.leaves())
	}
	if n.isMember() && n.parent.Kind == attrtype.Struct && n.isOptional() {
		n.Shows = n.Differs
	}
}

// spell notes that a node may be printed though it has its default.
func (p *planner) spell(n *Node) {
	if n.IsSpelled || n.Kind == attrtype.Literal || n.Kind == attrtype.List {
		return
	}
	n.IsSpelled, p.isSettled = true, false
	if n.Kind != attrtype.Value || isOpaque(n) {
		return
	}
	isScalar := !n.Type.IsList && (n.Type.sort == integerSort || n.Type.sort == stringSort || n.Type.sort == enumSort)
	switch group := n.parent; {
	case group != nil && group.Kind == attrtype.Group && group.Leader() == n && (len(group.Then) > 1 || group.Else != nil):
		// The parser takes a default for the sign that the rest of the group is absent.
	case isScalar && (!n.Type.HasOwnPrinter || n.Type.sort == integerSort):
		n.HasText = Always
	case !n.Type.HasOwnPrinter:
		n.HasText = &Cond{Op: IsPrintable, Node: n}
	}
}

func (p *planner) decideGroup(g *Node) {
	f, anchor, leader := p.forkAt(g), g.anchor(), g.Leader()
	wanted, own := anyDiffers(g.Then), g.Then
	if g.AnchorIsInElse() {
		wanted, own = Not(anyDiffers(g.Else)), g.Else
	}
	misreads := f.misreads()
	isAnchorAlone := !slices.ContainsFunc(own, func(n *Node) bool { return n != anchor && anyDiffers([]*Node{n}) != Never })
	if anchor.Kind != attrtype.Struct && (!isAnchorAlone || misreads != Never && !g.AnchorIsInElse()) {
		p.spell(anchor)
	}
	if leader != anchor && leader.Kind == attrtype.Value {
		p.spell(leader)
	}
	g.Shows, g.Enters = Or(wanted, misreads), Not(f.leaves())
}

// decideMembers is for a params that has optional members. Its parser tries each in
// turn, and only looks ahead to see that there is none at all.
func (p *planner) decideMembers(list *Node) {
	blind := func(member *Node, absent int) *fork {
		return &fork{planner: p, value: member, absent: absent, isBlind: true}
	}
	last := len(list.Members) - 1
	for i, member := range slices.Backward(list.Members) {
		if !member.isOptional() {
			continue
		}
		f := blind(member, member.Step+1)
		misreads := p.comesNext(f.absent, func(next *Node) *Cond {
			if next == nil || next.parent != list {
				return Never
			}
			return f.confuses(next)
		})
		if i == last {
			misreads = p.comesNext(f.absent, func(next *Node) *Cond { return constant(isLiteral(next, ",")) })
		}
		if i == last && list.isOptional() {
			whole := &fork{planner: p, value: list.Members[0], absent: f.absent}
			whole.survey()
			whole.rivals = nil
			var ofAny []*Cond
			for _, other := range list.Members {
				ofAny = append(ofAny, blind(other, f.absent).misreads())
			}
			misreads = either(anyDiffers(list.Members[:last]), misreads, either(isStrict(whole.value), whole.misreads(), Or(ofAny...)))
			list.Enters = Not(whole.leaves())
		}
		if misreads != Never {
			p.spell(member)
		}
		member.Shows = Or(member.Differs, misreads)
	}
}
