// Package upstream holds what Gazelle knows of MLIR without its files on disk:
// the classes and their kinds, and the labels that provide the files.
package upstream

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

// docs/versions.md says how ./tabulate writes this.
//
//go:embed mlir.tsv
var tableText string

// Table describes the supported versions of MLIR, taken together.
type Table struct {
	Classes map[string]Class // those that derive from a class with a kind
	Files   map[string]*File // by include path
	// Dialects gives the name of the dialect that a def defines.
	Dialects map[string]string
	// PassGroups holds each X for which MLIR has a function registerXPasses.
	PassGroups map[string]bool
}

// Class is one of MLIR's TableGen classes.
type Class struct {
	Kinds Kind
	Files []string // more than one if it moved between versions
	// Dialect names the dialect that the class fixes, if it does.
	Dialect string
}

// File is one of MLIR's .td files.
type File struct {
	// Kinds are those of the defs in it and in the files that it includes.
	Kinds    Kind
	Includes []string
}

// MLIR returns the shipped table.
var MLIR = sync.OnceValue(func() *Table { return parseTable(tableText) })

func parseTable(text string) *Table {
	t := &Table{Classes: map[string]Class{}, Files: map[string]*File{}, Dialects: map[string]string{}, PassGroups: map[string]bool{}}
	for line := range strings.Lines(text) {
		var columns [5]string
		copy(columns[:], strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		var kinds Kind
		for name := range strings.FieldsSeq(columns[2]) {
			kinds |= kindNamed(name)
		}
		switch name := columns[1]; columns[0] {
		case "class":
			t.Classes[name] = Class{Kinds: kinds, Files: strings.Fields(columns[3]), Dialect: columns[4]}
		case "file":
			t.Files[name] = &File{Kinds: kinds, Includes: strings.Fields(columns[3])}
		case "dialect":
			t.Dialects[name] = columns[4]
		case "passes":
			t.PassGroups[name] = true
		}
	}
	return t
}

// AddClosure adds to seen the file and every file that it includes.
func (t *Table) AddClosure(include string, seen map[string]bool) {
	if file := t.Files[include]; file != nil && !seen[include] {
		seen[include] = true
		for _, next := range file.Includes {
			t.AddClosure(next, seen)
		}
	}
}

// HasDialect reports whether MLIR has a dialect of this name.
func (t *Table) HasDialect(name string) bool {
	return slices.Contains(slices.Collect(maps.Values(t.Dialects)), name)
}
