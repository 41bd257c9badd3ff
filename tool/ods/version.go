package ods

import (
	"maps"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// CheckVersion reports whether the records mean what they do in the supported MLIR.
func (m *Model) CheckVersion() bool {
	for _, mark := range mlir.Marks {
		if class := m.mlirClass(mark.Has); class != nil && m.Records.Class(mark.Lacks) == nil {
			m.Report.Errorf(class.Pos(), "this file is from MLIR %s (it has no class '%s'), and odsgen supports only MLIR %s",
				mark.Version, mark.Lacks, mlir.Version).Notef(0, mlir.OtherVersionAdvice)
			return false
		}
	}
	before := m.Report.ErrorCount()
	for _, name := range slices.Sorted(maps.Keys(mlir.CoreFields)) {
		if class := m.mlirClass(name); class != nil {
			m.checkNewFields(class)
		}
	}
	return m.Report.ErrorCount() == before
}

// mlirClass finds a class, unless it is the user's own.
func (m *Model) mlirClass(name string) *tablegen.Record {
	if class := m.Records.Class(name); class != nil && m.isMLIRs(class.Pos()) {
		return class
	}
	return nil
}

func (m *Model) checkNewFields(class *tablegen.Record) {
	known := ""
	for _, c := range append(class.Superclasses(), class) {
		known += " " + mlir.CoreFields[c.Name()] + " "
	}
	for _, field := range class.FieldNames() {
		if !strings.Contains(known, " "+field+" ") && !m.isNewInBase(class, field) {
			m.refuseUses(class, field)
		}
	}
}

func (m *Model) isNewInBase(class *tablegen.Record, field string) bool {
	return slices.ContainsFunc(class.Superclasses(), func(base *tablegen.Record) bool {
		_, isCore := mlir.CoreFields[base.Name()]
		return isCore && base.Value(field) != nil
	})
}

// refuseUses reports the user's records that set a field which odsgen would ignore.
func (m *Model) refuseUses(class *tablegen.Record, field string) {
	for _, rec := range m.Records.DerivedFrom(class.Name()) {
		if m.usersPos(rec) == 0 || !isSet(rec.Value(field), class.Value(field)) {
			continue
		}
		pos := rec.FieldPos(field)
		if m.isMLIRs(pos) {
			pos = m.usersPos(rec)
		}
		m.Report.Errorf(pos, "field '%s' of class '%s' is not in MLIR %s, the only version that odsgen supports", field, class.Name(), mlir.Version).
			Notef(class.FieldPos(field), "it is declared here").Notef(0, mlir.OtherVersionAdvice)
	}
}

// isSet compares a value with the class's. Where that depends on template
// arguments, anything but an empty value counts.
func isSet(value, initial tablegen.Value) bool {
	switch initial.(type) {
	case tablegen.Unset, tablegen.Bit, tablegen.Int, *tablegen.Bits, *tablegen.String, *tablegen.List, *tablegen.Dag, *tablegen.Record:
		return value.String() != initial.String()
	}
	return !slices.Contains([]string{"?", "0", `""`, "[{}]", "[]", "(ins)"}, value.String())
}

// NoteOtherVersion adds a hint to the first error that TableGen found in one of MLIR's own files.
func NoteOtherVersion(report *diag.Report, files *diag.FileSet) {
	for _, d := range report.Diagnostics() {
		if d.Severity == diag.Error && isMLIRsFile(files.File(d.Pos)) {
			d.Notef(0, "odsgen supports only MLIR %s; %s", mlir.Version, mlir.OtherVersionAdvice)
			return
		}
	}
}
