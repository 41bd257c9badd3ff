package ods

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/snippet"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// check reports what would keep an interface's C++ from compiling.
func (r *interfaceReader) check(class *InterfaceClass) {
	rec := class.record
	r.CheckIdentifier(class.Name, "an interface", rec.Pos())
	signatures := r.NewScope("method")
	for _, method := range class.Methods {
		signatures.Declare(method.signature(), method.record.Pos())
		r.checkMethod(class, method)
	}
	r.checkSnippet(rec, "extraClassDeclaration", "only extraSharedClassDeclaration and extraTraitClassDeclaration have placeholders")
	if r.kind == DialectInterface {
		if len(Defs(rec, "baseInterfaces")) > 0 {
			r.Report.Warningf(rec.Pos(), "the bases of dialect interface '%s' have no effect", class.Name)
		}
		return
	}
	for _, field := range []string{"extraSharedClassDeclaration", "extraTraitClassDeclaration", "extraClassOf"} {
		r.checkInstanceSnippet(rec, field)
	}
	if class.Verify != "" {
		r.checkInstanceSnippet(rec, "verify")
	}
}

func (r *interfaceReader) checkMethod(class *InterfaceClass, method *Method) {
	rec := method.record
	// Only a dialect interface's methods need no function pointers of their names.
	if r.kind != DialectInterface || !strings.HasPrefix(method.Name, "operator") {
		r.CheckIdentifier(method.Name, "a method", rec.Pos())
	}
	if method.Name == class.Name {
		r.Report.Errorf(rec.Pos(), "method '%s' cannot have the name of its interface", method.Name)
	}
	if strings.TrimSpace(method.ReturnType) == "" {
		r.Report.Errorf(rec.Pos(), "method '%s' needs a return type, such as \"void\"", method.Name)
	}
	names := r.NewScope("parameter")
	if dag, ok := rec.Value("arguments").(*tablegen.Dag); ok {
		for _, arg := range dag.Args {
			if pos := FirstPos(arg.NamePos, rec.Pos()); arg.Name != "" {
				r.CheckIdentifier(arg.Name, "a parameter", pos)
				names.Declare(arg.Name, pos)
			}
		}
	}
	for _, field := range []string{"body", "defaultBody"} {
		switch {
		case r.kind == DialectInterface:
			r.checkSnippet(rec, field, "the methods of a dialect interface have no placeholders")
		case method.IsStatic:
			r.checkSnippet(rec, field, "a static method has no instance")
		default:
			r.checkInstanceSnippet(rec, field)
		}
	}
}

func (r *interfaceReader) checkInstanceSnippet(rec *tablegen.Record, field string) {
	r.checkSnippet(rec, field, "use '$"+r.kind.Placeholder()+"'", r.kind.Placeholder(), "_self")
}

// checkSnippet reports the placeholders of a field that nothing replaces.
func (m *Model) checkSnippet(rec *tablegen.Record, field, hint string, bound ...string) {
	for offset, name := range snippet.LivePlaceholders(String(rec, field)) {
		if strings.HasPrefix(name, "_") && !slices.Contains(bound, name) {
			m.Report.Errorf(TextPos(rec, field, offset), "'$%s' has no meaning here; %s", name, hint)
		}
	}
}
