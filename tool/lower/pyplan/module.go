package pyplan

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/python"
)

// An OpModule has the bindings of one dialect's ops.
type OpModule struct {
	Dialect string
	// Extends is the sibling module that has the dialect's class, or "" if this one does.
	Extends string
	Ops     []*Op
	// Bound has every name that comes from the records, in any scope. Each may hide one of Python's.
	Bound Names
	MLIR  *mlir.Profile
}

// Ops plans the module for a dialect, or for more ops of a dialect that has one.
func Ops(m *ods.Model, dialect string, isExtension bool) *OpModule {
	d := python.ReadDialect(m, dialect, isExtension)
	mod := &OpModule{Dialect: d.Name, Extends: d.Extends, Bound: Names{}, MLIR: d.MLIR}
	for _, def := range d.Ops {
		mod.Ops = append(mod.Ops, &Op{Def: def})
	}
	mod.nameOps()
	hints := &hinter{d}
	for _, op := range mod.Ops {
		op.plan(hints)
		for _, p := range op.Params {
			mod.Bound[p.Name], mod.Bound[p.FunctionName] = true, true
		}
		for _, a := range op.Accessors {
			mod.Bound[a.Name] = true
		}
	}
	return mod
}

// nameOps gives classes the first choice of names, then functions, then adaptors.
func (mod *OpModule) nameOps() {
	name := func(choose func(*Op) *string) {
		names := make([]*string, len(mod.Ops))
		for i, op := range mod.Ops {
			names[i] = choose(op)
		}
		mod.Bound.claimAll(names)
	}
	name(func(op *Op) *string {
		op.Class = identifier(op.Def.ClassName)
		return &op.Class
	})
	name(func(op *Op) *string {
		_, mnemonic, _ := strings.Cut(op.Def.Name, ".")
		op.Function = apiName(mnemonic)
		return &op.Function
	})
	if mod.MLIR.Has(mlir.PythonAdaptors) {
		name(func(op *Op) *string {
			op.Adaptor = op.Class + "Adaptor"
			return &op.Adaptor
		})
	}
}
