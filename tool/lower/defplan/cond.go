package defplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A plan's decisions are conditions, since much is known only to the compiler or at run time.
// And, Or and Not fold Always and Never away, so a format with no ambiguity has no such code.

// An Op is the form of a Cond.
type Op uint8

// The forms of Cond. "Node" stands for a node's value, or for its C++ type.
const (
	All Op = iota // of Args
	Any
	Negation

	// What the compiler knows.
	IsMLIRsList    // MLIR's parser of lists reads Node
	RequiresText   // Node's parser fails where there is no value
	HasKnownParser // it is one of MLIR's, or an enum's
	CanStart       // it takes text of a sort in Starts
	Overlaps       // one token can start both Node and Other
	CanTry         // Node can be tried without an error
	ReadsAsElement // the parser of Node's elements reads Other

	// What the parser finds.
	LookingAt    // the tokens in Text come next
	TakesEarly   // Node, a literal, comes next, and is taken
	LookingAtKey // a comma is held, and a key that the struct Node has not had comes next
	FindsNoValue // after the tokens in Text comes no Node, and maybe one of Others
	FindsValue   // after them comes a Node

	// What the printer finds.
	IsNotDefault  // of Parameter
	IsEmpty       // Node is a list of no elements
	IsPrintable   // Node has text that its parser reads
	IsPrinted     // the PrintIf of Node
	NextIs        // Step is the first that is printed from Node's choice on
	StartsWith    // the first token of Node is Text, or with no Text a keyword
	WouldTakeText // Node's parser, which can do without text, would take Other's
	IsOtherClass  // FindsNoValue tells Other from Node by its class
	Fits          // Other is in the range of Node's elements
)

// A Cond is a condition in generated code.
type Cond struct {
	Op          Op
	Args        []*Cond
	Node, Other *Node
	Others      []*Node
	Parameter   *attrtype.Parameter
	Text        string
	Starts      format.Starts
	Step        int
}

// The constants.
var (
	Always = &Cond{Op: All}
	Never  = &Cond{Op: Any}
)

func constant(holds bool) *Cond {
	if holds {
		return Always
	}
	return Never
}

// And holds if all the terms do.
func And(terms ...*Cond) *Cond { return join(Always, Never, terms) }

// Or holds if any of the terms does.
func Or(terms ...*Cond) *Cond { return join(Never, Always, terms) }

func join(neutral, decisive *Cond, terms []*Cond) *Cond {
	if slices.Contains(terms, decisive) {
		return decisive
	}
	var args []*Cond
	for _, term := range terms {
		if term.Op == neutral.Op {
			args = append(args, term.Args...)
		} else {
			args = append(args, term)
		}
	}
	switch len(args) {
	case 0:
		return neutral
	case 1:
		return args[0]
	}
	return &Cond{Op: neutral.Op, Args: args}
}

// Not negates a condition.
func Not(c *Cond) *Cond {
	switch {
	case c == Always || c == Never:
		return constant(c == Never)
	case c.Op == Negation:
		return c.Args[0]
	}
	return &Cond{Op: Negation, Args: []*Cond{c}}
}

func either(test, then, otherwise *Cond) *Cond {
	if then == otherwise {
		return then
	}
	return Or(And(test, then), And(Not(test), otherwise))
}

func differs(p *attrtype.Parameter) *Cond {
	if !p.IsOptional() {
		return Always
	}
	return &Cond{Op: IsNotDefault, Parameter: p}
}

func (c *Cond) walk(visit func(*Cond)) {
	if c != nil {
		visit(c)
		for _, arg := range c.Args {
			arg.walk(visit)
		}
	}
}

// TakesValues reports whether the parser may hold a value once it has tested the condition.
func (c *Cond) TakesValues() (takes bool) {
	c.walk(func(c *Cond) { takes = takes || c.Op == FindsNoValue || c.Op == FindsValue })
	return takes
}
