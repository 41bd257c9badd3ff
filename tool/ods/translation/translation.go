// Package translation reads and checks how ops and enums become LLVM IR, and how they come back from it.
package translation

import (
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// The classes of ops that take part. Any dialect may derive from them.
const (
	opClass        = "LLVM_OpBase"
	intrinsicClass = "LLVM_IntrOpBase"
	opFile         = "mlir/Dialect/LLVMIR/LLVMOpBase.td"
)

// derivedFrom refuses an input that lacks the class, since an empty output would hide the mistake.
func derivedFrom(m *ods.Model, class, file string) []*tablegen.Record {
	if m.Records.Class(class) == nil {
		m.Report.Errorf(0, "this generator reads the defs of class '%s', which the input does not have; include %q", class, file)
	}
	return m.Records.DerivedFrom(class)
}

// has reports a field that is missing. A project may declare these classes itself.
func has(m *ods.Model, rec *tablegen.Record, field string) bool {
	found := ods.Has(rec, field)
	if !found {
		m.Report.Errorf(rec.Pos(), "%s needs a field '%s'", ods.Describe(rec), field)
	}
	return found
}

// llvmName reads a field that names something in LLVM's C++.
func llvmName(m *ods.Model, rec *tablegen.Record, field, what string) string {
	if !has(m, rec, field) {
		return ""
	}
	name := ods.Code(rec, field)
	if name == "" {
		m.Report.Errorf(rec.Pos(), "%s needs %s in '%s'", ods.Describe(rec), what, field)
	}
	return name
}
