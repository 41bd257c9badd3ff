// Package interfaces emits the C++ of op, attribute, type and dialect interfaces.
//
// Code compiled from these headers meets code compiled from mlir-tblgen's, in
// libMLIR above all. So each Concept is an aggregate with the same members in the
// same order, and each class and method keeps its mangled name.
package interfaces

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/interfaceplan"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// Declarations is the output of -gen-op-interface-decls and its kin.
func Declarations(classes []*interfaceplan.Plan) []byte {
	var w cxx.Writer
	classes = slices.SortedFunc(slices.Values(classes), func(a, b *interfaceplan.Plan) int { return a.Order - b.Order })
	// The interfaces of a file may use each other, so each stage covers them all.
	inNamespaces := func(stage func(*emitter)) {
		for rest := classes; len(rest) > 0; {
			namespace := rest[0].Namespace
			w.Namespace(namespace, func() {
				for ; len(rest) > 0 && rest[0].Namespace == namespace; rest = rest[1:] {
					stage(newEmitter(&w, rest[0]))
				}
			})
		}
	}
	inNamespaces(func(e *emitter) { e.Line("class ", e.Name, ";") })
	for _, class := range classes {
		newEmitter(&w, class).writeLenders()
	}
	inNamespaces(func(e *emitter) { e.writeTraits(); e.writeClass() })
	inNamespaces((*emitter).writeTrait)
	inNamespaces((*emitter).defineModels)
	return w.Bytes()
}

// Definitions is the output of -gen-op-interface-defs and its kin.
func Definitions(classes []*interfaceplan.Plan) []byte {
	var w cxx.Writer
	for _, class := range classes {
		e := newEmitter(&w, class)
		e.defineMethods(class.Slots, "this->getImpl()")
		for _, base := range class.Bases {
			e.defineMethods(base.Inherited, "this->getImpl()->"+base.Member)
		}
	}
	return w.Bytes()
}

// opaque is the op, attribute or type as a model's method gets it. Users' snippets
// name it.
const opaque = "tablegen_opaque_val"

// An entity is the C++ for what implements an interface.
type entity struct {
	// baseTemplate is MLIR's base of the interface class.
	baseTemplate string
	// handle is the type of any such entity.
	handle string
	// qualifier follows the parameters of its methods.
	qualifier string
	// inClass is the handle within the interface class, inTrait the concrete entity
	// within the trait, and inModel that within a model.
	inClass, inTrait, inModel string
}

// A model is only ever called on its own class, so it constructs that directly:
// llvm::cast does the same, through a stack of templates for each class.
func entityOf(kind interfaces.Kind) entity {
	storageBacked := func(class, concrete string) entity {
		return entity{
			baseTemplate: class + "Interface", handle: class, qualifier: " const",
			inClass: "*this",
			inTrait: "(*static_cast<const " + concrete + " *>(this))",
			inModel: "(static_cast<" + concrete + ">(" + opaque + ".getImpl()))",
		}
	}
	switch kind {
	case interfaces.AttrInterface:
		return storageBacked("::mlir::Attribute", "ConcreteAttr")
	case interfaces.TypeInterface:
		return storageBacked("::mlir::Type", "ConcreteType")
	}
	return entity{
		baseTemplate: "::mlir::OpInterface", handle: "::mlir::Operation *",
		inClass: "this->getOperation()",
		inTrait: "(*static_cast<ConcreteOp *>(this))",
		inModel: "(static_cast<ConcreteOp>(" + opaque + "))",
	}
}

// An emitter writes one interface.
type emitter struct {
	*cxx.Writer
	*interfaceplan.Plan
	entity
	// traits holds the Concept and the models, and base is the class's base.
	traits, base string
}

func newEmitter(w *cxx.Writer, class *interfaceplan.Plan) *emitter {
	e := &emitter{Writer: w, Plan: class, entity: entityOf(class.Kind), traits: class.Name + "InterfaceTraits"}
	e.base = e.baseTemplate + "<" + class.Name + ", detail::" + e.traits + ">"
	return e
}

// expand puts instance in place of the placeholders for the entity.
func (e *emitter) expand(code cxxsrc.Snippet, instance string, more ...string) string {
	return cxx.Code(code.Expand(append(more, e.Kind.Placeholder(), instance, "_self", instance)...))
}

// function writes a definition whose body is a user's code.
func (e *emitter) function(head, body string) {
	e.Block(head, func() { e.Snippet(body) })
}

func (e *emitter) defineMethods(slots []*interfaceplan.Slot, concept string) {
	class := strings.TrimPrefix(e.QualifiedName(), "::")
	for _, slot := range slots {
		var receiver []string
		if !slot.IsStatic {
			receiver = []string{concept, e.inClass}
		}
		// After the name, the return type is looked up as it was in the class.
		e.Line("auto ", class, "::", slot.Name, params(slot.Method), e.qualifier, " -> ", slot.ReturnType, " {")
		e.Line("  return ", concept, "->", slot.Member, arguments(slot.Method, receiver...), ";")
		e.Line("}")
	}
}
