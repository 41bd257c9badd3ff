package interfaces

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// Most methods of a large interface have a default such as "return false;", which
// most classes keep. Those classes' Concepts all point at one function, where each
// would otherwise instantiate the default and a model's method that calls it.

// sharedDefaults lists the slots whose default does the same for every class.
func (e *emitter) sharedDefaults() []interfaces.Slot {
	extras := e.ExtraTraitDeclaration + "\n" + e.ExtraSharedDeclaration
	if strings.Contains(extras, "#include") {
		return nil
	}
	// These may mean something else, or nothing, outside the trait of one class.
	perClass := map[string]bool{
		"this": true, "static": true, "thread_local": true, "verifyTrait": true, "verifyRegionTrait": true,
		e.concrete: true, e.Name + "Trait": true,
	}
	for _, method := range e.Methods {
		perClass[method.Name] = true
	}
	for name := range cxxsrc.Names(extras) {
		if !name.Qualified && !name.IsScope && !cxxsrc.IsKeyword(name.Text) {
			perClass[name.Text] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(e.Slots), func(slot interfaces.Slot) bool {
		if slot.IsStatic || slot.Body != "" || slot.DefaultBody == "" || strings.Contains(slot.DefaultBody, "$") {
			return true
		}
		for name := range cxxsrc.Names(slot.DefaultBody) {
			isParam := func(p ods.Param) bool { return p.Name == name.Text }
			if !name.Qualified && perClass[name.Text] && !slices.ContainsFunc(slot.Params, isParam) {
				return true
			}
		}
		return false
	})
}

// writeSharedDefaults writes the shared functions. For each of their members, it
// returns what a Model's constructor puts there.
//
// A class keeps a default if its only method of that name is a member of the trait.
func (e *emitter) writeSharedDefaults() map[string]string {
	slots := e.sharedDefaults()
	if len(slots) == 0 {
		return nil
	}
	class, choices := e.Name+"InterfaceDefaults", make(map[string]string, len(slots))
	e.Line("template <typename = void>") // so that nothing is instantiated until it is used
	e.Class("struct "+class, func() {
		e.Line("template <typename T, typename F> static ", class, " odsInTrait(F ", e.Name, "Trait<T>::*);")
		e.Line("template <template <typename> class M, typename T> static auto odsOwner(int) -> decltype(odsInTrait<T>(M<T>()));")
		e.Line("template <template <typename> class M, typename T> static ", e.traits, "::Model<T> odsOwner(...);")
		for _, slot := range slots {
			e.Line("template <typename T> using odsMethod_", slot.Member, " = decltype(&T::", slot.Name, ");")
			receiver := []string{"const " + e.traits + "::Concept *", e.handle}
			e.function("static "+cxx.Declare(slot.ReturnType, slot.Member)+params(slot.Method, receiver...), slot.DefaultBody)
			choices[slot.Member] = "decltype(" + class + "<>::odsOwner<" + class + "<>::odsMethod_" + slot.Member + ", " + e.concrete + ">(0))::" + slot.Member
		}
	})
	return choices
}
