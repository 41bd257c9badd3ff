package python

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/lower/pyplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// getter reads from owner, which has the operands, results and attributes.
func (w *writer) getter(op *pyplan.Op, a *pyplan.Accessor, owner string) {
	v := a.Var
	values, index := owner+"."+v.Kind.String()+"s", strconv.Itoa(v.Index)
	w.gap()
	w.line("@", w.builtin("property"))
	w.block(annotated("def "+a.Name+"(self)", " -> ", a.Hint), func() {
		switch a.Access {
		case pyplan.ByPosition:
			w.byPosition(v, op.Siblings(v), values)
		case pyplan.EqualShare:
			w.equalShare(v, op.Siblings(v), values)
		case pyplan.BySegment:
			w.line("values = _ods_segmented_accessor(", values, ", ", owner, `.attributes["`, v.Kind.String(), `SegmentSizes"], `, index, ")")
			switch v.Arity {
			case ods.Single:
				w.line("return values[0]")
			case ods.Optional:
				w.line("return values[0] if ", w.builtin("len"), "(values) else None")
			default:
				w.line("return values")
			}
		case pyplan.Required:
			w.line("return ", values, "[", quote(v.Name), "]")
		case pyplan.Removable:
			w.line("attributes = ", values)
			w.line("return attributes[", quote(v.Name), "] if ", quote(v.Name), " in attributes else None")
		case pyplan.Flag:
			w.line("return ", quote(v.Name), " in ", values)
		case pyplan.Region:
			w.line("return self.regions[", index, "]")
		case pyplan.Regions:
			w.line("return self.regions[", index, ":]")
		}
	})
}

// byPosition counts from the start up to the group that varies, and from the end after it.
func (w *writer) byPosition(v *opdef.Var, all opdef.Vars, values string) {
	index := strconv.Itoa(v.Index)
	if v.Arity == ods.Single && all.HasFixedIndex(v.Index) {
		w.line("return ", values, "[", index, "]")
		return
	}
	w.line("values = ", values)
	length := w.builtin("len") + "(values)"
	switch following := len(all) - v.Index - 1; {
	case v.Arity == ods.Single:
		w.line("return values[", length, " - ", strconv.Itoa(following+1), "]")
	case v.Arity == ods.Optional:
		w.line("return values[", index, "] if ", length, " >= ", strconv.Itoa(len(all)), " else None")
	case following == 0:
		w.line("return values[", index, ":]")
	default:
		w.line("return values[", index, ":", length, " - ", strconv.Itoa(following), "]")
	}
}

func (w *writer) equalShare(v *opdef.Var, all opdef.Vars, values string) {
	counts := func(vars opdef.Vars) string {
		return strconv.Itoa(len(vars)-vars.VariableLength()) + ", " + strconv.Itoa(vars.VariableLength())
	}
	w.line("values = ", values)
	w.line("start, size = _ods_equally_sized_accessor(values, ", counts(all), ", ", counts(all[:v.Index]), ")")
	if v.Arity == ods.Single {
		w.line("return values[start]")
	} else {
		w.line("return values[start:start + size]")
	}
}

// setter prints how to set an attribute and, if an op can do without it, to delete it.
func (w *writer) setter(a *pyplan.Accessor) {
	if a.Var.Kind != opdef.AttrVar {
		return
	}
	const attributes = "self.operation.attributes"
	slot := attributes + "[" + quote(a.Var.Name) + "]"
	parameter, isGiven, value := annotated("value", ": ", a.Hint), "value is not None", "value"
	if a.Access == pyplan.Flag {
		parameter, isGiven, value = "value", "value", "_ods_ir.UnitAttr.get()"
	}
	w.gap()
	w.line("@", a.Name, ".setter")
	w.block("def "+a.Name+"(self, "+parameter+")", func() {
		if a.Access == pyplan.Required {
			w.clause("if value is None", "raise ", w.builtin("ValueError"), `("'None' not allowed as value for mandatory attributes")`)
			w.line(slot, " = value")
			return
		}
		w.clause("if "+isGiven, slot, " = ", value)
		w.clause("elif "+quote(a.Var.Name)+" in "+attributes, "del ", slot)
	})
	if a.Access != pyplan.Required {
		w.gap()
		w.line("@", a.Name, ".deleter")
		w.clause("def "+a.Name+"(self)", "del ", slot)
	}
}
