package formatplan

// This file lists the valid ops that a format cannot hold, whatever the parser does: those
// with a part that is not printed, or without one that the parser needs, or with other types
// than it would work out. It walks the steps with the tests under which each is printed.

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A branch is where in the format a step stands.
type branch struct {
	when      []Test
	present   []*opdef.Var // that the op then surely has
	inStretch bool
}

func (b branch) enter(t Test, present *opdef.Var) branch {
	return branch{append(slices.Clip(b.when), t), append(slices.Clip(b.present), present), b.inStretch}
}

func (p *planner) loseIf(b branch, t Test) { p.Losses = append(p.Losses, b.enter(t, nil).when) }

func (p *planner) findLosses() {
	f := p.format
	for i := range p.Steps {
		p.printed(p.Steps[i:i+1], branch{inStretch: p.Stretch.From <= i && i < p.Stretch.To}, false)
	}
	for _, v := range p.op.Properties {
		if !f.HasPropDict && !f.Binds(v) {
			p.loseIf(branch{}, test(p.isSet(v)))
		}
	}
	values := slices.Concat(p.op.Operands, p.op.Results)
	showsOneType := len(p.op.Results) > 0 && values.VariableLength() == 0 && len(f.Rules) == len(values)-1
	for _, v := range values {
		if v.Sizes != nil && f.AllOperands && !f.Binds(v.Sizes) && !f.HasPropDict {
			p.loseIf(branch{}, test(p.isSet(v.Sizes)))
		}
		rule := f.Rules[v]
		differs := func(comparesTypes bool) {
			bothAreLists := v.Arity.IsVariadic() && rule.Source.Arity.IsVariadic()
			p.loseIf(branch{}, test(losses.call("differs", p.index(v), p.index(rule.Source), bothAreLists, comparesTypes)))
		}
		switch {
		case rule.Source == nil || rule.Source.Type == nil:
		case rule.IsLoose && showsOneType:
			p.loseIf(branch{}, test(losses.call("hasSeveralTypes")))
		case rule.IsLoose || rule.Transform.IsEmpty() && (rule.Source.Arity != ods.Single || v.Kind == opdef.ResultVar && v.Arity != ods.Single):
			differs(true)
		case rule.Source.Arity == ods.Optional && v.Arity <= ods.Optional || v.Kind == opdef.ResultVar && v.Arity == ods.Optional && rule.Source.Arity == ods.Single:
			differs(false)
		}
	}
	p.findKeywordsOfNextOp()
}

// isSet tells whether v differs from what a parser leaves if it reads nothing of it.
func (p *planner) isSet(v *opdef.Var) Call {
	if v.Kind == opdef.PropertyVar {
		return losses.call("isChanged<&" + p.op.ClassName + "::Properties::" + v.Member() + ">")
	}
	return p.isPresent(v)
}

func (p *planner) printed(steps []*Step, b branch, inGroup bool) {
	for _, s := range steps {
		switch e, v := s.element, s.Var; {
		case s.Kind == Group:
			p.printedGroup(s, b)
		case s.Kind == Clauses:
			for _, clause := range s.Then {
				p.printed(clause.Then, b.enter(clause.Shown, clause.element.OnlyTrigger()), false)
			}
		case e.VarKind() == opdef.RegionVar:
			p.printedRegions(e, b)
		case v != nil && v.Kind == opdef.AttrVar && v.Attr.IsOptional && inGroup && !slices.Contains(b.present, v) && (!v.IsKeywordEnum() || !v.Attr.HasDefault()):
			p.loseIf(b, not(p.hasText(e)))
		}
	}
}

func (p *planner) printedGroup(s *Step, b branch) {
	e := s.element
	taken, skipped := b.enter(s.Shown, e.Anchor.OnlyTrigger()), b.enter(not(s.Shown), nil)
	absentIfSkipped, absentIfTaken := e.Anchor.Triggers(), []*opdef.Var(nil)
	if e.Inverted {
		taken, skipped = b.enter(s.Shown, nil), b.enter(not(s.Shown), e.Anchor.OnlyTrigger())
		absentIfSkipped, absentIfTaken = nil, absentIfSkipped
	}
	rest := s.Then
	if v := s.Guard.Var; v != nil && v.Kind != opdef.AttrVar && v.Kind != opdef.PropertyVar {
		if v.Arity == ods.VariadicOfVariadic {
			p.loseIf(taken, not(test(hasAny(v.Kind, v.Index))))
		} else if !slices.Contains(taken.present, v) {
			p.loseIf(taken, not(test(p.isPresent(v))))
		}
		if v.Kind == opdef.RegionVar && v.Arity == ods.Single {
			rest = rest[slices.Index(rest, s.Guard)+1:]
			p.emptyGuard(s, rest, taken)
		}
	}
	p.printed(rest, taken, true)
	p.printed(s.Else, skipped, true)
	p.leftOut(e.Then, skipped, absentIfSkipped)
	p.leftOut(e.Else, taken, absentIfTaken)
}

// emptyGuard is for a region that starts a group, where "{}" reads as the other branch, except in a stretch.
func (p *planner) emptyGuard(s *Step, rest []*Step, taken branch) {
	if !p.format.NoTerminator || taken.inStretch || p.completer(s.Guard.element, true) != "" {
		return
	}
	isEmpty := test(losses.call("anyRegion", s.Guard.Var.Index, false, Function("isOneEmptyBlock")))
	for _, next := range slices.Concat(rest, s.Else) {
		if next.Kind == Group && len(next.Else)+len(s.Else) == 0 {
			p.loseIf(taken.enter(next.Shown, nil), isEmpty)
		} else if next.element.Kind != opdef.WhitespaceElement {
			p.loseIf(taken, isEmpty)
		}
	}
}

// leftOut looks at elements that are not printed in a branch, where the op lacks the variables `absent`.
func (p *planner) leftOut(elements []*opdef.Element, b branch, absent []*opdef.Var) {
	for _, e := range elements {
		e.Walk(func(part *opdef.Element) bool {
			if v := part.Var; v != nil && !slices.Contains(absent, v) {
				absent = append(slices.Clip(absent), v)
				p.loseIf(b, test(p.isSet(v)))
			}
			return part.Kind != opdef.RefElement
		})
	}
}

// printedRegions lets a region gain or lose one empty block, which holds no value, if the op stays valid.
func (p *planner) printedRegions(e *opdef.Element, b branch) {
	f, isCompleted := p.format, p.completer(e, false) != ""
	for _, v := range p.op.VarsOf(e) {
		switch isList := v.Arity == ods.Variadic; {
		case isCompleted && !v.HasBlocks && (f.ImplicitTerminator || !f.NoTerminator) && (isList || !slices.Contains(b.present, v)):
			p.loseIf(b, test(losses.call("anyRegion", v.Index, isList, Function("isEmpty"))))
		case !isCompleted && v.HasBlocks && f.NoTerminator:
			p.loseIf(b, test(losses.call("anyRegion", v.Index, isList, Function("isOneEmptyBlock"))))
		}
	}
}

// findKeywordsOfNextOp looks for an optional part at the end that would take the next op's bare name.
func (p *planner) findKeywordsOfNextOp() {
	for i, row := range p.Grammar {
		if row.Kind != format.ChoiceStep || row.Of.isAlwaysPrinted || p.Grammar[len(p.Grammar)-1].First.Starts&format.StartsOperand == 0 {
			continue
		}
		part := p.Grammar[i+1].Of
		words := slices.DeleteFunc(slices.Clone(part.Takes.Words), func(word string) bool { return !format.IsKeyword(word) })
		if part.Takes.Starts&format.StartsType != 0 {
			words = append(words, "index", "none", "unit", "true", "false")
		}
		if len(words) == 0 || !p.mayEndAt(row.Target) {
			continue
		}
		isAbsent := branch{}
		if part.Flags&Once == 0 {
			isAbsent = isAbsent.enter(not(row.Of.Shown), nil)
		}
		p.loseIf(isAbsent, test(losses.call("precedesOpNamed", strings.Join(words, " "))))
	}
}
