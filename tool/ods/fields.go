package ods

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// The readers below give a zero value for a field that is unset. To read a field that
// the record lacks is a mistake in odsgen's idea of MLIR, and must not pass for "false".

// A MissingField is what a reader panics with. Model.Run reports it.
type MissingField struct {
	Record *tablegen.Record
	Name   string
}

// Value reads a field of any type.
func Value(rec *tablegen.Record, field string) tablegen.Value {
	value := rec.Value(field)
	if value != nil {
		return value
	}
	if bit, removed := mlir.RemovedBits[field]; removed {
		return tablegen.Bit(bit)
	}
	panic(MissingField{rec, field})
}

// Has is for a field that any record may declare, whatever its classes.
func Has(rec *tablegen.Record, field string) bool { return rec.Value(field) != nil }

// Run calls read, which ends early with an error if it reads a field that is not there.
func (m *Model) Run(read func()) {
	defer func() {
		cause := recover()
		if missing, ok := cause.(MissingField); ok {
			m.Report.Errorf(missing.Record.Pos(), "internal error: %s has no field '%s', which it has in MLIR %d", Describe(missing.Record), missing.Name, m.MLIR.Version()).
				Notef(0, mlir.TblgenAdvice)
		} else if cause != nil {
			panic(cause)
		}
	}()
	read()
}

// String reads a string or code field.
func String(rec *tablegen.Record, field string) string {
	text, _ := OptionalString(rec, field)
	return text
}

// OptionalString is String, and also reports whether the field is set.
func OptionalString(rec *tablegen.Record, field string) (string, bool) {
	if s, ok := Value(rec, field).(*tablegen.String); ok {
		return s.Text, true
	}
	return "", false
}

// Code reads a string field without the white space around it.
func Code(rec *tablegen.Record, field string) string {
	return strings.TrimSpace(String(rec, field))
}

// Snippet reads a field of C++ without the white space around it.
func (m *Model) Snippet(rec *tablegen.Record, field string) cxxsrc.Snippet {
	text := String(rec, field)
	s := cxxsrc.Plain(strings.TrimSpace(text))
	if s.IsEmpty() {
		return s
	}
	start := strings.Index(text, s.Text[:1])
	if strings.Contains(s.Text[strings.LastIndexByte(s.Text, '\n')+1:], "//") && strings.Contains(text[start+len(s.Text):], "\n") {
		s.Text += "\n" // or the comment would swallow what follows
	}
	// A class of MLIR may paste some text before the user's, as CPred does a parenthesis.
	firstLine, _, _ := strings.Cut(s.Text, "\n")
	value, lineEnd := Value(rec, field).(*tablegen.String), start+len(firstLine)
	for offset := start; s.Origins == nil && offset < lineEnd; offset = max(offset+1, value.PieceEnd(offset)) {
		s.Origins = m.Part(rec, field, s.Text, offset).Origins
		if s.Origins != nil && offset > start {
			origin := &s.Origins[0]
			origin.Pos -= diag.Pos(min(offset-start, origin.File.Position(origin.Pos).Column-1))
		}
	}
	return s
}

// Part makes a snippet of C++ that stands at an offset in a string field.
func (m *Model) Part(rec *tablegen.Record, field, text string, offset int) cxxsrc.Snippet {
	return m.snippetAt(rec, text, TextPos(rec, field, offset))
}

// Literal makes a snippet of a string within a field, such as an argument of a dag.
func (m *Model) Literal(rec *tablegen.Record, s *tablegen.String) cxxsrc.Snippet {
	return m.snippetAt(rec, s.Text, FirstPos(s.PosAt(0), rec.Pos()))
}

func (m *Model) snippetAt(rec *tablegen.Record, text string, pos diag.Pos) cxxsrc.Snippet {
	s := cxxsrc.Plain(text)
	if file := m.Records.File(pos); file != nil && !isMLIRsFile(file) {
		s.Origins = []cxxsrc.Origin{{File: file, Pos: pos, Record: strings.Trim(Describe(rec), "'")}}
	}
	return s
}

// Int reads an int, bit or bits field.
func Int(rec *tablegen.Record, field string) int64 {
	n, _ := tablegen.AsInt(Value(rec, field))
	return n
}

// Bool reads a bit field.
func Bool(rec *tablegen.Record, field string) bool { return Int(rec, field) != 0 }

// Def reads a field that holds a record.
func Def(rec *tablegen.Record, field string) *tablegen.Record {
	def, _ := Value(rec, field).(*tablegen.Record)
	return def
}

// Defs reads a list of records.
func Defs(rec *tablegen.Record, field string) []*tablegen.Record {
	return listOf[*tablegen.Record](rec, field)
}

// Strings reads a list of strings.
func Strings(rec *tablegen.Record, field string) []string {
	var texts []string
	for _, s := range listOf[*tablegen.String](rec, field) {
		texts = append(texts, s.Text)
	}
	return texts
}

func listOf[T tablegen.Value](rec *tablegen.Record, field string) []T {
	list, ok := Value(rec, field).(*tablegen.List)
	if !ok || len(list.Elems) == 0 {
		return nil
	}
	elems := make([]T, 0, len(list.Elems))
	for _, value := range list.Elems {
		if elem, ok := value.(T); ok {
			elems = append(elems, elem)
		}
	}
	return elems
}

// RequiredString reads a string field, and reports it if it is not set.
func (m *Model) RequiredString(rec *tablegen.Record, field string) string {
	text, ok := OptionalString(rec, field)
	if !ok {
		m.Report.Errorf(rec.Pos(), "%s needs a value for '%s'", Describe(rec), field)
	}
	return text
}

// DagArgs reads the arguments of a dag field, and reports it if its operator is
// not the named def, such as "ins".
func (m *Model) DagArgs(rec *tablegen.Record, field, operator string) []tablegen.DagArg {
	dag, ok := Value(rec, field).(*tablegen.Dag)
	if !ok {
		return nil
	}
	if op, ok := dag.Op.(*tablegen.Record); !ok || op.Name() != operator {
		m.Report.Errorf(FirstPos(dag.Pos, rec.Pos()), "expected '%s' at the start of this list, not '%s'", operator, dag.Op)
		return nil
	}
	if len(dag.Args) > maxDagArgs {
		m.Report.Errorf(FirstPos(dag.Pos, rec.Pos()), "this list has more than the limit of %d entries", maxDagArgs)
		return nil
	}
	return dag.Args
}

// TextPos locates an offset in a string field, as closely as is known.
func TextPos(rec *tablegen.Record, field string, offset int) diag.Pos {
	if s, ok := Value(rec, field).(*tablegen.String); ok {
		return FirstPos(s.PosAt(offset), rec.FieldPos(field), rec.Pos())
	}
	return rec.Pos()
}

// FirstPos returns the first of the positions that is known.
func FirstPos(positions ...diag.Pos) diag.Pos {
	for _, pos := range positions {
		if pos != 0 {
			return pos
		}
	}
	return 0
}

// Describe names a record in a message. An anonymous one goes by its class.
func Describe(rec *tablegen.Record) string {
	if classes := rec.DirectSuperclasses(); rec.Anonymous() && len(classes) > 0 {
		return "'" + classes[0].Name() + "<...>'"
	}
	return "'" + rec.Name() + "'"
}

// Inherits reports whether rec has a field as the class sets it, with no let since.
func (m *Model) Inherits(rec *tablegen.Record, class, field string) bool {
	return rec.IsA(class) && rec.FieldPos(field) == m.Records.Class(class).FieldPos(field)
}

// DescribeValue names any value in a message.
func DescribeValue(value tablegen.Value) string {
	if rec, ok := value.(*tablegen.Record); ok {
		return Describe(rec)
	}
	return "'" + value.String() + "'"
}
