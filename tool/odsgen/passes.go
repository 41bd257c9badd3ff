package main

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
)

// passGenerator gives emit the value of the option that names the group.
func passGenerator(groupOption string, emit func([]*pass.Pass, string) []byte) readFunc {
	return func(m *ods.Model, opts options) text {
		group := opts[groupOption]
		if !cxxsrc.IsIdentifier("register" + group) {
			m.Report.Errorf(0, "-%s=%s goes into the names of functions, so it can have only letters, digits and '_'", groupOption, group)
		}
		all := pass.All(m)
		return whole(func() []byte { return emit(all, group) })
	}
}
