package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/python"
	"github.com/rules-ods/rules_ods/tool/lower/pyplan"
	"github.com/rules-ods/rules_ods/tool/ods"
)

func pythonOps(m *ods.Model, opts options) text {
	return emitted(python.Ops, pyplan.Ops(m, opts["bind-dialect"], opts["dialect-extension"] != ""))
}

func pythonEnums(m *ods.Model, opts options) text {
	attributes := m.Records.DerivedFrom("EnumAttr")
	if opts.isSet("skip-included-enums") {
		attributes = m.DefinedHere("EnumAttr")
	}
	return emitted(python.Enums, pyplan.Enums(m, selectEnums(m, opts), attributes, opts["bind-dialect"]))
}
