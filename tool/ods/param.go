package ods

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Param is a parameter of a C++ function. Name and Default may be empty.
type Param struct {
	Type, Name string
	Default    cxxsrc.Snippet
}

// Params reads the parameters of a function, such as (ins "int":$x, CArg<"int", "0">:$y).
// The generated code needs the taken names for itself.
func (m *Model) Params(rec *tablegen.Record, field string, taken ...string) []Param {
	return m.typedNames(rec, field, func(name string, pos diag.Pos) {
		if name != "" {
			m.CheckIdentifier(name, "a parameter", pos)
		}
		if slices.Contains(taken, name) {
			m.Report.Errorf(pos, "the generated code uses the name '%s' here already; choose another", name)
		}
	})
}

func (m *Model) typedNames(rec *tablegen.Record, field string, checkName func(string, diag.Pos)) []Param {
	var params []Param
	for _, arg := range m.DagArgs(rec, field, "ins") {
		param := Param{Name: arg.Name}
		pos := FirstPos(arg.Pos, rec.Pos())
		if text, ok := arg.Value.(*tablegen.String); ok {
			param.Type = text.Text
		} else if def, ok := arg.Value.(*tablegen.Record); ok && def.IsA("CArg") {
			param.Type, param.Default = String(def, "type"), m.Snippet(def, "defaultValue").Of(arg.Name)
		} else {
			m.Report.Errorf(pos, "parameter '%s' needs a C++ type in quotes or a CArg, not '%s'", arg.Name, arg.Value)
		}
		if n := len(params); n > 0 && !params[n-1].Default.IsEmpty() && param.Default.IsEmpty() {
			m.Report.Errorf(pos, "parameter '%s' needs a default value, since the one before it has one", arg.Name)
		}
		pos = FirstPos(arg.NamePos, pos)
		if checkName(arg.Name, pos); arg.Name != "" && slices.ContainsFunc(params, func(p Param) bool { return p.Name == arg.Name }) {
			m.Report.Errorf(pos, "duplicate parameter '%s'", arg.Name)
		}
		params = append(params, param)
	}
	return params
}

// Covers reports whether a function with the parameters long takes every call
// that one with the parameters short takes. Types are compared as written.
func Covers(long, short []Param) bool {
	n := len(short)
	return n <= len(long) && (n == len(long) || !long[n].Default.IsEmpty()) &&
		slices.EqualFunc(long[:n], short, func(a, b Param) bool { return a.Type == b.Type })
}
