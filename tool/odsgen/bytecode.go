package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/emit/bytecode"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/encoding"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func generateBytecode(records *tablegen.Records, opts options, report *diag.Report) []byte {
	tables := encoding.Tables(ods.NewModel(records, report), opts["bytecode-dialect"])
	if report.HasErrors() {
		return nil
	}
	return bytecode.Definitions(tables)
}
