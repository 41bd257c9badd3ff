// Package defplan decides how the C++ of an attribute or a type is laid out.
//
// Most of it plans the parser and the printer of an assembly format, so that every
// value comes back. A parser cannot look at a token without taking it, so it takes
// those that settle a choice and holds them for the element that they belong to.
// Where that cannot settle it, the printer spells out what it would have left out.
package defplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A format becomes a tree of Nodes, and a grammar with a step for each text and each choice.
// The nodes are then decided from last to first, since what one must do depends on what can
// follow it: choices.go decides when it is parsed and printed, and ends.go where it stops. That is
// repeated until no more nodes turn out to print their defaults. Last come with.go and spacing.go.

// The words for what a format has no text for.
const (
	AbsentMark = "__absent__" // a parameter has its default
	EmptyMark  = "__empty__"  // a list has no elements
	EndMark    = "__end__"    // the next comma is not this list's
	WithMark   = "__with__"   // parameters follow that have no place in the rest
)

// A Syntax is the plan for parse and print.
type Syntax struct {
	Nodes []*Node
	// With is a struct of the parameters that may have no place in Nodes, or nil.
	With *Node
	// Choices are the nodes whose PrintIf or first printed step others ask for, last first.
	Choices []*Node
	// TakenEarly are the literals with IsTakenEarly.
	TakenEarly []*Node
	// Holds is set if the parser may hold text, and HoldsAtEnd if past the last node.
	Holds, HoldsAtEnd bool
	// MayJoinMnemonic is set if the text may run into the mnemonic, which only the dialect prints.
	MayJoinMnemonic bool
}

// A Node is an element of the format, with what is decided about it.
type Node struct {
	*attrtype.Element
	// Members are those of params or of a struct.
	Members, Then, Else []*Node
	Type                *ValueType // of a value

	// ParseIf is set for a node that may be left out, and says when the parser tries it.
	ParseIf *Cond
	// PrintIf says when the printer prints it, or Then of a group. Always for others.
	PrintIf *Cond
	// Differs holds if one of the node's parameters does not have its default.
	Differs *Cond
	// MayPrintDefault is set if the node may be printed when Differs does not hold. It is
	// then printed as AbsentMark, unless HasText.
	MayPrintDefault bool
	HasText         *Cond

	// HasOptionalParser is set for a custom directive whose parser gives an OptionalParseResult.
	HasOptionalParser bool

	// HoldsText and HoldsValue say what the parser may have taken before it gets here.
	HoldsText, HoldsValue bool
	// IsTakenEarly is set for a literal that a choice before it may have taken for good.
	IsTakenEarly bool
	// StopIf says when a list ends at the comma that the parser holds.
	StopIf *Cond
	// MayBeEmpty is set for a list that may be printed with no elements, as EmptyMark.
	MayBeEmpty bool
	// EndMarkIf says when the printer puts EndMark after the node.
	EndMarkIf *Cond
	// GivesBack are the values after a list that it parses as its last elements.
	GivesBack []GivenBack
	// GivenBackValue is the value that a list may have given back, for it and its comma.
	GivenBackValue *Node
	// TypeSuffixIf says when a colon follows that an attribute would take for its own.
	TypeSuffixIf *Cond
	// SharesColon is set if the parser tells the two meanings of that colon apart.
	SharesColon bool

	// HasSpace is set if a space goes before the node.
	HasSpace bool
	// MayNeedSpace is set if it may run into the text before it, whose node has RecordsLastToken.
	MayNeedSpace, RecordsLastToken bool

	// Step numbers the node's text, and Choice its choice. Present and Absent give
	// the step that is printed first on each side of that.
	Step, Choice    int
	Present, Absent First
	// AsksNext is set if a condition needs the first step printed from Choice on.
	AsksNext bool

	isLeaderOrAnchor, isAsked bool
	parent                    *Node
}

// A First is a step, or else that which a choice leads to.
type First struct {
	Step   int
	Choice *Node
}

// A GivenBack is a value that is the last element of the list before it, if When holds.
type GivenBack struct {
	Value *Node
	When  *Cond
}

type planner struct {
	*Syntax
	def     *attrtype.Def
	grammar format.Grammar[*Node]
	all     []*Node
	// reach is how many held tokens and values have been followed from each step.
	reach map[[2]int]bool
	// isSettled is cleared when a node turns out to be spelled, which earlier ones must know.
	isSettled bool
}

func planSyntax(d *attrtype.Def) *Syntax {
	p := &planner{Syntax: &Syntax{}, def: d, reach: map[[2]int]bool{}}
	p.Nodes = p.nodes(d.Format, nil)
	p.addSteps(p.Nodes)
	p.grammar.Add(format.Step[*Node]{Kind: format.EndStep})
	for !p.isSettled {
		p.isSettled = true
		for _, n := range slices.Backward(p.all) {
			p.decide(n)
			p.planEnd(n)
		}
	}
	p.planWith()
	for _, n := range p.all {
		p.planHeld(n)
		n.MayBeEmpty = n.mayBeEmpty()
	}
	p.listChoices()
	p.planSpaces()
	return p.Syntax
}

func (p *planner) nodes(elements []*attrtype.Element, parent *Node) (nodes []*Node) {
	for _, e := range elements {
		if e.Kind != attrtype.List || e.Required() < len(e.Args) {
			nodes = append(nodes, p.node(e, parent))
			continue
		}
		for i, value := range e.Args {
			if i > 0 {
				nodes = append(nodes, p.node(&attrtype.Element{Kind: attrtype.Literal, Text: ","}, parent))
			}
			nodes = append(nodes, p.node(value, parent))
		}
	}
	return nodes
}

func (p *planner) node(e *attrtype.Element, parent *Node) *Node {
	n := &Node{Element: e, PrintIf: Always, Differs: Never, HasText: Never, StopIf: Never, EndMarkIf: Never, TypeSuffixIf: Never, Step: -1, Choice: -1, parent: parent}
	p.all = append(p.all, n)
	switch e.Kind {
	case attrtype.Value:
		n.Type, n.Differs = valueType(e.Parameter), differs(e.Parameter)
	case attrtype.Custom:
		for _, parameter := range e.Parameters() {
			if parameter.IsOptional() {
				n.Differs = Or(n.Differs, differs(parameter))
			}
		}
	case attrtype.List, attrtype.Struct:
		n.Members = p.nodes(e.Args, n)
		n.Differs = anyDiffers(n.Members)
	case attrtype.Group:
		n.Then, n.Else = p.nodes(e.Then, n), p.nodes(e.Else, n)
		n.Differs = Or(anyDiffers(n.Then), anyDiffers(n.Else))
		n.Leader().isLeaderOrAnchor, n.anchor().isLeaderOrAnchor = true, true
	default:
	}
	return n
}

// anyDiffers leaves out what a custom directive only refers to, unless that is the anchor.
func anyDiffers(nodes []*Node) *Cond {
	var terms []*Cond
	for _, n := range nodes {
		if n.Kind != attrtype.Custom || n.parent != nil && n.parent.Anchor == n.Element {
			terms = append(terms, n.Differs)
			continue
		}
		for _, arg := range n.Args {
			if arg.Kind == attrtype.Value && arg.Parameter.IsOptional() {
				terms = append(terms, differs(arg.Parameter))
			}
		}
	}
	return Or(terms...)
}

// Leader is the first node of a group that is parsed.
func (n *Node) Leader() *Node { return n.Then[slices.IndexFunc(n.Then, (*Node).IsParsed)] }

// IsParsed reports whether the parser has anything to do for the node.
func (n *Node) IsParsed() bool { return n.Kind != attrtype.Whitespace }

func (n *Node) anchor() *Node {
	branches := slices.Concat(n.Then, n.Else)
	return branches[slices.IndexFunc(branches, func(other *Node) bool { return other.Element == n.Anchor })]
}

func (n *Node) isMember() bool { return n.parent != nil && n.parent.Kind != attrtype.Group }

// isOptional reports whether all that the node prints has a default.
func (n *Node) isOptional() bool { return n.Kind != attrtype.Literal && n.Required() == 0 }

func (p *planner) addSteps(nodes []*Node) {
	for _, n := range nodes {
		text := func() { n.Step = p.grammar.Text(n.first(), n) }
		switch {
		case n.Kind == attrtype.Whitespace, n.Kind == attrtype.Struct && len(n.Members) == 0:
		case n.Kind == attrtype.Group:
			n.Choice = p.grammar.Choose(n, func() { p.addSteps(n.Then) }, func() { p.addSteps(n.Else) })
		case n.Kind == attrtype.List:
			n.Step = len(p.grammar)
			p.addSteps(n.Members)
		case n.Kind == attrtype.Struct && n.isOptional(),
			n.Kind == attrtype.Value && !n.isLeaderOrAnchor && (n.isOptional() || n.Type.IsList && !n.isMember()):
			n.Choice = p.grammar.Choose(n, text, nil)
		default:
			text()
		}
	}
}

// first gives what the node's text can start with, as far as the .td file tells.
func (n *Node) first() format.First {
	switch n.Kind {
	case attrtype.Literal:
		return format.Words(n.Text)
	case attrtype.Value:
		return n.Type.First
	case attrtype.Struct:
		var keys []string
		for _, member := range n.Members {
			keys = append(keys, member.Key())
		}
		return format.Words(keys...)
	default:
		return format.First{}
	}
}

// Key is the name of a struct's member.
func (n *Node) Key() string { return n.Parameters()[0].Name }

// firstFrom passes the jumps from a step on.
func (p *planner) firstFrom(at int) First {
	for p.grammar[at].Kind == format.JumpStep {
		at = p.grammar[at].Target
	}
	if p.grammar[at].Kind == format.ChoiceStep {
		return First{at, p.grammar[at].Of}
	}
	return First{Step: at}
}

// after gives the step that follows all of a node but a group.
func (p *planner) after(n *Node) int {
	if n.Kind == attrtype.List {
		return p.after(n.Members[len(n.Members)-1])
	}
	return n.Step + 1
}

// comesNext is the condition that test holds for the node that is printed first
// from a step on. The end of the format is a nil node.
func (p *planner) comesNext(at int, test func(*Node) *Cond) *Cond {
	first := p.firstFrom(at)
	if first.Choice == nil {
		return test(p.grammar[first.Step].Of)
	}
	var terms []*Cond
	forAll := true
	for step := range p.grammar.Next(at) {
		holds := test(p.grammar[step].Of)
		forAll = forAll && holds == Always
		terms = append(terms, And(&Cond{Op: NextIs, Node: first.Choice, Step: step}, holds))
	}
	if forAll {
		return Always
	}
	return Or(terms...)
}

// listChoices finds the choices that the printer must settle before it starts.
func (p *planner) listChoices() {
	var askNext func(*Node)
	askNext = func(n *Node) {
		if n != nil && !n.AsksNext {
			n.AsksNext, n.isAsked = true, true
			n.Present, n.Absent = p.firstFrom(n.Choice+1), p.firstFrom(p.grammar[n.Choice].Target)
			askNext(n.Present.Choice)
			askNext(n.Absent.Choice)
		}
	}
	for _, n := range p.all {
		for _, c := range []*Cond{n.PrintIf, n.EndMarkIf, n.TypeSuffixIf} {
			c.walk(func(c *Cond) {
				switch c.Op {
				case NextIs:
					askNext(c.Node)
				case IsPrinted:
					c.Node.isAsked = true
				default:
				}
			})
		}
	}
	for _, step := range slices.Backward(p.grammar) {
		if step.Kind == format.ChoiceStep && step.Of.isAsked {
			p.Choices = append(p.Choices, step.Of)
		}
	}
}

// IsComputedFirst reports whether the node is among the Choices.
func (n *Node) IsComputedFirst() bool { return n.isAsked }
