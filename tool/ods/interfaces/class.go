package interfaces

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Definition is an interface whose C++ is to be generated. One that is
// only listed as a trait may be written by hand, and needs none of this.
type Definition struct {
	*Interface
	Kind Kind
	MLIR *mlir.Profile
	// Order is the place of the definition in its file. Bases come first.
	Order int
	// Bases are all the interfaces that this one derives from, each after its own.
	Bases []Base

	ExtraDeclaration, ExtraSharedDeclaration, ExtraTraitDeclaration cxxsrc.Snippet
	ExtraClassOf                                                    cxxsrc.Snippet
	// Verify is the body of an op interface's verifier, if it has one.
	Verify            cxxsrc.Snippet
	VerifyWithRegions bool
}

// A Base is an interface that another derives from.
type Base struct {
	*Definition
	// Inherited are the methods that no interface in between declares again.
	Inherited []*Method
}

// Placeholder is the name by which snippets know the op, attribute or type.
func (k Kind) Placeholder() string { return "_" + strings.ToLower(string(k)) }

// Definitions is All for the generators of C++, with their checks.
func Definitions(m *ods.Model, kind Kind) []*Definition {
	r := interfaceReader{Model: m, kind: kind, classes: map[*tablegen.Record]*Definition{}}
	var classes []*Definition
	for _, iface := range All(m, kind) {
		classes = append(classes, r.class(iface.record))
	}
	names := m.NewScope("C++ class")
	for _, class := range InDefinitionOrder(classes) {
		names.Declare(class.key(), ods.DefinedAt(class.record))
		r.check(class)
	}
	return classes
}

// InDefinitionOrder returns a copy of the classes, sorted by their Order.
func InDefinitionOrder(classes []*Definition) []*Definition {
	return slices.SortedFunc(slices.Values(classes), func(a, b *Definition) int { return a.Order - b.Order })
}

// key is the same for all records that stand for one C++ class.
func (i *Interface) key() string { return strings.TrimPrefix(i.QualifiedName(), "::") }

type interfaceReader struct {
	*ods.Model
	kind Kind
	// classes holds nil for a record that is being read.
	classes map[*tablegen.Record]*Definition
}

func (r *interfaceReader) class(rec *tablegen.Record) *Definition {
	if class, ok := r.classes[rec]; ok {
		return class
	}
	r.classes[rec] = nil
	class := &Definition{
		Interface:              Read(r.Model, rec),
		Kind:                   r.kind,
		MLIR:                   r.MLIR,
		Order:                  rec.ID(),
		ExtraDeclaration:       r.Snippet(rec, "extraClassDeclaration"),
		ExtraSharedDeclaration: r.Snippet(rec, "extraSharedClassDeclaration"),
		ExtraTraitDeclaration:  r.Snippet(rec, "extraTraitClassDeclaration"),
		ExtraClassOf:           r.Snippet(rec, "extraClassOf"),
	}
	if r.kind == OpInterface {
		class.Verify, class.VerifyWithRegions = r.Snippet(rec, "verify"), ods.Bool(rec, "verifyWithRegions")
	}
	if r.kind != DialectInterface {
		r.addBases(class)
		r.inheritMethods(class)
	}
	r.classes[rec] = class
	return class
}

func (r *interfaceReader) addBases(class *Definition) {
	added := map[string]bool{}
	add := func(base *Definition) {
		if !added[base.key()] {
			added[base.key()] = true
			class.Bases = append(class.Bases, Base{Definition: base})
		}
	}
	for _, rec := range ods.Defs(class.record, "baseInterfaces") {
		if !rec.IsA(r.kind.Class()) {
			r.Report.Errorf(class.record.Pos(), "the base %s of interface '%s' must be of class %s too", ods.Describe(rec), class.Name, r.kind.Class())
		} else if base := r.class(rec); base == nil {
			r.Report.Errorf(class.record.Pos(), "interface '%s' derives from itself", class.Name)
		} else {
			for _, indirect := range base.Bases {
				add(indirect.Definition)
			}
			add(base)
		}
	}
}

// inheritMethods gives the class each method of its bases once. As in C++, a
// derived interface's method hides its base's.
func (r *interfaceReader) inheritMethods(class *Definition) {
	if len(class.Bases) == 0 {
		return
	}
	owners := map[string]*Definition{}
	for _, method := range class.Methods {
		owners[method.signature()] = class
	}
	for i := range slices.Backward(class.Bases) {
		base := &class.Bases[i]
		for _, method := range base.Methods {
			signature := method.signature()
			if owner := owners[signature]; owner == nil {
				owners[signature] = base.Definition
				base.Inherited = append(base.Inherited, method)
			} else if owner != base.Definition && !owner.derivesFrom(base.Definition) {
				r.Report.Errorf(class.record.Pos(), "interface '%s' inherits '%s' from both '%s' and '%s'; declare the method in '%[1]s' too",
					class.Name, signature, base.Name, owner.Name)
			}
		}
	}
}

func (c *Definition) derivesFrom(other *Definition) bool {
	return slices.ContainsFunc(c.Bases, func(base Base) bool { return base.key() == other.key() })
}

// signature tells overloads apart, by their types as written.
func (m *Method) signature() string {
	types := make([]string, len(m.Params))
	for i, param := range m.Params {
		types[i] = strings.TrimSpace(param.Type)
	}
	return m.Name + "(" + strings.Join(types, ", ") + ")"
}
