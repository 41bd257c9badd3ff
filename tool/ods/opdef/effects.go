package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An EffectSet is what one getEffects method reports.
type EffectSet struct {
	BaseEffect, Interface string
	Effects               []Effect
}

// An Effect is one side effect of an op.
type Effect struct {
	Class, Resource string
	Stage           int64
	OnFullRegion    bool
	// On is an operand, a result or a symbol attribute. It is nil for an effect of
	// the op as a whole.
	On *Var
	// Parameters gives an attribute for each instance, unless it is empty.
	Parameters cxxsrc.Snippet
	Record     *tablegen.Record
}

func (op *Op) collectEffects(m *ods.Model) {
	setOf := func(rec *tablegen.Record, iface string) *EffectSet {
		base := ods.String(rec, "baseEffectName")
		i := slices.IndexFunc(op.Effects, func(s EffectSet) bool { return s.BaseEffect == base })
		if i < 0 {
			i, op.Effects = len(op.Effects), append(op.Effects, EffectSet{BaseEffect: base, Interface: iface})
		}
		return &op.Effects[i]
	}
	for _, t := range op.Traits {
		if t.Record.IsA("SideEffectsTraitBase") {
			set := setOf(t.Record, t.CppName)
			for _, rec := range ods.Defs(t.Record, "effects") {
				set.add(m, rec, nil)
			}
		}
	}
	for _, v := range slices.Concat(op.Arguments, op.Results) {
		for _, rec := range v.decorators {
			if rec.IsA("SideEffect") && (v.Type != nil || v.Attr != nil && v.Attr.IsSymbolRef) {
				setOf(rec, ods.Qualify(ods.String(rec, "cppNamespace"), ods.String(rec, "interfaceTrait"))).add(m, rec, v)
			}
		}
	}
}

func (s *EffectSet) add(m *ods.Model, rec *tablegen.Record, on *Var) {
	var parameters cxxsrc.Snippet
	if m.MLIR.Has(mlir.EffectParameters) && ods.Has(rec, "parameters") {
		parameters = m.Snippet(rec, "parameters")
	}
	s.Effects = append(s.Effects, Effect{ods.String(rec, "effect"), ods.String(rec, "resource"), ods.Int(rec, "stage"), ods.Bool(rec, "effectOnFullRegion"), on, parameters, rec})
}
