package opdef

// This file refuses the ambiguous formats that mlir-tblgen refuses too. Any other text that
// a parser could misread is for package formatplan to deal with.

import (
	"cmp"
	"slices"
)

// ahead has the elements of two kinds that can come next.
type ahead struct{ colon, region *Element }

// refuseAmbiguity goes through the elements backwards, and gives what can come first in them.
func (r *formatReader) refuseAmbiguity(elements []*Element, next ahead, group *Element) ahead {
	for _, e := range slices.Backward(elements) {
		switch v := e.Var; {
		case e.Implied, e.Kind == WhitespaceElement:
			continue
		case e.Kind == GroupElement:
			then, otherwise := r.refuseAmbiguity(e.Then, next, e), r.refuseAmbiguity(e.Else, next, e)
			next = ahead{cmp.Or(then.colon, otherwise.colon), cmp.Or(then.region, otherwise.region)}
			continue
		case e.Kind == AttrDictElement && !e.WithKeyword && next.region != nil:
			r.errorf(e.offset, "ambiguous format: 'attr-dict' would read the '{' of region '%s'; use 'attr-dict-with-keyword'", next.region.Text)
		case v != nil && v.Kind == AttrVar && v.Attr.ValueTypeBuilder.IsEmpty() && e.InFull() && next.colon != nil:
			r.errorf(e.offset, "ambiguous format: attribute '%s' has no fixed type, so it would read the `:` after it as the start of one", e.Text)
		}
		if !e.IsOptional(group != nil) || group != nil && e == group.Guard() {
			next = ahead{}
		}
		if e.Kind == LiteralElement && e.Text == ":" {
			next.colon = e
		} else if e.Var != nil && e.Var.Kind == RegionVar {
			next.region = e
		}
	}
	return next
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
		for _, start := range firstLiterals(next) {
			if slices.ContainsFunc(list.Args, func(clause *Element) bool { return clause.Text == start.Text }) {
				r.errorf(start.offset, "ambiguous format: `%s` also starts a clause of the 'oilist' before it", start.Text)
			} else if list.Separator != nil && list.Separator.Text == start.Text {
				r.errorf(start.offset, "ambiguous format: `%s` also separates the clauses of the 'oilist' before it", start.Text)
			}
		}
		if next.Kind != OIListElement {
			return
		}
	}
}

// firstLiterals lists the literals and clauses that an element can start with.
func firstLiterals(e *Element) []*Element {
	if e.Kind == GroupElement {
		e = e.Guard()
	}
	switch e.Kind {
	case OIListElement:
		return e.Args
	case LiteralElement:
		return []*Element{e}
	default:
		return nil
	}
}
