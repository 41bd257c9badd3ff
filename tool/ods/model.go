// Package ods turns the records of MLIR's Operation Definition Specification
// into a typed, checked model. Every ODS error arises here, so that emitters only
// print. It has what all families share; each has a package below this one.
package ods

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Model reads records on demand and reports their mistakes. What it returns is
// fit to emit only if the report has no errors. It is not safe for concurrent use.
type Model struct {
	Records *tablegen.Records
	Report  *diag.Report
	MLIR    *mlir.Profile

	placed    map[*diag.Diagnostic]bool // by a Subject
	depth     int
	pastLimit bool

	conditions  cache[cxxsrc.Snippet]
	constraints cache[*Constraint]
	types       cache[*Type]
	attrs       cache[*Attr]
	properties  cache[*Property]
	dialects    cache[*Dialect]
	others      map[any]any // for Once, a cache by a nil pointer to its type
}

// NewModel returns a model of records that reports to report.
func NewModel(records *tablegen.Records, request mlir.Request, report *diag.Report) *Model {
	return &Model{Records: records, Report: report, MLIR: Profile(records, request), others: map[any]any{}}
}

// A cache makes sure that a record is read, and its mistakes reported, once.
type cache[T any] map[*tablegen.Record]T

func (c *cache[T]) get(rec *tablegen.Record, read func(*tablegen.Record) T) T {
	value, ok := (*c)[rec]
	if !ok {
		value = read(rec)
		if *c == nil {
			*c = cache[T]{}
		}
		(*c)[rec] = value
	}
	return value
}

// Once calls read for a record the first time that a T is wanted of it.
func Once[T any](m *Model, rec *tablegen.Record, read func(*Model, *tablegen.Record) T) T {
	c, ok := m.others[(*T)(nil)].(*cache[T])
	if !ok {
		c = &cache[T]{}
		m.others[(*T)(nil)] = c
	}
	return c.get(rec, func(rec *tablegen.Record) T { return read(m, rec) })
}

// Qualify puts name in a C++ namespace, which may be empty.
func Qualify(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "::" + name
}

// DefinedHere lists the main file's defs of a class.
func (m *Model) DefinedHere(class string) []*tablegen.Record {
	return slices.DeleteFunc(slices.Clone(m.Records.DerivedFrom(class)), func(rec *tablegen.Record) bool {
		return !m.Records.InMainFile(rec.Pos())
	})
}
