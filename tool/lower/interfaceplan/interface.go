// Package interfaceplan decides the members of an interface's Concept, and how its
// models fill them in.
package interfaceplan

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// A Plan is the C++ of one op, attribute or type interface.
type Plan struct {
	*interfaces.Definition
	// Concrete is the template parameter for a class that implements the interface.
	Concrete string
	// Slots are the function pointers of the Concept, one per method.
	Slots   []*Slot
	Bases   []Base
	Lenders []Lender
	// ModelsFirst is set if the models come before the classes of the file. Otherwise
	// their bodies are inline, which spares every includer a second declaration of each.
	ModelsFirst bool
}

// A Slot is a method's member of the Concept.
type Slot struct {
	*interfaces.Method
	// Member is the method's name, with a number added for an overload.
	Member string
	// External is the name under which external models implement it.
	External string
	// Overload says how to find an external model's method under Name, if External is another.
	Overload Overload
	// IsShared is set if the classes that keep the default share one function for it.
	IsShared bool
	// Omitted says what a FallbackModel does if the user's model leaves the method out.
	Omitted Omission
}

// An Omission is what comes of a method that a user's model does not have.
type Omission uint8

// The outcomes. FallbackModel's own static method has the name that it calls, so the
// compiler finds that one, and must be asked if it did.
const (
	DoesNotCompile Omission = iota
	UsesDefault
	Aborts // there is no default that can do without the class of the op, attribute or type
)

// An Overload is a way to tell that a model has a method.
type Overload uint8

// The ways.
const (
	NoOverload  Overload = iota
	ByCall               // it takes the arguments
	BySignature          // it has just those parameters: the arguments may convert to another's
)

// A Base is an interface that another derives from.
type Base struct {
	*interfaces.Definition
	// Member is the derived Concept's pointer to this interface's.
	Member    string
	Inherited []*Slot
}

// Of plans the interfaces of one file.
func Of(definitions []*interfaces.Definition) []*Plan {
	plans, modelsFirst := make([]*Plan, len(definitions)), needsModelsFirst(definitions)
	for i, d := range definitions {
		p := &Plan{Definition: d, Concrete: "Concrete" + string(d.Kind), ModelsFirst: modelsFirst}
		members := memberNames{}
		p.Slots = members.slots(d)
		for _, base := range d.Bases {
			inherited := slices.DeleteFunc(memberNames{}.slots(base.Definition), func(slot *Slot) bool { return !slices.Contains(base.Inherited, slot.Method) })
			p.Bases = append(p.Bases, Base{base.Definition, members.unique("impl" + base.Name), inherited})
		}
		p.findLenders()
		p.planOmissions()
		if !modelsFirst {
			p.shareDefaults()
		}
		plans[i] = p
	}
	return plans
}

// memberNames hands out the names of a Concept's members. Users' external models
// spell them out, so the numbering is part of the API.
type memberNames map[string]bool

func (taken memberNames) unique(name string) string {
	for taken[name] {
		name += "_" + strconv.Itoa(len(taken))
	}
	taken[name] = true
	return name
}

func (taken memberNames) slots(d *interfaces.Definition) []*Slot {
	slots := make([]*Slot, len(d.Methods))
	for i, method := range d.Methods {
		slot := &Slot{Method: method, Member: taken.unique(method.Name), External: method.Name}
		slots[i] = slot
		if d.MLIR.Has(mlir.OverloadedExternalModels) || slot.Member == method.Name {
			continue
		}
		slot.External = slot.Member
		if slices.ContainsFunc(slots[:i], func(other *Slot) bool { return other.Name == method.Name && other.Member == method.Name }) {
			slot.Overload = ByCall
			if slices.ContainsFunc(d.Methods, func(other *interfaces.Method) bool {
				return other != method && other.Name == method.Name && len(other.Params) == len(method.Params)
			}) {
				slot.Overload = BySignature
			}
		}
	}
	return slots
}
