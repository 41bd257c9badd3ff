package interfaces

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// check reports what would keep an interface's C++ from compiling.
func (r *interfaceReader) check(class *Definition) {
	rec := class.record
	defer r.About("interface", rec).End()
	r.CheckIdentifier(class.Name, "an interface", rec.Pos())
	r.CheckNamespace(rec)
	signatures := r.NewScope("method")
	for _, method := range class.Methods {
		signatures.Declare(method.signature(), method.record.Pos())
		r.checkMethod(class, method)
	}
	r.CheckSnippet(rec, "extraClassDeclaration", "only extraSharedClassDeclaration and extraTraitClassDeclaration have placeholders")
	if r.kind == DialectInterface {
		if len(ods.Defs(rec, "baseInterfaces")) > 0 {
			r.Report.Warningf(rec.Pos(), "the bases of dialect interface '%s' have no effect", class.Name)
		}
		return
	}
	for _, field := range []string{"extraSharedClassDeclaration", "extraTraitClassDeclaration", "extraClassOf"} {
		r.checkInstanceSnippet(rec, field)
	}
	if !class.Verify.IsEmpty() {
		r.checkInstanceSnippet(rec, "verify")
	}
}

func (r *interfaceReader) checkMethod(class *Definition, method *Method) {
	rec := method.record
	// Only a dialect interface's methods need no function pointers of their names.
	if r.kind != DialectInterface || !strings.HasPrefix(method.Name, "operator") {
		r.CheckIdentifier(method.Name, "a method", rec.Pos())
	}
	if method.Name == class.Name {
		r.Report.Errorf(rec.Pos(), "method '%s' cannot have the name of its interface", method.Name)
	}
	if r.kind != DialectInterface && (method.Name == "Concept" || method.Name == "Model") {
		r.Report.Errorf(rec.Pos(), "every interface has a class '%s'; choose another name for the method", method.Name)
	}
	if strings.TrimSpace(method.ReturnType) == "" {
		r.Report.Errorf(rec.Pos(), "method '%s' needs a return type, such as \"void\"", method.Name)
	}
	for _, field := range []string{"body", "defaultBody"} {
		switch {
		case r.kind == DialectInterface:
			r.CheckSnippet(rec, field, "the methods of a dialect interface have no placeholders")
		case method.IsStatic:
			r.CheckSnippet(rec, field, "a static method has no instance")
		case r.kind == OpInterface && field == "body":
			r.CheckSnippet(rec, field, "use '$_op'", "_op", "_self", "_this")
		default:
			r.checkInstanceSnippet(rec, field)
		}
	}
}

func (r *interfaceReader) checkInstanceSnippet(rec *tablegen.Record, field string) {
	r.CheckSnippet(rec, field, "use '$"+r.kind.Placeholder()+"'", r.kind.Placeholder(), "_self")
}
