package python

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/lower/pyplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (w *writer) constructor(op *pyplan.Op) {
	def := op.Def
	w.gap()
	w.block("def __init__(self, "+parameters(op, func(p *pyplan.Param) string { return p.Name })+")", func() {
		for _, v := range def.Properties {
			p := op.ParamOf[v]
			message := "MLIR's Python runtime cannot set the property '" + v.Name + "' of '" + def.Name + "'; pass " + strings.Join(p.Accepts, " or ")
			w.clause("if "+p.Name+" not in "+list(p.Accepts), "raise ", w.builtin("NotImplementedError"), "(", quote(message), ")")
		}
		w.line("operands = ", gather(op, def.Operands, op.HasOperandSegments))
		w.line("_ods_context = _ods_get_default_loc_context(loc)")
		w.line("attributes = {}")
		for _, v := range def.Attributes {
			w.storeAttribute(v, op.ParamOf[v])
		}
		results, successors, regions := w.resultTypes(op), "None", "None"
		if len(def.Successors) > 0 {
			successors = gather(op, def.Successors, false)
		}
		if fixed := len(def.Regions) - 1; def.Regions.VariableLength() > 0 {
			regions = strconv.Itoa(fixed) + " + " + op.ParamOf[def.Regions[fixed]].Name
		}
		base := "super()"
		if w.bound["super"] {
			base = w.builtin("super") + "(__class__, self)"
		}
		w.line(base, ".__init__(self.OPERATION_NAME, self._ODS_REGIONS, self._ODS_OPERAND_SEGMENTS, self._ODS_RESULT_SEGMENTS, attributes=attributes, ",
			results, "operands=operands, successors=", successors, ", regions=", regions, ", loc=loc, ip=ip)")
	})
}

// gather lists the arguments for some variables: one item for each if they are segments, or else one for each value.
func gather(op *pyplan.Op, vars opdef.Vars, areSegments bool) string {
	items := make([]string, len(vars))
	for i, v := range vars {
		item := op.ParamOf[v].Name
		if v.Kind == opdef.OperandVar && v.Arity.IsVariadic() {
			item = "_get_op_results_or_values(" + item + ")"
		}
		switch {
		case areSegments:
		case v.Arity.IsVariadic():
			item = "*" + item
		case v.Arity == ods.Optional:
			item = "*(() if " + item + " is None else (" + item + ",))"
		}
		items[i] = item
	}
	return list(items)
}

func (w *writer) storeAttribute(v *opdef.Var, p *pyplan.Param) {
	target := "attributes[" + quote(v.Name) + "] = "
	switch value := "_ods_attribute(" + p.Name + ", " + quote(p.Builder) + ", _ods_context)"; {
	case p.Builder == "":
		w.clause("if "+p.Name, target, "_ods_ir.UnitAttr.get(_ods_get_default_loc_context(loc))")
	case p.IsKeyword:
		w.clause("if "+p.Name+" is not None", target, value)
	default:
		w.line(target, value)
	}
}

// resultTypes prints what works out the types, and returns the argument for them with its comma, if there is one.
func (w *writer) resultTypes(op *pyplan.Op) string {
	var inferred string
	switch op.ResultTypes {
	case pyplan.FromParams:
		return "results=" + gather(op, op.Def.Results, op.HasResultSegments) + ", "
	case pyplan.FromFirstOperand:
		inferred = firstOperand(op) + ".type"
	case pyplan.FromFirstAttribute:
		inferred = "_ods_type_from(attributes[" + quote(op.Def.Attributes[0].Name) + "])"
	case pyplan.FromRuntime:
		if !op.TakesResults {
			return ""
		}
		return "results=results, "
	}
	statement := "results = [" + inferred + "] * " + strconv.Itoa(len(op.Def.Results))
	if op.TakesResults {
		w.clause("if results is None", statement)
	} else {
		w.line(statement)
	}
	return "results=results, "
}

// firstOperand looks past the segments that are empty.
func firstOperand(op *pyplan.Op) string {
	operands := op.Def.Operands
	if !op.HasOperandSegments || len(operands) == 0 || operands[0].Arity == ods.Single {
		return "operands[0]"
	}
	values := make([]string, len(operands))
	for i, v := range operands {
		if values[i] = "operands[" + strconv.Itoa(i) + "]"; v.Arity.IsVariadic() {
			values[i] = "*(" + values[i] + " or ())"
		}
	}
	return "[value for value in " + list(values) + " if value is not None][0]"
}
