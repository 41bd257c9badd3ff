// Package encoding is the checked model of how a dialect's attributes and types
// are laid out in bytecode, as BytecodeBase.td describes it. Its C++ has no
// placeholders left: it names "context", "reader", "writer", the value that is
// being written and the members' variables.
package encoding

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Table has the encodings of all of a dialect's attributes, or of its types.
type Table struct {
	// Kind is "Attribute" or "Type", and Value is the variable that holds one.
	Kind, Value string
	// IsEmpty is set if no code is in use or reserved.
	IsEmpty bool
	// WriteCanFail is set if the function that writes one class returns a LogicalResult.
	WriteCanFail bool
	// Classes are in the order in which a writer tries them.
	Classes []Class
}

// A Class is a C++ class with its encodings, of which a writer takes the first that fits.
type Class struct {
	CppType   string
	Encodings []Encoding
}

// An Encoding is one layout of an attribute or type.
type Encoding struct {
	Name string
	// Code comes first in the bytecode, and tells the encodings apart.
	Code int
	// Predicate says whether the encoding fits the value. It may be empty.
	Predicate cxxsrc.Snippet
	Reader    *Reader
	Writes    []Write

	pos diag.Pos
}

// Tables reads the two tables of a dialect. Its name may be empty if there is only
// one. The result is nil after some errors.
func Tables(m *ods.Model, dialect string) []Table {
	attributes, types := m.Records.DerivedFrom("DialectAttributes"), m.Records.DerivedFrom("DialectTypes")
	dialect, ok := selectDialect(m.Report, slices.Concat(attributes, types), dialect)
	if !ok {
		return nil
	}
	return []Table{readTable(m, attributes, dialect, "Attribute"), readTable(m, types, dialect, "Type")}
}

func selectDialect(report *diag.Report, lists []*tablegen.Record, name string) (string, bool) {
	if len(lists) == 0 {
		report.Errorf(0, "-gen-bytecode needs a def of DialectAttributes or DialectTypes, from mlir/IR/BytecodeBase.td")
		return "", false
	}
	var names []string
	for _, list := range lists {
		names = append(names, ods.String(list, "dialect"))
	}
	slices.Sort(names)
	names = slices.Compact(names)
	pos := slices.MaxFunc(lists, func(a, b *tablegen.Record) int { return a.ID() - b.ID() }).Pos()
	switch choices := strings.Join(names, ", "); {
	case name == "" && len(names) == 1:
		return names[0], true
	case name == "":
		report.Errorf(pos, "several dialects have encodings (%s); choose one with -bytecode-dialect", choices)
	case slices.Contains(names, name):
		return name, true
	default:
		report.Errorf(pos, "-bytecode-dialect=%s names none of the dialects with encodings (%s)%s", name, choices, diag.DidYouMean(name, names))
	}
	return "", false
}

func readTable(m *ods.Model, lists []*tablegen.Record, dialect, kind string) Table {
	table := Table{Kind: kind, Value: strings.ToLower(kind), IsEmpty: true, WriteCanFail: m.MLIR.Has(mlir.BytecodeWriteResult)}
	l := lowering{Model: m, value: table.Value}
	byType := map[string][]Encoding{}
	dialects, names := m.NewScope("list of "+table.Value+"s for dialect"), m.NewScope("encoding")
	for _, list := range lists {
		if ods.String(list, "dialect") != dialect || !dialects.Declare(dialect, list.Pos()) {
			continue
		}
		for code, rec := range ods.Defs(list, "elems") {
			table.IsEmpty = false
			if rec.Name() != "ReservedOrDead" && names.Declare(rec.Name(), ods.FirstPos(list.FieldPos("elems"), list.Pos())) {
				cppType := l.cppType(rec)
				byType[cppType] = append(byType[cppType], l.encoding(rec, code))
			}
		}
	}
	// The order of the names decides between a class and its subclass, and so is a
	// part of the format.
	for _, cppType := range slices.Sorted(maps.Keys(byType)) {
		encodings := byType[cppType]
		slices.SortFunc(encodings, func(a, b Encoding) int { return cmp.Compare(a.Name, b.Name) })
		for _, e := range encodings {
			if e.Predicate.IsEmpty() && len(encodings) > 1 && cppType != "" {
				m.Report.Errorf(e.pos, "'%s' needs a printerPredicate, since '%s' has several encodings", e.Name, cppType)
			}
		}
		table.Classes = append(table.Classes, Class{cppType, encodings})
	}
	return table
}
