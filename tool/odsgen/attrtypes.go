package main

import (
	emitenum "github.com/rules-ods/rules_ods/tool/emit/enum"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	"github.com/rules-ods/rules_ods/tool/lower/enumplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func selectEnums(m *ods.Model, opts options) []*tablegen.Record {
	return enum.Records(m, opts.isSet("skip-included-enums"))
}

func enumDeclarations(m *ods.Model, opts options) text {
	return emitted(emitenum.Declarations, enumplan.Of(enum.All(m, selectEnums(m, opts))))
}

func enumDefinitions(m *ods.Model, opts options) text {
	enums := enum.All(m, selectEnums(m, opts))
	for _, e := range enums {
		enum.CheckConversions(m, e)
	}
	return emitted(emitenum.Definitions, enumplan.Of(enums))
}

func attrGenerator(emit func(attrtype.Kind, []*defplan.Plan) []byte) readFunc {
	return defGenerator(attrtype.Attribute, "attrdefs-dialect", emit)
}

func typeGenerator(emit func(attrtype.Kind, []*defplan.Plan) []byte) readFunc {
	return defGenerator(attrtype.Type, "typedefs-dialect", emit)
}

func defGenerator(kind attrtype.Kind, option string, emit func(attrtype.Kind, []*defplan.Plan) []byte) readFunc {
	return func(m *ods.Model, opts options) text {
		defs := attrtype.Select(m, kind, opts[option], option)
		return whole(func() []byte { return emit(kind, defplan.Of(defs)) })
	}
}
