package enum

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/enumplan"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

// Definitions is the output of -gen-enum-defs.
func Definitions(enums []*enumplan.Plan) []byte {
	var w emitter
	w.forEachNamespace(enums, func(run []*enumplan.Plan) {
		for _, e := range run {
			w.Line()
			w.define(e)
		}
	})
	return w.finish()
}

func (w *emitter) define(e *enumplan.Plan) {
	toString := cxx.Declare(e.StringType, e.SymbolToString) + "(" + e.ClassName + " odsValue)"
	fromString := optional(e) + " " + e.StringToSymbol + "(::llvm::StringRef odsText)"
	if e.IsBitEnum {
		w.bitConversions(e, toString, fromString)
	} else {
		w.integerConversions(e, toString, fromString)
	}
	w.Line(symbolizer(e, " odsText"), " { return ", e.StringToSymbol, "(odsText); }")
	if e.HasExplicitValues() {
		w.Block(optional(e)+" "+e.UnderlyingToSymbol+"("+e.NumberType()+" odsValue)", func() {
			w.returnByValidity(e, "static_cast<"+e.ClassName+">(odsValue)", "::std::nullopt")
		})
	}
	if e.AttrClass != nil {
		w.defineAttrClass(e, e.AttrClass)
	}
}

// returnByValidity returns one expression if odsValue is a value of the enum, and
// another if not.
func (w *emitter) returnByValidity(e *enumplan.Plan, valid, invalid string) {
	switch {
	case e.IsBitEnum:
		w.Line("if (!(odsValue & ~uint64_t(", number(e.ValidBits), "))) return ", valid, ";")
	case len(e.Cases) > 0:
		w.Block("switch (odsValue)", func() {
			for chunk := range slices.Chunk(e.Cases, 8) {
				w.Start()
				for _, c := range chunk {
					w.Raw("case ", number(c.Number), ": ")
				}
				w.Line()
			}
			w.Line("  return ", valid, ";")
			w.Line("default: break;")
		})
	default:
		w.Line("(void)odsValue;")
	}
	w.Line("return ", invalid, ";")
}

// caseTable defines a table of the cases, and returns its name or a null pointer.
func (w *emitter) caseTable(name string, cases []enum.Case) string {
	if len(cases) == 0 {
		return "nullptr"
	}
	w.Class("static constexpr "+w.shared("cases.h", "EnumCase")+" "+name+"[] =", func() {
		for _, c := range cases {
			w.Line("{", cxx.Quote(c.Text), ", ", strconv.Itoa(len(c.Text)), ", ", number(c.Number), "},")
		}
	})
	return name
}

func (w *emitter) integerConversions(e *enumplan.Plan, toString, fromString string) {
	w.Block(toString, func() {
		w.Block("switch (odsValue)", func() {
			for _, c := range e.Cases {
				w.Start("case ", e.ClassName, "::", c.Enumerator(), ": return ")
				if e.StringType == "::llvm::StringRef" {
					w.Raw("{", cxx.Quote(c.Text), ", ", strconv.Itoa(len(c.Text)), "};\n") // with no strlen to fold
				} else {
					w.Raw(cxx.Quote(c.Text), ";\n")
				}
			}
		})
		w.Line(`return "";`)
	})
	w.Block(fromString, func() {
		table := w.caseTable("odsCases", e.Cases)
		w.Line("if (auto *odsCase = ", w.shared("cases.h", "findCase"), "(", table, ", ", strconv.Itoa(len(e.Cases)), ", odsText))")
		w.Line("  return static_cast<", e.ClassName, ">(odsCase->value);")
		w.Line("return ::std::nullopt;")
	})
}

func (w *emitter) bitConversions(e *enumplan.Plan, toString, fromString string) {
	none := "nullptr"
	if e.None != nil {
		none = cxx.Quote(e.None.Text)
	}
	all, info := slices.Concat(e.Groups, e.Printed, e.Parsed), "odsBitsOf"+e.ClassName
	table := w.caseTable("odsCasesOf"+e.ClassName, all)
	w.Line("static constexpr ", w.shared("bits.h", "BitEnum"), " ", info, " = {", table, ", ", strconv.Itoa(len(e.Groups)), ", ",
		strconv.Itoa(len(e.Groups)+len(e.Printed)), ", ", strconv.Itoa(len(all)), ", ", number(e.ValidBits), ", ", cxx.Quote(e.Separator), ", ", none, "};")
	w.Line(toString, " { return ", w.shared("bits.h", "joinBits"), "(", info, ", static_cast<", e.NumberType(), ">(odsValue)); }")
	w.Block(fromString, func() {
		w.Line("if (uint64_t odsValue; ", w.shared("bits.h", "splitBits"), "(", info, ", odsText, odsValue))")
		w.Line("  return static_cast<", e.ClassName, ">(odsValue);")
		w.Line("return ::std::nullopt;")
	})
}

func (w *emitter) defineAttrClass(e *enumplan.Plan, attr *enum.AttrClass) {
	width := strconv.Itoa(e.Width)
	w.Block("bool "+attr.Name+"::classof(::mlir::Attribute attr)", func() {
		if !attr.Condition.IsEmpty() {
			w.Line("return ", cxx.Code(attr.Condition.Expand("_self", "attr")), ";")
			return
		}
		w.Line("uint64_t odsValue;")
		w.Line("if (!", w.shared("attribute.h", "readInteger"), "(attr, ", width, ", odsValue)) return false;")
		w.returnByValidity(e, "true", "false")
	})
	w.Block(attr.Name+" "+attr.Name+"::get(::mlir::MLIRContext *context, "+e.ClassName+" val)", func() {
		w.Line("::mlir::Attribute attr = ", w.shared("attribute.h", "makeInteger"), "(context, ", width, ", static_cast<", e.NumberType(), ">(val));")
		w.Line(`assert(classof(attr) && "not a value of the enum");`)
		w.Line("return ", attr.Name, "(attr.getImpl());")
	})
	w.Line(e.ClassName, " ", attr.Name, "::getValue() const { return static_cast<", e.ClassName, ">(", w.shared("attribute.h", "integerOf"), "(*this)); }")
}
