package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// deriveTypes fills in the types that the text leaves out.
func (p *parserWriter) deriveTypes() {
	var rules []opdef.TypeRule
	var checked []*opdef.Var
	for _, v := range slices.Concat(p.Results, p.Operands) {
		rule, ok := p.Format.Rules[v]
		if !ok {
			continue
		}
		rules = append(rules, rule)
		if source := rule.Source; !rule.Transform.IsEmpty() && source.Type != nil && !slices.Contains(checked, source) {
			checked = append(checked, source)
			p.step("parser.h", "checkTypes", p.slotOf(source))
		}
	}
	for _, rule := range rules {
		p.deriveType(rule)
	}
}

func (p *parserWriter) deriveType(rule opdef.TypeRule) {
	source, target := rule.Source, p.slotOf(rule.Target)
	setTypes := func(value string) string {
		p.needsClass = p.needsClass || opplan.NeedsClass(rule.Transform)
		code := cxx.Code(rule.Transform.Or(cxxsrc.Plain("$_self")).Expand("_self", value, "_ctxt", "odsIn.in.getContext()"))
		return p.on("parser.h", "setTypes", target, code) + ";"
	}
	switch {
	case source == nil:
		p.line(p.on("parser.h", "setType", target, p.typeBuilder(rule.Target.Type.BuilderCall)+"(odsIn.in.getBuilder())"), ";")
	case source.Kind == opdef.AttrVar:
		p.line("if (auto odsAttr = ", p.parsedAttr(source, typedStorage(source)), ")")
		p.line("  ", setTypes("odsAttr.getType()"))
	case rule.Transform.IsEmpty() && source.Arity.IsVariadic() && rule.Target.Arity.IsVariadic():
		p.line(p.on("parser.h", "copyTypes", target, p.slotOf(source)), ";")
	case rule.Transform.IsEmpty():
		p.line(p.on("parser.h", "copyType", target, p.slotOf(source)), ";")
	case source.Arity.IsVariadic():
		p.line(setTypes("odsIn.slots[" + p.slotOf(source) + "].types"))
	default:
		p.line("if (::mlir::Type odsType = ", p.prefix, "firstType(odsIn.slots[", p.slotOf(source), "]))")
		p.line("  ", setTypes("odsType"))
	}
}

func (p *parserWriter) recordSizes() {
	isNested := func(v *opdef.Var) bool { return v.Arity == ods.VariadicOfVariadic }
	has := func(vars opdef.Vars, sizes *opdef.Var) bool {
		return vars.VariableLength() > 0 && sizes != nil || slices.ContainsFunc(vars, isNested)
	}
	if has(p.Operands, p.Storage.OperandSizes) && !p.Format.AllOperands {
		p.line(p.on("parser.h", "recordSizes", "/*isResult=*/false"), ";")
	}
	if has(p.Results, p.Storage.ResultSizes) && !p.Format.AllResultTypes {
		p.line(p.on("parser.h", "recordSizes", "/*isResult=*/true"), ";")
	}
}

func (p *parserWriter) resolveOperands() {
	if p.Format.AllOperands || p.Format.AllOperandTypes {
		p.step("parser.h", "resolveAll", p.formatFlags())
		return
	}
	for _, v := range p.Operands {
		p.step("parser.h", [...]string{"resolveSingle", "resolveOptional", "resolveList", "resolveList"}[v.Arity], p.slotOf(v))
	}
}
