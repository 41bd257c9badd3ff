package interfaces

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/interfaceplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// A model is one of the three class templates that fill in a Concept.
type model struct {
	name string
	// template starts its declarations, and arguments repeats its parameters.
	template, arguments string
	base                string
	// preamble is its members other than methods.
	preamble []string
	methods  []modelMethod
}

type modelMethod struct {
	*interfaceplan.Slot
	name, specifier string
	// params includes the parentheses and any qualifier.
	params, body string
}

// writeTraits writes what MLIR's base of the interface class needs to know.
func (e *emitter) writeTraits() {
	e.Namespace("detail", func() {
		e.Class("struct "+e.traits, func() {
			e.Class("struct Concept", e.writeConcept)
			if !e.ModelsFirst {
				e.Line("template <typename> class Model;")
				e.Line("template <typename> class FallbackModel;")
				e.Line("template <typename, typename> class ExternalModel;")
				return
			}
			for _, m := range e.models() {
				e.writeModel(m, m.name, func(method modelMethod) {
					e.Line(method.specifier, "inline ", cxx.Declare(method.ReturnType, method.name), method.params, ";")
				})
			}
		})
		e.Line("template <typename ", e.Concrete, "> struct ", e.Name, "Trait;")
	})
}

func (e *emitter) writeConcept() {
	for _, slot := range e.Slots {
		var receiver []string
		if !slot.IsStatic {
			receiver = []string{"const Concept *", e.handle}
		}
		e.Line(cxx.Declare(slot.ReturnType, "(*"), slot.Member, ")", paramTypes(slot.Method, receiver...), ";")
	}
	if len(e.Bases) == 0 {
		return
	}
	for _, base := range e.Bases {
		e.Line("const ", base.QualifiedName(), "::Concept *", base.Member, " = nullptr;")
	}
	e.Block("void initializeInterfaceConcept(::mlir::detail::InterfaceMap &interfaceMap)", func() {
		for _, base := range e.Bases {
			e.Line(base.Member, " = interfaceMap.lookup<", base.QualifiedName(), ">();")
			message := "`" + e.QualifiedName() + "` expected its base interface `" + base.QualifiedName() + "` to be registered"
			e.Line("assert(", base.Member, " && ", cxx.Quote(message), ");")
		}
	})
}

// defineModels writes the models' bodies, which need the classes to be complete.
func (e *emitter) defineModels() {
	e.Namespace("detail", func() {
		for _, m := range e.models() {
			name := e.traits + "::" + m.name
			if !e.ModelsFirst {
				e.writeModel(m, name, func(method modelMethod) {
					e.function(method.specifier+cxx.Declare(method.ReturnType, method.name)+method.params, method.body)
				})
				continue
			}
			for _, method := range m.methods {
				e.Line(m.template)
				e.function("auto "+name+m.arguments+"::"+method.name+method.params+" -> "+method.ReturnType, method.body)
			}
		}
	})
}

func (e *emitter) writeModel(m model, name string, writeMethod func(modelMethod)) {
	e.Line(m.template)
	e.Class("class "+name+" : public "+m.base, func() {
		e.Label("public:")
		for _, line := range m.preamble {
			e.Line(line)
		}
		for _, method := range m.methods {
			writeMethod(method)
		}
	})
}

func (e *emitter) models() []model {
	return []model{
		e.conceptModel("Model", e.callEntity, true),
		e.conceptModel("FallbackModel", e.callExternalModel, false),
		e.externalModel(),
	}
}

// conceptModel is a model whose static methods are the Concept's function pointers.
// If it shares, those of shared defaults may be others.
func (e *emitter) conceptModel(name string, body func(*interfaceplan.Slot) string, shares bool) model {
	m := model{name: name, template: "template <typename " + e.Concrete + ">", arguments: "<" + e.Concrete + ">", base: "Concept"}
	members := make([]string, len(e.Slots))
	m.methods = make([]modelMethod, len(e.Slots))
	for i, slot := range e.Slots {
		var receiver []string
		if !slot.IsStatic {
			receiver = []string{"const Concept *" + conceptParam(slot.Method), cxx.Declare(e.handle, opaque)}
		}
		members[i] = slot.Member
		m.methods[i] = modelMethod{slot, slot.Member, "static ", params(slot.Method, receiver...), body(slot)}
		if shares && slot.IsShared {
			members[i], m.methods[i].specifier = e.sharedChoice(slot), "template <typename = void> static "
		}
	}
	m.preamble = []string{
		"using Interface = " + e.QualifiedName() + ";",
		name + "() : Concept{" + strings.Join(members, ", ") + "} {}",
	}
	return m
}

// conceptParam names the Concept in a model's method. Snippets know it as "impl".
func conceptParam(method *interfaces.Method) string {
	if slices.ContainsFunc(method.Params, func(p ods.Param) bool { return p.Name == "impl" }) {
		return "odsConcept"
	}
	return "impl"
}

func (e *emitter) callEntity(slot *interfaceplan.Slot) string {
	switch {
	case !slot.Body.IsEmpty() && slot.IsStatic:
		return cxx.Code(slot.Body)
	case !slot.Body.IsEmpty():
		return e.expand(slot.Body, e.inModel, "_this", conceptParam(slot.Method))
	case slot.IsStatic:
		return "return " + e.Concrete + "::" + slot.Name + arguments(slot.Method) + ";"
	}
	return "return " + e.inModel + "." + slot.Name + arguments(slot.Method) + ";"
}

// In a FallbackModel, the template's parameter is the user's model.
func (e *emitter) callExternalModel(slot *interfaceplan.Slot) string {
	object, args := e.Concrete+"::", arguments(slot.Method)
	if !slot.IsStatic {
		object, args = "static_cast<const "+e.Concrete+" *>("+conceptParam(slot.Method)+")->", arguments(slot.Method, opaque)
	}
	holds := func(name, test string) string {
		return "auto " + name + " = [](auto *odsModel) -> decltype(void(" + test + ")) {};\n"
	}
	test := func(name string) string { return "::std::is_invocable_v<decltype(" + name + "), " + e.Concrete + " *>" }
	model := "::std::remove_pointer_t<decltype(odsModel)>"
	address := func(class string) string {
		return "::std::integral_constant<decltype(&" + class + "::" + slot.External + "), &" + class + "::" + slot.External + ">"
	}
	isThatOf := func(class string) string {
		return "::std::enable_if_t<::std::is_same_v<" + address(model) + ", " + address(class) + ">>()"
	}
	numbered, questions, isAbsent := "return "+object+slot.External+args+";", "", "!"+test("odsNumbers")
	if slot.Omitted != interfaceplan.DoesNotCompile {
		questions, isAbsent = holds("odsOmits", isThatOf("FallbackModel<"+model+">")), isAbsent+" || "+test("odsOmits")
		if omitted := "if constexpr (" + test("odsOmits") + ")\n  "; slot.Omitted == interfaceplan.UsesDefault {
			numbered = omitted + "return ExternalModel<" + e.Concrete + ", void>::" + slot.External + args + ";\nelse\n  " + numbered
		} else {
			message := "a model of " + e.QualifiedName() + " does not define " + slot.External
			numbered = omitted + "::llvm::report_fatal_error(" + cxx.Quote(message) + ");\n" + numbered
		}
	}
	if slot.Overload == interfaceplan.NoOverload {
		return questions + numbered
	}
	// A model may also have an overload under its own name, if not under the numbered one.
	overload := "static_cast<" + slot.ReturnType + ">(odsModel->" + slot.Name + args + ")"
	if slot.Overload == interfaceplan.BySignature {
		pointer := "(*)" + paramTypes(slot.Method)
		if !slot.IsStatic {
			pointer = "(" + model + "::*)" + paramTypes(slot.Method, e.handle) + " const"
		}
		overload = "static_cast<auto " + pointer + " -> " + slot.ReturnType + ">(&" + model + "::" + slot.Name + ")"
	}
	keepsDefault := isThatOf("ExternalModel<" + e.Concrete + ", typename " + model + "::ConcreteEntity>")
	return questions + holds("odsOverloads", overload) + holds("odsNumbers", "odsModel->"+slot.External+args) + holds("odsKeepsDefault", keepsDefault) +
		"if constexpr (" + test("odsOverloads") + " && (" + isAbsent + " || " + test("odsKeepsDefault") + "))\n" +
		"  return " + object + slot.Name + args + ";\nelse {\n" + numbered + "\n}"
}

// externalModel gives a user's model the default implementations.
func (e *emitter) externalModel() model {
	m := model{
		name:      "ExternalModel",
		template:  "template <typename ConcreteModel, typename " + e.Concrete + ">",
		arguments: "<ConcreteModel, " + e.Concrete + ">",
		base:      "FallbackModel<ConcreteModel>",
		preamble:  []string{"using ConcreteEntity = " + e.Concrete + ";"},
	}
	// Here the class is the user's choice, and need not be the one that was registered.
	instance := "(::llvm::cast<" + e.Concrete + ">(" + opaque + "))"
	for _, slot := range e.Slots {
		if slot.DefaultBody.IsEmpty() {
			continue
		}
		method := modelMethod{slot, slot.External, "static ", params(slot.Method), e.expand(slot.DefaultBody, instance)}
		if !slot.IsStatic {
			method.specifier, method.params = "", params(slot.Method, cxx.Declare(e.handle, opaque))+" const"
		}
		m.methods = append(m.methods, method)
	}
	return m
}
