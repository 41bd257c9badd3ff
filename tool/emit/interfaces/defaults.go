package interfaces

import (
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/interfaceplan"
)

// A specialisation of a shared default for one class would never be called, so it must
// not compile: the default is a member of a base that all traits share, and Model's
// method is a template.

// writeSharedDefaults writes the traits' base, which has the defaults and the shared functions.
//
// A class keeps a default if its only method of that name is a member of that base.
func (e *emitter) writeSharedDefaults(slots []*interfaceplan.Slot) {
	class := e.Name + "InterfaceDefaults"
	e.Line("template <typename = void>") // so that nothing is instantiated until it is used
	e.Class("struct "+class, func() {
		for _, slot := range slots {
			e.function(cxx.Declare(slot.ReturnType, slot.Name)+paramsWithDefaults(slot.Method)+e.qualifier, cxx.Code(slot.DefaultBody))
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

// sharedChoice is what a Model's constructor puts in a member that may have a shared function.
func (e *emitter) sharedChoice(slot *interfaceplan.Slot) string {
	class := e.Name + "InterfaceShared<>"
	return "decltype(" + class + "::odsOwner<" + class + "::odsMethod_" + slot.Member + ", " + e.Concrete + ">(0))::" + slot.Member
}
