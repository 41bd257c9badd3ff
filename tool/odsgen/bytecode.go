package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/bytecode"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/encoding"
	"github.com/rules-ods/rules_ods/tool/ods/includes"
)

func generateBytecode(m *ods.Model, opts options) text {
	tables := encoding.Tables(m, opts["bytecode-dialect"])
	return emitted(bytecode.Definitions, tables).including(includes.Of(m, includes.Bytecode, len(tables) > 0))
}
