package op

// This file splits an output's ops into shards or partitions, and prints the functions that register them.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A File is the ops of a .td file, and how its outputs divide them.
type File struct {
	All []*opdef.Op
	// Shards is a number of sections. Otherwise Partition may name the only ops to generate.
	Shards    int
	Partition string
	// RegistrationName stands for the dialect's class in the names of the functions that register the ops.
	RegistrationName string
}

// Ops returns those that the outputs have classes for.
func (f File) Ops() []*opdef.Op {
	if f.Partition == "" {
		return f.All
	}
	return slices.DeleteFunc(slices.Clone(f.All), func(op *opdef.Op) bool { return op.Partition() != f.Partition })
}

// Sections names the macros under which the definitions are.
func (f File) Sections() []string {
	if f.Shards < 2 {
		return []string{"GET_OP_CLASSES"}
	}
	sections := make([]string, f.Shards)
	for i := range sections {
		sections[i] = "GET_OP_DEFS_" + strconv.Itoa(i)
	}
	return sections
}

// registered lists the dialects that get functions.
func (f File) registered() (dialects []*ods.Dialect) {
	for _, op := range f.Ops() {
		d := op.Dialect
		if !d.MLIR.Has(mlir.DialectsRegisterOps) && (f.Shards > 1 || f.Partition != "") {
			return []*ods.Dialect{d}
		}
		if d.RegistersOps && !slices.Contains(dialects, d) {
			dialects = append(dialects, d)
		}
	}
	return dialects
}

// parts lists the shards or the partitions of a dialect.
func (f File) parts(d *ods.Dialect) (parts []string) {
	for i := 0; i < f.Shards && f.Shards > 1; i++ {
		parts = append(parts, strconv.Itoa(i))
	}
	if f.Partition == "" {
		return parts
	}
	for _, op := range f.All {
		if op.Dialect == d {
			parts = append(parts, op.Partition())
		}
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

func (f File) function(d *ods.Dialect, part string) string {
	return d.RegistrationFunction(f.RegistrationName) + cxxsrc.UpperCamel(part)
}

func (f File) head(d *ods.Dialect, part string) string {
	return "void " + f.function(d, part) + "([[maybe_unused]] " + d.ClassName + " *dialect)"
}

func (f File) declareFunctions(w *cxx.Writer) {
	for _, d := range f.registered() {
		w.Namespace(d.Namespace, func() {
			w.Line("class ", d.ClassName, ";")
			for _, part := range append([]string{""}, f.parts(d)...) {
				w.Line(f.head(d, part), ";")
			}
		})
	}
}

// defineFunctions writes the function of one part. The first part also has the one that calls them all.
func (f File) defineFunctions(w *cxx.Writer, part string, ops []*opdef.Op) {
	for _, d := range f.registered() {
		w.Namespace(d.Namespace, func() {
			w.Block(f.head(d, part), func() {
				for _, op := range ops {
					name := op.QualifiedName()
					if d.MLIR.Has(mlir.DialectsRegisterOps) {
						if op.Dialect != d {
							continue
						}
						// A name inside the dialect's namespace may hide the op's.
						name = "::" + strings.TrimPrefix(name, "::")
					}
					w.Line("::mlir::RegisteredOperationName::insert<", name, ">(*dialect);")
				}
			})
			if parts := f.parts(d); parts != nil && parts[0] == part {
				w.Block(f.head(d, ""), func() {
					for _, part := range parts {
						w.Line(f.function(d, part), "(dialect);")
					}
				})
			}
		})
	}
}

// writeSections splits the definitions evenly over the shards, which are compiled apart.
func (f File) writeSections(w *output) {
	ops, sections := f.Ops(), f.Sections()
	for i, section := range sections {
		left, part := len(sections)-i, f.Partition
		if len(sections) > 1 {
			part = strconv.Itoa(i)
		}
		size := (len(ops) + left - 1) / left
		w.Section(section, func() {
			define(w, ops[:size])
			f.defineFunctions(&w.Writer, part, ops[:size])
		})
		ops = ops[size:]
	}
}
