package pattern

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Match is what a source pattern asks of one argument of an op, or of two for
// an either. It is one of the pointer types below that end in Match, but OpMatch
// and NativeMatch.
type Match interface{ isMatch() }

func (*OperandMatch) isMatch()  {}
func (*EitherMatch) isMatch()   {}
func (*VariadicMatch) isMatch() {}
func (*AttrMatch) isMatch()     {}
func (*PropertyMatch) isMatch() {}

// An OpMatch matches an op and then its arguments, in order.
type OpMatch struct {
	*Symbol
	Args []Match
	// WrongOp is the failure for another kind of op.
	WrongOp string
}

// A NativeMatch hands an op to the user's code, which fills in the outputs.
type NativeMatch struct {
	// Symbol is the op, of any kind.
	Symbol *Symbol
	// Code has the placeholders $_builder, $_loc, $_self and one for each output.
	Code    cxxsrc.Snippet
	Outputs []Leaf
	Failure string
}

// A Leaf checks something and binds it. Either part may be nil.
type Leaf struct {
	Symbol *Symbol
	Check  *Check
}

// A Check applies a constraint to a type, an attribute or a property.
type Check struct {
	*ods.Constraint
	Kind opdef.VarKind
	// CppType is that of a property, if the constraint gives it.
	CppType string
	// Subject starts the failure message.
	Subject string
}

// An OperandMatch matches an operand as a Leaf, or by the op that defines it.
type OperandMatch struct {
	Var *opdef.Var
	Leaf
	Op     *OpMatch
	Native *NativeMatch
	// NoOp is the failure for a block argument where an op is asked for.
	NoOp string
}

// An EitherMatch matches two operands in the order given or, failing that, swapped.
type EitherMatch struct{ Operands [2]*OperandMatch }

// A VariadicMatch matches each value of a variadic operand, and so their number.
type VariadicMatch struct {
	Var      *opdef.Var
	Symbol   *Symbol // nil if the whole has no name
	Elements []*OperandMatch
}

// An AttrMatch matches an attribute, or its default value.
type AttrMatch struct {
	Var *opdef.Var
	Leaf
	// Missing is the failure for a required attribute that is absent.
	Missing string
	// NeedsValue fails the match quietly if an optional attribute is absent.
	NeedsValue bool
}

// A PropertyMatch matches a property.
type PropertyMatch struct {
	Var *opdef.Var
	Leaf
}
