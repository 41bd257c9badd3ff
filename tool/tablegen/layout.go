package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// field is the declaration of a field.
type field struct {
	name          *syntax.Name
	typ           *valueType
	mayBeSymbolic bool
}

// layout is a sequence of fields. Records with the same history share one, and
// a layout shares its array with the first that extends it.
type layout struct {
	fields  []field
	symbols *symbolTable

	extension *layout // the newest layout that is this one and one more field
	sibling   *layout // the next older extension of the layout that this one extends
}

// maxExtensionsTried bounds the search for a layout to share.
const maxExtensionsTried = 8

// index returns the place of a field, or -1.
func (l *layout) index(name *syntax.Name) int {
	hint := int(l.symbols.peek(name).fieldHint) - 1
	if hint < 0 || hint < len(l.fields) && l.fields[hint].name == name {
		return hint
	}
	for i := range l.fields {
		if l.fields[i].name == name {
			return i
		}
	}
	return -1
}

// extendLayout returns the layout that is l and then f.
func (e *evaluator) extendLayout(l *layout, f field) *layout {
	n := len(l.fields)
	for next, tries := l.extension, 0; next != nil && tries < maxExtensionsTried; next, tries = next.sibling, tries+1 {
		if next.fields[n] == f {
			return next
		}
	}
	fields := l.fields
	if l.extension != nil {
		fields = slices.Clip(fields)
	}
	next := e.layouts.New()
	*next = layout{fields: append(grow(&e.fields, fields, 1), f), symbols: l.symbols, sibling: l.extension}
	l.extension = next
	e.symbols.of(f.name).fieldHint = int32(n + 1)
	return next
}
