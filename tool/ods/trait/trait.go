// Package trait reads the traits of ops, attributes and types.
package trait

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Kind says what a trait turns into.
type Kind uint8

// The kinds of trait.
const (
	Native    Kind = iota // a C++ base class
	Interface             // a base class that also registers an interface
	Predicate             // a condition for the verifier
	Internal              // an instruction to the generator
)

// A Trait is one trait of an op, attribute or type.
type Trait struct {
	Kind Kind
	// CppName is the qualified name of the class template. A predicate has none.
	CppName string
	// IsStructural traits are verified before an op's own invariants.
	IsStructural bool
	// What a native trait adds to each class that has it.
	ExtraDeclaration, ExtraDefinition cxxsrc.Snippet
	// Needs are the traits that must come before this one.
	Needs []*tablegen.Record
	// Predicate is set for the kind Predicate.
	Predicate *ods.Constraint
	// Interface is set where ODS defines the interface.
	Interface *interfaces.Interface
	// Declared are the interface's methods that the class declares itself, and
	// Inherited those whose default it takes over. Both are empty unless the trait
	// is a DeclareInterfaceMethods.
	Declared, Inherited []*interfaces.Method

	Record *tablegen.Record
}

// List reads a list of traits: nested lists are flattened, repeats dropped, and
// base interfaces put before those that derive from them.
func List(m *ods.Model, rec *tablegen.Record, field string) []*Trait {
	var traits []*Trait
	var seen []*tablegen.Record
	var add func(list []*tablegen.Record)
	add = func(list []*tablegen.Record) {
		for _, def := range list {
			if slices.Contains(seen, def) {
				continue
			}
			if seen = append(seen, def); def.IsA("TraitList") {
				add(ods.Defs(def, "traits"))
				continue
			}
			if def.IsA("Interface") {
				add(ods.Defs(def, "baseInterfaces"))
			}
			traits = append(traits, Read(m, def))
		}
	}
	add(ods.Defs(rec, field))
	return traits
}

// Read reads a record of class Trait.
func Read(m *ods.Model, rec *tablegen.Record) *Trait { return ods.Once(m, rec, read) }

func read(m *ods.Model, rec *tablegen.Record) *Trait {
	t := &Trait{Record: rec}
	if rec.IsA("NativeTrait") || rec.IsA("GenInternalTrait") {
		t.CppName = ods.String(rec, "trait")
	}
	if rec.IsA("NativeTrait") {
		t.CppName = ods.Qualify(ods.String(rec, "cppNamespace"), t.CppName)
	}
	if ods.Has(rec, "dependentTraits") { // each class of op trait declares its own
		t.Needs = ods.Defs(rec, "dependentTraits")
	}
	switch {
	case rec.IsA("PredTrait"):
		t.Kind, t.CppName, t.Predicate = Predicate, "", m.Constraint(rec)
	case rec.IsA("GenInternalTrait"):
		t.Kind = Internal
	case rec.IsA("InterfaceTrait"):
		t.Kind = Interface
		if rec.IsA("Interface") {
			t.Interface = interfaces.Read(m, rec)
		}
	case rec.IsA("NativeTrait"):
		t.IsStructural = rec.IsA("StructuralOpTrait")
		t.ExtraDeclaration = m.Snippet(rec, "extraConcreteClassDeclaration")
		t.ExtraDefinition = m.Snippet(rec, "extraConcreteClassDefinition")
	default:
		m.Report.Errorf(rec.Pos(), "trait %s is not a native, interface or predicate trait", ods.Describe(rec))
	}
	if t.Interface != nil && rec.IsA("DeclareInterfaceMethods") {
		overridden := ods.Strings(rec, "alwaysOverriddenMethods")
		for _, method := range t.Interface.Methods {
			switch {
			case !method.Body.IsEmpty():
			case !method.DefaultBody.IsEmpty() && !slices.Contains(overridden, method.Name):
				t.Inherited = append(t.Inherited, method)
			default:
				t.Declared = append(t.Declared, method)
			}
		}
		checkOverridden(m, t, overridden)
	}
	return t
}

// checkOverridden warns of a misspelt method. Other unknown names are common and harmless.
func checkOverridden(m *ods.Model, t *Trait, names []string) {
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
			m.Report.Warningf(ods.FirstPos(m.MentionPos(t.Record, name), t.Record.Pos()), "interface '%s' has no method '%s'%s", t.Interface.Name, name, hint)
		}
	}
}

// CheckInterfaceKinds reports the interfaces whose methods could not be called on what a record defines.
func CheckInterfaceKinds(m *ods.Model, rec *tablegen.Record, traits []*Trait, want interfaces.Kind) {
	for _, t := range traits {
		if t.Interface == nil || len(t.Interface.Methods) == 0 || t.Record.IsA(want.Class()) {
			continue
		}
		for _, kind := range [...]interfaces.Kind{interfaces.OpInterface, interfaces.AttrInterface, interfaces.TypeInterface} {
			if t.Record.IsA(kind.Class()) {
				m.Report.Errorf(rec.Pos(), "'%s' is of class %s, and %s needs one of class %s", t.Interface.Name, kind.Class(), ods.Describe(rec), want.Class())
			}
		}
	}
}
