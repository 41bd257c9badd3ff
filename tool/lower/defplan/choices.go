package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// An optional part makes a fork: the first way has the part, and the second goes on without it.
// In "(`,` $a^)? `,` $b" both start with a comma, and $b is the alternative to $a.
//
// Each fork gives two conditions. takesSecondWay is the parser's: the tokens or the value that it
// has found cannot be the first way's. takesWrongWay is the printer's: with the part left out,
// the parser would still take the first way. The printer then prints the part, default or not.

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
	// cannotTryValue is set for a member of params, whose parser reports an error if it is absent.
	cannotTryValue bool

	signs []sign
	// alternatives are the values that the second way has in the place of value.
	alternatives []*Node
	// needsAllLiterals is set if the first way is only taken at all of its literals.
	needsAllLiterals bool
}

// A sign is a run of tokens that, on a condition, only the second way can start with.
type sign struct {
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

// matchLiterals compares the second way, from a step on, with the literals of the first.
func (f *fork) matchLiterals(step int) (same int, tokens []string, rest int) {
	tokens, rest = f.literalsAt(step, len(f.literals)+1)
	for same < min(len(tokens), len(f.literals)) && tokens[same] == f.literals[same] {
		same++
	}
	return same, tokens, rest
}

// findDifferences finds what the parser can tell the two ways apart by.
func (f *fork) findDifferences() {
	for step := range f.grammar.Next(f.absent) {
		switch same, tokens, rest := f.matchLiterals(step); {
		case same < len(f.literals) && same == 0:
		case same < len(f.literals) && same < len(tokens):
			f.addSign(tokens[:same+1], Always)
		case same < len(f.literals):
			f.needsAllLiterals = true
		case same < len(tokens):
			f.compareAlternative(&Node{Element: &attrtype.Element{Kind: attrtype.Literal, Text: tokens[same]}})
		default:
			for alternative := range f.grammar.Next(rest) {
				f.compareAlternative(f.grammar[alternative].Of)
			}
		}
	}
}

func (f *fork) compareAlternative(alternative *Node) {
	switch {
	case hasUnknownText(alternative):
	case alternative.Kind == attrtype.Literal:
		if len(f.literals) > 0 || f.value.Kind != attrtype.Value || f.value.Type.sort != stdOptionalSort {
			f.addSign(append(slices.Clip(f.literals), alternative.Text), Not(f.firstWayAccepts(alternative.Text)))
		}
	case f.mayTryValue() && !slices.Contains(f.alternatives, alternative):
		f.alternatives = append(f.alternatives, alternative)
	}
}

func (f *fork) addSign(tokens []string, when *Cond) {
	// A struct sees for itself that punctuation is no key.
	isNeedless := len(f.literals) == 0 && f.value.Kind == attrtype.Struct && !format.IsKeyword(tokens[0])
	if when != Never && !isNeedless && !slices.ContainsFunc(f.signs, func(r sign) bool { return slices.Equal(r.tokens, tokens) }) {
		f.signs = append(f.signs, sign{tokens, when})
	}
}

// firstWayAccepts is the condition that the first way can have the token after its literals.
func (f *fork) firstWayAccepts(token string) *Cond {
	if f.value != nil {
		return canStart(f.value, token)
	}
	var terms []*Cond
	for step := range f.grammar.Next(f.rest) {
		terms = append(terms, canStart(f.grammar[step].Of, token))
	}
	return Or(terms...)
}

// mayTryValue reports whether the parser may look for the value before it decides.
func (f *fork) mayTryValue() bool {
	return !f.cannotTryValue && !hasUnknownText(f.value) && f.value.Kind == attrtype.Value && !f.value.Type.IsList && f.value.Type.sort != stdOptionalSort
}

// looksForAlternative is the condition that the parser looks for the alternative, as it cannot look for the value.
func (f *fork) looksForAlternative(alternative *Node) *Cond {
	if !f.value.Type.IsFirstKnown() || canTry(f.value) != Never || f.value.Type.sort == attrSort {
		return Never
	}
	return And(canTry(alternative), Not(overlaps(f.value, alternative)))
}

// takesSecondWay is the condition on which the parser takes the second way. It may have taken tokens.
func (f *fork) takesSecondWay() *Cond {
	var terms []*Cond
	literals := strings.Join(f.literals, " ")
	for _, r := range f.signs {
		terms = append(terms, And(r.when, &Cond{Op: LookingAt, Text: strings.Join(r.tokens, " ")}))
	}
	if f.needsAllLiterals {
		terms = append(terms, Not(&Cond{Op: LookingAt, Text: literals}))
	}
	if len(f.alternatives) == 0 {
		return Or(terms...)
	}
	tests := []*Cond{{Op: FindsNoValue, Node: f.value, Text: literals, Others: slices.DeleteFunc(slices.Clone(f.alternatives), func(n *Node) bool { return !mayHaveClass(n) })}}
	for _, alternative := range f.alternatives {
		tests = append(tests, And(f.looksForAlternative(alternative), &Cond{Op: FindsValue, Node: alternative, Text: literals}))
	}
	unmarked := Always
	if f.value.MayPrintDefault && !f.value.Type.IsElement {
		unmarked = Not(&Cond{Op: LookingAt, Text: strings.TrimSpace(literals + " " + AbsentMark)})
	}
	return Or(append(terms, And(unmarked, Or(tests...)))...)
}

// takesWrongWay is the condition that the parser would take the first way for the text
// of the second. Where the user's code leaves that in doubt and mlir-tblgen's parser
// may be right, it does not hold.
func (f *fork) takesWrongWay() *Cond {
	return f.comesNext(f.absent, func(next *Node) *Cond {
		if next == nil || next.Kind != attrtype.Literal {
			if len(f.literals) > 0 {
				return startsWith(next, f.literals[0])
			}
			return f.takesWrongWayAt(next)
		}
		switch same, tokens, rest := f.matchLiterals(next.Step); {
		case same < len(f.literals) && (same == 0 || same < len(tokens)):
			return Never
		case same < len(f.literals):
			return f.comesNext(rest, func(n *Node) *Cond { return Or(canStart(n, f.literals[same]), f.takesStartOfValue(same, n)) })
		case same < len(tokens):
			return f.takesWrongWayAt(&Node{Element: &attrtype.Element{Kind: attrtype.Literal, Text: tokens[same]}})
		default:
			return f.comesNext(rest, f.takesWrongWayAt)
		}
	})
}

// takesStartOfValue is the condition that the parser, in looking for a literal after count of
// the first way's, may take the start of a value.
func (f *fork) takesStartOfValue(count int, n *Node) *Cond {
	var terms []*Cond
	for _, r := range f.signs {
		if len(r.tokens) == count+1 && (n == nil || n.Kind != attrtype.Literal) {
			terms = append(terms, And(r.when, canStart(n, r.tokens[count])))
		}
	}
	return Or(terms...)
}

// takesWrongWayAt is the condition that the parser takes the first way when the alternative comes after the literals.
func (f *fork) takesWrongWayAt(alternative *Node) *Cond {
	isLiteral := alternative != nil && alternative.Kind == attrtype.Literal
	switch {
	case len(f.literals) > 0 && isLiteral:
		return f.firstWayAccepts(alternative.Text)
	case len(f.literals) > 0:
		return Not(f.recognises(alternative))
	case f.value.Kind == attrtype.Struct && isLiteral:
		return canStart(f.value, alternative.Text)
	case isLiteral && f.cannotTryValue:
		return Or(requiresText(f.value), And(hasKnownParser(f.value), canStart(f.value, alternative.Text)))
	case isLiteral && isCloser(alternative.Text):
		return Never
	case isLiteral:
		return And(hasKnownParser(f.value), canStart(f.value, alternative.Text))
	}
	return Or(And(constant(f.value.MayPrintDefault), printsAbsentMark(alternative)), f.runsValueParserOn(alternative))
}

// runsValueParserOn is the condition that the first value's parser fails on an alternative, or takes it.
func (f *fork) runsValueParserOn(alternative *Node) *Cond {
	value := f.value
	switch {
	case value.Kind == attrtype.Struct:
		if hasUnknownText(alternative) || alternative.Kind == attrtype.Value && alternative.Type.HasOwnPrinter {
			return printsAbsentMark(alternative)
		}
		if alternative.Kind == attrtype.Struct {
			return Always
		}
		return Or(printsAbsentMark(alternative), &Cond{Op: StartsWith, Node: alternative})
	case hasUnknownText(value):
		return constant(alternative != nil && alternative.Kind == value.Kind && alternative.Text == value.Text &&
			(value.Kind == attrtype.Custom && len(value.Args) == 1 && len(alternative.Args) == 1 && value.parent.Kind == attrtype.Group ||
				value.Kind == attrtype.Value && value.Parameter.Parser.Text == alternative.Parameter.Parser.Text))
	}
	strict := requiresText(value)
	captures := Never
	if strict != Always && !hasUnknownText(alternative) && (alternative.Kind == attrtype.Struct || !alternative.Type.HasOwnPrinter) {
		captures = &Cond{Op: WouldTakeText, Node: value, Other: alternative}
		if e := value.Parameter.OnlyCasesOf; e != nil {
			captures = startsWithCase(alternative, e)
		}
	}
	return Or(And(strict, Not(f.recognises(alternative))), captures)
}

// recognises is the condition that the parser sees the alternative for what it is.
func (f *fork) recognises(alternative *Node) *Cond {
	if !slices.Contains(f.alternatives, alternative) {
		return Never
	}
	byClass := Never
	if mayHaveClass(f.value) && mayHaveClass(alternative) && !alternative.Type.HasOwnPrinter && f.value.Type.sort != typeSort && f.value.Type.sort != attrSort {
		byClass = &Cond{Op: IsOtherClass, Node: f.value, Other: alternative}
	}
	hasText := Not(printsAbsentMark(alternative))
	if alternative.Kind == attrtype.Value && alternative.Type.IsList {
		hasText = And(hasText, Not(&Cond{Op: IsEmpty, Node: alternative}))
	}
	return And(hasText, Not(f.takesStartOfValue(len(f.literals), alternative)),
		Or(And(canTry(f.value), Not(overlaps(f.value, alternative))), f.looksForAlternative(alternative), byClass))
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
	f.findDifferences()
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
		wrongWay, own := f.takesWrongWay(), n.Differs
		if n.Kind == attrtype.Value && !n.isOptional() {
			own = Not(&Cond{Op: IsEmpty, Node: n})
		} else if wrongWay != Never {
			p.allowPrintingDefault(n)
		}
		n.PrintIf, n.ParseIf = Or(own, wrongWay), Not(f.takesSecondWay())
	}
	if n.isMember() && n.parent.Kind == attrtype.Struct && n.isOptional() {
		n.PrintIf = n.Differs
	}
}

// allowPrintingDefault notes that a node may be printed though it has its default.
func (p *planner) allowPrintingDefault(n *Node) {
	if n.MayPrintDefault || n.Kind == attrtype.Literal || n.Kind == attrtype.List {
		return
	}
	n.MayPrintDefault, p.isSettled = true, false
	if n.Kind != attrtype.Value || hasUnknownText(n) {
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
	wrongWay := f.takesWrongWay()
	isAnchorAlone := !slices.ContainsFunc(own, func(n *Node) bool { return n != anchor && anyDiffers([]*Node{n}) != Never })
	if anchor.Kind != attrtype.Struct && (!isAnchorAlone || wrongWay != Never && !g.AnchorIsInElse()) {
		p.allowPrintingDefault(anchor)
	}
	if leader != anchor && leader.Kind == attrtype.Value {
		p.allowPrintingDefault(leader)
	}
	g.PrintIf, g.ParseIf = Or(wanted, wrongWay), Not(f.takesSecondWay())
}

// decideMembers is for a params that has optional members. Its parser tries each in
// turn, and only looks ahead to see that there is none at all.
func (p *planner) decideMembers(list *Node) {
	withoutTrying := func(member *Node, absent int) *fork {
		return &fork{planner: p, value: member, absent: absent, cannotTryValue: true}
	}
	last := len(list.Members) - 1
	for i, member := range slices.Backward(list.Members) {
		if !member.isOptional() {
			continue
		}
		f := withoutTrying(member, member.Step+1)
		wrongWay := p.comesNext(f.absent, func(next *Node) *Cond {
			if next == nil || next.parent != list {
				return Never
			}
			return f.takesWrongWayAt(next)
		})
		if i == last {
			wrongWay = p.comesNext(f.absent, func(next *Node) *Cond { return constant(isLiteral(next, ",")) })
		}
		if i == last && list.isOptional() {
			whole := &fork{planner: p, value: list.Members[0], absent: f.absent}
			whole.findDifferences()
			whole.alternatives = nil
			var ofAny []*Cond
			for _, other := range list.Members {
				ofAny = append(ofAny, withoutTrying(other, f.absent).takesWrongWay())
			}
			wrongWay = either(anyDiffers(list.Members[:last]), wrongWay, either(requiresText(whole.value), whole.takesWrongWay(), Or(ofAny...)))
			list.ParseIf = Not(whole.takesSecondWay())
		}
		if wrongWay != Never {
			p.allowPrintingDefault(member)
		}
		member.PrintIf = Or(member.Differs, wrongWay)
	}
}
