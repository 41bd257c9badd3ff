package tablegen

import (
	"cmp"
	"math"
	"math/bits"
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// apply returns the result of an operation, or the operation if it must wait.
// Operands that it does not take are nil.
func (e *evaluator) apply(s site, a, b, c Value, r *env) Value {
	if v := e.fold(s, a, b, c, r); v != nil {
		return v
	}
	return e.newOperation(s, a, b, c)
}

func (e *evaluator) newOperation(s site, a, b, c Value) Value {
	sum := a.summary()
	if b != nil {
		sum = sum.with(b.summary())
	}
	if c != nil {
		sum = sum.with(c.summary())
	}
	if looksUpRecords(s, a) {
		sum.needs |= needsFinalPass
	} else if s.op == syntax.OpAnd || s.op == syntax.OpOr {
		if _, decided := decides(s.op, a); decided {
			sum.needs = ^needs(0) // LLVM cuts it short in the next pass, whichever that is
		}
	}
	o := e.operations.New()
	o.header, o.op, o.pos = symbolic(e.seal(sum, s.pos), s.typ), s.op, s.pos
	o.a, o.b, o.c = a, b, c
	return o
}

// looksUpRecords reports whether an operation's result depends on which defs exist.
func looksUpRecords(s site, a Value) bool {
	return s.op == syntax.OpExists || s.op == syntax.OpInstances ||
		s.op == syntax.OpCast && s.typ.kind == recordKind && a.valueType() == stringType
}

// fold returns the result of an operation, or nil if it must wait.
func (e *evaluator) fold(s site, a, b, c Value, r *env) Value {
	switch s.op {
	case syntax.OpIf:
		if test, known := AsInt(a); known && test != 0 {
			return b
		} else if known {
			return c
		}
		return nil
	case syntax.OpNot:
		if n, known := AsInt(a); known {
			return boolInt(n == 0)
		}
		return nil
	case syntax.OpInitialized:
		if isConcrete(a) {
			return boolInt(!isUnset(a))
		}
		return nil
	case syntax.OpSize, syntax.OpEmpty:
		return foldSize(s.op, a)
	case syntax.OpEq, syntax.OpNe, syntax.OpLt, syntax.OpLe, syntax.OpGt, syntax.OpGe:
		return foldComparison(s.op, a, b)
	case syntax.OpAdd, syntax.OpSub, syntax.OpMul, syntax.OpDiv, syntax.OpAnd, syntax.OpOr, syntax.OpXor,
		syntax.OpShl, syntax.OpSra, syntax.OpSrl, syntax.OpLogTwo:
		return e.foldArithmetic(s, a, b)
	case syntax.OpCast, syntax.OpIsA, syntax.OpExists, syntax.OpInstances:
		return e.foldTypeOperation(s, a, b, r)
	case syntax.OpStrConcat, syntax.OpSubstr, syntax.OpFind, syntax.OpToLower, syntax.OpToUpper, syntax.OpMatch:
		if text, known := a.(*String); known {
			return e.foldString(s, text, b, c)
		}
		return nil
	case syntax.OpSubst:
		return e.foldSubst(s, a, b, c)
	case syntax.OpRepr:
		return e.foldRepr(s, a)
	case syntax.OpListSplat, syntax.OpRange, opSpan:
		return e.foldNewList(s, a, b, c)
	case syntax.OpDag:
		return e.foldNewDag(s, a, b, c)
	}
	switch a := a.(type) {
	case *List:
		return e.foldList(s, a, b)
	case *Dag:
		return e.foldDag(s, a, b, c)
	}
	return nil
}

func foldSize(op syntax.Operator, a Value) Value {
	var n int
	switch a := a.(type) {
	case *String:
		n = len(a.Text)
	case *List:
		n = len(a.Elems)
	case *Dag:
		n = len(a.Args)
	default:
		return nil
	}
	if op == syntax.OpEmpty {
		return boolInt(n == 0)
	}
	return Int(n)
}

// compare orders two numbers or two strings, or tells two records apart.
func compare(a, b Value) (order int, known bool) {
	switch a := a.(type) {
	case *String:
		if b, ok := b.(*String); ok {
			return strings.Compare(a.Text, b.Text), true
		}
	case *Record:
		if b, ok := b.(*Record); ok {
			return cmp.Compare(a.id, b.id), true
		}
	default:
		x, xKnown := AsInt(a)
		y, yKnown := AsInt(b)
		return cmp.Compare(x, y), xKnown && yKnown
	}
	return 0, false
}

func foldComparison(op syntax.Operator, a, b Value) Value {
	order, known := compare(a, b)
	switch {
	case !known:
		return nil
	case order < 0:
		return Bit(op == syntax.OpNe || op == syntax.OpLt || op == syntax.OpLe)
	case order > 0:
		return Bit(op == syntax.OpNe || op == syntax.OpGt || op == syntax.OpGe)
	}
	return Bit(op == syntax.OpEq || op == syntax.OpLe || op == syntax.OpGe)
}

func (e *evaluator) foldArithmetic(s site, a, b Value) Value {
	x, known := AsInt(a)
	if known && s.op == syntax.OpLogTwo {
		if x <= 0 {
			e.failf(s.pos, "!logtwo needs a positive number, found %d", x)
		}
		return Int(bits.Len64(uint64(x)) - 1)
	}
	y, yKnown := AsInt(b)
	if !known || !yKnown {
		return nil
	}
	switch s.op {
	case syntax.OpAdd:
		return Int(x + y)
	case syntax.OpSub:
		return Int(x - y)
	case syntax.OpMul:
		return Int(x * y)
	case syntax.OpAnd:
		return Int(x & y)
	case syntax.OpOr:
		return Int(x | y)
	case syntax.OpXor:
		return Int(x ^ y)
	case syntax.OpDiv:
		if y == 0 {
			e.failf(s.pos, "division by zero")
		} else if x == math.MinInt64 && y == -1 {
			e.failf(s.pos, "dividing %d by -1 overflows", x)
		}
		return Int(x / y)
	}
	if y < 0 || y > 63 {
		e.failf(s.pos, "%s needs a count from 0 to 63, found %d", s.op, y)
	}
	switch s.op {
	case syntax.OpShl:
		return Int(x << y)
	case syntax.OpSra:
		return Int(x >> y)
	}
	return Int(uint64(x) >> y)
}

func (e *evaluator) foldTypeOperation(s site, a, b Value, r *env) Value {
	if s.op == syntax.OpIsA {
		return foldIsA(a, b.valueType())
	}
	name, isName := a.(*String)
	switch {
	case s.op == syntax.OpCast && s.typ == stringType:
		return e.castToString(a)
	case s.op == syntax.OpCast && (!isName || s.typ.kind != recordKind):
		return e.convert(a, s.typ)
	case !isName:
		return nil
	case s.op == syntax.OpInstances:
		if r.record != nil && !r.final {
			return nil
		}
		return e.instancesOf(s, name)
	}

	def := e.symbols.def(name.Text)
	if def == nil && !r.final {
		return nil
	}
	if def == nil && r.record != nil && r.record.name == name.Text {
		def = r.record.Record
	}
	switch {
	case s.op == syntax.OpExists:
		return boolInt(def != nil && def.valueType().isA(b.valueType()))
	case def == nil:
		e.failUndefinedRecord(s.pos, name.Text)
	case !def.valueType().isA(s.typ):
		e.failf(s.pos, "cannot cast %s to %s", describe(def), s.typ)
	}
	return def
}

func foldIsA(a Value, tested *valueType) Value {
	t := a.valueType()
	_, isRecord := a.(*Record)
	switch {
	case t == nil:
		return nil
	case t.convertsTo(tested):
		return Int(1)
	case tested.kind != recordKind || isRecord || isConcrete(a):
		return Int(0)
	}
	return nil
}

func (e *evaluator) castToString(a Value) Value {
	if def, ok := a.(*Record); ok {
		return e.newString(def.name, 0)
	}
	if n, ok := AsInt(a); ok {
		return e.newString(e.numberText("", n), 0)
	}
	return e.convert(a, stringType)
}

func (e *evaluator) instancesOf(s site, pattern *String) Value {
	re, mark := e.regexp(pattern, s), len(e.stack)
	e.spendSteps(len(e.defs))
	for _, def := range e.DerivedFrom(s.typ.elem.String()) {
		if e.matches(re, def.name) {
			e.push(def)
		}
	}
	return e.popList(mark, s.typ, s)
}
