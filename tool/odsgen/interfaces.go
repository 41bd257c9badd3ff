package main

import (
	emitinterfaces "github.com/rules-ods/rules_ods/tool/emit/interfaces"
	"github.com/rules-ods/rules_ods/tool/lower/interfaceplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/includes"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

func interfaceDeclarations(kind interfaces.Kind) readFunc {
	return func(m *ods.Model, _ options) text {
		definitions := interfaces.Definitions(m, kind)
		return whole(func() []byte { return emitinterfaces.Declarations(interfaceplan.Of(definitions)) }).including(includes.Of(m, includes.InterfaceDeclarations, definitions))
	}
}

func interfaceDefinitions(kind interfaces.Kind) readFunc {
	return func(m *ods.Model, _ options) text {
		definitions := interfaces.Definitions(m, kind)
		return whole(func() []byte { return emitinterfaces.Definitions(interfaceplan.Of(definitions)) })
	}
}

func dialectInterfaces(m *ods.Model, _ options) text {
	definitions := interfaces.Definitions(m, interfaces.DialectInterface)
	return emitted(emitinterfaces.DialectDeclarations, definitions).including(includes.Of(m, includes.InterfaceDeclarations, definitions))
}

type constraintEmitter func([]ods.ConstraintFunction, ods.Param) []byte

func typeConstraintGenerator(emit constraintEmitter) readFunc {
	return constraintGenerator("TypeConstraint", ods.Param{Type: "::mlir::Type", Name: "type"}, emit)
}

func attrConstraintGenerator(emit constraintEmitter) readFunc {
	return constraintGenerator("AttrConstraint", ods.Param{Type: "::mlir::Attribute", Name: "attr"}, emit)
}

func constraintGenerator(class string, subject ods.Param, emit constraintEmitter) readFunc {
	return func(m *ods.Model, _ options) text {
		functions := m.ConstraintFunctions(class)
		return whole(func() []byte { return emit(functions, subject) })
	}
}
