package pyplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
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
	mod := &OpModule{Dialect: dialect, Bound: Names{}, MLIR: m.MLIR}
	if !checkDialect(m, dialect) {
		return mod
	}
	if isExtension {
		if mod.Extends = "_" + dialect + "_ops_gen"; !isModuleName(mod.Extends) {
			m.Report.Errorf(0, "Python cannot import '%s', the module of the dialect that -dialect-extension extends", mod.Extends)
		}
	}
	for _, rec := range m.Records.DerivedFrom("Op") {
		if owner := ods.Def(rec, "opDialect"); owner != nil && ods.String(owner, "name") == dialect {
			if def := opdef.ReadSignature(m, rec); def != nil {
				mod.Ops = append(mod.Ops, &Op{Def: def})
			}
		}
	}
	mod.nameOps()
	hints := newHinter(m)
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

func checkDialect(m *ods.Model, name string) bool {
	var defined []string
	for _, rec := range m.Records.DerivedFrom("Dialect") {
		defined = append(defined, ods.String(rec, "name"))
	}
	switch choices := strings.Join(defined, ", "); {
	case name == "":
		m.Report.Errorf(0, "-gen-python-op-bindings needs -bind-dialect, with one of the dialects defined (%s)", choices)
	case !slices.Contains(defined, name):
		m.Report.Warningf(0, "-bind-dialect=%s names none of the dialects defined (%s), so the module has no ops%s", name, choices, diag.DidYouMean(name, defined))
	}
	return name != ""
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
