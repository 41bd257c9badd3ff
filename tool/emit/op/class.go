package op

import (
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
	// declared has the callKey of each method so far whose name is wanted: one that
	// an interface may ask for again.
	declared map[string]bool
	wanted   func(name string) bool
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

// writeSignature starts a line with the method's declaration or definition.
// More parameters may follow those of s.
func (c *class) writeSignature(s *signature, more []ods.Param) {
	if c.defining {
		c.Start(s.returnType, gapAfter(s.returnType), c.name, "::", s.name, "(")
	} else {
		c.Start(s.prefix, s.returnType, gapAfter(s.returnType), s.name, "(")
	}
	separator := ""
	for _, params := range [...][]ods.Param{s.params, more} {
		for i := range params {
			p := &params[i]
			c.Raw(separator, p.Type, gapAfter(p.Type), p.Name)
			switch {
			case p.Default.IsEmpty() || c.defining:
			case s.name == "create": // a mistake is reported for build, which comes first
				c.Raw(" = ", p.Default.Text)
			default:
				c.Raw(" = ", cxx.Code(p.Default))
			}
			separator = ", "
		}
	}
	c.Raw(")")
	if c.wanted != nil && more == nil && c.wanted(strings.Clone(s.name)) {
		c.declared[s.callKey()] = true
	}
}

func gapAfter(cppType string) string {
	if n := len(cppType); n > 0 && (cppType[n-1] == '&' || cppType[n-1] == '*') {
		return ""
	}
	return " "
}

// callKey is the same for two methods that C++ would take for one, as far as
// the usual ways to spell a type go.
func (s *signature) callKey() string {
	var key strings.Builder
	key.WriteString(s.name)
	for _, p := range s.params {
		key.WriteByte(',')
		for word := range strings.FieldsFuncSeq(strings.Clone(p.Type), func(r rune) bool { return r == ':' || r <= ' ' }) {
			key.WriteString(strings.TrimSuffix(strings.TrimSuffix(word, "mlir"), "llvm"))
		}
	}
	return key.String()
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

// keepOutOfLine goes before a method that thin wrappers call.
func (c *class) keepOutOfLine() {
	if c.defining {
		c.Line("LLVM_ATTRIBUTE_NOINLINE")
	}
}

func (c *class) label(label string) {
	if !c.defining {
		c.Label(label)
	}
}

// declare adds a method that the user defines.
func (c *class) declare(s signature) {
	if !c.defining {
		c.writeSignature(&s, nil)
		c.Raw(";\n")
	}
}

// inline adds a method that returns, or just evaluates, the joined expression.
func (c *class) inline(s signature, expression ...string) {
	if c.defining {
		return
	}
	c.writeSignature(&s, nil)
	if s.returnType == "void" {
		c.Raw(" { ")
	} else {
		c.Raw(" { return ")
	}
	c.Raw(expression...)
	c.Raw("; }\n")
}

// define adds a method whose body is out of line.
func (c *class) define(s signature, body func()) { c.defineOverload(s, nil, body) }

// defineOverload is define for a method that has more parameters after those of s.
func (c *class) defineOverload(s signature, more []ods.Param, body func()) {
	if c.writeSignature(&s, more); !c.defining {
		c.Raw(";\n")
		return
	}
	c.Raw(" {\n")
	c.Indent(body)
	c.Line("}")
}

// forward adds an out-of-line method that returns one expression.
func (c *class) forward(s signature, expression func() string) {
	c.define(s, func() { c.Line("return ", expression(), ";") })
}
