package translation

import (
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/translation"
)

// EnumExports writes a function convertNAMEToLLVM for each enum.
func EnumExports(enums []*translation.Enum) []byte {
	var w cxx.Writer
	for _, e := range enums {
		conversion(&w, "static "+llvmType(e)+" convert"+e.ClassName+"ToLLVM("+e.QualifiedName()+" value)", e.ClassName, func() {
			for i, c := range e.Cases {
				w.Label("case " + e.QualifiedName() + "::" + c.Enumerator() + ":")
				w.Line("return ", llvmValue(e, e.Counterparts[i]), ";")
			}
		})
	}
	return w.Bytes()
}

// EnumImports writes a function convertNAMEFromLLVM for each enum.
func EnumImports(enums []*translation.Enum) []byte {
	var w cxx.Writer
	for _, e := range enums {
		conversion(&w, "inline "+e.QualifiedName()+" convert"+e.ClassName+"FromLLVM("+llvmType(e)+" value)", e.LLVMScope, func() {
			for i, c := range e.Cases {
				w.Label("case " + llvmValue(e, e.Counterparts[i]) + ":")
				w.Line("return ", e.QualifiedName(), "::", c.Enumerator(), ";")
			}
			for _, name := range e.Unsupported {
				w.Label("case " + llvmValue(e, name) + ":")
				unreachable(&w, "unsupported case "+llvmValue(e, name))
			}
		})
	}
	return w.Bytes()
}

// conversion writes no default, so that the compiler warns when LLVM gains a case.
func conversion(w *cxx.Writer, signature, from string, cases func()) {
	w.Block("[[maybe_unused]] "+signature, func() {
		w.Block("switch (value)", cases)
		unreachable(w, "unknown "+from+" type")
	})
	w.Line()
}

func unreachable(w *cxx.Writer, message string) {
	w.Line("llvm_unreachable(", cxx.Quote(message), ");")
}

func llvmType(e *translation.Enum) string {
	if e.IsNumber {
		return "int64_t"
	}
	return e.LLVMScope
}

func llvmValue(e *translation.Enum, name string) string {
	if e.IsNumber {
		return "static_cast<int64_t>(" + e.LLVMScope + "::" + name + ")"
	}
	return e.LLVMScope + "::" + name
}
