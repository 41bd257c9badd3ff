package ods

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// TraitKind says what a trait turns into.
type TraitKind uint8

// The kinds of trait.
const (
	NativeTrait    TraitKind = iota // a C++ base class
	InterfaceTrait                  // a base class that also registers an interface
	PredicateTrait                  // a condition for the verifier
	InternalTrait                   // an instruction to the generator
)

// A Trait is one trait of an op, attribute or type.
type Trait struct {
	Kind TraitKind
	// CppName is the qualified name of the class template. A predicate has none.
	CppName string
	// IsStructural traits are verified before an op's own invariants.
	IsStructural bool
	// What a native trait adds to each class that has it.
	ExtraDeclaration, ExtraDefinition string
	// Predicate is set for a PredicateTrait.
	Predicate *Constraint
	// Interface is set where ODS defines the interface.
	Interface *Interface
	// Declared are the interface's methods that the class declares itself, and
	// Inherited those whose default it takes over. Both are empty unless the trait
	// is a DeclareInterfaceMethods.
	Declared, Inherited []*Method

	record *tablegen.Record
}

// Traits reads a list of traits: nested lists are flattened, repeats dropped, and
// base interfaces put before those that derive from them.
func (m *Model) Traits(rec *tablegen.Record, field string) []*Trait {
	var traits []*Trait
	var seen []*tablegen.Record
	var add func(list []*tablegen.Record)
	add = func(list []*tablegen.Record) {
		for _, def := range list {
			if slices.Contains(seen, def) {
				continue
			}
			if seen = append(seen, def); def.IsA("TraitList") {
				add(Defs(def, "traits"))
			} else {
				add(Defs(def, "baseInterfaces"))
				traits = append(traits, m.traits.get(def, m.readTrait))
			}
		}
	}
	add(Defs(rec, field))
	return traits
}

func (m *Model) readTrait(rec *tablegen.Record) *Trait {
	t := &Trait{record: rec, CppName: Qualify(String(rec, "cppNamespace"), String(rec, "trait"))}
	switch {
	case rec.IsA("PredTrait"):
		t.Kind, t.CppName, t.Predicate = PredicateTrait, "", m.Constraint(rec)
	case rec.IsA("GenInternalTrait"):
		t.Kind = InternalTrait
	case rec.IsA("InterfaceTrait"):
		t.Kind = InterfaceTrait
		if rec.IsA("Interface") {
			t.Interface = m.Interface(rec)
		}
	case rec.IsA("NativeTrait"):
		t.IsStructural = rec.IsA("StructuralOpTrait")
		t.ExtraDeclaration = String(rec, "extraConcreteClassDeclaration")
		t.ExtraDefinition = String(rec, "extraConcreteClassDefinition")
	default:
		m.Report.Errorf(rec.Pos(), "trait %s is not a native, interface or predicate trait", Describe(rec))
	}
	if t.Interface != nil && rec.IsA("DeclareInterfaceMethods") {
		overridden := Strings(rec, "alwaysOverriddenMethods")
		for _, method := range t.Interface.Methods {
			switch {
			case method.Body != "":
			case method.DefaultBody != "" && !slices.Contains(overridden, method.Name):
				t.Inherited = append(t.Inherited, method)
			default:
				t.Declared = append(t.Declared, method)
			}
		}
		m.checkOverridden(t, overridden)
	}
	return t
}

// checkOverridden warns of a misspelt method. Other unknown names are common and harmless.
func (m *Model) checkOverridden(t *Trait, names []string) {
	if len(names) == 0 {
		return
	}
	methods := make([]string, len(t.Interface.Methods))
	for i, method := range t.Interface.Methods {
		methods[i] = method.Name
	}
	for _, name := range names {
		if slices.Contains(methods, name) {
			continue
		}
		alike := slices.DeleteFunc(slices.Clone(methods), func(method string) bool { return len(method) < len(name)-1 || len(method) > len(name)+1 })
		if hint := diag.DidYouMean(name, alike); hint != "" {
			m.Report.Warningf(FirstPos(m.mentionPos(t.record, name), t.record.Pos()), "interface '%s' has no method '%s'%s", t.Interface.Name, name, hint)
		}
	}
}

// CheckInterfaceKinds reports the interfaces whose methods could not be called on what a record defines.
func (m *Model) CheckInterfaceKinds(rec *tablegen.Record, traits []*Trait, want InterfaceKind) {
	for _, t := range traits {
		if t.Interface == nil || len(t.Interface.Methods) == 0 || t.record.IsA(want.class()) {
			continue
		}
		for _, kind := range [...]InterfaceKind{OpInterface, AttrInterface, TypeInterface} {
			if t.record.IsA(kind.class()) {
				m.Report.Errorf(rec.Pos(), "'%s' is of class %s, and %s needs one of class %s", t.Interface.Name, kind.class(), Describe(rec), want.class())
			}
		}
	}
}
