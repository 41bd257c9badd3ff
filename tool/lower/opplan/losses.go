package opplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// LossKind is a way in which an op's custom form can fail to hold the op.
type LossKind uint8

// The kinds of Loss.
const (
	IsPresent       LossKind = iota // Var is there, and is not printed
	IsAbsent                        // Var is not there, and the parser needs its text
	HasEmptyBlock                   // the region Var is one block with nothing in it, which prints like no block
	HasNoBlock                      // the region Var is empty, and the parser gives it a block
	HasOtherType                    // Var does not have the types that the parser takes from Source
	HasOtherCount                   // or not their number
	HasSeveralTypes                 // the operands and results differ in type, and the text has one
)

// A Loss is a state of an op for which the printer uses the generic form.
type Loss struct {
	Kind        LossKind
	Var, Source *opdef.Var
	// When are the anchors and clauses that the loss depends on. All must be as they say.
	When []Presence
}

// A Presence says whether an anchor or clause is printed.
type Presence struct {
	Of        *opdef.Element
	IsPresent bool
}

type lossFinder struct {
	*Op
	found []Loss
}

func (op *Op) findLosses() []Loss {
	f, l := op.Format, lossFinder{Op: op}
	l.printed(f.Elements, nil, false)
	for _, v := range op.Properties {
		if !f.HasPropDict && !f.Binds(v) {
			l.add(IsPresent, v, nil)
		}
	}
	values := slices.Concat(op.Operands, op.Results)
	showsOneType := len(op.Results) > 0 && values.VariableLength() == 0 && len(f.Rules) == len(values)-1
	for _, v := range values {
		if v.Sizes != nil && f.AllOperands && !f.Binds(v.Sizes) && !f.HasPropDict {
			l.add(IsPresent, v.Sizes, nil)
		}
		switch rule := f.Rules[v]; {
		case rule.Source == nil || rule.Source.Type == nil:
		case rule.IsLoose && showsOneType:
			l.add(HasSeveralTypes, v, nil)
		case rule.IsLoose || rule.Transform.IsEmpty() && (rule.Source.Arity != ods.Single || v.Kind == opdef.ResultVar && v.Arity != ods.Single):
			l.found = append(l.found, Loss{Kind: HasOtherType, Var: v, Source: rule.Source})
		case rule.Source.Arity == ods.Optional && v.Arity <= ods.Optional || v.Kind == opdef.ResultVar && v.Arity == ods.Optional && rule.Source.Arity == ods.Single:
			l.found = append(l.found, Loss{Kind: HasOtherCount, Var: v, Source: rule.Source})
		}
	}
	return l.found
}

func (l *lossFinder) add(kind LossKind, v *opdef.Var, when []Presence) {
	l.found = append(l.found, Loss{Kind: kind, Var: v, When: when})
}

// isAll reports whether the anchor is there exactly if v is.
func isAll(anchor *opdef.Element, v *opdef.Var) bool {
	return slices.Equal(anchor.Triggers(), []*opdef.Var{v})
}

func isKnownPresent(v *opdef.Var, when []Presence) bool {
	return slices.ContainsFunc(when, func(p Presence) bool { return p.IsPresent && isAll(p.Of, v) })
}

// printed looks at elements that are printed under the conditions.
func (l *lossFinder) printed(elements []*opdef.Element, when []Presence, inGroup bool) {
	for _, e := range elements {
		switch v := e.Var; {
		case e.Kind == opdef.GroupElement:
			l.group(e, when)
		case e.Kind == opdef.OIListElement:
			for _, clause := range e.Args {
				l.printed(clause.Then, append(slices.Clip(when), Presence{clause, true}), false)
			}
		case e.Kind == opdef.AllElement && e.All == opdef.RegionVar:
			for _, region := range l.Regions {
				l.region(region, when, false)
			}
		case v == nil:
		case v.Kind == opdef.RegionVar:
			l.region(v, when, false)
		case v.Kind == opdef.AttrVar && v.Attr.IsOptional && inGroup && !isKnownPresent(v, when) && (!v.IsKeywordEnum() || !v.Attr.HasDefault()):
			l.add(IsAbsent, v, when)
		}
	}
}

func (l *lossFinder) group(e *opdef.Element, when []Presence) {
	taken := append(slices.Clip(when), Presence{e.Anchor, !e.Inverted})
	skipped := append(slices.Clip(when), Presence{e.Anchor, e.Inverted})
	rest, guard := e.Then, e.Guard()
	switch v := guard.Var; {
	case v == nil || v.Kind == opdef.AttrVar || v.Kind == opdef.PropertyVar:
	case v.Kind == opdef.RegionVar:
		rest = rest[slices.Index(rest, guard)+1:]
		l.region(v, taken, v.Arity == ods.Single)
		fallthrough
	default:
		if !isKnownPresent(v, taken) || v.Arity == ods.VariadicOfVariadic {
			l.add(IsAbsent, v, taken)
		}
	}
	l.printed(rest, taken, true)
	l.printed(e.Else, skipped, true)
	l.left(e.Then, skipped)
	l.left(e.Else, taken)
}

// left looks at elements that are not printed under the conditions.
func (l *lossFinder) left(elements []*opdef.Element, when []Presence) {
	last := when[len(when)-1]
	var seen []*opdef.Var
	for _, e := range elements {
		e.Walk(func(part *opdef.Element) bool {
			if v := part.Var; v != nil && !slices.Contains(seen, v) && (last.IsPresent || !slices.Contains(last.Of.Triggers(), v)) {
				seen = append(seen, v)
				l.add(IsPresent, v, when)
			}
			return part.Kind != opdef.RefElement
		})
	}
}

// region looks at a printed region. One that starts a group is absent if it has no block.
func (l *lossFinder) region(v *opdef.Var, when []Presence, startsGroup bool) {
	isCompleted := l.Format.ImplicitTerminator || l.Format.SingleBlock && !startsGroup
	switch {
	case isCompleted && !startsGroup && !v.HasBlocks && (v.Arity != ods.Single || !isKnownPresent(v, when)):
		l.add(HasNoBlock, v, when)
	case !isCompleted && l.HasTrait(opTrait+"NoTerminator"):
		l.add(HasEmptyBlock, v, when)
	}
}
