package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A class receives the members of a C++ class. It writes either their
// declarations, with the inline bodies, or the definitions of the others.
type class struct {
	*cxx.Writer
	name     string
	defining bool
	// declared is kept only if an interface may ask for the same methods again.
	declared      []signature
	keepsDeclared bool
}

type signature struct {
	prefix     string // "static ", attributes
	returnType string
	name       string
	params     []ods.Param
}

func member(returnType, name string, params ...ods.Param) signature {
	return signature{"", returnType, name, params}
}

func static(returnType, name string, params ...ods.Param) signature {
	return signature{"static ", returnType, name, params}
}

func param(cppType, name string) ods.Param { return ods.Param{Type: cppType, Name: name} }

func (s signature) paramList(withDefaults bool) string {
	var list strings.Builder
	list.Grow(48 * len(s.params))
	for i, p := range s.params {
		if i > 0 {
			list.WriteString(", ")
		}
		list.WriteString(p.Type)
		if !strings.HasSuffix(p.Type, "&") && !strings.HasSuffix(p.Type, "*") {
			list.WriteByte(' ')
		}
		list.WriteString(p.Name)
		if withDefaults && p.Default != "" {
			list.WriteString(" = ")
			list.WriteString(p.Default)
		}
	}
	return list.String()
}

// body writes the class's braces around its declarations.
func (c *class) body(head string, members func()) {
	if c.defining {
		members()
		return
	}
	c.Class(head, func() {
		c.Label("public:")
		members()
	})
}

// header writes a line that only the declarations have.
func (c *class) header(parts ...string) {
	if !c.defining {
		c.Line(parts...)
	}
}

func (c *class) label(label string) {
	if !c.defining {
		c.Label(label)
	}
}

func (c *class) declareWith(s signature, end ...string) {
	if c.defining {
		return
	}
	if c.keepsDeclared {
		c.declared = append(c.declared, s)
	}
	var parts [16]string
	c.Line(append(append(parts[:0], s.prefix, s.returnType, " ", s.name, "(", s.paramList(true), ")"), end...)...)
}

// declare adds a method that the user defines.
func (c *class) declare(s signature) { c.declareWith(s, ";") }

// inline adds a method that returns, or just evaluates, the joined expression.
func (c *class) inline(s signature, expression ...string) {
	open := " { return "
	if s.returnType == "void" {
		open = " { "
	}
	var parts [12]string
	c.declareWith(s, append(append(append(parts[:0], open), expression...), "; }")...)
}

// define adds a method whose body is out of line.
func (c *class) define(s signature, body func()) {
	if c.declare(s); c.defining {
		c.Line(s.returnType, " ", c.name, "::", s.name, "(", s.paramList(false), ") {")
		c.Indent(body)
		c.Line("}")
	}
}

// forward adds an out-of-line method that returns one expression.
func (c *class) forward(s signature, expression func() string) {
	c.define(s, func() { c.Line("return ", expression(), ";") })
}

// has reports whether the class has declared a method that s would repeat.
func (c *class) has(s signature) bool {
	return slices.ContainsFunc(c.declared, func(old signature) bool {
		return old.name == s.name && ods.Covers(normalized(old.params), normalized(s.params))
	})
}

// normalized hides the usual ways to spell one type differently.
func normalized(params []ods.Param) []ods.Param {
	params = slices.Clone(params)
	for i := range params {
		for _, noise := range [...]string{" ", "\n", "mlir::", "llvm::", "::"} {
			params[i].Type = strings.ReplaceAll(params[i].Type, noise, "")
		}
	}
	return params
}
