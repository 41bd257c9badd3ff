// Package translation writes the C++ that converts ops and enums to LLVM IR, and back.
package translation

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/translation"
)

// The conversions of ops are statements for the body of a user's function. They are a chain of
// ifs, since a switch would catch a snippet's break, and refuse two ops for one instruction.

// Exports writes statements that return if they convert opInst.
func Exports(exports []translation.Export) []byte {
	var w cxx.Writer
	for _, e := range exports {
		w.Block("if (auto op = ::llvm::dyn_cast<"+e.Class+">(opInst))", func() { body(&w, e.Body) })
	}
	return w.Bytes()
}

// InstructionImports writes statements that return if they are for the opcode of inst.
func InstructionImports(all []translation.Import) []byte {
	return imports("inst->getOpcode() == ::llvm::Instruction::", all)
}

// IntrinsicImports writes statements that return if they are for intrinsicID.
func IntrinsicImports(all []translation.Import) []byte {
	return imports("intrinsicID == ::llvm::Intrinsic::", all)
}

// Intrinsics writes the elements of a list.
func Intrinsics(names []string) []byte {
	var w cxx.Writer
	for _, name := range names {
		w.Line("::llvm::Intrinsic::", name, ",")
	}
	return w.Bytes()
}

func imports(test string, all []translation.Import) []byte {
	var w cxx.Writer
	for _, i := range all {
		w.Block("if ("+test+i.Source+")", func() {
			for _, o := range i.Operands {
				convertOperand(&w, o)
			}
			body(&w, i.Body)
		})
	}
	return w.Bytes()
}

func convertOperand(w *cxx.Writer, o translation.Operand) {
	if o.IsRest {
		w.Linef("auto %s = moduleImport.convertValues(llvmOperands.drop_front(%d));", o.Variable, o.Index)
	} else {
		w.Linef("auto %s = moduleImport.convertValue(llvmOperands[%d]);", o.Variable, o.Index)
	}
	w.Line("if (::mlir::failed(", o.Variable, "))")
	w.Indent(func() { w.Line("return ::mlir::failure();") })
}

func body(w *cxx.Writer, code cxxsrc.Snippet) {
	w.Snippet(cxx.Code(code))
	w.Line("return ::mlir::success();")
}
