package formatplan

// This file walks the structure of a format: sequences, optional groups and clauses. It
// makes a step for each element, and adds rows for it to the grammar. An element that may
// have no text gets a choice before its row, with the test by which the printer decides.

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (p *planner) listSteps() {
	elements := p.format.Elements
	p.Grammar, p.offsets = make(Grammar, 0, 2*len(elements)+1), make([]int, len(elements)+1)
	p.Steps = make([]*Step, len(elements))
	for i, e := range elements {
		p.Steps[i] = p.maybe(e, nil, false)
		p.offsets[i+1] = len(p.Grammar)
	}
	// A location may follow; then the next op, or after a terminator the next block.
	next := format.StartsLoc | format.StartsBlock
	if len(p.op.Successors) == 0 && !p.op.HasTrait(opdef.TraitNamespace+"IsTerminator") {
		next = format.StartsLoc | format.StartsOperand | format.StartsString
	}
	p.Grammar.Add(format.Step[Symbol]{Kind: format.EndStep, First: format.First{Starts: next}})
}

// sequence plans the elements of a branch, which is printed only if the op has `present`, unless that is nil.
func (p *planner) sequence(elements []*opdef.Element, present *opdef.Var, inGroup bool) []*Step {
	steps := make([]*Step, len(elements))
	for i, e := range elements {
		steps[i] = p.maybe(e, present, inGroup)
	}
	return steps
}

// maybe is step for an element that the parser may do without.
func (p *planner) maybe(e *opdef.Element, present *opdef.Var, inGroup bool) (s *Step) {
	if !p.isOptional(e, inGroup) {
		return p.step(e)
	}
	isPrinted := present != nil && e.OnlyTrigger() == present
	if e.Kind == opdef.AllElement {
		isPrinted = hasSingle(p.op.VarsOf(e))
	}
	if isPrinted && (isTypeList(e) || e.HasShortForm()) {
		return p.step(e)
	}
	p.choose(Symbol{Shown: p.hasText(e), isAlwaysPrinted: isPrinted}, func() { s = p.step(e) }, nil)
	return s
}

func hasSingle(vars opdef.Vars) bool { return vars.VariableLength() < len(vars) }

// isTypeList reports whether e is a list of types, which MLIR's parser takes to have at least one.
func isTypeList(e *opdef.Element) bool {
	return e.Kind == opdef.TypeElement && e.Args[0].Arity() == ods.Variadic
}

func (p *planner) isOptional(e *opdef.Element, inGroup bool) bool {
	switch e.Kind {
	case opdef.PropDictElement:
		return p.op.Storage.InProperties && !p.alwaysHasProperties()
	case opdef.TypeElement:
		return !hasSingle(p.op.VarsOf(e.Args[0]))
	default:
		return e.Kind == opdef.AllElement || e.IsOptional(inGroup)
	}
}

// alwaysHasProperties reports whether prop-dict prints something for every op.
func (p *planner) alwaysHasProperties() bool {
	f := p.format
	return p.op.HasTrait(opdef.OperandSegments) && f.AllOperands || p.op.HasTrait(opdef.ResultSegments) && f.AllResultTypes ||
		slices.ContainsFunc(slices.Concat(p.op.Attributes, p.op.Properties), func(v *opdef.Var) bool { return !f.Binds(v) && !v.CanBeAbsent() })
}

// choose adds a choice, which the text of the first row of `then` decides.
func (p *planner) choose(choice Symbol, then, otherwise func()) {
	first := &p.Grammar[p.Grammar.Choose(choice, then, otherwise)+1].Of
	if first.Flags |= Optional; first.Step != nil {
		first.Step.IsOptional = true
	}
}

func (p *planner) step(e *opdef.Element) *Step {
	s := &Step{Text: e.Text, Var: e.Var, element: e}
	switch {
	case e.Implied:
		p.implied(s)
	case e.Kind == opdef.WhitespaceElement && e.Text == `\n`:
		s.Write = printer.call("printNewline")
	case e.Kind == opdef.WhitespaceElement:
		p.spacing.Whitespace(e.Text)
		s.Before = e.Text
	case e.Kind == opdef.LiteralElement, e.Kind == opdef.ClauseElement:
		s = p.literal(e)
		p.literalRow(s)
	case e.Kind == opdef.GroupElement:
		p.group(s, e)
	case e.Kind == opdef.OIListElement:
		p.clauses(s, e)
	case e.Kind == opdef.AttrDictElement, e.Kind == opdef.PropDictElement:
		p.spacing.AfterPunctuation = false
		p.dictionary(s, e)
	default:
		if p.spacing.Value() {
			s.Before = " "
		}
		p.value(s, e)
	}
	return s
}

func (p *planner) group(s *Step, e *opdef.Element) {
	s.Kind, s.Shown = Group, p.anyPresent(e.Anchor)
	inThen, inElse := e.Anchor.OnlyTrigger(), (*opdef.Var)(nil)
	if e.Inverted {
		s.Shown, inThen, inElse = not(s.Shown), nil, inThen
	}
	var otherwise func()
	if len(e.Else) > 0 {
		otherwise = func() { s.Else = p.sequence(e.Else, inElse, true) }
	}
	guard := slices.Index(e.Then, e.Guard())
	p.choose(Symbol{Shown: s.Shown}, func() {
		s.Then = p.sequence(e.Then[:guard], nil, true)
		s.Guard = p.step(e.Then[guard])
		p.asGuard(s.Guard, &p.Grammar[len(p.Grammar)-1].Of)
		s.Then = append(append(s.Then, s.Guard), p.sequence(e.Then[guard+1:], inThen, true)...)
	}, otherwise)
}

func (p *planner) clauses(s *Step, e *opdef.Element) {
	s.Kind = Clauses
	start := len(p.Grammar)
	var later []Call // the tests of the clauses that are still to be planned
	for _, clause := range e.Args {
		s.Then = append(s.Then, &Step{Kind: Group, Shown: p.anyPresent(clause), element: clause})
		later = append(later, s.Then[len(s.Then)-1].Shown.AnyOf...)
	}
	var exits []int
	for _, group := range s.Then {
		clause := group.element
		later = later[len(group.Shown.AnyOf):]
		if e.Separator != nil {
			group.Separator = p.literal(e.Separator)
			s.Separator = group.Separator
		}
		p.choose(Symbol{Shown: group.Shown}, func() {
			group.Guard = p.step(clause)
			p.Grammar[len(p.Grammar)-1].Of.Flags |= Once
			group.Then = append([]*Step{group.Guard}, p.sequence(clause.Then, clause.OnlyTrigger(), false)...)
			again := func() { p.Grammar.Add(format.Step[Symbol]{Kind: format.JumpStep, Target: start}) }
			if e.Separator == nil {
				again()
				return
			}
			p.choose(Symbol{Shown: test(later...)}, func() {
				p.literalRow(&Step{Kind: Literal, Text: e.Separator.Text, Before: group.Separator.Before, element: e.Separator})
				again()
			}, nil)
			exits = append(exits, p.Grammar.Add(format.Step[Symbol]{Kind: format.JumpStep}))
		}, nil)
	}
	for _, exit := range exits {
		p.Grammar[exit].Target = len(p.Grammar)
	}
}

func (p *planner) literal(e *opdef.Element) *Step {
	s := &Step{Kind: Literal, Text: e.Text, Before: e.Text, element: e}
	if p.spacing.Literal(e.Text) {
		s.Before = " " + e.Text
	}
	return s
}

func (p *planner) literalRow(s *Step) {
	p.row(s, Symbol{Kind: "Word", Spelling: opdef.Exactly(format.Words(s.Text))})
}

// anyPresent is the test for printing an anchor or a clause.
func (p *planner) anyPresent(e *opdef.Element) (t Test) {
	for _, v := range e.Triggers() {
		t.AnyOf = append(t.AnyOf, p.isPresent(v))
	}
	return t
}

// isPresent tells whether the op has v, with another value than its default.
func (p *planner) isPresent(v *opdef.Var) Call {
	switch index := p.index(v); {
	case v.Kind == opdef.AttrVar, v.Kind == opdef.PropertyVar:
		return printer.call("hasField", index)
	case v.Arity == ods.VariadicOfVariadic:
		return nested.call("hasGroups", index)
	case v.Kind == opdef.RegionVar && v.Arity == ods.Single:
		return bodies.call("hasBlocks", index)
	default:
		return hasAny(v.Kind, index)
	}
}

func hasAny(kind opdef.VarKind, index int) Call {
	switch kind {
	case opdef.RegionVar:
		return bodies.call("hasRegions", index)
	case opdef.SuccessorVar:
		return bodies.call("hasSuccessors", index)
	default:
		return printer.call("hasValues", index)
	}
}

// hasText tells whether the printer writes anything for an optional element.
func (p *planner) hasText(e *opdef.Element) Test {
	switch v := e.Var; {
	case e.Kind == opdef.AttrDictElement:
		return test(printer.call("hasAttrDict", p.format.HasPropDict))
	case e.Kind == opdef.PropDictElement:
		return test(printer.call("hasPropDict"))
	case e.Kind == opdef.TypeElement:
		return p.hasText(e.Args[0])
	case v == nil:
		return test(hasAny(e.All, p.indexOf(e)))
	case v.IsKeywordEnum():
		return test(enums.call("enumAttr", p.index(v)))
	case v.Kind == opdef.AttrVar:
		return test(printer.call("attr", p.index(v)))
	default:
		return test(p.isPresent(v))
	}
}

// index numbers a variable as the shared C++ does. The slots of results follow those of operands.
func (p *planner) index(v *opdef.Var) int {
	if v.Kind == opdef.ResultVar {
		return len(p.op.Operands) + v.Index
	}
	return p.op.Storage.Index(v)
}

// indexOf is index for a variable, or for `operands` and its like.
func (p *planner) indexOf(e *opdef.Element) int {
	switch {
	case e.Var != nil:
		return p.index(e.Var)
	case e.All == opdef.OperandVar || e.All == opdef.ResultVar:
		return len(p.op.Operands) + len(p.op.Results) + int(e.All-opdef.OperandVar)
	}
	return 0
}
