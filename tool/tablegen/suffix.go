package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) suffix(x *syntax.Expr, v Value) Value {
	switch x.Kind {
	case syntax.Select:
		return e.selectField(v, x.Name, e.fieldType(v, x), x.NamePos, e.record)
	case syntax.BitRange:
		return e.bitRange(x, v)
	}
	typ := v.valueType()
	if !typ.is(listKind) {
		e.failf(x.Pos, "only a list has elements, found %s", describe(v))
	}
	pos := x.Args[1].Pos
	indices := e.sliceIndices(x)
	if indices.valueType() == intType {
		return e.applyNow(site{opIndex, pos, typ.elem}, v, indices, nil)
	}
	return e.applyNow(site{opSlice, pos, typ}, v, indices, nil)
}

func (e *evaluator) fieldType(v Value, x *syntax.Expr) *valueType {
	typ := v.valueType()
	if !typ.is(recordKind) {
		e.failf(x.NamePos, "only a record has fields, found %s", describe(v))
	}
	holders := typ.classes
	if def, ok := v.(*Record); ok {
		holders = []*Record{def}
	}
	for _, holder := range holders {
		if i := holder.layout.index(x.Name); i >= 0 {
			return holder.layout.fields[i].typ
		}
	}
	e.failNoField(x.NamePos, v, x.Name)
	return nil
}

// sliceIndices returns the index of x, or the list of its indices.
func (e *evaluator) sliceIndices(x *syntax.Expr) Value {
	s := site{syntax.OpListConcat, x.Args[1].Pos, e.listOf(intType)}
	var indices Value
	add := func(list Value) {
		if indices != nil {
			list = e.applyNow(s, indices, list, nil)
		}
		indices = list
	}
	mark := len(e.stack)
	flush := func() {
		if len(e.stack) > mark {
			add(e.popList(mark, s.typ, s))
		}
	}
	for _, piece := range x.Args[1:] {
		var v Value
		if piece.Kind == syntax.Range {
			first := e.operandOfType(piece.Args[0], intType)
			v = e.applyNow(site{opSpan, piece.Pos, s.typ}, first, e.operandOfType(piece.Args[1], intType), nil)
		} else {
			v = e.value(piece, nil)
		}
		switch t := v.valueType(); {
		case t == s.typ:
			flush()
			add(v)
		case t != intType:
			e.failf(piece.Pos, "an index must be an int or a list<int>, found %s", describe(v))
		case x.Kind == syntax.Index:
			return v
		default:
			e.push(v)
		}
	}
	flush()
	return indices
}

func (e *evaluator) bitRange(x *syntax.Expr, v Value) Value {
	width := 64
	if t := v.valueType(); t.is(bitsKind) {
		width = t.width
	} else if _, ok := v.(Int); !ok {
		e.failf(x.Pos, "only bits and known numbers have bits to pick, found %s", describe(v))
	}
	indices := e.bitIndices(x.Args[1:])
	if highest := slices.Max(indices); highest >= width {
		e.failf(x.Args[1].Pos, "a value of %d bits has no bit %d", width, highest)
	}
	return e.newBits(len(indices), func(i int) Value { return e.bit(v, indices[i]) })
}

// bitIndices returns the bits that a range list names, the last written first.
func (e *evaluator) bitIndices(pieces []*syntax.Expr) []int {
	if len(pieces) == 0 {
		return nil
	}
	mark := len(e.stack)
	e.pushRanges(pieces)
	indices := make([]int, e.checkWidth(int64(len(e.stack)-mark), pieces[0].Pos))
	for i, index := range e.stack[mark:] {
		indices[len(indices)-1-i] = int(index.(Int))
	}
	e.stack = e.stack[:mark]
	return indices
}

// pushRanges gathers the numbers of a range list.
func (e *evaluator) pushRanges(pieces []*syntax.Expr) {
	bound := func(x *syntax.Expr) Value {
		v := e.value(x, nil)
		if n, known := v.(Int); !known || n < 0 {
			e.failf(x.Pos, "a range needs a known number that is not negative, found %s", describe(v))
		}
		return v
	}
	for _, piece := range pieces {
		if piece.Kind != syntax.Range {
			e.push(bound(piece))
			continue
		}
		span := e.foldNewList(site{op: opSpan, pos: piece.Pos}, bound(piece.Args[0]), bound(piece.Args[1]), nil)
		e.stack = append(e.stack, span.(*List).Elems...)
	}
}
