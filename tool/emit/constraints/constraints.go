// Package constraints emits the functions of type and attribute constraints. Both
// outputs are included inside the namespace that the functions belong to.
package constraints

import (
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// Declarations is the output of -gen-type-constraint-decls and its kin. The
// subject is the functions' parameter.
func Declarations(functions []ods.ConstraintFunction, subject ods.Param) []byte {
	var w cxx.Writer
	for _, f := range functions {
		w.Doc(f.Summary)
		w.Line(signature(f, subject), ";")
	}
	return w.Bytes()
}

// Definitions is the output of -gen-type-constraint-defs and its kin.
func Definitions(functions []ods.ConstraintFunction, subject ods.Param) []byte {
	var w cxx.Writer
	for _, f := range functions {
		w.Block(signature(f, subject), func() {
			w.Line("return bool(", cxx.Code(f.Condition.Expand("_self", subject.Name, "_ctxt", subject.Name+".getContext()")), ");")
		})
	}
	return w.Bytes()
}

func signature(f ods.ConstraintFunction, subject ods.Param) string {
	return "bool " + f.Name + "(" + cxx.Declare(subject.Type, subject.Name) + ")"
}
