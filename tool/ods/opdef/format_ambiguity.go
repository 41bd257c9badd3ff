package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// refuseAmbiguity reports the formats that mlir-tblgen refuses too. Any other text
// that a parser could misread is for the printer to avoid.
func (r *formatReader) refuseAmbiguity() {
	var g Grammar
	if slices.ContainsFunc(r.Grammar, func(step format.Step[Symbol]) bool { return r.swallows(step) != nil }) {
		g, _ = grammarBuilder{model: r.model, op: r.op, asReference: true}.build(r.Elements)
	}
	for i, step := range g {
		isSwallowed := r.swallows(step)
		if isSwallowed == nil {
			continue
		}
		for next := range g.Next(i + 1) {
			if e, after := step.Of.Element, g[next].Of.Element; after == nil || !isSwallowed(after) {
				continue
			} else if e.Kind == AttrDictElement {
				r.errorf(e.offset, "ambiguous format: 'attr-dict' would read the '{' of region '%s'; use 'attr-dict-with-keyword'", after.Text)
			} else {
				r.errorf(e.offset, "ambiguous format: attribute '%s' has no fixed type, so it would read the `:` after it as the start of one", e.Text)
			}
			break
		}
	}
	r.checkOILists(r.Elements)
}

// swallows gives a test for the elements that must not come right after a step, or nil.
func (r *formatReader) swallows(step format.Step[Symbol]) func(*Element) bool {
	switch e := step.Of.Element; {
	case step.Kind != format.TextStep:
	case e.Kind == AttrDictElement && !e.WithKeyword && len(r.op.Regions) > 0:
		return func(e *Element) bool { return e.Var != nil && e.Var.Kind == RegionVar }
	case step.Of.Kind == AttrSymbol && e.Var.Attr.ValueTypeBuilder.IsEmpty() && e.InFull():
		return func(e *Element) bool { return e.Kind == LiteralElement && e.Text == ":" }
	}
	return nil
}

func (r *formatReader) checkOILists(elements []*Element) {
	for i, e := range elements {
		if e.Kind == OIListElement {
			r.checkAfterOIList(e, elements[i+1:])
		}
	}
}

// checkAfterOIList refuses a literal right after the list that also starts one
// of its clauses.
func (r *formatReader) checkAfterOIList(list *Element, rest []*Element) {
	for _, next := range rest {
		starts := []*Element{next}
		switch next.Kind {
		case OIListElement:
			starts = next.Args
		case GroupElement:
			starts[0] = next.Guard()
		default:
		}
		for _, start := range starts {
			if (start.Kind == LiteralElement || start.Kind == ClauseElement) &&
				slices.ContainsFunc(list.Args, func(clause *Element) bool { return clause.Text == start.Text }) {
				r.errorf(start.offset, "ambiguous format: `%s` also starts a clause of the 'oilist' before it", start.Text)
			}
		}
		if next.Kind != OIListElement {
			return
		}
	}
}
