// Package ods turns the records of MLIR's Operation Definition Specification
// into a typed, checked model. Every ODS error arises here, so that emitters only
// print.
package ods

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Model reads records on demand and reports their mistakes. What it returns is
// fit to emit only if the report has no errors. It is not safe for concurrent use.
type Model struct {
	Records *tablegen.Records
	Report  *diag.Report

	placed    map[*diag.Diagnostic]bool // by a Subject
	depth     int
	pastLimit bool

	conditions  cache[string]
	constraints cache[*Constraint]
	types       cache[*Type]
	attrs       cache[*Attr]
	properties  cache[*Property]
	traits      cache[*Trait]
	interfaces  cache[*Interface]
	enums       cache[*Enum]
	dialects    cache[*Dialect]
	ops         cache[*Op]
}

// NewModel returns a model of records that reports to report.
func NewModel(records *tablegen.Records, report *diag.Report) *Model {
	return &Model{Records: records, Report: report}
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

// Qualify puts name in a C++ namespace, which may be empty.
func Qualify(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "::" + name
}
