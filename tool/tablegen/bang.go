package tablegen

import (
	"math"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// bang checks the types of an operator's operands and applies it.
func (e *evaluator) bang(x *syntax.Expr, want *valueType) Value {
	s := site{op: x.Op, pos: x.Pos}
	var a, b, c Value
	switch x.Op {
	case syntax.OpForeach, syntax.OpFilter, syntax.OpFoldl, syntax.OpSort:
		return e.iteration(x, want)
	case syntax.OpCond:
		return e.cond(x, want)
	case syntax.OpSwitch:
		return e.switchAsCond(x, want)
	case syntax.OpStrConcat:
		mark := len(e.stack)
		for _, arg := range x.Args {
			e.push(e.operand(arg, stringType))
		}
		return e.popConcatenation(mark, site{x.Op, x.Pos, stringType})
	case syntax.OpAdd, syntax.OpSub, syntax.OpMul, syntax.OpDiv, syntax.OpAnd, syntax.OpOr, syntax.OpXor,
		syntax.OpShl, syntax.OpSra, syntax.OpSrl:
		return e.chain(x, intType)
	case syntax.OpCon:
		return e.chain(x, dagType)
	case syntax.OpListConcat, syntax.OpListRemove:
		return e.chain(x, want)
	case syntax.OpEq, syntax.OpNe, syntax.OpLt, syntax.OpLe, syntax.OpGt, syntax.OpGe:
		s.typ, a = bitType, e.comparand(x)
		b = e.operand(x.Args[1], a.valueType())
	case syntax.OpIf:
		a, b, c = e.value(x.Args[0], nil), e.value(x.Args[1], want), e.value(x.Args[2], want)
		s.typ = e.branchType(e.branchType(nil, b, x.Args[1]), c, x.Args[2])
		if s.typ == nil {
			e.failf(x.Pos, "cannot tell the type of this !if")
		}
	case syntax.OpSubst:
		a, b, c = e.value(x.Args[0], nil), e.value(x.Args[1], want), e.typed(x.Args[2], want)
		s.typ = c.valueType()
	case syntax.OpNot, syntax.OpLogTwo, syntax.OpInitialized:
		s.typ, a = intType, e.value(x.Args[0], nil)
	case syntax.OpSize, syntax.OpEmpty:
		s.typ, a = intType, e.typed(x.Args[0], nil)
		if t := a.valueType(); t != stringType && t != dagType && t.kind != listKind {
			e.failf(x.Args[0].Pos, "%s needs a string, a list or a dag, found %s", x.Op, describe(a))
		}
	case syntax.OpCast:
		s.typ, a = e.resolveType(x.Type), e.value(x.Args[0], nil)
	case syntax.OpIsA:
		s.typ, b, a = intType, typeOperand{e.resolveType(x.Type)}, e.value(x.Args[0], nil)
	case syntax.OpExists:
		s.typ, b, a = intType, typeOperand{e.resolveType(x.Type)}, e.operandOfType(x.Args[0], stringType)
	case syntax.OpInstances:
		s.typ, a = e.listOf(e.resolveType(x.Type)), e.optionalOperand(x, 0, e.newString(".*", 0))
	case syntax.OpRepr, syntax.OpToLower, syntax.OpToUpper:
		s.typ, a = stringType, e.value(x.Args[0], nil)
	case syntax.OpMatch:
		s.typ, a, b = bitType, e.operand(x.Args[0], stringType), e.operand(x.Args[1], stringType)
	case syntax.OpSubstr:
		s.typ, a, b = stringType, e.operandOrUnset(x.Args[0], stringType), e.operandOfType(x.Args[1], intType)
		c = e.optionalOperand(x, 2, Int(math.MaxInt64))
	case syntax.OpFind:
		s.typ, a, b = intType, e.operandOrUnset(x.Args[0], stringType), e.operandOrUnset(x.Args[1], stringType)
		c = e.optionalOperand(x, 2, Int(0))
	case syntax.OpHead, syntax.OpTail, syntax.OpListFlatten, syntax.OpInterleave, syntax.OpListSplat, syntax.OpRange:
		s.typ, a, b, c = e.listOperands(x)
	default:
		s.typ, a, b, c = e.dagOperands(x)
	}
	return e.applyNow(s, a, b, c)
}

// typed evaluates an operand that may not be `?`.
func (e *evaluator) typed(x *syntax.Expr, want *valueType) Value {
	v := e.value(x, want)
	if isUnset(v) {
		e.failf(x.Pos, "this operand cannot be '?'")
	}
	return v
}

// operand evaluates an operand that has a type in common with t.
func (e *evaluator) operand(x *syntax.Expr, t *valueType) Value {
	v := e.typed(x, t)
	e.commonTypeAt(t, v, x.Pos)
	return v
}

func (e *evaluator) operandOrUnset(x *syntax.Expr, t *valueType) Value {
	v := e.value(x, nil)
	if !isUnset(v) && v.valueType() != t {
		e.failf(x.Pos, "expected a value of type %s, found %s", t, describe(v))
	}
	return v
}

func (e *evaluator) operandOfType(x *syntax.Expr, t *valueType) Value {
	v := e.operandOrUnset(x, t)
	if isUnset(v) {
		e.failf(x.Pos, "expected a value of type %s, found '?'", t)
	}
	return v
}

// optionalOperand evaluates operand i, which has the type of its default.
func (e *evaluator) optionalOperand(x *syntax.Expr, i int, absent Value) Value {
	if i >= len(x.Args) {
		return absent
	}
	return e.operandOfType(x.Args[i], absent.valueType())
}

func (e *evaluator) listOperand(x *syntax.Expr, want *valueType) Value {
	v := e.value(x, want)
	if !v.valueType().is(listKind) {
		e.failf(x.Pos, "expected a list, found %s", describe(v))
	}
	return v
}

func (e *evaluator) comparand(x *syntax.Expr) Value {
	v := e.typed(x.Args[0], nil)
	t := v.valueType()
	if t != stringType && !t.convertsTo(intType) && (t.kind != recordKind || x.Op != syntax.OpEq && x.Op != syntax.OpNe) {
		e.failf(x.Args[0].Pos, "%s cannot compare %s", x.Op, describe(v))
	}
	return v
}

// chain applies an operator whose operands and result have one type, from the
// right. The lists of a list operator widen that type, which may start as nil.
func (e *evaluator) chain(x *syntax.Expr, typ *valueType) Value {
	ofLists := x.Op == syntax.OpListConcat || x.Op == syntax.OpListRemove
	mark := len(e.stack)
	for _, arg := range x.Args {
		if !ofLists {
			e.push(e.operand(arg, typ))
			continue
		}
		v := e.listOperand(arg, typ)
		typ = e.branchType(typ, v, arg)
		e.push(v)
	}
	result := e.stack[len(e.stack)-1]
	for i := len(e.stack) - 2; i >= mark; i-- {
		result = e.applyNow(site{x.Op, x.Pos, typ}, e.stack[i], result, nil)
	}
	e.stack = e.stack[:mark]
	return result
}

// branchType widens t, which may be nil, to fit v.
func (e *evaluator) branchType(t *valueType, v Value, x *syntax.Expr) *valueType {
	switch {
	case t == nil:
		return v.valueType()
	case isUnset(v):
		return t
	}
	return e.commonTypeAt(t, v, x.Pos)
}

func (e *evaluator) cond(x *syntax.Expr, want *valueType) Value {
	cases := e.values.Make(len(x.Args))
	var typ *valueType
	for i := 0; i < len(cases); i += 2 {
		cases[i], cases[i+1] = e.value(x.Args[i], nil), e.value(x.Args[i+1], want)
		typ = e.branchType(typ, cases[i+1], x.Args[i+1])
	}
	if typ == nil {
		e.failf(x.Pos, "cannot tell the type of this !cond")
	}
	return e.choose(cases, typ, x.Pos)
}

// switchAsCond makes !switch a !cond that compares the key with each case.
func (e *evaluator) switchAsCond(x *syntax.Expr, want *valueType) Value {
	key, args := e.value(x.Args[0], nil), x.Args[1:]
	cases := e.values.Make(len(args) + 1)
	keyType := key.valueType()
	var typ *valueType
	last := len(args) - 1
	for i := 0; i < last; i += 2 {
		label := e.value(args[i], nil)
		keyType = e.branchType(keyType, label, args[i])
		cases[i], cases[i+1] = e.applyNow(site{syntax.OpEq, args[i].Pos, bitType}, key, label, nil), e.value(args[i+1], want)
		typ = e.branchType(typ, cases[i+1], args[i+1])
	}
	otherwise := e.value(args[last], want)
	if want != nil {
		if converted := e.convert(otherwise, want); converted != nil {
			otherwise = converted
		}
	}
	cases[last], cases[last+1] = Int(1), otherwise
	if typ = e.branchType(typ, otherwise, args[last]); typ == nil {
		e.failf(x.Pos, "cannot tell the type of this !switch")
	}
	return e.choose(cases, typ, x.Pos)
}

func (e *evaluator) listOperands(x *syntax.Expr) (typ *valueType, a, b, c Value) {
	switch x.Op {
	case syntax.OpRange:
		return e.rangeOperands(x)
	case syntax.OpListSplat:
		a = e.typed(x.Args[0], nil)
		return e.listOf(a.valueType()), a, e.operandOfType(x.Args[1], intType), nil
	}
	a = e.listOperand(x.Args[0], nil)
	typ = a.valueType()
	switch x.Op {
	case syntax.OpInterleave:
		if typ.elem != stringType && !typ.elem.convertsTo(intType) {
			e.failf(x.Args[0].Pos, "!interleave needs a list of strings or numbers, found %s", describe(a))
		}
		return stringType, a, e.operandOfType(x.Args[1], stringType), nil
	case syntax.OpListFlatten:
		if typ.elem.kind == listKind {
			typ = typ.elem
			// LLVM goes by the first element of a list that is written out.
			if list, ok := a.(*List); ok && len(list.Elems) > 0 && list.Elems[0].valueType().is(listKind) {
				typ = list.Elems[0].valueType()
			}
		}
	case syntax.OpHead:
		typ = typ.elem
	}
	return typ, a, nil, nil
}

func (e *evaluator) rangeOperands(x *syntax.Expr) (typ *valueType, start, end, step Value) {
	first := e.typed(x.Args[0], nil)
	if first.valueType().is(listKind) && len(x.Args) == 1 {
		first = e.applyNow(site{syntax.OpSize, x.Pos, intType}, first, nil, nil)
	} else if first.valueType() != intType {
		e.failf(x.Args[0].Pos, "!range needs ints, or one list, found %s", describe(first))
	}
	if len(x.Args) == 1 {
		return e.listOf(intType), Int(0), first, Int(1)
	}
	return e.listOf(intType), first, e.operandOfType(x.Args[1], intType), e.optionalOperand(x, 2, Int(1))
}

func (e *evaluator) dagOperands(x *syntax.Expr) (typ *valueType, a, b, c Value) {
	if x.Op == syntax.OpDag {
		a, b, c = e.value(x.Args[0], nil), e.value(x.Args[1], nil), e.operandOrUnset(x.Args[2], e.listOf(stringType))
		if !b.valueType().is(listKind) && (!isUnset(b) || isUnset(c)) {
			e.failf(x.Args[1].Pos, "!dag needs a list of arguments, found %s", describe(b))
		}
		return dagType, a, b, c
	}
	typ, a = dagType, e.operand(x.Args[0], dagType)
	switch x.Op {
	case syntax.OpGetDagOp:
		typ = e.noParents.typ
	case syntax.OpGetDagOpName:
		typ = stringType
	case syntax.OpGetDagName:
		typ, b = stringType, e.operand(x.Args[1], intType)
	case syntax.OpSetDagOp:
		b = e.operand(x.Args[1], e.noParents.typ)
	case syntax.OpSetDagOpName:
		b = e.operand(x.Args[1], stringType)
	default:
		if b = e.typed(x.Args[1], nil); b.valueType() != intType && b.valueType() != stringType {
			e.failf(x.Args[1].Pos, "%s needs an index or a name, found %s", x.Op, describe(b))
		}
	}
	switch {
	case x.Op == syntax.OpSetDagArg:
		c = e.value(x.Args[2], nil)
	case x.Op == syntax.OpSetDagName:
		c = e.operandOrUnset(x.Args[2], stringType)
	case x.Type != nil:
		typ = e.resolveType(x.Type)
	}
	return typ, a, b, c
}

func (e *evaluator) iteration(x *syntax.Expr, want *valueType) Value {
	it := iteration{op: x.Op, pos: x.Pos}
	outer, locals := e.iterationStart, len(e.locals)
	var wantBody *valueType
	if x.Op == syntax.OpFoldl {
		it.start, it.over = e.typed(x.Args[0], nil), e.listOperand(x.Args[1], nil)
		it.typ = it.start.valueType()
		it.total = e.declareIterationVariable(x.Args[2], it.typ)
		it.item = e.declareIterationVariable(x.Args[3], it.over.valueType().elem)
	} else {
		it.over = e.typed(x.Args[1], nil)
		switch it.typ = it.over.valueType(); {
		case it.typ == dagType && x.Op == syntax.OpForeach:
			it.item = e.declareIterationVariable(x.Args[0], dagType)
		case it.typ.kind == listKind:
			it.item = e.declareIterationVariable(x.Args[0], it.typ.elem)
			if want.is(listKind) && x.Op == syntax.OpForeach {
				wantBody = want.elem
			}
		default:
			e.failf(x.Args[1].Pos, "%s cannot run over %s", x.Op, describe(it.over))
		}
	}
	if outer == 0 {
		e.iterationStart = locals + 1
	}
	body := x.Args[len(x.Args)-1]
	if x.Op == syntax.OpForeach && it.typ == dagType {
		it.body = e.value(body, nil)
	} else {
		it.body = e.typed(body, wantBody)
	}
	e.popLocals(locals)
	e.iterationStart = outer

	switch t := it.body.valueType(); {
	case x.Op == syntax.OpFoldl && t != it.typ:
		e.failf(body.Pos, "this must have the type of !foldl's first operand, %s, but has type %s", it.typ, t)
	case x.Op == syntax.OpForeach && it.typ != dagType:
		it.typ = e.listOf(t)
	}
	return e.iterate(&it, e.record)
}

func (e *evaluator) declareIterationVariable(x *syntax.Expr, typ *valueType) *variable {
	if x.Kind != syntax.Identifier {
		e.failf(x.Pos, "expected a name for the variable")
	}
	if e.record != nil && e.record.layout.index(x.Name) >= 0 {
		e.failf(x.Pos, "there is already a field named '%s'", x.Name.Text)
	}
	v := e.newVariable(syntax.Ident{Name: x.Name, Pos: x.Pos}, typ)
	e.pushLocal(x.Name, v)
	return v
}
