// Package deprecation finds the uses of defs that derive from ODS's class
// Deprecated.
package deprecation

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Check reports each named def that uses a deprecated one, as an error or as a
// warning.
func Check(records *tablegen.Records, isError bool, report *diag.Report) {
	f := finder{reasons: map[*tablegen.Record]string{}, found: map[*tablegen.Record][]*tablegen.Record{}}
	for _, def := range records.DerivedFrom("Deprecated") {
		if reason, ok := def.Value("odsDeprecated").(*tablegen.String); ok {
			f.reasons[def] = reason.Text
		}
	}
	if len(f.reasons) == 0 {
		return
	}
	reportf := report.Warningf
	if isError {
		reportf = report.Errorf
	}
	for def := range records.DefsInOrder() {
		if def.Anonymous() {
			continue
		}
		for _, used := range f.inFields(def) {
			if used.Anonymous() {
				reportf(def.Pos(), "'%s' uses a deprecated def: %s", def.Name(), f.reasons[used]).Notef(used.Pos(), "the def is made here")
			} else {
				reportf(def.Pos(), "'%s' uses the deprecated def '%s': %s", def.Name(), used.Name(), f.reasons[used])
			}
		}
	}
}

type finder struct {
	reasons map[*tablegen.Record]string
	// The results of through are in found. Nearly all are empty, and are in isClean instead, by ID.
	found   map[*tablegen.Record][]*tablegen.Record
	isClean []bool
}

func (f *finder) inFields(def *tablegen.Record) (uses []*tablegen.Record) {
	for value := range def.Values() {
		uses = f.appendUses(uses, value)
	}
	return uses
}

func (f *finder) appendUses(uses []*tablegen.Record, value tablegen.Value) []*tablegen.Record {
	switch value := value.(type) {
	case *tablegen.List:
		for _, element := range value.Elems {
			uses = f.appendUses(uses, element)
		}
	case *tablegen.Dag:
		uses = f.appendUses(uses, value.Op)
		for _, arg := range value.Args {
			uses = f.appendUses(uses, arg.Value)
		}
	case *tablegen.Record:
		if id := value.ID(); id >= len(f.isClean) || !f.isClean[id] {
			uses = appendNew(uses, f.through(value)...)
		}
	}
	return uses
}

// through lists the deprecated defs that one uses by holding def.
func (f *finder) through(def *tablegen.Record) []*tablegen.Record {
	uses, known := f.found[def]
	if known {
		return uses
	}
	id := def.ID()
	f.isClean = append(f.isClean, make([]bool, max(0, id+1-len(f.isClean)))...)
	f.isClean[id] = true // for now, since it may refer to itself
	if _, deprecated := f.reasons[def]; deprecated {
		uses = append(uses, def)
	}
	// A named def answers for its own uses.
	if def.Anonymous() {
		uses = appendNew(uses, f.inFields(def)...)
	}
	if len(uses) > 0 {
		f.isClean[id], f.found[def] = false, uses
	}
	return uses
}

func appendNew(uses []*tablegen.Record, more ...*tablegen.Record) []*tablegen.Record {
	for _, def := range more {
		if !slices.Contains(uses, def) {
			uses = append(uses, def)
		}
	}
	return uses
}
