package translation

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An Enum has a counterpart in LLVM.
type Enum struct {
	*enum.Enum
	// LLVMScope is the enum in LLVM, or the namespace of its constants.
	LLVMScope string
	// IsNumber is set if LLVM's side of a conversion is an int64_t.
	IsNumber bool
	// Counterparts has LLVM's name for each of the Cases. Unsupported has its other names.
	Counterparts, Unsupported []string

	record *tablegen.Record
}

// Enums reads the enums that convert to LLVM's.
func Enums(m *ods.Model) []*Enum {
	var enums []*Enum
	for _, rec := range slices.Concat(derivedFrom(m, "LLVM_EnumAttr", "mlir/Dialect/LLVMIR/LLVMEnums.td"), m.Records.DerivedFrom("LLVM_CEnumAttr")) {
		enums = append(enums, ods.Once(m, rec, readEnum))
	}
	return enums
}

// ReversibleEnums is Enums, and checks that each of LLVM's names leads back to one case.
func ReversibleEnums(m *ods.Model) []*Enum {
	enums := Enums(m)
	for _, e := range enums {
		subject, seen := m.About("enum", e.record), map[string]bool{}
		for _, name := range slices.Concat(e.Counterparts, e.Unsupported) {
			if seen[name] && name != "" {
				m.Report.Errorf(e.record.Pos(), "enum '%s' has two cases for LLVM's '%s', so it cannot be converted from LLVM IR", e.ClassName, name)
			}
			seen[name] = true
		}
		subject.End()
	}
	return enums
}

func readEnum(m *ods.Model, rec *tablegen.Record) *Enum {
	defer m.About("enum", rec).End()
	e := &Enum{Enum: enum.Read(m, rec), IsNumber: !rec.IsA("LLVM_EnumAttr"), record: rec}
	e.LLVMScope = llvmName(m, rec, "llvmClassName", "the name of LLVM's enum")
	e.Counterparts = counterparts(m, rec, "enumerants")
	if !e.IsNumber && has(m, rec, "unsupported") {
		e.Unsupported = counterparts(m, rec, "unsupported")
	}
	return e
}

func counterparts(m *ods.Model, rec *tablegen.Record, field string) []string {
	var names []string
	for _, c := range ods.Defs(rec, field) {
		names = append(names, llvmName(m, c, "llvmEnumerant", "the name of LLVM's enumerator"))
	}
	return names
}
