package main

import (
	"strings"

	emitenum "github.com/rules-ods/rules_ods/tool/emit/enum"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	"github.com/rules-ods/rules_ods/tool/lower/enumplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/includes"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func selectEnums(m *ods.Model, opts options) []*tablegen.Record {
	return enum.Records(m, opts.isSet("skip-included-enums"))
}

func enumDeclarations(m *ods.Model, opts options) text {
	enums := enum.All(m, selectEnums(m, opts))
	return emitted(emitenum.Declarations, enumplan.Of(enums)).including(includes.Of(m, includes.EnumDeclarations, enums))
}

func enumDefinitions(m *ods.Model, opts options) text {
	enums := enum.All(m, selectEnums(m, opts))
	for _, e := range enums {
		enum.CheckConversions(m, e)
	}
	return emitted(emitenum.Definitions, enumplan.Of(enums)).including(includes.Of(m, includes.EnumDefinitions, enums))
}

type (
	defEmitter func(attrtype.Kind, []*defplan.Plan) []byte
	defHeaders func(*includes.List, []*attrtype.Def)
)

func attrGenerator(emit defEmitter, headers defHeaders) readFunc {
	return defGenerator(attrtype.Attribute, "attrdefs-dialect", emit, headers)
}

func typeGenerator(emit defEmitter, headers defHeaders) readFunc {
	return defGenerator(attrtype.Type, "typedefs-dialect", emit, headers)
}

func defGenerator(kind attrtype.Kind, option string, emit defEmitter, headers defHeaders) readFunc {
	return func(m *ods.Model, opts options) text {
		defs := attrtype.Select(m, kind, opts[option], option)
		return whole(func() []byte { return emit(kind, defplan.Of(defs)) }).including(includes.Of(m, headers, defs), "GET_"+strings.ToUpper(kind.Short)+"DEF_CLASSES")
	}
}
