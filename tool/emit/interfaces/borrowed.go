package interfaces

import (
	"strconv"
	"strings"
)

// How a class borrows a type N from the namespace of a base, and changes the meaning of no name:
//
// C++ has one way to use a name that may not be declared, the call N(probe) in a template.
// Where N means nothing, that finds a friend of the probe, which gives OdsMissing. The call is
// tried in the lender's namespace, and beside the class. Only if N is a type there and means
// nothing here does the class get it, as an alias in an empty base.

// lenderScope is the namespace, inside a lender's, that has the questions about its names.
func (e *emitter) lenderScope(lender int) string {
	return "odsLends" + strconv.Itoa(lender) + strings.ReplaceAll(e.QualifiedName(), "::", "_")
}

// hidingMacros keeps the includer's macros from the names, which may turn out to be some.
func (e *emitter) hidingMacros(names []string, body func()) {
	for _, name := range names {
		e.Line(`#pragma push_macro("`, name, `")`)
		e.Line("#undef ", name)
	}
	body()
	for _, name := range names {
		e.Line(`#pragma pop_macro("`, name, `")`)
	}
}

// writeLookup declares functions for isMissing.
func (e *emitter) writeLookup(name string) {
	e.Line("template <typename OdsProbe> static auto odsFind", name, "(OdsProbe odsProbe) -> decltype(", name, "(odsProbe));")
	e.Line("static void odsFind", name, "(...);")
}

// isMissing is the condition that the name means nothing to the class that has its lookup.
func isMissing(class, name, lender string) string {
	return "::std::is_same_v<decltype(" + class + "odsFind" + name + "(" + lender + "odsHidden::OdsArgument())), " + lender + "odsHidden::OdsMissing>"
}

// writeLenders finds, at global scope, which of the names are types of their lenders.
func (e *emitter) writeLenders() {
	for i, lender := range e.Lenders {
		e.Namespace(lender.Namespace+"::"+e.lenderScope(i), func() {
			e.hidingMacros(lender.Names, func() {
				e.Namespace("odsHidden", func() {
					e.Line("struct OdsMissing {};")
					e.Class("struct OdsArgument", func() {
						for _, name := range lender.Names {
							e.Line("friend OdsMissing ", name, "(OdsArgument);")
						}
					})
				})
				e.Line("struct OdsNothing {};")
				e.Line("template <typename OdsType, typename OdsProbe> OdsType *odsPointerTo(OdsProbe);")
				for _, name := range lender.Names {
					e.writeLoan(name)
				}
			})
		})
	}
}

// writeLoan writes the template OdsLoan, which adds the name to a class if it is wanted and is a type.
func (e *emitter) writeLoan(name string) {
	alias := "OdsAlias" + name
	e.Line("template <typename OdsType, typename OdsBase> struct ", alias, " : OdsBase { using ", name, " = OdsType; };")
	e.Class("struct OdsLookup"+name, func() { e.writeLookup(name) })
	// The base declares the name if nothing else does, so that the class can use it.
	e.Class("struct OdsLoan"+name+" : ::std::conditional_t<"+isMissing("OdsLookup"+name+"::", name, "")+", "+alias+"<void, OdsNothing>, OdsNothing>", func() {
		e.Line("template <typename OdsProbe> static auto odsPointer(OdsProbe odsProbe) -> decltype(odsPointerTo<", name, ">(odsProbe));")
		e.Line("static void *odsPointer(...);")
		e.Line("using OdsFound = ::std::remove_pointer_t<decltype(odsPointer(0))>;")
		e.Line("template <bool odsIsWanted, typename OdsBase> using OdsAddTo = ::std::conditional_t<odsIsWanted && !::std::is_void_v<OdsFound>, ",
			alias, "<OdsFound, OdsBase>, OdsBase>;")
	})
}

// writeBorrowed writes a class that sees what the interface's does, and gives the base with the aliases.
func (e *emitter) writeBorrowed() string {
	class, last := "OdsBorrowedBy"+e.Name, ""
	e.Class("struct "+class+" : "+e.base, func() {
		asked := map[string]bool{}
		for i, lender := range e.Lenders {
			scope := lender.Namespace + "::" + e.lenderScope(i) + "::"
			if i == 0 {
				last = scope + "OdsNothing"
			}
			e.hidingMacros(lender.Names, func() {
				for _, name := range lender.Names {
					if !asked[name] {
						e.writeLookup(name)
					}
					asked[name] = true
					next := "OdsUpTo" + strconv.Itoa(i) + name
					e.Line("using ", next, " = ", scope, "OdsLoan", name, "::OdsAddTo<", isMissing("", name, scope), ", ", last, ">;")
					last = next
				}
			})
		}
	})
	return class + "::" + last
}
