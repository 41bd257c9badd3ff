package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

const operandSpan = "getODSOperandIndexAndLength"

// spanOf gives the C++ for where the group `index` lies among total values.
func (e *emitter) spanOf(vars opdef.Vars, sizes *opdef.Var, total string, field func(*opdef.Var) string) string {
	pattern, list := make([]byte, len(vars)), 0
	for i, v := range vars {
		if pattern[i] = '1'; v.Arity != ods.Single {
			pattern[i], list = '*', i
		}
	}
	switch lists := vars.VariableLength(); {
	case lists == 0:
		return e.prefix + "spanOfSingle(index)"
	case sizes != nil && sizes.Kind == opdef.SegmentsVar:
		return e.prefix + "spanOfSegment(index, " + field(sizes) + ".data())"
	case sizes != nil:
		return e.prefix + "spanOfSegment(index, " + field(sizes) + ")"
	case lists == 1:
		return e.prefix + "spanAroundList(index, " + total + ", " + itoa(list) + ", " + itoa(len(vars)) + ")"
	}
	return e.prefix + `spanOfSameSize(index, ` + total + `, "` + string(pattern) + `")`
}

func (e *emitter) writeValueAccessors(c *class) {
	for _, v := range slices.Concat(e.Operands, e.Results) {
		if v.Name != "" && (v.Kind == opdef.OperandVar || e.Dialect.MLIR.Has(mlir.ResultIndices)) {
			c.header("static constexpr int odsIndex_", v.Name, " = ", itoa(v.Index), ";")
		}
	}
	e.writeValueGetters(c, e.Operands, e.Storage.OperandSizes, "Operand", "operand")
	e.writeValueGetters(c, e.Results, e.Storage.ResultSizes, "Result", "result")
	for _, v := range e.Operands {
		if v.Name == "" {
			continue
		}
		name := v.Getter() + "Mutable"
		forward := func(returnType, function string) {
			c.forward(member(returnType, name), func() string { return e.call("mutable.h", function, self, e.shape, itoa(v.Index)) })
		}
		switch v.Arity {
		case ods.Single:
			c.inline(member("::mlir::OpOperand &", name), e.self, "->getOpOperand(", startOf(e.Operands, v), ")")
		case ods.VariadicOfVariadic:
			forward("::mlir::MutableOperandRangeRange", "mutableNestedOperands")
		default:
			forward("::mlir::MutableOperandRange", "mutableOperands")
		}
	}
}

// startOf gives the C++ for the position of v's first value.
func startOf(vars opdef.Vars, v *opdef.Var) string {
	if vars.VariableLength() <= 1 && vars.HasFixedIndex(v.Index) {
		return itoa(v.Index)
	}
	return "getODS" + cxxsrc.UpperCamel(v.Kind.String()) + "IndexAndLength(" + itoa(v.Index) + ").first"
}

func (e *emitter) writeValueGetters(c *class, vars opdef.Vars, sizes *opdef.Var, upper, lower string) {
	index := param("unsigned", "index")
	span, group, rangeType := "getODS"+upper+"IndexAndLength", "getODS"+upper+"s", "::mlir::"+upper+"Range"
	where := e.spanOf(vars, sizes, e.self+"->getNum"+upper+"s()", e.opField)
	if vars.VariableLength() > 0 {
		// This is out of line, as with mlir-tblgen: its body would be read in every file.
		c.forward(member(e.prefix+"Span", span, index), func() string { return where })
		c.inline(member(rangeType, group, index), e.prefix, lower, "s(", e.self, ", ", where, ")")
	} else {
		c.inline(member(e.prefix+"Span", span, index), where)
		c.inline(member(rangeType, group, index), e.prefix, lower, "sOfSingle(this, index)")
	}
	for _, v := range vars {
		if v.Name == "" {
			continue
		}
		typed := member("::mlir::TypedValue<"+v.Type.CppType+">", v.Getter())
		switch v.Arity {
		case ods.Single:
			c.inline(typed, e.prefix, lower, "<", v.Type.CppType, ">(this, ", startOf(vars, v), ")")
		case ods.Optional:
			c.inline(typed, e.prefix, lower, "OrNull<", v.Type.CppType, ">(this, ", span, "("+itoa(v.Index)+"))")
		case ods.Variadic:
			c.inline(member(rangeType, v.Getter()), group, "(", itoa(v.Index), ")")
		case ods.VariadicOfVariadic:
			c.inline(member("::mlir::OperandRangeRange", v.Getter()), group, "(", itoa(v.Index), ").split(", v.Sizes.Getter(), "Attr())")
		}
	}
}

func (e *emitter) writeTargetAccessors(c *class) {
	for _, v := range e.Regions {
		if v.Arity == ods.Variadic {
			c.inline(member("::mlir::MutableArrayRef<::mlir::Region>", v.Getter()), e.self, "->getRegions().drop_front(", itoa(v.Index), ")")
		} else if v.Name != "" {
			c.inline(member("::mlir::Region &", v.Getter()), e.self, "->getRegion(", itoa(v.Index), ")")
		}
	}
	for _, v := range e.Successors {
		if v.Name != "" && v.Arity == ods.Variadic {
			c.inline(member("::mlir::SuccessorRange", v.Getter()), e.prefix, "successorsFrom(", e.self, ", ", itoa(v.Index), ")")
		} else if v.Name != "" {
			c.inline(member("::mlir::Block *", v.Getter()), e.self, "->getSuccessor(", itoa(v.Index), ")")
		}
	}
}
