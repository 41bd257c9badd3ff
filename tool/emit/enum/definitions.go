package enum

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

// Definitions is the output of -gen-enum-defs.
func Definitions(enums []*enum.Enum) []byte {
	var w emitter
	w.forEachNamespace(enums, func(run []*enum.Enum) {
		for _, e := range run {
			w.Line()
			w.define(e)
		}
	})
	return w.finish("Enum definitions")
}

func (w *emitter) define(e *enum.Enum) {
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
func (w *emitter) returnByValidity(e *enum.Enum, valid, invalid string) {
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

func (w *emitter) integerConversions(e *enum.Enum, toString, fromString string) {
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

// orderBits sorts the cases that have bits as the table in bits.h wants them.
func orderBits(e *enum.Enum) (groups, printed, parsed []enum.Case) {
	var named uint64
	for _, c := range e.Cases {
		if c.IsBit {
			named |= c.Number
		}
	}
	for _, c := range e.Cases {
		switch {
		case c.Number == 0:
		case e.PrintsPrimaryGroups && c.IsGroup:
			groups = append(groups, c)
		case e.PrintsPrimaryGroups && !c.IsBit && c.Number&^named == 0:
			parsed = append(parsed, c)
		default:
			printed = append(printed, c)
		}
	}
	slices.Reverse(groups)
	return groups, printed, parsed
}

func (w *emitter) bitConversions(e *enum.Enum, toString, fromString string) {
	none := "nullptr"
	if i := slices.IndexFunc(e.Cases, func(c enum.Case) bool { return c.Number == 0 }); i >= 0 {
		none = cxx.Quote(e.Cases[i].Text)
	}
	groups, printed, parsed := orderBits(e)
	all, info := slices.Concat(groups, printed, parsed), "odsBitsOf"+e.ClassName
	table := w.caseTable("odsCasesOf"+e.ClassName, all)
	w.Line("static constexpr ", w.shared("bits.h", "BitEnum"), " ", info, " = {", table, ", ", strconv.Itoa(len(groups)), ", ",
		strconv.Itoa(len(groups)+len(printed)), ", ", strconv.Itoa(len(all)), ", ", number(e.ValidBits), ", ", cxx.Quote(e.Separator), ", ", none, "};")
	w.Line(toString, " { return ", w.shared("bits.h", "joinBits"), "(", info, ", static_cast<", e.NumberType(), ">(odsValue)); }")
	w.Block(fromString, func() {
		w.Line("if (uint64_t odsValue; ", w.shared("bits.h", "splitBits"), "(", info, ", odsText, odsValue))")
		w.Line("  return static_cast<", e.ClassName, ">(odsValue);")
		w.Line("return ::std::nullopt;")
	})
}

func (w *emitter) defineAttrClass(e *enum.Enum, attr *enum.AttrClass) {
	width := strconv.Itoa(e.Width)
	w.Block("bool "+attr.Name+"::classof(::mlir::Attribute attr)", func() {
		if attr.Condition != "" {
			w.Line("return ", cxxsrc.Expand(attr.Condition, "_self", "attr"), ";")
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
