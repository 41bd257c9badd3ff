package op

// This file prints the calls that a format's plan has. parser.go and printer.go put them in
// order, and grammar.go prints the table and the check that a few formats need.

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

func (e *emitter) writeAssembly(c *class) {
	parse := static("::mlir::ParseResult", "parse", param("::mlir::OpAsmParser &", "parser"), param("::mlir::OperationState &", "result"))
	print := member("void", "print", param("::mlir::OpAsmPrinter &", "_odsPrinter"))
	if e.Format != nil {
		c.define(parse, func() { e.writeParser(c) })
		c.define(print, func() { e.writePrinter(c) })
	} else if e.HasCustomAssemblyFormat {
		c.declare(parse)
		c.declare(print)
	}
	e.writeKeyValues(c)
	if e.Hooks.DeclaresPrintHook {
		c.inline(static("auto", "getPrintAssemblyFn"), "&", e.prefix, "printFormat<", e.ClassName, ">")
	}
}

// planned writes a call on `state`, the parser or the printer.
func (e *emitter) planned(state string, c formatplan.Call, more ...string) string {
	args := append(make([]string, 0, 5), state)
	for _, arg := range c.Args {
		args = append(args, e.argument(arg))
	}
	return e.call(c.Header, c.Function, append(args, more...)...)
}

func (e *emitter) argument(arg any) string {
	switch arg := arg.(type) {
	case int:
		return itoa(arg)
	case bool:
		return strconv.FormatBool(arg)
	case string:
		return cxx.Quote(arg)
	case cxxsrc.Snippet:
		return cxx.Code(arg)
	case formatplan.Names:
		return e.flags(arg)
	case formatplan.TypeBuilder:
		return e.typeBuilder(cxxsrc.Snippet(arg))
	case *formatplan.Enum:
		return e.enumTable(arg)
	case formatplan.Function:
		if arg != "" {
			return e.prefix + string(arg)
		}
	}
	return null
}

// condition writes a test of the printer.
func (e *emitter) condition(t formatplan.Test) string {
	calls := make([]string, len(t.AnyOf))
	for i, c := range t.AnyOf {
		calls[i] = e.planned("odsOut", c)
	}
	text := cmp.Or(strings.Join(calls, " || "), "false")
	if len(calls) > 1 {
		text = "(" + text + ")"
	}
	if t.IsNegated {
		return "!" + text
	}
	return text
}

// typeBuilder names the helper that runs a builderCall.
func (e *emitter) typeBuilder(call cxxsrc.Snippet) string {
	if call.IsEmpty() {
		return null
	}
	code := cxx.Code(call.Expand("_builder", "odsBuilder", "_ctxt", "odsBuilder.getContext()"))
	return e.function(opplan.ScopeOf(nil, call), "Type", "::mlir::Type", builderParam, "return "+code+";")
}

func (e *emitter) enumTable(syntax *formatplan.Enum) string {
	a, enum := syntax.Attr.Base, syntax.Enum
	class, symbolize := enum.Namespace+"::"+enum.ClassName, enum.Namespace+"::"+enum.StringToSymbol+"(text)"
	if syntax.HasEmptyText {
		symbolize = "text.empty() ? " + class + "{} : " + symbolize
	}
	fromText := e.function(opplan.ScopeOf(nil, a.ConstBuilderCall), "FromText", attribute, builderParam+", ::llvm::StringRef text",
		"auto value = "+symbolize+";",
		"if (!value)",
		"  return nullptr;",
		"return "+cxx.Code(a.Wrap("odsBuilder", "static_cast<"+a.ReturnType+">(*value)"))+";")
	toText := e.function(opplan.ScopeOf(nil, a.ConvertFromStorage), "ToText", "void", attribute+" stored, ::llvm::function_ref<void(::llvm::StringRef)> use",
		"auto attr = ::llvm::cast<"+a.StorageType+">(stored);",
		"use("+enum.Namespace+"::"+enum.SymbolToString+"(static_cast<"+class+">("+cxx.Code(a.ConvertFromStorage.Expand("_self", "attr"))+")));")
	return e.table("Enum", e.shared("format_enums.h", "EnumSyntax"), e.words("Keywords", syntax.Keywords), e.words("Keywords", syntax.Bare),
		strconv.FormatBool(syntax.QuotesOthers), strconv.FormatBool(syntax.JoinsKeywords), cxx.Quote(syntax.AllCases), fromText, toText)
}
