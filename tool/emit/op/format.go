package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writeAssembly(c *class) {
	parse := static("::mlir::ParseResult", "parse", param("::mlir::OpAsmParser &", "parser"), param("::mlir::OperationState &", "result"))
	print := member("void", "print", param("::mlir::OpAsmPrinter &", "_odsPrinter"))
	if e.Format != nil {
		c.define(parse, func() { e.writeParser(c) })
		c.define(print, func() { e.writePrinter(c) })
		e.writePrintAssembly(c)
	} else if e.HasCustomAssemblyFormat {
		c.declare(parse)
		c.declare(print)
	}
}

// slotOf numbers an operand or result as the shared parser and printer do.
func (e *emitter) slotOf(v *opdef.Var) string {
	if v.Kind == opdef.ResultVar {
		return itoa(len(e.Operands) + v.Index)
	}
	return itoa(v.Index)
}

// slot is slotOf for a variable, `operands` or `results`.
func (e *emitter) slot(el *opdef.Element) string {
	switch all := len(e.Operands) + len(e.Results); {
	case el.Var != nil:
		return e.slotOf(el.Var)
	case el.All == opdef.OperandVar:
		return itoa(all)
	default:
		return itoa(all + 1)
	}
}

// typeBuilder names the helper that runs a builderCall.
func (e *emitter) typeBuilder(call cxxsrc.Snippet) string {
	if call.IsEmpty() {
		return null
	}
	code := cxx.Code(call.Expand("_builder", "odsBuilder", "_ctxt", "odsBuilder.getContext()"))
	return e.function(opplan.ScopeOf(nil, call), "Type", "::mlir::Type", builderParam, "return "+code+";")
}

// enumSyntax names the table for an attribute that IsKeywordEnum.
func (e *emitter) enumSyntax(v *opdef.Var) string {
	a, enum := v.Attr.Base, v.Enum
	var all, keywords, bare []string
	for _, c := range enum.Cases {
		all = append(all, c.Text)
		if !format.IsKeyword(c.Text) {
			continue
		}
		keywords = append(keywords, stringRef(c.Text))
		if !enum.IsBitEnum || c.Value > 0 && c.Value&(c.Value-1) == 0 {
			bare = append(bare, stringRef(c.Text))
		}
	}
	quotesOthers, joinsKeywords := "true", "false"
	if len(bare) == len(all) {
		quotesOthers, bare = "false", nil
		if enum.IsBitEnum && strings.TrimSpace(enum.Separator) == "|" {
			joinsKeywords = "true"
		}
	}
	symbolize := enum.Namespace + "::" + enum.StringToSymbol + "(text)"
	if enum.IsBitEnum && !slices.ContainsFunc(enum.Cases, isZero) {
		// No case stands for the value with no bits, which prints as "".
		symbolize = "text.empty() ? " + enum.Namespace + "::" + enum.ClassName + "{} : " + symbolize
	}
	fromText := e.function(opplan.ScopeOf(nil, a.ConstBuilderCall), "FromText", attribute, builderParam+", ::llvm::StringRef text",
		"auto value = "+symbolize+";",
		"if (!value)",
		"  return nullptr;",
		"return "+cxx.Code(a.Wrap("odsBuilder", "static_cast<"+a.ReturnType+">(*value)"))+";")
	toText := e.function(opplan.ScopeOf(nil, a.ConvertFromStorage), "ToText", "void", attribute+" stored, ::llvm::function_ref<void(::llvm::StringRef)> use",
		"auto attr = ::llvm::cast<"+a.StorageType+">(stored);",
		"use("+enum.Namespace+"::"+enum.SymbolToString+"(static_cast<"+enum.Namespace+"::"+enum.ClassName+">("+cxx.Code(a.ConvertFromStorage.Expand("_self", "attr"))+")));")
	return e.table("Enum", e.shared("format_enums.h", "EnumSyntax"),
		e.array("Keywords", "::llvm::StringRef", keywords), e.array("Keywords", "::llvm::StringRef", bare),
		quotesOthers, joinsKeywords, cxx.Quote(strings.Join(all, ", ")), fromText, toText)
}

func isZero(c enum.Case) bool { return c.Value == 0 }
