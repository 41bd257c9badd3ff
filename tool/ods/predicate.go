package ods

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Condition gives the C++ expression of a Pred record, placeholders and all.
func (m *Model) Condition(pred *tablegen.Record) cxxsrc.Snippet {
	return m.conditions.get(pred, func(pred *tablegen.Record) cxxsrc.Snippet { return m.condition(pred, nil, nil) })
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
	rewrite func(code cxxsrc.Snippet, isNegated bool) cxxsrc.Snippet
	negated bool
}

// RewriteLeaves is Condition with each part that is written in C++ passed through rewrite.
func (m *Model) RewriteLeaves(pred *tablegen.Record, rewrite func(code cxxsrc.Snippet, isNegated bool) cxxsrc.Snippet) cxxsrc.Snippet {
	return m.condition(pred, nil, &leafRewriter{rewrite: rewrite})
}

// condition takes nil for no substitution, and for no rewriter.
func (m *Model) condition(pred *tablegen.Record, subst *substitution, leaves *leafRewriter) cxxsrc.Snippet {
	if !m.descend(pred) {
		return cxxsrc.Snippet{}
	}
	defer m.ascend()
	var kind *tablegen.Record
	if pred.IsA("CombinedPred") {
		kind = Def(pred, "kind")
	}
	switch {
	case leaves != nil && (kind == nil || kind.Name() == "PredCombinerConcat"):
		return leaves.rewrite(m.condition(pred, subst, nil), leaves.negated)
	case kind == nil:
		if !pred.IsA("CPred") {
			m.Report.Errorf(pred.Pos(), "%s needs a value for 'predExpr'", Describe(pred))
			return cxxsrc.Snippet{}
		}
		return cxxsrc.Plain(m.substitute(pred, subst, m.RequiredString(pred, "predExpr"))).At(m.Snippet(pred, "predExpr"))
	case kind.Name() == "PredCombinerSubstLeaves":
		subst = &substitution{String(pred, "pattern"), String(pred, "replacement"), subst}
	case leaves != nil && kind.Name() == "PredCombinerNot":
		leaves = &leafRewriter{leaves.rewrite, !leaves.negated}
	}
	var children []cxxsrc.Snippet
	size := 0
	for _, child := range Defs(pred, "children") {
		if subst == nil && leaves == nil {
			children = append(children, m.Condition(child))
		} else {
			children = append(children, m.condition(child, subst, leaves))
		}
		if size += len(children[len(children)-1].Text) + len(") && ("); !m.conditionFits(pred, size) {
			return cxxsrc.Snippet{}
		}
	}
	switch kind.Name() {
	case "PredCombinerOr":
		return JoinConditions(children, "||", "false")
	case "PredCombinerNot":
		return cxxsrc.Join("!(", "", ")", JoinConditions(children, "&&", "true"))
	case "PredCombinerConcat":
		// The prefix may end within a token.
		inner := JoinConditions(children, "&&", "true")
		text := m.substitute(pred, subst, String(pred, "prefix")) + inner.Text + m.substitute(pred, subst, String(pred, "suffix"))
		return cxxsrc.Plain(text).At(m.Snippet(pred, "prefix")).At(inner)
	}
	return JoinConditions(children, "&&", "true")
}

// JoinConditions puts the operator between the conditions, and gives empty for none.
func JoinConditions(conditions []cxxsrc.Snippet, operator, empty string) cxxsrc.Snippet {
	switch len(conditions) {
	case 0:
		return cxxsrc.Plain(empty)
	case 1:
		return conditions[0]
	}
	return cxxsrc.Join("(", ") "+operator+" (", ")", conditions...)
}
