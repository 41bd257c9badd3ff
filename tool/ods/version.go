package ods

import (
	"maps"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// schema is the mlir.Schema of some records.
type schema struct{ *tablegen.Records }

// own returns rec, unless it is the user's.
func (s schema) own(rec *tablegen.Record) *tablegen.Record {
	if rec != nil && isMLIRsFile(s.File(rec.Pos())) {
		return rec
	}
	return nil
}

func (s schema) HasClass(name string) bool { return s.own(s.Class(name)) != nil }

func (s schema) HasDef(name string) bool { return s.own(s.Def(name)) != nil }

func (s schema) HasField(class, field string) bool { return Has(s.Class(class), field) }

// Profile finds out which MLIR the records are from. They need not be complete.
func Profile(records *tablegen.Records, request mlir.Request) *mlir.Profile {
	profile := mlir.Detect(schema{records}, request)
	return &profile
}

// CheckVersion reports whether the records mean what m.MLIR says. It also returns
// the words for the fields that are new to odsgen.
func (m *Model) CheckVersion() (newFields []string, ok bool) {
	s := schema{m.Records}
	if class, why := mlir.TooOld(s); class != "" {
		m.Report.Errorf(s.Class(class).Pos(), "%s", why).Notef(0, mlir.TblgenAdvice)
		return nil, false
	}
	var refusal *diag.Diagnostic
	before := m.Report.ErrorCount()
	for _, name := range slices.Sorted(maps.Keys(mlir.CoreFields)) {
		class := s.own(s.Class(name))
		if class == nil {
			continue
		}
		for _, field := range newFieldsOf(class) {
			word := mlir.FieldWord(name, field, class.Value(field).String())
			newFields = append(newFields, word)
			switch {
			case m.MLIR.Accepts(word):
				m.refuseUses(class, field)
			case refusal == nil:
				refusal = m.Report.Errorf(class.FieldPos(field),
					"this MLIR is newer than odsgen: field '%s' of class '%s' is not in MLIR %s, and even its default may change the generated code",
					field, name, mlir.Supported)
			default:
				refusal.Notef(class.FieldPos(field), "field '%s' of class '%s' is new too", field, name)
			}
		}
	}
	if refusal != nil {
		adviseWaysOn(refusal)
	} else if doubt := m.MLIR.Doubt(); doubt != "" {
		m.Report.Warningf(0, "%s", doubt).Notef(0, mlir.ConformanceAdvice)
	}
	return newFields, m.Report.ErrorCount() == before
}

// NewerBit reads a field that came with a feature. Without that, a field of this name is the user's own.
func (m *Model) NewerBit(f mlir.Feature, rec *tablegen.Record, field string) bool {
	return m.MLIR.Has(f) && Has(rec, field) && Bool(rec, field)
}

func adviseWaysOn(d *diag.Diagnostic) { d.Notef(0, mlir.TblgenAdvice).Notef(0, mlir.ConformanceAdvice) }

// newFieldsOf lists the fields that no version has, but for those that a core superclass has too.
func newFieldsOf(class *tablegen.Record) []string {
	known, bases := strings.Fields(mlir.CoreFields[class.Name()]+" "+mlir.MainFields[class.Name()]+" "+mlir.IncludesField), coreBases(nil, class)
	return slices.DeleteFunc(class.FieldNames(), func(field string) bool {
		return slices.Contains(known, field) || slices.ContainsFunc(bases, func(base *tablegen.Record) bool { return Has(base, field) })
	})
}

// coreBases adds the nearest core superclasses, which have the fields of the others.
func coreBases(bases []*tablegen.Record, class *tablegen.Record) []*tablegen.Record {
	for _, base := range class.DirectSuperclasses() {
		if _, isCore := mlir.CoreFields[base.Name()]; isCore {
			bases = append(bases, base)
		} else {
			bases = coreBases(bases, base)
		}
	}
	return bases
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
		m.Report.Errorf(pos, "field '%s' of class '%s' is not in MLIR %s, and only its default is vouched for", field, class.Name(), mlir.Supported).
			Notef(class.FieldPos(field), "it is declared here").Notef(0, mlir.TblgenAdvice)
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
			d.Notef(0, "odsgen supports MLIR %s; %s", mlir.Supported, mlir.TblgenAdvice)
			return
		}
	}
}
