package translation

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// An Export makes LLVM IR from one class of op.
type Export struct {
	Class string
	// Body expects the op as `op`, and the includer's opInst and moduleTranslation.
	Body cxxsrc.Snippet
}

// No expansion has parentheses around it, here or on import: they would change what `!$_hasResult` means.
var exportKeywords = map[string]string{
	"_hasResult":   "opInst.getNumResults() == 1",
	"_location":    "opInst.getLoc()",
	"_numOperands": "opInst.getNumOperands()",
	"_resultType":  "moduleTranslation.convertType(op.getResult().getType())",
}

// Exports reads each llvmBuilder.
func Exports(m *ods.Model) []Export {
	var exports []Export
	eachBuilder(m, opClass, "llvmBuilder", func(b builder) {
		exports = append(exports, Export{b.op.QualifiedName(), b.expand(exportKeywords, exported)})
	})
	return exports
}

func exported(v *opdef.Var) (code, refusal string) {
	get := "op." + v.Getter() + "()"
	switch {
	case v.Kind == opdef.OperandVar && isList(v):
		return "moduleTranslation.lookupValues(" + get + ")", ""
	case v.Kind == opdef.OperandVar:
		return "moduleTranslation.lookupValue(" + get + ")", ""
	case v.Kind == opdef.ResultVar:
		return "moduleTranslation.mapValue(" + get + ")", ""
	case v.Kind == opdef.AttrVar:
		return get, ""
	}
	return "", "it is a " + v.Kind.String() + "; write " + get
}
