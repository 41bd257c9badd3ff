package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func interfaceGenerator(kind ods.InterfaceKind, emit func([]*ods.InterfaceClass) []byte) runFunc {
	return func(records *tablegen.Records, _ options, report *diag.Report) []byte {
		return emit(ods.NewModel(records, report).InterfaceClasses(kind))
	}
}

type constraintEmitter func([]ods.ConstraintFunction, ods.Param) []byte

func typeConstraintGenerator(emit constraintEmitter) runFunc {
	return constraintGenerator("TypeConstraint", ods.Param{Type: "::mlir::Type", Name: "type"}, emit)
}

func attrConstraintGenerator(emit constraintEmitter) runFunc {
	return constraintGenerator("AttrConstraint", ods.Param{Type: "::mlir::Attribute", Name: "attr"}, emit)
}

func constraintGenerator(class string, subject ods.Param, emit constraintEmitter) runFunc {
	return func(records *tablegen.Records, _ options, report *diag.Report) []byte {
		return emit(ods.NewModel(records, report).ConstraintFunctions(class), subject)
	}
}
