package pyplan

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/python"
)

const (
	irModule  = "_ods_ir."
	cxxPrefix = "::mlir::"
)

// boundAttributes are the C++ classes that have a Python class of the same name.
var boundAttributes = namesOf(`AffineMapAttr ArrayAttr BoolAttr DenseBoolArrayAttr DenseElementsAttr DenseF32ArrayAttr
	DenseF64ArrayAttr DenseFPElementsAttr DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr
	DenseIntElementsAttr DenseResourceElementsAttr FlatSymbolRefAttr FloatAttr IntegerAttr IntegerSetAttr OpaqueAttr
	StridedLayoutAttr StringAttr SymbolRefAttr TypeAttr UnitAttr`)

// A hinter gives type hints as Python expressions, or "" where this MLIR has none.
type hinter struct{ *python.Dialect }

func generic(class, argument string) string {
	if argument == "" {
		return class
	}
	return class + "[" + argument + "]"
}

func optional(hint string) string {
	if hint == "" {
		return ""
	}
	return generic("_Optional", hint)
}

func (h *hinter) with(f mlir.Feature, hint string) string {
	if h.MLIR.Has(f) {
		return hint
	}
	return ""
}

func (h *hinter) attributeClass(a *ods.Attr) string {
	class, isMLIRs := strings.CutPrefix(a.StorageType, cxxPrefix)
	switch {
	case isMLIRs && class == "DictionaryAttr":
		class = "DictAttr"
	case !isMLIRs || !boundAttributes[class]:
		class = "Attribute"
	case class == "IntegerAttr" && h.Attrs[a].DefName == "I1Attr":
		class = "BoolAttr"
	case class == "DenseElementsAttr" && h.Attrs[a].HasFloatElements:
		class = "DenseFPElementsAttr"
	}
	return irModule + class
}

// accessor is the hint for what a property returns.
func (h *hinter) accessor(v *opdef.Var, access Access) string {
	var hint string
	switch access {
	case Flag:
		hint = "bool"
	case Required, Removable:
		hint = h.attributeClass(v.Attr)
	case Region:
		hint = irModule + "Region"
	case Regions:
		hint = irModule + "RegionSequence"
	default:
		one, many := "Value", "OpOperandList"
		if v.Kind == opdef.ResultVar {
			one, many = "OpResult", "OpResultList"
		}
		element := h.TypeHints[v.Type.CppType]
		if v.Arity.IsVariadic() || v.Arity == ods.Optional && access == EqualShare {
			hint = generic(irModule+many, h.with(mlir.PythonParameterHints, element))
		} else if hint = generic(irModule+one, element); v.Arity == ods.Optional {
			hint = optional(hint)
		}
	}
	if access == Removable {
		hint = optional(hint)
	}
	return h.with(mlir.PythonAccessorHints, hint)
}

// parameter is the hint for the argument that gives v, where None does not stand for its absence.
func (h *hinter) parameter(v *opdef.Var) string {
	var hint string
	switch v.Kind {
	case opdef.AttrVar:
		if hint = "bool"; !isFlag(v.Attr) {
			hint = generic("_Union", cmp.Or(h.ValueHints[h.Attrs[v.Attr].DefName], "_Any")+", "+h.attributeClass(v.Attr))
		}
	case opdef.OperandVar:
		hint = generic(irModule+"Value", h.TypeHints[v.Type.CppType])
	case opdef.ResultVar:
		if hint = irModule + "Type"; v.Arity == ods.Optional {
			hint = optional(hint)
		}
	case opdef.SuccessorVar:
		hint = irModule + "Block"
	case opdef.RegionVar:
		return h.with(mlir.PythonParameterHints, "int")
	}
	if v.Arity.IsVariadic() {
		hint = generic("_Sequence", hint)
	}
	return h.with(mlir.PythonParameterHints, hint)
}

// function is the hint for what an op's function returns.
func (h *hinter) function(op *Op) string {
	results := op.Def.Results
	if !h.MLIR.Has(mlir.PythonAccessorHints) {
		return [...]string{irModule + "Operation", irModule + "Value", "_Sequence[" + irModule + "Value]"}[min(len(results), 2)]
	}
	switch {
	case results.VariableLength() > 0:
		return generic("_Union", irModule+"OpResult, "+irModule+"OpResultList, "+op.Class)
	case len(results) == 0:
		return op.Class
	case len(results) == 1:
		return generic(irModule+"OpResult", h.with(mlir.PythonParameterHints, h.TypeHints[results[0].Type.CppType]))
	}
	return irModule + "OpResultList"
}
