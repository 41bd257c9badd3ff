package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/bytecode"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/encoding"
)

func generateBytecode(m *ods.Model, opts options) text {
	return emitted(bytecode.Definitions, encoding.Tables(m, opts["bytecode-dialect"]))
}
