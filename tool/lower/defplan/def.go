package defplan

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// PlanSyntax plans the parser and the printer of a definition that has a format.
func PlanSyntax(d *attrtype.Def) *Syntax { return planSyntax(d) }

// IsPlain recognises enums, numbers and strings, and arrays and optionals of them,
// which hold no attribute or type.
func IsPlain(p *attrtype.Parameter) bool {
	for name := range cxxsrc.Names(p.CppType) {
		switch name.Text {
		case "std", "llvm", "ArrayRef", "optional", "StringRef", "APInt", "APFloat", "bool", "char", "short", "int", "long", "unsigned", "size_t",
			"int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t":
		default:
			return p.IsEnum
		}
	}
	return true
}
