// Package cxxapi reads the public members of the classes in a header that
// mlir-tblgen wrote, so that tests can be derived from them.
package cxxapi

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// Class is a class or struct, with its public members. Types and expressions
// are written as in the header, with a space between tokens.
type Class struct {
	Namespace  string // "a::b", or "" for the global one
	Outer      *Class // the class that it is nested in, if any
	Name       string
	Base       string
	IsTemplate bool
	Methods    []Method
	Aliases    []Variable
	Fields     []Variable
	Constants  []Variable
	// InheritsConstructors is set by "using Base::Base".
	InheritsConstructors bool
}

// Method is a member function, or a constructor if it has no Result.
type Method struct {
	Name, Result                       string
	Params                             []Variable
	Static, Const, Constexpr, Explicit bool
}

// Variable is a parameter, a data member or a type alias.
type Variable struct{ Name, Type, Value string }

// IsOp reports whether the class is that of an op.
func (c *Class) IsOp() bool { return strings.HasPrefix(c.Base, ":: mlir :: Op <") }

// Spelling is the name of the class within its namespace.
func (c *Class) Spelling() string {
	if c.Outer != nil {
		return c.Outer.Spelling() + "::" + c.Name
	}
	return c.Name
}

// Arities returns each number of arguments with which a call selects the
// method, leaving out those at which another overload matches as well.
func (c *Class) Arities(m Method) []int {
	var arities []int
	for count := m.required(); count <= len(m.Params); count++ {
		matches := 0
		for _, other := range c.Methods {
			if other.Name == m.Name && other.required() <= count && count <= len(other.Params) &&
				slices.EqualFunc(other.Params[:count], m.Params[:count], sameArgument) {
				matches++
			}
		}
		if matches == 1 {
			arities = append(arities, count)
		}
	}
	return arities
}

func (m Method) required() int {
	if first := slices.IndexFunc(m.Params, func(p Variable) bool { return p.Value != "" }); first >= 0 {
		return first
	}
	return len(m.Params)
}

var qualifiers = regexp.MustCompile(`\b(const|mlir|llvm|std)\b|[ :&]`)

func sameArgument(a, b Variable) bool {
	return a.Type == b.Type || qualifiers.ReplaceAllString(a.Type, "") == qualifiers.ReplaceAllString(b.Type, "")
}

// Parse returns the classes that the header defines. What an op's .td file
// adds to its class is left out.
func Parse(header string) []*Class {
	var p parser
	inDirective := false
	for l := cxxsrc.NewLexer(header); l.Next(); {
		if l.StartsLine {
			inDirective = l.Token == "#"
		}
		if !inDirective {
			p.rest = append(p.rest, l.Token)
		}
	}
	p.namespace("")
	return p.classes
}

type tokens []string

func (ts tokens) String() string { return strings.Join(ts, " ") }

// index finds the first of some tokens outside all brackets, or gives len(ts).
// Angle brackets count only outside other brackets, where they are no operators.
func (ts tokens) index(wanted ...string) int {
	depth, angles := 0, 0
	for i, text := range ts {
		if depth == 0 && angles == 0 && slices.Contains(wanted, text) {
			return i
		}
		switch {
		case text == "(" || text == "[" || text == "{":
			depth++
		case text == ")" || text == "]" || text == "}":
			depth--
		case text == "<" && depth == 0:
			angles++
		case text == ">" && depth == 0 && angles > 0:
			angles--
		}
	}
	return len(ts)
}

// group splits tokens that start with a bracket into its content and the rest.
func (ts tokens) group() (content, rest tokens) {
	open := ts[0]
	closing := map[string]string{"(": ")", "[": "]", "{": "}", "<": ">"}[open]
	depth := 0
	for i, text := range ts {
		switch text {
		case open:
			depth++
		case closing:
			if depth--; depth == 0 {
				return ts[1:i], ts[i+1:]
			}
		}
	}
	return ts[1:], nil
}

type parser struct {
	rest    tokens
	classes []*Class
}

func (p *parser) namespace(name string) {
	for len(p.rest) > 0 {
		switch first := p.rest[0]; {
		case first == "}":
			p.rest = p.rest[1:]
			return
		case first == "namespace":
			open := p.rest.index("{")
			inner := strings.TrimPrefix(name+"::"+strings.Join(p.rest[1:open], ""), "::")
			p.rest = p.rest[open+1:]
			p.namespace(inner)
		case strings.HasPrefix(first, "MLIR_"):
			_, p.rest = p.rest[1:].group()
		default:
			p.rest = p.declaration(p.rest, &Class{Namespace: name})
		}
	}
}

// declaration adds the declaration at the start of ts to owner, which has no
// name at namespace scope, and returns what follows.
func (p *parser) declaration(ts tokens, owner *Class) tokens {
	isTemplate := ts[0] == "template"
	if isTemplate {
		_, ts = ts[1:].group()
	}
	if ts[0] == "[" {
		_, ts = ts.group()
	}
	end := ts.index(";", "{", "(", "=")
	head := ts[:end]
	switch {
	case ts[end] == "{" && (ts[0] == "class" || ts[0] == "struct"):
		class := &Class{Namespace: owner.Namespace, Name: head[1], IsTemplate: isTemplate}
		if owner.Name != "" {
			class.Outer = owner
		}
		if len(head) > 4 {
			class.Base = head[4:].String()
		}
		body, rest := ts[end:].group()
		p.members(body, class, ts[0] == "struct")
		p.classes = append(p.classes, class)
		return rest[1:]
	case ts[end] == "(":
		params, rest := ts[end:].group()
		if !slices.Contains(head, "~") && head[0] != "friend" {
			owner.Methods = append(owner.Methods, method(head, params, rest[0] == "const"))
		}
		if rest = rest[rest.index(";", "{"):]; rest[0] == ";" {
			return rest[1:]
		}
		_, rest = rest.group()
		return rest
	}
	semicolon := ts.index(";")
	switch last := len(head) - 1; {
	case last < 1 || slices.Contains([]string{"class", "friend"}, head[0]):
	case head[0] == "using" && ts[end] == "=":
		alias := Variable{Name: head[1], Type: ts[end+1 : semicolon].String()}
		if isTemplate {
			alias.Name += "<RangeT>"
		}
		owner.Aliases = append(owner.Aliases, alias)
	case head[0] == "using":
		owner.InheritsConstructors = owner.InheritsConstructors || head[last] == head[1]
	case head[0] == "static":
		owner.Constants = append(owner.Constants, variable(ts[1:semicolon]))
	default:
		owner.Fields = append(owner.Fields, variable(ts[:semicolon]))
	}
	return ts[semicolon+1:]
}

func (p *parser) members(body tokens, class *Class, public bool) {
	for len(body) > 0 {
		switch {
		case len(body) > 1 && body[1] == ":":
			// An op's generated members are all in its first section.
			if class.IsOp() && len(class.Methods) > 0 {
				return
			}
			public, body = body[0] == "public", body[2:]
		case public:
			body = p.declaration(body, class)
		default:
			body = new(parser).declaration(body, &Class{})
		}
	}
}

func method(head, params tokens, isConst bool) Method {
	m := Method{Const: isConst}
	specifiers := map[string]*bool{"static": &m.Static, "constexpr": &m.Constexpr, "explicit": &m.Explicit, "inline": new(bool)}
	for ; specifiers[head[0]] != nil; head = head[1:] {
		*specifiers[head[0]] = true
	}
	name := min(head.index("operator"), len(head)-1)
	m.Name, m.Result = head[name:].String(), head[:name].String()
	for len(params) > 0 {
		end := params.index(",")
		m.Params = append(m.Params, variable(params[:end]))
		params = params[min(end+1, len(params)):]
	}
	return m
}

var endsInName = regexp.MustCompile(`[^:] [A-Za-z_]\w*$`)

func variable(ts tokens) Variable {
	var v Variable
	if equals := ts.index("="); equals < len(ts) {
		ts, v.Value = ts[:equals], ts[equals+1:].String()
	}
	if endsInName.MatchString(ts.String()) {
		ts, v.Name = ts[:len(ts)-1], ts[len(ts)-1]
	}
	v.Type = ts.String()
	return v
}
