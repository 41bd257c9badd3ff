package interfaces

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/interfaceplan"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// writeClass writes the class through which callers use the interface.
func (e *emitter) writeClass() {
	bases := "public " + e.base
	if e.Lenders != nil {
		bases += ", public " + e.writeBorrowed()
	}
	e.Class("class "+e.Name+" : "+bases, func() {
		e.Label("public:")
		e.Line("using ", e.base, "::", strings.TrimPrefix(e.baseTemplate, "::mlir::"), ";")
		e.Line("template <typename ", e.Concrete, "> struct Trait : public detail::", e.Name, "Trait<", e.Concrete, "> {};")
		e.declareMembers(e.Definition, e.Slots)
		for _, base := range e.Bases {
			name := base.QualifiedName()
			e.Block("operator "+name+"() const", func() {
				e.Line("return ", name, "(*this, *this ? this->getImpl()->", base.Member, " : nullptr);")
			})
			e.declareMembers(base.Definition, base.Inherited)
		}
		if !e.ExtraClassOf.IsEmpty() {
			e.writeClassOf()
		}
	})
}

// declareMembers writes what the class has from owner, itself or one of its bases.
func (e *emitter) declareMembers(owner *interfaces.Definition, slots []*interfaceplan.Slot) {
	for _, slot := range slots {
		e.Line(cxx.Declare(slot.ReturnType, slot.Name), paramsWithDefaults(slot.Method), e.qualifier, ";")
	}
	if !owner.ExtraDeclaration.IsEmpty() || !owner.ExtraSharedDeclaration.IsEmpty() {
		e.Snippet(cxx.Code(owner.ExtraDeclaration))
		e.Snippet(e.expand(owner.ExtraSharedDeclaration, "(*this)"))
		e.Label("public:") // the snippets may have ended in a private section
	}
}

// The condition's code may use the names of these locals.
func (e *emitter) writeClassOf() {
	e.Block("static bool classof("+cxx.Declare(e.handle, "base")+")", func() {
		e.Line("if (auto *interface = getInterfaceFor(base)) {")
		e.Indent(func() {
			e.Line("[[maybe_unused]] ", e.Name, " odsInterfaceInstance(base, interface);")
			e.Snippet(e.expand(e.ExtraClassOf, "odsInterfaceInstance"))
		})
		e.Line("} else {")
		e.Line("  return false;")
		e.Line("}")
	})
}

// writeTrait writes the base of the classes that implement the interface.
func (e *emitter) writeTrait() {
	e.Namespace("detail", func() {
		bases := "public " + e.base + "::Trait<" + e.Concrete + ">"
		if shared := e.Shared(); len(shared) > 0 {
			e.writeSharedDefaults(shared)
			bases += ", public " + e.Name + "InterfaceDefaults<>"
		}
		e.Line("template <typename ", e.Concrete, ">")
		e.Class("struct "+e.Name+"Trait : "+bases, func() {
			for _, method := range e.Slots {
				if method.DefaultBody.IsEmpty() || method.IsShared {
					continue
				}
				head := cxx.Declare(method.ReturnType, method.Name) + paramsWithDefaults(method.Method)
				if method.IsStatic {
					head = "static " + head
				} else {
					head += e.qualifier
				}
				e.function(head, e.expand(method.DefaultBody, e.inTrait))
			}
			if !e.Verify.IsEmpty() {
				hook := "verifyTrait"
				if e.VerifyWithRegions {
					hook = "verifyRegionTrait"
				}
				e.function("static ::llvm::LogicalResult "+hook+"(::mlir::Operation *op)", e.expand(e.Verify, "op"))
			}
			e.Snippet(e.expand(e.ExtraTraitDeclaration, e.inTrait))
			e.Snippet(e.expand(e.ExtraSharedDeclaration, e.inTrait))
		})
	})
}
