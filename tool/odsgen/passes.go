package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
	"github.com/rules-ods/rules_ods/tool/ods/snippet"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// passGenerator gives emit the value of the option that names the group.
func passGenerator(groupOption string, emit func([]*pass.Pass, string) []byte) runFunc {
	return func(records *tablegen.Records, opts options, report *diag.Report) []byte {
		group := opts[groupOption]
		if !snippet.IsIdentifier("register" + group) {
			report.Errorf(0, "-%s=%s goes into the names of functions, so it can have only letters, digits and '_'", groupOption, group)
		}
		return emit(pass.All(ods.NewModel(records, report)), group)
	}
}
