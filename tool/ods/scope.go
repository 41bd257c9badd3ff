package ods

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods/snippet"
)

// CheckIdentifier reports a name that C++ does not allow; what is such as "a method".
func (m *Model) CheckIdentifier(name, what string, pos diag.Pos) {
	if snippet.IsKeyword(name) {
		m.Report.Errorf(pos, "'%s' is a C++ keyword, and cannot be the name of %s", name, what)
	} else if !snippet.IsIdentifier(name) {
		m.Report.Errorf(pos, "'%s' is not a C++ identifier, and cannot be the name of %s", name, what)
	}
}

// A Scope holds names that must differ.
type Scope struct {
	report *diag.Report
	what   string
	first  map[string]diag.Pos
}

// NewScope returns an empty scope for names of one sort, such as "parameter".
func (m *Model) NewScope(what string) *Scope {
	return &Scope{m.Report, what, map[string]diag.Pos{}}
}

// Declare adds a name, or reports that it is taken and returns false.
func (s *Scope) Declare(name string, pos diag.Pos) bool {
	first, taken := s.first[name]
	if !taken {
		s.first[name] = pos
	} else if d := s.report.Errorf(pos, "duplicate %s '%s'", s.what, name); first != pos {
		d.Notef(first, "the first is here")
	}
	return !taken
}
