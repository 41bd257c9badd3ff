package pyplan

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

const (
	irModule  = "_ods_ir."
	cxxPrefix = "::mlir::"
)

// The C++ classes that have a Python class of the same name.
var (
	boundTypes = namesOf(`ComplexType FloatType IndexType IntegerType MemRefType NoneType RankedTensorType TupleType
		UnrankedMemRefType UnrankedTensorType VectorType`)
	boundAttributes = namesOf(`AffineMapAttr ArrayAttr BoolAttr DenseBoolArrayAttr DenseElementsAttr DenseF32ArrayAttr
		DenseF64ArrayAttr DenseFPElementsAttr DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr
		DenseIntElementsAttr DenseResourceElementsAttr FlatSymbolRefAttr FloatAttr IntegerAttr IntegerSetAttr OpaqueAttr
		StridedLayoutAttr StringAttr SymbolRefAttr TypeAttr UnitAttr`)
)

// plainValues has the defs whose attributes the runtime builds from each type of Python value.
var plainValues = map[string]string{
	"bool":                              "BoolAttr I1Attr",
	"dict":                              "DictionaryAttr",
	"float":                             "F32Attr F64Attr",
	"int":                               "I8Attr I16Attr I32Attr I64Attr IndexAttr SI1Attr SI8Attr SI16Attr SI32Attr SI64Attr UI1Attr UI8Attr UI16Attr UI32Attr UI64Attr",
	"str":                               "FlatSymbolRefAttr StrAttr SymbolNameAttr SymbolRefAttr",
	"_ods_ir.AffineMap":                 "AffineMapAttr",
	"_ods_ir.IntegerSet":                "IntegerSetAttr",
	"_ods_ir.Type":                      "TypeAttr",
	"_Sequence[_ods_ir.Attribute]":      "ArrayAttr",
	"_Sequence[bool]":                   "BoolArrayAttr DenseBoolArrayAttr",
	"_Sequence[float]":                  "DenseF32ArrayAttr DenseF64ArrayAttr F32ArrayAttr F64ArrayAttr",
	"_Sequence[int]":                    "DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr I32ArrayAttr I64ArrayAttr I64SmallVectorArrayAttr",
	"_Sequence[str]":                    "FlatSymbolRefArrayAttr StrArrayAttr",
	"_Union[_Sequence[float], _Buffer]": "F64ElementsAttr",
	"_Union[_Sequence[int], _Buffer]":   "I32ElementsAttr I64ElementsAttr IndexElementsAttr",
}

// A hinter gives type hints as Python expressions, or "" where this MLIR has none.
type hinter struct {
	mlir *mlir.Profile
	// types is by C++ class, and values by the name of an attribute's def.
	types, values map[string]string
}

func newHinter(m *ods.Model) *hinter {
	h := &hinter{m.MLIR, map[string]string{}, map[string]string{}}
	for class := range boundTypes {
		h.types[cxxPrefix+class] = irModule + class
	}
	for hint, defs := range plainValues {
		for def := range strings.FieldsSeq(defs) {
			h.values[def] = hint
		}
	}
	if m.MLIR.Has(mlir.PythonParameterHints) {
		addHints(m, h.types, "PythonTypeName", "cppName", "pyName")
		addHints(m, h.values, "PythonAttrType", "defName", "pyType")
	}
	return h
}

// addHints reads the user's records of a class that maps one field to another.
func addHints(m *ods.Model, hints map[string]string, class, keyField, hintField string) {
	for _, rec := range m.Records.DerivedFrom(class) {
		key, hint := ods.String(rec, keyField), ods.String(rec, hintField)
		if other, known := hints[key]; known && other != hint {
			m.Report.Errorf(rec.Pos(), "'%s' already has the Python type '%s'", key, other)
		}
		hints[key] = hint
	}
}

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
	if h.mlir.Has(f) {
		return hint
	}
	return ""
}

func attributeClass(a *ods.Attr) string {
	class, isMLIRs := strings.CutPrefix(a.StorageType, cxxPrefix)
	switch {
	case isMLIRs && class == "DictionaryAttr":
		class = "DictAttr"
	case !isMLIRs || !boundAttributes[class]:
		class = "Attribute"
	case class == "IntegerAttr" && defName(a) == "I1Attr":
		class = "BoolAttr"
	case class == "DenseElementsAttr" && (a.Record.IsA("FloatElementsAttr") || a.Record.IsA("RankedFloatElementsAttr")):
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
		hint = attributeClass(v.Attr)
	case Region:
		hint = irModule + "Region"
	case Regions:
		hint = irModule + "RegionSequence"
	default:
		one, many := "Value", "OpOperandList"
		if v.Kind == opdef.ResultVar {
			one, many = "OpResult", "OpResultList"
		}
		element := h.types[v.Type.CppType]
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
			hint = generic("_Union", cmp.Or(h.values[defName(v.Attr)], "_Any")+", "+attributeClass(v.Attr))
		}
	case opdef.OperandVar:
		hint = generic(irModule+"Value", h.types[v.Type.CppType])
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
	if !h.mlir.Has(mlir.PythonAccessorHints) {
		return [...]string{irModule + "Operation", irModule + "Value", "_Sequence[" + irModule + "Value]"}[min(len(results), 2)]
	}
	switch {
	case results.VariableLength() > 0:
		return generic("_Union", irModule+"OpResult, "+irModule+"OpResultList, "+op.Class)
	case len(results) == 0:
		return op.Class
	case len(results) == 1:
		return generic(irModule+"OpResult", h.with(mlir.PythonParameterHints, h.types[results[0].Type.CppType]))
	}
	return irModule + "OpResultList"
}
