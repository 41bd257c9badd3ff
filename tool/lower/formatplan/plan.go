// Package formatplan plans an op's assembly format once, for its parser, its printer and
// the printer's check.
//
// The elements of the format become a tree of steps (steps.go). A step that has a value
// names the shared C++ functions that read and write it (values.go, custom.go). The same
// walk builds a flat grammar, in which conflicts.go finds the text that one token does not
// settle. losses.go lists the ops that the format cannot hold, and finish.go what the parser
// does after the text.
package formatplan

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Plan is all that is generated for one format.
type Plan struct {
	// The parser follows Steps and then Finish. The printer follows Steps.
	Steps, Finish []*Step
	// Slots is the parser's room for groups of operands and results, and Flags name the directives for all of a kind.
	Slots int
	Flags Names
	// These are set if the code names members of the op, or the user's functions.
	ParserNeedsClass, PrinterNeedsClass bool

	Keys []Key

	Grammar Grammar
	Stretch Stretch
	// An op prints in the generic form if all the tests of one of the Losses hold.
	Losses [][]Test
	// Replays is set if the printer must also replay the parser's choices on its text, and
	// InspectsValues if those depend on how an attribute or a type starts.
	Replays, InspectsValues bool
}

// IsChecked reports whether some ops print in the generic form.
func (p *Plan) IsChecked() bool { return p.Replays || len(p.Losses) > 0 }

// Kind tells the forms of Step apart.
type Kind uint8

// The forms of Step.
const (
	Value       Kind = iota // Read or Try, and Write; any of them may be empty
	Literal                 // Text
	Property                // Read gives the storage, for the snippets of Var
	Custom                  // Text names the user's functions
	PropDict                // the op's parseProperties and printProperties
	Group                   // Then if Guard is there, or else Else
	Clauses                 // the Groups of Then, each once, in any order
	DerivedType             // Read, if Try gives a source for it
)

// A Step is one part of the text, or something that the parser does without any.
type Step struct {
	Kind Kind
	// Before is what the printer writes first: spaces, and a literal itself.
	Before, Text string
	// Read insists on the text. Try, if there is one, is for when the step IsOptional.
	// After that, Found tells whether there was any.
	Read, Try, Found, Write Call
	IsOptional              bool
	// YieldsToNextOp is set if the op may end here, and the step would take the next op's start.
	YieldsToNextOp bool
	// Shown says when the printer writes a Group.
	Shown Test
	Guard *Step // one of Then
	// Separator is the literal between Clauses. Each of their Groups has its own, for the space before it.
	Separator  *Step
	Then, Else []*Step
	Var        *opdef.Var
	Arguments  []Argument

	element *opdef.Element
	isGuard bool
}

// A Call is of a function in a header of the shared C++. Its first argument, the parser or
// the printer, is left out. The others are numbers, booleans, strings, snippets of C++, or
// one of the types below.
type Call struct {
	Header, Function string
	Args             []any
}

// IsEmpty reports whether there is nothing to call.
func (c Call) IsEmpty() bool { return c.Function == "" }

type (
	// Names are constants of the shared C++, joined with "|".
	Names []string
	// A Function is one of the shared C++, or null if it is empty.
	Function string
	// A TypeBuilder is the snippet that makes a type, or null if it is empty.
	TypeBuilder cxxsrc.Snippet
)

// A Test holds if any of its calls does, or if it is negated, none.
type Test struct {
	AnyOf     []Call
	IsNegated bool
}

func test(calls ...Call) Test { return Test{AnyOf: calls} }

func not(t Test) Test { return Test{t.AnyOf, !t.IsNegated} }

// A header is a part of the shared C++.
type header string

const (
	parser  header = "parser.h"
	printer header = "printer.h"
	bodies  header = "format_bodies.h"
	enums   header = "format_enums.h"
	nested  header = "format_nested.h"
	losses  header = "losses.h"
	nextOp  header = "next_op.h"
)

func (h header) call(function string, args ...any) Call { return Call{string(h), function, args} }

type planner struct {
	*Plan
	op      *opplan.Op
	format  *opdef.Format
	spacing format.Spacing
	// offsets has the first row of the grammar for each of the Steps, and then that of the end.
	offsets []int
}

// Of plans the format of an op that has one.
func Of(op *opplan.Op) *Plan {
	p := &planner{Plan: &Plan{}, op: op, format: op.Format}
	p.listSteps()
	p.resolveConflicts()
	p.listKeys()
	p.findLosses()
	p.finish()
	return p.Plan
}
