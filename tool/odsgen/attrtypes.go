package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/emit/enum"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func enumDeclarations(records *tablegen.Records, _ options, report *diag.Report) []byte {
	return enum.Declarations(ods.NewModel(records, report).Enums())
}

func enumDefinitions(records *tablegen.Records, _ options, report *diag.Report) []byte {
	model := ods.NewModel(records, report)
	enums := model.Enums()
	for _, e := range enums {
		model.CheckConversions(e)
	}
	return enum.Definitions(enums)
}

func attrGenerator(emit func(attrtype.Kind, []*attrtype.Def) []byte) runFunc {
	return defGenerator(attrtype.Attribute, "attrdefs-dialect", emit)
}

func typeGenerator(emit func(attrtype.Kind, []*attrtype.Def) []byte) runFunc {
	return defGenerator(attrtype.Type, "typedefs-dialect", emit)
}

func defGenerator(kind attrtype.Kind, option string, emit func(attrtype.Kind, []*attrtype.Def) []byte) runFunc {
	return func(records *tablegen.Records, opts options, report *diag.Report) []byte {
		defs := attrtype.Select(ods.NewModel(records, report), kind, opts[option], option)
		if report.HasErrors() {
			return nil
		}
		return emit(kind, defs)
	}
}
