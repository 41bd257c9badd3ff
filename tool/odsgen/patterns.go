package main

import (
	emit "github.com/rules-ods/rules_ods/tool/emit/pattern"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/pattern"
)

func rewriters(m *ods.Model, _ options) text {
	return emitted(emit.Rewriters, pattern.Read(m))
}
