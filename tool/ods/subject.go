package ods

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Subject is a record that is being read. The diagnostics that arise meanwhile
// are about it, wherever their cause is written.
type Subject struct {
	model  *Model
	noun   string
	record *tablegen.Record
	mark   int
}

// About starts a subject, as in: defer m.About("op", rec).End().
func (m *Model) About(noun string, rec *tablegen.Record) Subject {
	return Subject{m, noun, rec, m.Report.Len()}
}

// End ties the diagnostics to the record, except those of the subjects within.
func (s Subject) End() {
	for _, d := range s.model.Report.Since(s.mark) {
		if s.model.placed == nil {
			s.model.placed = map[*diag.Diagnostic]bool{}
		}
		if !s.model.placed[d] {
			s.model.placed[d] = true
			s.place(d)
		}
	}
}

// place moves a caret out of MLIR's files, and notes how the record came about.
func (s Subject) place(d *diag.Diagnostic) {
	m, locs := s.model, s.record.Locs()
	if own := m.usersPos(s.record); own != 0 && m.isMLIRs(d.Pos) {
		d.Notef(d.Pos, "the error arises here")
		d.Pos = own
	}
	name := "this " + s.noun
	if !s.record.Anonymous() {
		name = s.noun + " " + Describe(s.record)
	}
	// All that a record inherits is written before it.
	if d.Pos < locs[0] || m.Records.File(d.Pos) != m.Records.File(locs[0]) {
		noteOnce(d, locs[0], "in "+name)
	}
	for _, defm := range locs[1:] {
		noteOnce(d, defm, name+" comes from this defm")
	}
}

func noteOnce(d *diag.Diagnostic, pos diag.Pos, message string) {
	if pos != d.Pos && !slices.ContainsFunc(d.Notes, func(n diag.Note) bool { return n.Pos == pos }) {
		d.Notef(pos, "%s", message)
	}
}

// DefinedAt tells apart the records of one multiclass: it is the outermost defm, or else the def.
func DefinedAt(rec *tablegen.Record) diag.Pos {
	locs := rec.Locs()
	return locs[len(locs)-1]
}

// usersPos is where the user's files first take part in making a record, or 0.
func (m *Model) usersPos(rec *tablegen.Record) diag.Pos {
	return FirstPos(slices.DeleteFunc(rec.Locs(), m.isMLIRs)...)
}

// isMLIRs reports whether pos is in one of the files that all dialects build on.
func (m *Model) isMLIRs(pos diag.Pos) bool { return isMLIRsFile(m.Records.File(pos)) }

func isMLIRsFile(f *diag.File) bool {
	if f == nil || f.IncludedFrom == 0 {
		return false
	}
	parent, dir := path.Split(path.Dir(filepath.ToSlash(f.Name)))
	return path.Base(parent) == "mlir" && (dir == "IR" || dir == "Interfaces" || dir == "Pass")
}

// MentionPos finds where the user wrote a name that ends up in a record, whole
// or as a placeholder. Equal anonymous records are one, so it may be in an earlier use.
func (m *Model) MentionPos(rec *tablegen.Record, name string) diag.Pos {
	seen := map[*tablegen.Record]bool{}
	for queue := []tablegen.Value{rec}; len(queue) > 0; queue = queue[1:] {
		switch value := queue[0].(type) {
		case *tablegen.String:
			offset := strings.Index(value.Text, "$"+name) + 1
			if pos := value.PosAt(offset); (offset > 0 || value.Text == name) && pos != 0 && !m.isMLIRs(pos) {
				return pos
			}
		case *tablegen.List:
			queue = append(queue, value.Elems...)
		case *tablegen.Record:
			if !seen[value] {
				seen[value], queue = true, slices.AppendSeq(queue, value.Values())
			}
		}
	}
	return 0
}
