package attrtype

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

// spellBareEnums gives each EnumAttrParameter of a struct the syntax of the enum in its attribute.
func (b *binder) spellBareEnums(structure *Element, offset int) *Element {
	if structure == nil || !b.MLIR.Has(mlir.BareEnumValues) {
		return structure
	}
	for _, e := range structure.Args {
		p := e.Parameter
		if e.Kind != Value || p.Record == nil || !p.Record.IsA("EnumAttrParameter") {
			continue
		}
		info := ods.Def(ods.Def(p.Record, "attr"), "enum")
		held := enum.Read(b.Model, info)
		// No source shows what mlir-tblgen does with these.
		if held.JoinsWithComma() || e.IsQualified || !p.Parser.IsEmpty() || p.HasPrinter {
			return b.errorf(offset, "odsgen does not support EnumAttrParameter '%s' in 'struct' with 'qualified', a parser or printer of its own, or commas between its cases", p.Name)
		}
		parser, printer := "::mlir::FieldParser<"+held.QualifiedName()+">::parse($_parser)", "$_printer << $_self.getValue()"
		if info.IsA("EnumAttrInfo") {
			parser, printer = ods.Code(info, "parameterParser"), "$_printer << "+held.Qualify(held.SymbolToString)+"($_self.getValue())"
		}
		p.Printer, p.HasPrinter = cxxsrc.Plain(printer), true
		p.Parser = cxxsrc.Plain("[&]() -> ::mlir::FailureOr<" + p.CppType + "> { auto odsCase = " + parser +
			"; if (::mlir::failed(odsCase)) return ::mlir::failure(); return " + p.CppType + "::get($_parser.getContext(), *odsCase); }()")
	}
	return structure
}
