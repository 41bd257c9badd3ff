package interfaces

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// DialectDeclarations is the output of -gen-dialect-interface-decls.
func DialectDeclarations(classes []*interfaces.Definition) []byte {
	var w cxx.Writer
	for _, class := range interfaces.InDefinitionOrder(classes) {
		w.Namespace(class.Namespace, func() {
			w.Class("class "+class.Name+" : public ::mlir::DialectInterface::Base<"+class.Name+">", func() {
				w.Label("public:")
				w.Line(class.Name, "(::mlir::Dialect *dialect) : Base(dialect) {}")
				for _, method := range class.Methods {
					writeVirtualMethod(&w, class, method)
				}
				w.Snippet(cxx.Code(class.ExtraDeclaration))
			})
		})
	}
	return w.Bytes()
}

func writeVirtualMethod(w *cxx.Writer, class *interfaces.Definition, method *interfaces.Method) {
	body := cxx.Code(method.Body.Or(method.DefaultBody))
	// Such a method is not pure, since a dialect that never gets the call may leave it out.
	if body == "" && strings.TrimSpace(method.ReturnType) != "void" {
		body = "::llvm::report_fatal_error(" + cxx.Quote("the dialect does not implement "+class.Name+"::"+method.Name) + ");"
	}
	switch head := "virtual " + cxx.Declare(method.ReturnType, method.Name) + paramsWithDefaults(method) + " const"; {
	case method.IsOnlyDeclared:
		w.Line(head, ";")
	case method.IsPureVirtual:
		w.Line(head, " = 0;")
	default:
		w.Block(head, func() { w.Snippet(body) })
	}
}
