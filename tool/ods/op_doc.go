package ods

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An OpDoc is what the documentation says of an op. Only the Op's names, texts
// and variables are read: a mistake that concerns its C++ alone is no error here.
type OpDoc struct {
	*Op
	// Syntax is the assembly format as it was written.
	Syntax string
	// A name may come more than once.
	TraitNames, InterfaceNames, EffectNames []string
}

// OpDoc reads a record of class Op for documentation.
func (m *Model) OpDoc(rec *tablegen.Record) *OpDoc {
	defer m.About("op", rec).End()
	doc := &OpDoc{Op: m.newOp(rec), Syntax: Code(rec, "assemblyFormat")}
	if m.readVars(doc.Op) {
		m.inferResults(doc.Op)
	}
	for _, t := range doc.Traits {
		doc.addTrait(t)
	}
	return doc
}

// addTrait names a trait after its def or, if it has none, its C++ class.
func (doc *OpDoc) addTrait(t *Trait) {
	rec := t.record
	name, class := rec.Name(), strings.TrimSuffix(strings.TrimSuffix(String(rec, "trait"), "::Trait"), "::Impl")
	if rec.Anonymous() {
		name = class
	}
	switch {
	case t.Kind == PredicateTrait:
	case t.Kind != InterfaceTrait:
		doc.TraitNames = append(doc.TraitNames, name)
	case rec.IsA("SideEffectsTraitBase"):
		doc.InterfaceNames = append(doc.InterfaceNames, name+" ("+class+")")
		doc.EffectNames = append(doc.EffectNames, describeEffects(rec))
	default:
		doc.InterfaceNames = append(doc.InterfaceNames, name)
	}
}

func describeEffects(trait *tablegen.Record) string {
	short := func(name string) string { return strings.TrimPrefix(strings.TrimPrefix(name, "::"), "mlir::") }
	var effects []string
	for _, effect := range Defs(trait, "effects") {
		effects = append(effects, short(String(effect, "effect"))+" on "+String(effect, "resource"))
	}
	return short(String(trait, "baseEffectName")) + "{" + strings.Join(effects, ", ") + "}"
}
