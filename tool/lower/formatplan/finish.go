package formatplan

// This file plans what a parser does after the text: it works out the types that the text
// leaves out, records the sizes of the groups, and resolves the operands.

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (p *planner) then(c Call) { p.Finish = append(p.Finish, &Step{Read: c}) }

func (p *planner) finish() {
	f, op := p.format, p.op
	for i, isSet := range [...]bool{f.AllOperands, f.AllOperandTypes, f.AllResultTypes, f.AllRegions, f.AllSuccessors, f.InfersResults} {
		if isSet {
			p.Flags = append(p.Flags, [...]string{"AllOperands", "AllOperandTypes", "AllResultTypes", "AllRegions", "AllSuccessors", "InfersResults"}[i])
		}
	}
	// Rounding up lets few instances of the shared parser serve all ops.
	needed := len(op.Operands) + len(op.Results)
	if f.AllOperands || f.AllOperandTypes || f.AllResultTypes {
		needed += 2
	}
	for p.Slots = 3; p.Slots < needed; {
		p.Slots *= 2
	}

	p.deriveTypes()
	isNested := func(v *opdef.Var) bool { return v.Arity == ods.VariadicOfVariadic }
	if (op.Storage.OperandSizes != nil || slices.ContainsFunc(op.Operands, isNested)) && !f.AllOperands {
		p.then(parser.call("recordSizes", false))
	}
	if op.Storage.ResultSizes != nil && !f.AllResultTypes {
		p.then(parser.call("recordSizes", true))
	}
	if f.AllOperands || f.AllOperandTypes {
		p.then(parser.call("resolveAll", p.Flags))
		return
	}
	for _, v := range op.Operands {
		p.then(parser.call([...]string{"resolveSingle", "resolveOptional", "resolveList", "resolveList"}[v.Arity], v.Index))
	}
}

// deriveTypes first checks the types that a user's expression will get.
func (p *planner) deriveTypes() {
	var checked []*opdef.Var
	var derived []*Step
	for _, v := range slices.Concat(p.op.Results, p.op.Operands) {
		rule, ok := p.format.Rules[v]
		if !ok {
			continue
		}
		derived = append(derived, p.deriveType(rule))
		if source := rule.Source; !rule.Transform.IsEmpty() && source.Type != nil && !slices.Contains(checked, source) {
			checked = append(checked, source)
			p.then(parser.call("checkTypes", p.index(source)))
		}
	}
	p.Finish = append(p.Finish, derived...)
}

func (p *planner) deriveType(rule opdef.TypeRule) *Step {
	source, target := rule.Source, p.index(rule.Target)
	from := func(fetch Call, self string) *Step {
		p.ParserNeedsClass = p.ParserNeedsClass || !rule.Transform.IsEmpty()
		types := rule.Transform.Or(cxxsrc.Plain("$_self")).Expand("_self", self, "_ctxt", "odsIn.in.getContext()")
		return &Step{Kind: DerivedType, Try: fetch, Read: parser.call("setTypes", target, types)}
	}
	switch {
	case source == nil:
		return &Step{Read: parser.call("buildType", target, TypeBuilder(rule.Target.Type.BuilderCall))}
	case source.Kind == opdef.AttrVar:
		return from(parser.call("parsedAs<"+source.TypedStorage()+">", p.index(source), true), "odsSource.getType()")
	case rule.Transform.IsEmpty() && source.Arity.IsVariadic() && rule.Target.Arity.IsVariadic():
		return &Step{Read: parser.call("copyTypes", target, p.index(source))}
	case rule.Transform.IsEmpty():
		return &Step{Read: parser.call("copyType", target, p.index(source))}
	case source.Arity.IsVariadic():
		return from(parser.call("slotAt", p.index(source)), "odsSource->types")
	default:
		return from(parser.call("firstType", p.index(source)), "odsSource")
	}
}
