package ods

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// CheckIdentifier reports a name that C++ does not allow; what is such as "a method".
func (m *Model) CheckIdentifier(name, what string, pos diag.Pos) {
	if cxxsrc.IsKeyword(name) {
		m.Report.Errorf(pos, "'%s' is a C++ keyword, and cannot be the name of %s", name, what)
	} else if !cxxsrc.IsIdentifier(name) {
		m.Report.Errorf(pos, "'%s' is not a C++ identifier, and cannot be the name of %s", name, what)
	}
}

// CheckNamespace reports a record whose cppNamespace C++ does not allow.
func (m *Model) CheckNamespace(rec *tablegen.Record) {
	namespace := String(rec, "cppNamespace")
	for name := range strings.SplitSeq(namespace, "::") {
		if name = strings.TrimSpace(name); name != "" && (!cxxsrc.IsIdentifier(name) || cxxsrc.IsKeyword(name)) {
			m.Report.Errorf(TextPos(rec, "cppNamespace", strings.Index(namespace, name)), "'%s' cannot be the name of a C++ namespace; set another cppNamespace", name)
		}
	}
}

// CheckSnippet reports the placeholders of a field that nothing replaces.
func (m *Model) CheckSnippet(rec *tablegen.Record, field, hint string, bound ...string) {
	for offset, name := range cxxsrc.LivePlaceholders(String(rec, field)) {
		if strings.HasPrefix(name, "_") && !slices.Contains(bound, name) {
			m.Report.Errorf(TextPos(rec, field, offset), "'$%s' has no meaning here; %s", name, hint)
		}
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
