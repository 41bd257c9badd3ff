package python

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// boundTypes are the C++ classes that have a Python class of the same name.
const boundTypes = `ComplexType FloatType IndexType IntegerType MemRefType NoneType RankedTensorType TupleType
	UnrankedMemRefType UnrankedTensorType VectorType`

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

func (d *Dialect) readHints(m *ods.Model) {
	d.TypeHints, d.ValueHints = map[string]string{}, map[string]string{}
	for class := range strings.FieldsSeq(boundTypes) {
		d.TypeHints["::mlir::"+class] = "_ods_ir." + class
	}
	for hint, defs := range plainValues {
		for def := range strings.FieldsSeq(defs) {
			d.ValueHints[def] = hint
		}
	}
	if m.MLIR.Has(mlir.PythonParameterHints) {
		addHints(m, d.TypeHints, "PythonTypeName", "cppName", "pyName")
		addHints(m, d.ValueHints, "PythonAttrType", "defName", "pyType")
	}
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
