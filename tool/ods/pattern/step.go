package pattern

// A Step is one action of a rewrite: a *Create, *Call, *Gather or *Replace.
type Step interface{ isStep() }

func (*Create) isStep()  {}
func (*Call) isStep()    {}
func (*Gather) isStep()  {}
func (*Replace) isStep() {}

// CreateForm says which overload of create makes an op.
type CreateForm uint8

// The forms.
const (
	// Separate passes each argument by itself, and leaves the types to the builder.
	Separate CreateForm = iota
	// Collective passes all operands and all attributes, and leaves the types to the builder.
	Collective
	// Typed is Collective after the result types.
	Typed
)

// A Create makes the op of its symbol.
type Create struct {
	*Symbol
	Form     CreateForm
	Location *Location
	Args     []Expr // one for each argument of the op
	// Types are for the Typed form. An op with result segments has one for each.
	Types []ResultType
}

// A ResultType gives one or more result types.
type ResultType struct {
	Expr
	// OfValues takes the types of what the expression gives.
	OfValues bool
}

// A Call evaluates an expression. Its symbol, unless nil, keeps the result.
type Call struct {
	Symbol *Symbol
	Expr   Expr
}

// A Gather collects values in a list.
type Gather struct {
	Symbol *Symbol
	Values []Expr
}

// A Replace adds to the values that replace the root op's results.
type Replace struct{ Values Expr }

// A Location is a name, the location of one symbol, or several of these fused.
// A nil *Location fuses the locations of the matched ops.
type Location struct {
	Name    string
	HasName bool
	Of      []Use
}
