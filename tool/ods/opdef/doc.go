package opdef

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Doc is what the documentation says of an op. Only the Op's names, texts
// and variables are read: a mistake that concerns its C++ alone is no error here.
type Doc struct {
	*Op
	// Syntax is the assembly format as it was written.
	Syntax string
	// A name may come more than once.
	TraitNames, InterfaceNames, EffectNames []string
}

// ReadDoc reads a record of class Op for documentation.
func ReadDoc(m *ods.Model, rec *tablegen.Record) *Doc {
	defer m.About("op", rec).End()
	doc := &Doc{Op: newOp(m, rec), Syntax: ods.Code(rec, "assemblyFormat")}
	if readVars(m, doc.Op) {
		inferResults(m, doc.Op)
	}
	for _, t := range doc.Traits {
		doc.addTrait(t)
	}
	return doc
}

// addTrait names a trait after its def or, if it has none, its C++ class.
func (doc *Doc) addTrait(t *trait.Trait) {
	rec := t.Record
	if t.Kind == trait.Predicate {
		return
	}
	name, class := rec.Name(), strings.TrimSuffix(strings.TrimSuffix(ods.String(rec, "trait"), "::Trait"), "::Impl")
	if rec.Anonymous() {
		name = class
	}
	switch {
	case t.Kind != trait.Interface:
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
	for _, effect := range ods.Defs(trait, "effects") {
		effects = append(effects, short(ods.String(effect, "effect"))+" on "+ods.String(effect, "resource"))
	}
	return short(ods.String(trait, "baseEffectName")) + "{" + strings.Join(effects, ", ") + "}"
}
