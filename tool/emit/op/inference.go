package op

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writeInference(c *class) {
	if len(e.InferredResults) == 0 {
		return
	}
	infer := static(logicalResult, "inferReturnTypes",
		param(contextPtr, "context"), param("::std::optional<::mlir::Location>", "location"),
		param("::mlir::ValueRange", "operands"), param("::mlir::DictionaryAttr", "attributes"),
		param(e.inferencePropertiesType(), "properties"), param("::mlir::RegionRange", "regions"),
		param("::llvm::SmallVectorImpl<::mlir::Type> &", "inferredReturnTypes"))
	c.define(infer, func() {
		c.Line("[[maybe_unused]] ::mlir::Builder odsBuilder(context);")
		known := map[*opdef.Var]string{}
		results := make([]string, len(e.Results))
		for _, rule := range e.InferredResults {
			value := cxx.Code(rule.Target.Type.BuilderCall.Expand("_builder", "odsBuilder", "_ctxt", "context"))
			if source := rule.Source; source != nil {
				if known[source] == "" {
					known[source] = e.writeSourceType(c, source)
				}
				value = cxx.Code(rule.Transform.Or(cxxsrc.Plain("$_self")).Expand("_self", known[source], "_builder", "odsBuilder", "_ctxt", "context"))
			}
			known[rule.Target] = "odsResult" + itoa(rule.Target.Index)
			results[rule.Target.Index] = known[rule.Target]
			c.Line("::mlir::Type ", known[rule.Target], " = ", value, ";")
		}
		types := results[0]
		if len(results) > 1 {
			types = e.braces(results...)
		}
		c.Line("return ", e.call("inference.h", "setInferred", "inferredReturnTypes", types), ";")
	})
}

// inferencePropertiesType is spelt as in the interface, so that the method is known for the same if a trait declares it too.
func (e *emitter) inferencePropertiesType() string {
	for _, t := range e.Traits {
		if t.CppName == opdef.InferTypeInterface && t.Interface != nil && len(t.Interface.Methods) > 0 && len(t.Interface.Methods[0].Params) > 4 {
			return t.Interface.Methods[0].Params[4].Type
		}
	}
	return e.prefix + "PropertyRef"
}

// writeSourceType fetches an operand or attribute, and gives the C++ for its type.
func (e *emitter) writeSourceType(c *class, v *opdef.Var) string {
	input := e.prefix + "InferenceInput{" + e.shape + ", operands, attributes, properties}"
	index := itoa(e.Storage.Index(v))
	local, typeOf := "odsOperand"+index, ""
	switch {
	case v.Kind == opdef.AttrVar:
		local, typeOf = "odsAttr"+index, ".getType()"
		c.Line("auto ", local, " = ::llvm::dyn_cast_or_null<", v.TypedStorage(), ">(", input, ".attr(", index, "));")
	case e.Operands.HasFixedIndex(e.Storage.Index(v)) && v.Arity != ods.Optional:
		c.Line("::mlir::Type ", local, " = ", e.prefix, "typeAt(operands, ", index, ");")
	default:
		c.Line("::mlir::Type ", local, " = ", input, ".operandType(", index, ");")
	}
	c.Line("if (!", local, ")")
	c.Line("  ", returnFailure)
	return local + typeOf
}
