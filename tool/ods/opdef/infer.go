package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A TypeRule gives the type of an operand or result.
type TypeRule struct {
	Target *Var
	// Source is the operand, result or attribute whose type it follows. If it is
	// nil, the type is the one that the target's constraint builds.
	Source *Var
	// Transform is applied to the source's type as $_self. It may be empty.
	Transform cxxsrc.Snippet
	// IsLoose is set where a valid op may have another type, such as a more exact shape.
	IsLoose bool
}

// inferResults gives the op InferTypeOpInterface if its traits and constraints
// settle every result type.
func inferResults(m *ods.Model, op *Op) {
	iface := m.Records.Def("InferTypeOpInterface")
	if iface == nil || len(op.Results) == 0 || op.Results.VariableLength() > 0 {
		return
	}
	inference := trait.Read(m, iface)
	var rules []TypeRule
	if op.HasTrait(SameOperandsAndResultType) {
		rules = op.rulesFromFirstOperand()
	} else if !slices.Contains(op.Traits, inference) { // listing the bare interface asks for one's own inference
		rules = op.rulesFromTraits(m)
	}
	if len(rules) < len(op.Results) {
		return
	}
	for _, rule := range rules {
		if source := rule.Source; source != nil && source.Type == nil && source.Attr == nil {
			m.Report.Errorf(op.record.Pos(), "the type of a result cannot follow the %s '%s', which has no type", source.Kind, source.Name)
		}
	}
	op.InferredResults, op.Traits = rules, append(op.Traits, inference)
}

func (op *Op) rulesFromFirstOperand() []TypeRule {
	i := slices.IndexFunc(op.Operands, func(v *Var) bool { return v.Arity == ods.Single })
	if i < 0 {
		return nil
	}
	var rules []TypeRule
	for _, result := range op.Results {
		rules = append(rules, TypeRule{Target: result, Source: op.Operands[i]})
	}
	return rules
}

// An inference collects one rule for each result whose type is known. A rule
// whose source is not known yet waits.
type inference struct {
	rules, waiting []TypeRule
}

func (in *inference) knows(v *Var) bool {
	return v.Kind != ResultVar || slices.ContainsFunc(in.rules, func(r TypeRule) bool { return r.Target == v })
}

func (in *inference) offer(rule TypeRule) {
	switch {
	case in.knows(rule.Target):
	case rule.Source == nil || in.knows(rule.Source):
		in.rules = append(in.rules, rule)
	default:
		in.waiting = append(in.waiting, rule)
	}
}

func (op *Op) rulesFromTraits(m *ods.Model) []TypeRule {
	var in inference
	for _, result := range op.Results {
		if !result.Type.BuilderCall.IsEmpty() {
			in.offer(TypeRule{Target: result})
		}
	}
	for _, t := range op.Traits {
		switch rec := t.Record; {
		case rec.IsA("TypesMatchWith"):
			if source, target := op.Var(ods.String(rec, "lhs")), op.Var(ods.String(rec, "rhs")); source != nil && target != nil {
				in.offer(TypeRule{Target: target, Source: source, Transform: m.Snippet(rec, "transformer")})
			}
		case rec.IsA("AllTypesMatch"):
			in.offerAllMatch(op.varsNamed(ods.Strings(rec, "values")))
		}
	}
	for known := -1; known < len(in.rules); {
		known = len(in.rules)
		waiting := in.waiting
		in.waiting = nil
		for _, rule := range waiting {
			in.offer(rule)
		}
	}
	return in.rules
}

// offerAllMatch prefers the last of vars whose type is known, and one that is always there.
func (in *inference) offerAllMatch(vars []*Var) {
	isOptional := func(v *Var) bool { return v.Arity == ods.Optional }
	sources := vars
	if slices.ContainsFunc(vars, isOptional) {
		sources = slices.Concat(vars, slices.DeleteFunc(slices.Clone(vars), isOptional))
	}
	for _, source := range slices.Backward(sources) {
		for _, target := range vars {
			if target != source {
				in.offer(TypeRule{Target: target, Source: source})
			}
		}
	}
}

func (op *Op) varsNamed(names []string) []*Var {
	var vars []*Var
	for _, name := range names {
		if v := op.Var(name); v != nil {
			vars = append(vars, v)
		}
	}
	return vars
}
