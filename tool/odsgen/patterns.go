package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	emit "github.com/rules-ods/rules_ods/tool/emit/pattern"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/pattern"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func rewriters(records *tablegen.Records, _ options, report *diag.Report) []byte {
	patterns := pattern.Read(ods.NewModel(records, report))
	if report.HasErrors() {
		return nil
	}
	return emit.Rewriters(patterns)
}
