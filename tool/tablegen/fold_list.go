package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// foldList computes the operations whose first operand is a list. One that
// reads past the end waits for ever, as it may be in a branch that is not taken.
func (e *evaluator) foldList(s site, a *List, b Value) Value {
	switch s.op {
	case syntax.OpHead:
		return element(a, Int(0))
	case opIndex:
		return element(a, b)
	case syntax.OpTail:
		if len(a.Elems) > 0 {
			return e.newList(a.Elems[1:], a.typ, s.pos)
		}
	case syntax.OpListFlatten:
		return e.flatten(s, a)
	case syntax.OpInterleave:
		if separator, known := b.(*String); known {
			return e.interleave(s, a, separator)
		}
	default:
		if other, known := b.(*List); known {
			return e.foldTwoLists(s, a, other)
		}
	}
	return nil
}

func element(list *List, index Value) Value {
	if i, known := index.(Int); known && i >= 0 && i < Int(len(list.Elems)) {
		return list.Elems[i]
	}
	return nil
}

func (e *evaluator) foldTwoLists(s site, a, b *List) Value {
	mark := len(e.stack)
	switch s.op {
	case syntax.OpListConcat:
		return e.concatLists(s, a, b)
	case syntax.OpListRemove:
		for _, elem := range a.Elems {
			e.spendSteps(len(b.Elems))
			if !slices.ContainsFunc(b.Elems, func(other Value) bool {
				order, known := compare(elem, other)
				return known && order == 0
			}) {
				e.push(elem)
			}
		}
	case opSlice:
		for _, index := range b.Elems {
			elem := element(a, index)
			if elem == nil {
				e.stack = e.stack[:mark]
				return nil
			}
			e.push(elem)
		}
	default:
		return nil
	}
	return e.popList(mark, a.typ, s)
}

// concatLists gives the result the type of a, as LLVM does.
func (e *evaluator) concatLists(s site, a, b *List) Value {
	if len(b.Elems) == 0 {
		return a
	}
	if len(a.Elems) == 0 && a.typ == b.typ {
		return b
	}
	joined := e.lists.New()
	joined.Elems = b.Elems
	if len(a.Elems) > 0 {
		e.checkListLength(uint64(len(a.Elems)+len(b.Elems)), s)
		joined.Elems = e.values.Extend(a.Elems, len(b.Elems))
		copy(joined.Elems[len(a.Elems):], b.Elems)
	}
	parts := a.sum.with(b.sum)
	parts.depth, parts.size = parts.depth-1, a.sum.size+b.sum.size-2
	joined.header = header{e.seal(parts, s.pos), a.typ}
	return joined
}

func (e *evaluator) flatten(s site, a *List) Value {
	if a.typ.elem.kind != listKind {
		return a
	}
	mark := len(e.stack)
	e.spendSteps(len(a.Elems))
	for _, elem := range a.Elems {
		inner, known := elem.(*List)
		if !known {
			e.stack = e.stack[:mark]
			return nil
		}
		e.stack = append(e.stack, inner.Elems...)
	}
	return e.popList(mark, a.typ.elem, s)
}

// foldNewList computes the operations that make a list from numbers.
func (e *evaluator) foldNewList(s site, a, b, c Value) Value {
	first, firstKnown := a.(Int)
	second, known := b.(Int)
	switch {
	case !known:
	case s.op == syntax.OpListSplat && !isUnset(a):
		if second < 0 {
			e.failf(s.pos, "!listsplat needs a count that is not negative, found %d", second)
		}
		elems := e.values.Make(e.checkListLength(uint64(second), s))
		for i := range elems {
			elems[i] = a
		}
		return e.newList(elems, e.listOf(a.valueType()), s.pos)
	case !firstKnown:
	case s.op == opSpan && first <= second:
		return e.progression(s, first, 1, min(uint64(second-first), 1<<63)+1)
	case s.op == opSpan:
		return e.progression(s, first, -1, min(uint64(first-second), 1<<63)+1)
	case s.op == syntax.OpRange:
		if step, known := c.(Int); known {
			return e.progression(s, first, step, e.rangeLength(s, first, second, step))
		}
	}
	return nil
}

func (e *evaluator) rangeLength(s site, start, end, step Int) uint64 {
	switch {
	case step == 0:
		e.failf(s.pos, "the step of !range cannot be 0")
	case step > 0 && start < end:
		return uint64(end-start-1)/uint64(step) + 1
	case step < 0 && start > end:
		return uint64(start-end-1)/uint64(-step) + 1
	}
	return 0
}

func (e *evaluator) progression(s site, first, step Int, count uint64) *List {
	elems := e.values.Make(e.checkListLength(count, s))
	for i := range elems {
		elems[i] = first + Int(i)*step
	}
	return e.newList(elems, e.listOf(intType), s.pos)
}
