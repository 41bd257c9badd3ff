package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/enum"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

func enumDeclarations(m *ods.Model, _ options) text {
	return emitted(enum.Declarations, m.Enums())
}

func enumDefinitions(m *ods.Model, _ options) text {
	enums := m.Enums()
	for _, e := range enums {
		m.CheckConversions(e)
	}
	return emitted(enum.Definitions, enums)
}

func attrGenerator(emit func(attrtype.Kind, []*attrtype.Def) []byte) readFunc {
	return defGenerator(attrtype.Attribute, "attrdefs-dialect", emit)
}

func typeGenerator(emit func(attrtype.Kind, []*attrtype.Def) []byte) readFunc {
	return defGenerator(attrtype.Type, "typedefs-dialect", emit)
}

func defGenerator(kind attrtype.Kind, option string, emit func(attrtype.Kind, []*attrtype.Def) []byte) readFunc {
	return func(m *ods.Model, opts options) text {
		defs := attrtype.Select(m, kind, opts[option], option)
		return whole(func() []byte { return emit(kind, defs) })
	}
}
