package opplan

// This file finds what an op's verifier needs beyond its tables.

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A Verification has the conditions that are compiled in verifyInvariantsImpl.
type Verification struct {
	Predicates []*trait.Trait
	// Fields have conditions that name other parts of the op.
	Fields opdef.Vars
	// Scope is InFirstClass if another op with the same text can call this one's method.
	Scope Scope
}

// Verification plans the op's verifier.
func (op *Op) Verification() Verification {
	plan := Verification{Scope: InFirstClass}
	for _, v := range op.Storage.Fields {
		if _, needsMembers := NeedsOf(v); needsMembers {
			plan.Fields, plan.Scope = append(plan.Fields, v), InClass
		}
	}
	needsGetter := func(name string) bool { v := op.Var(name); return v != nil && v.Type == nil }
	for _, t := range op.Traits {
		if t.Kind != trait.Predicate || t.Predicate.AlwaysHolds() {
			continue
		}
		plan.Predicates = append(plan.Predicates, t)
		if condition := t.Predicate.Condition; NeedsClass(condition) || slices.ContainsFunc(cxxsrc.Placeholders(condition.Text), needsGetter) {
			plan.Scope = InClass
		}
	}
	return plan
}

// NeedsOf reports whether a field's condition names the op, and other members.
func NeedsOf(v *opdef.Var) (op, members bool) {
	if v.Kind != opdef.AttrVar && v.Kind != opdef.PropertyVar {
		return false, false
	}
	for _, name := range cxxsrc.Placeholders(v.Constraint.Condition.Text) {
		op = op || name == "_op" || name == "_ctxt"
		members = members || name != "_op" && name != "_ctxt" && name != "_self"
	}
	return op, members
}
