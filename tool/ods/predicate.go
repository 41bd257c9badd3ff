package ods

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Condition gives the C++ expression of a Pred record, placeholders and all.
func (m *Model) Condition(pred *tablegen.Record) string {
	return m.conditions.get(pred, func(pred *tablegen.Record) string { return m.condition(pred, nil, nil) })
}

// A substitution is one SubstLeaves around a predicate.
type substitution struct {
	pattern, replacement string
	outer                *substitution
}

func (m *Model) substitute(pred *tablegen.Record, s *substitution, code string) string {
	for ; s != nil; s = s.outer {
		if s.pattern != "" && m.conditionFits(pred, len(code)+strings.Count(code, s.pattern)*len(s.replacement)) {
			code = strings.ReplaceAll(code, s.pattern, s.replacement)
		}
	}
	return code
}

// A leafRewriter changes the parts of a condition that are written in C++.
type leafRewriter struct {
	rewrite func(code string, isNegated bool) string
	negated bool
}

// RewriteLeaves is Condition with each part that is written in C++ passed through rewrite.
func (m *Model) RewriteLeaves(pred *tablegen.Record, rewrite func(code string, isNegated bool) string) string {
	return m.condition(pred, nil, &leafRewriter{rewrite: rewrite})
}

// condition takes nil for no substitution, and for no rewriter.
func (m *Model) condition(pred *tablegen.Record, subst *substitution, leaves *leafRewriter) string {
	if !m.descend(pred) {
		return ""
	}
	defer m.ascend()
	kind := Def(pred, "kind")
	switch {
	case leaves != nil && (kind == nil || kind.Name() == "PredCombinerConcat"):
		return leaves.rewrite(m.condition(pred, subst, nil), leaves.negated)
	case kind == nil:
		return m.substitute(pred, subst, m.RequiredString(pred, "predExpr"))
	case kind.Name() == "PredCombinerSubstLeaves":
		subst = &substitution{String(pred, "pattern"), String(pred, "replacement"), subst}
	case leaves != nil && kind.Name() == "PredCombinerNot":
		leaves = &leafRewriter{leaves.rewrite, !leaves.negated}
	}
	var children []string
	size := 0
	for _, child := range Defs(pred, "children") {
		if subst == nil && leaves == nil {
			children = append(children, m.Condition(child))
		} else {
			children = append(children, m.condition(child, subst, leaves))
		}
		if size += len(children[len(children)-1]) + len(") && ("); !m.conditionFits(pred, size) {
			return ""
		}
	}
	switch kind.Name() {
	case "PredCombinerOr":
		return JoinConditions(children, "||", "false")
	case "PredCombinerNot":
		return "!(" + JoinConditions(children, "&&", "true") + ")"
	case "PredCombinerConcat":
		return m.substitute(pred, subst, String(pred, "prefix")) + JoinConditions(children, "&&", "true") + m.substitute(pred, subst, String(pred, "suffix"))
	}
	return JoinConditions(children, "&&", "true")
}

// JoinConditions puts the operator between the conditions, and gives empty for none.
func JoinConditions(conditions []string, operator, empty string) string {
	switch len(conditions) {
	case 0:
		return empty
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, ") "+operator+" (") + ")"
}
