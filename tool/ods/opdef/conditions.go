package opdef

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// PresencePrefix and the name of an optional operand or result make a
// placeholder, in what ConditionOf gives, for whether the op has the value.
const PresencePrefix = "_has_"

// ConditionOf gives the condition of a predicate trait. A part of it that would
// read an absent operand or result holds.
func (op *Op) ConditionOf(t *trait.Trait) cxxsrc.Snippet {
	return op.conditions[t].Or(t.Predicate.Condition)
}

func isOptionalValue(v *Var) bool { return v != nil && v.Arity == ods.Optional }

func guardConditions(m *ods.Model, op *Op) {
	if !slices.ContainsFunc(op.Operands, isOptionalValue) && !slices.ContainsFunc(op.Results, isOptionalValue) {
		return
	}
	op.conditions = map[*trait.Trait]cxxsrc.Snippet{}
	for _, t := range op.Traits {
		switch {
		case t.Kind != trait.Predicate || !slices.ContainsFunc(op.varsNamed(cxxsrc.Placeholders(t.Predicate.Condition.Text)), isOptionalValue):
		case t.Record.IsA("AllMatchSameOperatorTrait"):
			op.conditions[t] = op.guardAllMatch(t.Predicate.Condition, op.varsNamed(ods.Strings(t.Record, "values")))
		default:
			op.conditions[t] = m.RewriteLeaves(ods.Def(t.Record, "predicate"), op.guardLeaf)
		}
	}
}

// guardAllMatch lets a value that is there stand in for those that are not, so
// that the others are still compared.
func (op *Op) guardAllMatch(condition cxxsrc.Snippet, vars []*Var) cxxsrc.Snippet {
	standIn, absent := "::mlir::Value()", []cxxsrc.Snippet{}
	for _, v := range vars {
		if isOptionalValue(v) {
			standIn, absent = valueOr(v, standIn), append(absent, cxxsrc.Plain("!$"+PresencePrefix+v.Name))
		}
	}
	if i := slices.IndexFunc(vars, func(v *Var) bool { return v.Type != nil && v.Arity == ods.Single }); i >= 0 {
		standIn, absent = "::mlir::Value($"+vars[i].Name+")", nil
	}
	condition = condition.ExpandFunc(func(name string) (string, bool) {
		if v := op.Var(name); isOptionalValue(v) {
			return valueOr(v, standIn), true
		}
		return "", false
	})
	return ods.JoinConditions([]cxxsrc.Snippet{ods.JoinConditions(absent, "&&", "false"), condition}, "||", "")
}

func valueOr(v *Var, other string) string {
	return "($" + PresencePrefix + v.Name + " ? ::mlir::Value($" + v.Name + ") : " + other + ")"
}

// guardLeaf tests for the optional values that the code is sure to read. Those
// after a short circuit may have the user's own test, and are left alone.
func (op *Op) guardLeaf(code cxxsrc.Snippet, isNegated bool) cxxsrc.Snippet {
	var present []string
	for _, v := range op.varsNamed(alwaysRead(code.Text)) {
		if test := "$" + PresencePrefix + v.Name; isOptionalValue(v) && !slices.Contains(present, test) {
			present = append(present, test)
		}
	}
	switch {
	case len(present) == 0:
		return code
	case isNegated:
		return cxxsrc.Join("("+strings.Join(present, ") && (")+") && (", "", ")", code)
	}
	return cxxsrc.Join("!("+strings.Join(present, " && ")+") || (", "", ")", code)
}

// alwaysRead lists the placeholders of an expression up to its first short circuit, outside lambdas.
func alwaysRead(code string) (names []string) {
	depth := 0
	for l := cxxsrc.NewLexer(code); l.Next(); {
		switch {
		case l.Token == "{":
			depth++
		case l.Token == "}":
			depth--
		case depth > 0:
		case l.Token == "?" || l.Token == "&&" || l.Token == "||":
			return names
		case l.Kind == cxxsrc.Placeholder:
			names = append(names, l.Token[1:])
		}
	}
	return names
}
