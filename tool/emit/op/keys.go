package op

// This file prints the two members through which MLIR's parseProperties and printProperties spell prop-dict as `<name = value, ...>`.

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writeKeyValues(c *class) {
	if e.Format == nil || !e.Format.HasKeys || !e.Storage.HasStruct() && len(e.Attributes) > 0 {
		return
	}
	parse := static("::mlir::ParseResult", "parsePropertiesFromKeyValueList", param("::mlir::OpAsmParser &", "parser"), param("::mlir::OperationState &", "result"))
	c.define(parse, func() { e.writeKeyParser(c) })
	if e.Format.PrintsKeys && e.Storage.HasStruct() {
		print := static("void", "_odsPrintPropertiesAsKeyValueList", param(contextPtr, "_odsContext"), param("::mlir::OpAsmPrinter &", "_odsPrinter"),
			param("const Properties &", "prop"), param("::llvm::ArrayRef<::llvm::StringRef>", "elidedProps"))
		c.define(print, func() { e.writeKeyPrinter(c) })
	}
}

func (e *emitter) writeKeyParser(c *class) {
	keys := make([]string, len(e.format.Keys))
	body := e.indented(func(w *cxx.Writer) {
		p := &parserWriter{emitter: e, w: w}
		for i, key := range e.format.Keys {
			keys[i] = e.braces(itoa(key.Field), strconv.FormatBool(key.IsUnit), strconv.FormatBool(key.IsBracketed))
			if key.Value == nil {
				continue
			}
			p.block("if (odsField == "+itoa(key.Field)+")", func() {
				if key.MayBeAttribute() {
					p.failIf(e.call("keys.h", "parseProperty", "odsIn, odsField", e.planned("odsIn", key.Value.Read)))
				} else {
					p.step(key.Value, false, false)
				}
			})
		}
		p.line("return false;")
	})
	steps := "[](" + e.prefix + "Parser &odsIn, [[maybe_unused]] unsigned odsField) -> bool {\n  " + parserLocals + "\n  " + body + "\n  }"
	c.Line("return ", e.call("keys.h", "parseKeys", "parser, result", e.info, e.braces(keys...), steps), ";")
}

func (e *emitter) writeKeyPrinter(c *class) {
	c.Line(e.shared("keys.h", "KeyPrinter"), " odsKeys{_odsPrinter, elidedProps};")
	c.Line("(void)_odsContext, (void)prop;")
	for _, key := range e.format.Keys {
		value, head := "prop."+key.Var.Member(), "odsKeys.start("+cxx.Quote(key.Var.Name)+", "+strconv.FormatBool(!key.IsUnit)+")"
		if key.Var.Kind == opdef.AttrVar {
			head = value + " && " + head
		}
		c.Block("if ("+head+")", func() {
			if !key.IsUnit {
				e.printKeyValue(c, key, value)
			}
		})
	}
	c.Line("odsKeys.finish();")
}

func (e *emitter) printKeyValue(c *class, key formatplan.Key, value string) {
	switch v := key.Var; {
	case key.Value == nil:
		c.Line("odsKeys.printSizes(", value, ");")
	case v.Kind == opdef.PropertyVar:
		code := cxx.Code(v.Property.Printer.Expand("_printer", "_odsPrinter", "_ctxt", "_odsContext", "_storage", "propStorage"))
		c.Enclose("auto odsPrint = [&](const auto &propStorage)", "};", func() {
			c.Snippet(code)
			c.Line(";")
		})
		if key.MayBeAttribute() {
			c.Line(e.prefix, "printProperty(_odsPrinter, _odsContext, ", e.shape, ".fields[", itoa(key.Field), "], ", value, ", odsPrint);")
		} else {
			c.Line("odsPrint(", value, ");")
		}
	case v.IsKeywordEnum():
		c.Line("odsKeys.printCase(", value, ", ", e.argument(key.Value.Write.Args[1]), ", ", strconv.FormatBool(key.IsBracketed), ");")
	case v.Attr.IsSymbolName:
		c.Line("_odsPrinter.printSymbolName(", value, ".getValue());")
	case !v.Attr.ValueTypeBuilder.IsEmpty():
		c.Line("_odsPrinter.printAttributeWithoutType(", value, ");")
	case key.InFull():
		c.Line("_odsPrinter.printAttribute(", value, ");")
	default:
		c.Line("_odsPrinter.printStrippedAttrOrType(", value, ");")
	}
}
