// Package format parses the assemblyFormat language of ops, attributes and
// types. It knows the syntax only: what a variable names, and where a directive
// may stand, is for the caller to check.
package format

import "github.com/rules-ods/rules_ods/tool/diag"

// MaxDepth limits the nesting of groups and directives.
const MaxDepth = 64

// maxElements bounds the size of a format.
const maxElements = 10_000

// Kind tells the forms of Node apart.
type Kind uint8

// The forms of Node.
const (
	Literal    Kind = iota // `text`
	Whitespace             // Text is "", " " or `\n`
	Variable               // $Text
	String                 // "Text"
	Directive              // Text, Text(Args), custom<Name>(Args) or oilist<Args>(Clauses)
	Group                  // (Then):(Else)?
)

// A Node is one element of a format.
type Node struct {
	Kind    Kind
	Offset  int // in the format's text
	Text    string
	Name    string
	Args    []*Node
	Clauses [][]*Node // each starts with its literal
	// A group has exactly one Anchor, in Then or in Else.
	Then, Else []*Node
	Anchor     *Node
}

// An Error is a mistake at an offset in the format's text.
type Error struct {
	Offset  int
	Message string
}

// Parse reads a whole format, or stops at its first syntax error.
func Parse(text string) ([]*Node, *Error) {
	p := parser{lexer: lexer{source: text}}
	p.advance()
	var nodes []*Node
	for p.kind != tokenEnd {
		nodes = append(nodes, p.element())
	}
	if p.err != nil {
		return nil, p.err
	}
	return nodes, nil
}

type parser struct {
	lexer
	depth, elements int
}

func (p *parser) at(punctuation string) bool {
	return p.kind == tokenPunctuation && p.text == punctuation
}

func (p *parser) accept(punctuation string) bool {
	found := p.at(punctuation)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(punctuation, where string) {
	if !p.accept(punctuation) {
		p.failAt(p.start, "expected '%s' %s", punctuation, where)
	}
}

func (p *parser) element() *Node {
	n := &Node{Offset: p.start, Text: p.text}
	p.depth++
	p.elements++
	switch {
	case p.elements > maxElements:
		p.failAt(n.Offset, "the format has more than the limit of %d elements", maxElements)
	case p.depth > MaxDepth:
		p.failAt(n.Offset, "the format nests deeper than the limit of %d", MaxDepth)
	case p.kind == tokenLiteral:
		p.literal(n)
	case p.kind == tokenVariable:
		n.Kind = Variable
		p.advance()
	case p.kind == tokenString:
		n.Kind = String
		p.advance()
	case p.kind == tokenWord:
		p.directive(n)
	case p.accept("("):
		p.group(n)
	case p.at("^"):
		p.failAt(n.Offset, "'^' marks an anchor, which only an optional group can have")
	default:
		p.failAt(n.Offset, "expected a literal, variable, directive or optional group")
	}
	p.depth--
	return n
}

func (p *parser) literal(n *Node) {
	switch {
	case n.Text == "" || n.Text == " " || n.Text == `\n`:
		n.Kind = Whitespace
	case !IsKeyword(n.Text) && PunctuationName(n.Text) == "":
		p.failAt(n.Offset, "invalid literal %q: expected a keyword, '->', '...' or one of :,=<>()[]{}?+-*", n.Text)
	}
	p.advance()
}

func (p *parser) directive(n *Node) {
	n.Kind = Directive
	p.advance()
	switch n.Text {
	case "attr-dict", "attr-dict-with-keyword", "prop-dict", "operands", "results", "regions", "successors", "params":
	case "type", "ref", "qualified", "enum":
		p.arguments(n, 1)
	case "functional-type":
		p.arguments(n, 2)
	case "struct":
		p.arguments(n, -1)
	case "custom":
		p.expect("<", "before the name of a custom directive")
		if n.Name = p.text; p.kind != tokenWord || nameLen(n.Name, "") != len(n.Name) {
			p.failAt(p.start, "expected the name of a custom directive")
		}
		p.advance()
		p.expect(">", "after the name of a custom directive")
		p.arguments(n, -1)
	case "oilist":
		p.clauses(n)
	default:
		p.failAt(n.Offset, "unknown directive '%s'%s", n.Text, diag.DidYouMean(n.Text, []string{
			"attr-dict", "attr-dict-with-keyword", "custom", "enum", "functional-type", "oilist", "operands", "params",
			"prop-dict", "qualified", "ref", "regions", "results", "struct", "successors", "type",
		}))
	}
}

// arguments reads a list in parentheses. A negative count allows any number but 0.
func (p *parser) arguments(n *Node, count int) {
	p.expect("(", "after '"+n.Text+"'")
	for more := true; more; more = p.accept(",") {
		n.Args = append(n.Args, p.element())
	}
	p.expect(")", "after the arguments of '"+n.Text+"'")
	if count >= 0 && len(n.Args) != count {
		p.failAt(n.Offset, "'%s' takes %d argument(s), not %d", n.Text, count, len(n.Args))
	}
}

func (p *parser) clauses(n *Node) {
	if p.accept("<") {
		if n.Args = []*Node{p.element()}; n.Args[0].Kind != Literal {
			p.failAt(n.Args[0].Offset, "oilist separator must be a non-whitespace literal")
		}
		p.expect(">", "after oilist separator")
	}
	p.expect("(", "after 'oilist'")
	for more := true; more; more = p.accept("|") {
		clause := []*Node{p.element()}
		if clause[0].Kind != Literal {
			p.failAt(clause[0].Offset, "a clause of 'oilist' starts with a literal")
		}
		for p.kind != tokenEnd && !p.at("|") && !p.at(")") {
			clause = append(clause, p.element())
		}
		n.Clauses = append(n.Clauses, clause)
	}
	p.expect(")", "after the clauses of 'oilist'")
}

func (p *parser) group(n *Node) {
	n.Kind = Group
	n.Then = p.branch(n)
	if p.accept(":") {
		p.expect("(", "to start the else branch of an optional group")
		n.Else = p.branch(n)
	}
	p.expect("?", "after an optional group")
	if n.Anchor == nil {
		p.failAt(n.Offset, "optional group has no anchor; mark one element with '^'")
	}
}

func (p *parser) branch(group *Node) []*Node {
	var nodes []*Node
	for more := true; more; more = p.kind != tokenEnd && !p.at(")") {
		n := p.element()
		nodes = append(nodes, n)
		if p.at("^") {
			if group.Anchor != nil {
				p.failAt(p.start, "an optional group can have only one anchor")
			}
			group.Anchor = n
			p.advance()
		}
	}
	p.expect(")", "to close an optional group")
	return nodes
}
