package markdown

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// Interfaces is the output of -gen-op-interface-docs and its like.
func Interfaces(kind interfaces.Kind, all []*interfaces.Interface) []byte {
	p := newPage()
	noun := string(kind)
	if kind == interfaces.AttrInterface {
		noun = "Attribute"
	}
	p.heading(1, noun, "Interface definitions")
	for _, iface := range all {
		p.heading(2, iface.Name, " (", span(iface.RecordName), ")")
		p.description(iface.Description)
		p.heading(3, "Methods:")
		for _, method := range iface.Methods {
			p.method(method)
		}
	}
	return p.text
}

func (p *page) method(m *interfaces.Method) {
	params := make([]string, len(m.Params))
	for i, param := range m.Params {
		params[i] = cxx.Declare(param.Type, param.Name)
		if !param.Default.IsEmpty() {
			params[i] += " = " + param.Default.Text
		}
	}
	declaration := cxx.Declare(m.ReturnType, m.Name) + "(" + strings.Join(params, ", ") + ");"
	if m.IsStatic {
		declaration = "static " + declaration
	}
	p.heading(4, span(m.Name))
	p.code("c++", declaration)
	p.description(m.Description)
	switch {
	case !m.Body.IsEmpty():
	case !m.DefaultBody.IsEmpty():
		p.block("NOTE: Implementers *may* define this method, which has a default.")
	default:
		p.block("NOTE: Implementers *must* define this method.")
	}
}
