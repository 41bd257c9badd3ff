package tablegen

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// The values in this file are expressions that wait for something. Each is
// made by a function that first tries to compute the result.

// variable is a template parameter, a field, or the variable of a loop or of an
// iterating operator. Parameters are told apart by identity. As in LLVM, all
// others are told apart by name alone.
type variable struct {
	header
	name  *syntax.Name
	owner *template // nil unless it is a parameter
	index int32     // of a parameter in the bindings of an env; NAME is 0
	pos   diag.Pos
}

// anonymousName is the name of an anonymous def or defm until the final pass,
// because each copy that a loop makes of an anonymous def gets a new one.
type anonymousName struct {
	header
	number int
}

// Operations that have no bang operator.
const (
	opIndex = syntax.OperatorCount + iota // list[i]
	opSlice                               // list[indices]
	opSpan                                // a...b in a slice
)

// site is an operation without its operands.
type site struct {
	op  syntax.Operator
	pos diag.Pos
	typ *valueType // of the result
}

// operation is an operator with up to three operands. Those that take more nest
// to the right.
type operation struct {
	header
	op      syntax.Operator
	pos     diag.Pos
	a, b, c Value
}

func (o *operation) site() site { return site{o.op, o.pos, o.typ} }

// typeOperand is the type that !isa and !exists test for.
type typeOperand struct{ tested *valueType }

func (typeOperand) summary() summary        { return summary{} }
func (t typeOperand) valueType() *valueType { return t.tested }

// iteration is !foreach, !filter, !sort or !foldl.
type iteration struct {
	header
	op          syntax.Operator
	pos         diag.Pos
	item, total *variable // total and start are for !foldl only
	start       Value
	over, body  Value
}

// choice is !cond.
type choice struct {
	header
	pos   diag.Pos
	cases []Value // test, value, test, value...
}

// selection is record.field.
type selection struct {
	header
	pos    diag.Pos
	record Value
	field  *syntax.Name
}

// bitOf is value{index}.
type bitOf struct {
	header
	of    Value
	index int
}

// eachPart calls visit for the values that v is directly made of, until it returns false.
func eachPart(v Value, visit func(Value) bool) bool {
	var parts []Value
	switch v := v.(type) {
	case *List:
		parts = v.Elems
	case *Bits:
		parts = v.Elems
	case *choice:
		parts = v.cases
	case *instance:
		parts = v.args
	case *operation:
		parts = []Value{v.a, v.b, v.c}
	case *iteration:
		parts = []Value{v.start, v.over, v.body}
	case *selection:
		return visit(v.record)
	case *bitOf:
		return visit(v.of)
	case *Dag:
		if !visit(v.Op) {
			return false
		}
		for i := range v.Args {
			if !visit(v.Args[i].Value) {
				return false
			}
		}
	}
	for _, part := range parts {
		if part != nil && !visit(part) {
			return false
		}
	}
	return true
}

// boundVariables is the chain of iterations around a value.
type boundVariables struct {
	*iteration
	outer *boundVariables
}

func (it *iteration) binds(v *variable) bool {
	return v.owner == nil && (v.name == it.item.name || it.total != nil && v.name == it.total.name)
}

// hasFreeVariable reports whether v uses a variable, or an anonymous name, that
// neither it nor the given iterations bind.
func hasFreeVariable(v Value, bound *boundVariables) bool {
	if isConcrete(v) {
		return false
	}
	switch v := v.(type) {
	case *anonymousName:
		return true
	case *variable:
		for ; bound != nil; bound = bound.outer {
			if bound.binds(v) {
				return false
			}
		}
		return true
	case *iteration:
		return v.start != nil && hasFreeVariable(v.start, bound) || hasFreeVariable(v.over, bound) ||
			hasFreeVariable(v.body, &boundVariables{v, bound})
	}
	return !eachPart(v, func(part Value) bool { return !hasFreeVariable(part, bound) })
}

// contains reports whether part is v or is inside it.
func contains(v, part Value) bool {
	return v == part || !eachPart(v, func(inner Value) bool { return !contains(inner, part) })
}
