package attrtype

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// The dialect reads a mnemonic and looks it up in a table of parse functions. To print, it finds the
// value's class, and prints the mnemonic and then that class's format.

// dispatchers writes the functions that parse and print any of the definitions
// that have a mnemonic. A dialect's own hooks call them by name.
func (e *emitter) dispatchers(defs []*defplan.Plan) {
	defs = slices.DeleteFunc(slices.Clone(defs), func(d *defplan.Plan) bool { return !d.HasMnemonic })
	if len(defs) == 0 && !e.UsesDefaultHooks() {
		return
	}
	base := e.baseType()
	e.Block("[[maybe_unused]] static ::mlir::OptionalParseResult generated"+e.Kind.Name+
		"Parser(::mlir::AsmParser &parser, ::llvm::StringRef *mnemonic, "+e.forAttributes("::mlir::Type type, ")+base+" &value)", func() {
		params := "(::mlir::AsmParser &odsParser" + e.forAttributes(", ::mlir::Type") + ")"
		row := e.shared("mnemonics.h", "Mnemonic") + "<" + base + params + ">"
		if len(defs) == 0 {
			e.Line("const ", row, " *mnemonics = nullptr;")
		} else {
			e.Class("static constexpr "+row+" mnemonics[] =", func() {
				for _, d := range defs {
					parse := d.QualifiedName() + "::parse"
					if !d.HasSyntax() {
						parse = "[]" + params + " -> " + base + " { return " + d.QualifiedName() + "::get(odsParser.getContext()); }"
					}
					e.Line("{", cxx.Quote(d.Mnemonic), ", ", parse, "},")
				}
			})
		}
		e.Line("return ", e.shared("mnemonics.h", "parseByMnemonic"), "(parser, mnemonics, ", strconv.Itoa(len(defs)), ", mnemonic, value", e.forAttributes(", type"), ");")
	})
	e.Block("[[maybe_unused]] static ::llvm::LogicalResult generated"+e.Kind.Name+"Printer("+base+" def, ::mlir::AsmPrinter &printer)", func() {
		for _, d := range defs {
			e.Block("if ("+d.QualifiedName()+"::classof(def))", func() {
				e.Line(e.shared("text.h", "printText"), "(printer, ", cxx.Quote(d.Mnemonic+defplan.SpaceAfterMnemonic(d.Def)), ");")
				if d.MayJoinMnemonic {
					e.Line(d.QualifiedName(), "(def.getImpl()).odsPrintAfter(printer, ", cxx.Quote(d.Mnemonic), ");")
				} else if d.HasSyntax() {
					e.Line(d.QualifiedName(), "(def.getImpl()).print(printer);")
				}
				e.Line("return ::mlir::success();")
			})
		}
		e.Line("return ::mlir::failure();")
	})
}

// dialectHooks defines the dialect's own parser and printer.
func (e *emitter) dialectHooks() {
	base, kind, dialect := e.baseType(), e.Kind, e.Dialect
	e.Block(base+" "+dialect.ClassName+"::parse"+kind.Name+"(::mlir::DialectAsmParser &parser"+e.forAttributes(", ::mlir::Type type")+") const", func() {
		e.Line("::llvm::SMLoc location = parser.getCurrentLocation();")
		e.Line("::llvm::StringRef mnemonic;")
		e.Line(base, " value;")
		e.Line("if (generated", kind.Name, "Parser(parser, &mnemonic, ", e.forAttributes("type, "), "value).has_value()) return value;")
		if dialect.IsExtensible {
			e.Line("if (auto result = parseOptionalDynamic", kind.Short, "(mnemonic, parser, value); result.has_value())")
			e.Line("  return ::mlir::succeeded(*result) ? value : ", base, "();")
		}
		unknown := "\"unknown  type `\"" // with two spaces, which users' tests match
		if kind == model.Attribute {
			unknown = "\"unknown attribute `\""
		}
		e.Line("return ", e.shared("mnemonics.h", "failAsUnknown"), "(parser, location, ", unknown, ", mnemonic, getNamespace());")
	})
	e.Block("void "+dialect.ClassName+"::print"+kind.Name+"("+base+" value, ::mlir::DialectAsmPrinter &printer) const", func() {
		e.Line("if (::mlir::succeeded(generated", kind.Name, "Printer(value, printer))) return;")
		if dialect.IsExtensible {
			e.Line("(void)printIfDynamic", kind.Short, "(value, printer);")
		}
	})
}
