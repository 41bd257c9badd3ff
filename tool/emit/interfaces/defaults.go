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
//
// A specialisation for one class would then never be called, so it must not compile:
// the default is a member of a base that all traits share, and Model's method a template.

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
	namesakes := map[string]int{}
	for _, method := range e.Methods {
		perClass[method.Name] = true
		namesakes[method.Name]++
	}
	for name := range cxxsrc.Names(extras) {
		if !name.Qualified && !name.IsScope && !cxxsrc.IsKeyword(name.Text) {
			perClass[name.Text] = true
			if name.Depth == 0 {
				namesakes[name.Text]++ // it may be an overload
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(e.Slots), func(slot interfaces.Slot) bool {
		if slot.IsStatic || slot.Body != "" || slot.DefaultBody == "" || strings.Contains(slot.DefaultBody, "$") || namesakes[slot.Name] > 1 {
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

// writeSharedDefaults writes the traits' base, which has the defaults and the shared functions.
//
// A class keeps a default if its only method of that name is a member of that base.
func (e *emitter) writeSharedDefaults(slots []interfaces.Slot) {
	class := e.Name + "InterfaceDefaults"
	e.Line("template <typename = void>") // so that nothing is instantiated until it is used
	e.Class("struct "+class, func() {
		for _, slot := range slots {
			e.function(cxx.Declare(slot.ReturnType, slot.Name)+paramsWithDefaults(slot.Method)+e.qualifier, slot.DefaultBody)
		}
	})
	e.Line("template <typename OdsBase = ", class, "<>>")
	e.Class("struct "+e.Name+"InterfaceShared", func() {
		e.Line("template <typename F> static ", e.Name, "InterfaceShared odsInBase(F OdsBase::*);")
		e.Line("template <template <typename> class M, typename T> static auto odsOwner(int) -> decltype(odsInBase(M<T>()));")
		e.Line("template <template <typename> class M, typename T> static ", e.traits, "::Model<T> odsOwner(...);")
		for _, slot := range slots {
			e.Line("template <typename T> using odsMethod_", slot.Member, " = decltype(&T::", slot.Name, ");")
			e.Line("static ", cxx.Declare(slot.ReturnType, slot.Member), params(slot.Method, "const "+e.traits+"::Concept *", e.handle),
				" { return OdsBase().", slot.Name, arguments(slot.Method), "; }")
		}
	})
}

// sharedChoices gives, for the members that may have a shared function, what a Model's constructor puts there.
func (e *emitter) sharedChoices(slots []interfaces.Slot) map[string]string {
	class, choices := e.Name+"InterfaceShared<>", make(map[string]string, len(slots))
	for _, slot := range slots {
		choices[slot.Member] = "decltype(" + class + "::odsOwner<" + class + "::odsMethod_" + slot.Member + ", " + e.concrete + ">(0))::" + slot.Member
	}
	return choices
}
