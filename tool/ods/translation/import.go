package translation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An Import makes an op from one kind of instruction, or from the calls of one intrinsic.
type Import struct {
	// Source is a name in llvm::Instruction or llvm::Intrinsic.
	Source string
	// Operands are in the order in which Body first names them. To convert one may create a constant.
	Operands []Operand
	// Body expects the Operands, and the includer's inst, llvmOperands, moduleImport and odsBuilder.
	Body cxxsrc.Snippet
}

// An Operand of an instruction is converted before the body runs.
type Operand struct {
	// Variable holds the FailureOr.
	Variable string
	Index    int64
	// IsRest is set if it stands for all the operands from Index on.
	IsRest bool
}

var importKeywords = map[string]string{
	"_builder":                  "odsBuilder",
	"_float_attr":               "moduleImport.matchFloatAttr",
	"_fpExceptionBehavior_attr": "moduleImport.matchFPExceptionBehaviorAttr",
	"_int_attr":                 "moduleImport.matchIntegerAttr",
	"_label_attr":               "moduleImport.matchLabelAttr",
	"_location":                 "moduleImport.translateLoc(inst->getDebugLoc())",
	"_op":                       "moduleImport.mapNoResultOp(inst)",
	"_resultType":               "moduleImport.convertType(inst->getType())",
	"_roundingMode_attr":        "moduleImport.matchRoundingModeAttr",
	"_var_attr":                 "moduleImport.matchLocalVariableAttr",
}

// InstructionImports reads each mlirBuilder, with the instruction that it is for.
func InstructionImports(m *ods.Model) []Import { return imports(m, opClass, instructionOf) }

// IntrinsicImports reads the mlirBuilder of each intrinsic.
func IntrinsicImports(m *ods.Model) []Import { return imports(m, intrinsicClass, intrinsicOf) }

// Intrinsics names the intrinsic of each op that has one, with or without an mlirBuilder.
func Intrinsics(m *ods.Model) []string {
	var names []string
	for _, rec := range derivedFrom(m, intrinsicClass, opFile) {
		subject := m.About("op", rec)
		names = append(names, intrinsicOf(m, rec))
		subject.End()
	}
	return names
}

func instructionOf(m *ods.Model, rec *tablegen.Record) string {
	return llvmName(m, rec, "llvmInstName", "the name of an instruction")
}

func intrinsicOf(m *ods.Model, rec *tablegen.Record) string {
	return llvmName(m, rec, "llvmEnumName", "the name of an intrinsic")
}

func imports(m *ods.Model, class string, sourceOf func(*ods.Model, *tablegen.Record) string) []Import {
	var all []Import
	eachBuilder(m, class, "mlirBuilder", func(b builder) {
		r := importReader{Import: Import{Source: sourceOf(m, b.record)}, op: b.op}
		if r.readIndices(m, b.record) {
			keywords := maps.Clone(importKeywords)
			keywords["_qualCppClassName"] = b.op.QualifiedName()
			r.Body = b.expand(keywords, r.imported)
			all = append(all, r.Import)
		}
	})
	return all
}

type importReader struct {
	Import
	op *opdef.Op
	// indices has the instruction's operand for each argument of the op. It is empty if they are in the same order.
	indices []int64
}

func (r *importReader) readIndices(m *ods.Model, rec *tablegen.Record) bool {
	const field = "llvmArgIndices"
	if !has(m, rec, field) {
		return false
	}
	pos := ods.FirstPos(rec.FieldPos(field), rec.Pos())
	list, ok := ods.Value(rec, field).(*tablegen.List)
	for i := 0; ok && i < len(list.Elems); i++ {
		var index int64
		index, ok = tablegen.AsInt(list.Elems[i])
		r.indices = append(r.indices, index)
	}
	switch count := len(r.indices); {
	case !ok:
		m.Report.Errorf(pos, "%s must be a list of numbers, not %s", field, ods.DescribeValue(ods.Value(rec, field)))
	case count != 0 && count != len(r.op.Arguments):
		m.Report.Errorf(pos, "%s needs one index for each argument of op '%s': expected %d, found %d", field, r.op.Name, len(r.op.Arguments), count)
	default:
		return true
	}
	return false
}

func (r *importReader) imported(v *opdef.Var) (code, refusal string) {
	if v.Kind == opdef.ResultVar {
		if len(r.op.Results) > 1 {
			return "", fmt.Sprintf("an instruction has one result, and op '%s' has %d", r.op.Name, len(r.op.Results))
		}
		return "moduleImport.mapValue(inst)", ""
	}
	index := int64(slices.Index(r.op.Arguments, v))
	if index < 0 {
		return "", "only arguments and results stand for parts of an instruction"
	}
	if r.indices != nil {
		index = r.indices[index]
	}
	switch {
	case index < 0:
		return "", fmt.Sprintf("its entry in llvmArgIndices is %d, so it stands for no operand", index)
	case v.Kind == opdef.AttrVar:
		return fmt.Sprintf("llvmOperands[%d]", index), ""
	}
	// The variable has mlir-tblgen's name, since the body can see it.
	operand := Operand{"_llvmir_gen_operand_" + v.Name, index, isList(v)}
	r.Operands = append(r.Operands, operand)
	return "*" + operand.Variable, ""
}
