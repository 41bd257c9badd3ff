package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
)

// A sequel is the rest of a format: some elements, and what follows them.
type sequel struct {
	elements []*Element
	outer    *sequel
}

// checkAmbiguity refuses an element whose parser would take the start of the
// next one for its own.
func (r *formatReader) checkAmbiguity(elements []*Element, outer *sequel) {
	for i, e := range elements {
		rest := &sequel{elements[i+1:], outer}
		switch {
		case e.Kind == GroupElement:
			r.checkAmbiguity(e.Then, rest)
			r.checkAmbiguity(e.Else, rest)
		case e.Kind == OIListElement:
			r.checkAfterOIList(e, rest.elements)
		case e.Kind == AttrDictElement && !e.WithKeyword:
			if next := rest.findNext(isRegion, (*Element).canBeEmpty); next != nil {
				r.errorf(e.offset, "ambiguous format: 'attr-dict' would read the '{' of region '%s'; use 'attr-dict-with-keyword'", next.Text)
			}
		case e.readsColonType():
			const problem = "attribute '%s' has no fixed type, so it would read the `:` after it as the start of one"
			if rest.findNext(isColon, (*Element).canBeEmpty) != nil {
				r.errorf(e.offset, "ambiguous format: "+problem, e.Text)
			} else if rest.findNext(isColon, (*Element).mayPrintNothing) != nil {
				r.model.Report.Warningf(ods.TextPos(r.op.record, "assemblyFormat", e.offset), problem+", if nothing is printed between them", e.Text)
			}
		}
	}
}

func isRegion(e *Element) bool { return e.Var != nil && e.Var.Kind == RegionVar }
func isColon(e *Element) bool  { return e.Kind == LiteralElement && e.Text == ":" }

func (e *Element) readsColonType() bool {
	return e.Var != nil && e.Var.Kind == AttrVar && e.Var.Attr.ValueTypeBuilder.IsEmpty() && e.InFull()
}

// InFull reports whether an attribute's text has its dialect prefix.
func (e *Element) InFull() bool { return e.Qualified || e.Var.Attr.StorageType == "::mlir::Attribute" }

// findNext looks for a match among the elements whose text can come first.
func (s *sequel) findNext(match, canBeEmpty func(*Element) bool) *Element {
	for ; s != nil; s = s.outer {
		if found, ended := findFirst(s.elements, nil, match, canBeEmpty); found != nil || ended {
			return found
		}
	}
	return nil
}

// findFirst also reports whether it met an element that always has text. The
// guard of a group does.
func findFirst(elements []*Element, guard *Element, match, canBeEmpty func(*Element) bool) (found *Element, ended bool) {
	for _, e := range elements {
		switch {
		case match(e):
			return e, true
		case e.Kind == GroupElement:
			if found, _ = findFirst(e.Then, e.Guard(), match, canBeEmpty); found == nil {
				found, _ = findFirst(e.Else, nil, match, canBeEmpty)
			}
			if found != nil {
				return found, true
			}
		case e == guard || !canBeEmpty(e):
			return nil, true
		}
	}
	return nil, false
}

// mayPrintNothing adds the elements that mlir-tblgen takes to have text, so that real formats rely on it.
func (e *Element) mayPrintNothing() bool {
	return e.canBeEmpty() || e.Kind == OIListElement || e.Kind == PropDictElement ||
		e.Kind == TypeElement && e.Args[0].Var != nil && e.Args[0].Arity() != ods.Single
}

func (e *Element) canBeEmpty() bool {
	switch v := e.Var; {
	case v == nil:
		return e.Kind == WhitespaceElement || e.Kind == AttrDictElement
	case v.Kind == PropertyVar:
		return v.CanBeAbsent() && !v.Property.OptionalParser.IsEmpty()
	case v.Kind == RegionVar:
		return v.Arity == ods.Variadic
	default:
		return v.CanBeAbsent()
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
