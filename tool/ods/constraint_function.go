package ods

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// A ConstraintFunction is a constraint that C++ can call, by its cppFunctionName.
type ConstraintFunction struct {
	*Constraint
	Name string
}

// ConstraintFunctions reads those that the main file defines of a class,
// "TypeConstraint" or "AttrConstraint".
func (m *Model) ConstraintFunctions(class string) []ConstraintFunction {
	var functions []ConstraintFunction
	names, conditions := m.NewScope("cppFunctionName"), map[string]string{}
	for _, rec := range m.DefinedHere(class) {
		name := String(rec, "cppFunctionName")
		if name == "" {
			continue
		}
		constraint := *m.Constraint(rec)
		constraint.Condition = constraint.Condition.Or(cxxsrc.Plain("true"))
		pos := FirstPos(rec.FieldPos("cppFunctionName"), rec.Pos())
		// Several defs of a class that sets the name stand for one function.
		if conditions[name] == constraint.Condition.Text || !names.Declare(name, pos) {
			continue
		}
		conditions[name] = constraint.Condition.Text
		m.CheckIdentifier(name, "a function", pos)
		for _, placeholder := range cxxsrc.LivePlaceholders(constraint.Condition.Text) {
			if placeholder != "_self" && placeholder != "_ctxt" {
				m.Report.Errorf(rec.Pos(), "the predicate of '%s' uses '$%s', but a function has only '$_self' and '$_ctxt'", name, placeholder)
			}
		}
		functions = append(functions, ConstraintFunction{&constraint, name})
	}
	return functions
}
