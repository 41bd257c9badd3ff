package passes

import (
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
)

// A cFunction is a function of the C API, and the C++ statement that is its body.
type cFunction struct{ doc, signature, body string }

func cFunctions(passes []*pass.Pass, prefix string) []cFunction {
	functions := []cFunction{{"", "void mlirRegister" + prefix + "Passes(void)", "register" + prefix + "Passes();"}}
	for _, p := range passes {
		functions = append(functions,
			cFunction{p.Summary, "MlirPass mlirCreate" + prefix + p.Name + "(void)", "return wrap((" + construction(p) + ").release());"},
			cFunction{"", "void mlirRegister" + prefix + p.Name + "(void)", "register" + p.Name + "();"})
	}
	return functions
}

// CHeader is the output of -gen-pass-capi-header.
func CHeader(passes []*pass.Pass, prefix string) []byte {
	var w cxx.Writer
	w.Raw("#include \"mlir-c/Pass.h\"\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n")
	for _, f := range cFunctions(passes, prefix) {
		w.Doc(f.doc)
		w.Line("MLIR_CAPI_EXPORTED ", f.signature, ";")
	}
	w.Raw("\n#ifdef __cplusplus\n}\n#endif\n")
	return w.Bytes()
}

// CDefinitions is the output of -gen-pass-capi-impl.
func CDefinitions(passes []*pass.Pass, prefix string) []byte {
	var w cxx.Writer
	for _, f := range cFunctions(passes, prefix) {
		w.Line(f.signature, " { ", f.body, " }")
	}
	return w.Bytes()
}
