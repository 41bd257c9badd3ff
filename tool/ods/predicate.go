package ods

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Condition gives the C++ expression of a Pred record, placeholders and all.
func (m *Model) Condition(pred *tablegen.Record) string {
	return m.conditions.get(pred, func(pred *tablegen.Record) string { return m.condition(pred, nil) })
}

// A substitution is one SubstLeaves around a predicate.
type substitution struct {
	pattern, replacement string
	outer                *substitution
}

func (s *substitution) apply(code string) string {
	for ; s != nil; s = s.outer {
		if s.pattern != "" {
			code = strings.ReplaceAll(code, s.pattern, s.replacement)
		}
	}
	return code
}

func (m *Model) condition(pred *tablegen.Record, subst *substitution) string {
	kind := Def(pred, "kind")
	if kind == nil {
		return subst.apply(m.RequiredString(pred, "predExpr"))
	}
	if kind.Name() == "PredCombinerSubstLeaves" {
		subst = &substitution{String(pred, "pattern"), String(pred, "replacement"), subst}
	}
	var children []string
	for _, child := range Defs(pred, "children") {
		if subst == nil {
			children = append(children, m.Condition(child))
		} else {
			children = append(children, m.condition(child, subst))
		}
	}
	switch kind.Name() {
	case "PredCombinerOr":
		return joinConditions(children, "||", "false")
	case "PredCombinerNot":
		return "!(" + joinConditions(children, "&&", "true") + ")"
	case "PredCombinerConcat":
		return subst.apply(String(pred, "prefix")) + joinConditions(children, "&&", "true") + subst.apply(String(pred, "suffix"))
	}
	return joinConditions(children, "&&", "true")
}

func joinConditions(conditions []string, operator, empty string) string {
	switch len(conditions) {
	case 0:
		return empty
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, ") "+operator+" (") + ")"
}
