package interfaceplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// A Lender is the namespace of a base, which the derived class is not inside.
//
// The derived class repeats the base's C++, where a type of that namespace may be
// named bare. The class borrows such a type if the name means nothing where it is.
// Only the compiler knows that, and whether the name is a type at all.
type Lender struct {
	Namespace string
	// Names are those to ask the compiler about.
	Names []string
}

func (p *Plan) findLenders() {
	// An output with a relative namespace may be included anywhere, so it cannot open another.
	if !strings.HasPrefix(p.Namespace, "::") {
		return
	}
	for _, base := range p.Definition.Bases {
		if !strings.HasPrefix(base.Namespace, "::") || base.Namespace == "::" || strings.HasPrefix(p.Namespace+"::", base.Namespace+"::") {
			continue
		}
		if names := possibleTypes(repeatedCode(base)); names != nil {
			p.Lenders = append(p.Lenders, Lender{base.Namespace, names})
		}
	}
}

// repeatedCode is all of a base's C++ that a derived class has too.
func repeatedCode(base interfaces.Base) string {
	parts := []string{base.ExtraDeclaration.Text, base.ExtraSharedDeclaration.Text}
	for _, method := range base.Inherited {
		parts = append(parts, method.ReturnType)
		for _, param := range method.Params {
			parts = append(parts, param.Type, param.Default.Text)
		}
	}
	return strings.Join(parts, "\n;")
}

// possibleTypes lists the unqualified names in CamelCase. To ask about a namespace or an
// alias template would be an error, so names that are used only before "::", or ever
// before "<", are left out. So are the parameters of templates.
func possibleTypes(code string) (names []string) {
	var excluded []string
	l, previous := cxxsrc.NewLexer(code), ""
	for l.Next(); l.Kind != cxxsrc.End; {
		kind, token := l.Kind, l.Token
		switch l.Next(); {
		case kind != cxxsrc.Word || token[0] < 'A' || token[0] > 'Z' || token == strings.ToUpper(token):
		case previous == "::" || previous == "." || previous == "->" || l.Token == "::":
		case l.Token == "<" || previous == "typename" || previous == "class" || previous == "struct" || previous == "namespace":
			excluded = append(excluded, token)
		case !slices.Contains(names, token):
			names = append(names, token)
		}
		previous = token
	}
	if names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(excluded, name) }); len(names) == 0 {
		return nil
	}
	return names
}
