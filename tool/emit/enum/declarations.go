package enum

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/enumplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// Declarations is the output of -gen-enum-decls.
//
// Nothing in it instantiates a template, which is most of what an enum costs its
// includers. LLVM has a DenseMapInfo for all enums.
func Declarations(enums []*enumplan.Plan) []byte {
	var w emitter
	w.forEachNamespace(enums, func(run []*enumplan.Plan) {
		w.Line("template <typename EnumType> ::std::optional<EnumType> symbolizeEnum(::llvm::StringRef);")
		for _, e := range run {
			w.Line()
			w.declare(e)
		}
	})
	if spelled := slices.DeleteFunc(slices.Clone(enums), func(e *enumplan.Plan) bool { return !e.HasSyntax }); len(spelled) > 0 {
		w.Line()
		w.Namespace("mlir", func() {
			w.Line("template <typename T, typename> struct FieldParser;")
			for _, e := range spelled {
				w.fieldParsers(e)
			}
		})
		w.Line()
		w.Namespace("llvm", func() {
			for _, e := range spelled {
				w.streamOperator(e)
			}
		})
	}
	return w.finish()
}

func (w *emitter) declare(e *enumplan.Plan) {
	name, head := e.ClassName, "enum class "+e.ClassName
	if e.UnderlyingType != "" {
		head += " : " + e.UnderlyingType
	}
	w.Doc(e.Summary)
	w.Class(head, func() {
		for _, c := range e.Cases {
			w.Line(c.Enumerator(), " = ", number(c.Number), ",")
		}
	})
	w.Line(cxx.Declare(e.StringType, e.SymbolToString), "(", name, ");")
	w.Line(optional(e), " ", e.StringToSymbol, "(::llvm::StringRef);")
	if e.HasExplicitValues() {
		w.Line(optional(e), " ", e.UnderlyingToSymbol, "(", e.NumberType(), ");")
	}
	w.Line("inline ", e.StringType, " stringifyEnum(", name, " enumValue) { return ", e.SymbolToString, "(enumValue); }")
	w.Line(symbolizer(e, ""), ";")
	if e.IsBitEnum {
		w.bitOperators(e)
	} else if e.LargestType != "" {
		w.Line("constexpr ", e.LargestType, " ", e.MaxValue, "() { return ", number(e.Largest), "; }")
	}
	if attr := e.AttrClass; attr != nil {
		w.Class("class "+attr.Name+" : public ::mlir::IntegerAttr", func() {
			w.Label("public:")
			w.Line("using ValueType = ", name, ";")
			w.Line("using ::mlir::IntegerAttr::IntegerAttr;")
			w.Line("static bool classof(::mlir::Attribute attr);")
			w.Line("static ", attr.Name, " get(::mlir::MLIRContext *context, ", name, " val);")
			w.Line(name, " getValue() const;")
		})
	}
}

func (w *emitter) bitOperators(e *enumplan.Plan) {
	name, bits := e.ClassName, "static_cast<"+e.NumberType()+">"
	pair := "(" + name + " odsA, " + name + " odsB"
	for _, op := range [...]string{"|", "&", "^"} {
		w.Line("constexpr ", name, " operator", op, pair, ") { return ", name, "(", bits, "(odsA) ", op, " ", bits, "(odsB)); }")
		if e.MLIR.Has(mlir.EnumCompoundAssignment) {
			w.Line("constexpr ", name, " &operator", op, "=(", name, " &odsA, ", name, " odsB) { return odsA = odsA ", op, " odsB; }")
		}
	}
	w.Line("constexpr ", name, " operator~(", name, " odsA) { return ", name, "(~", bits, "(odsA) & ", number(e.ValidBits), "); }")
	w.Line("constexpr bool bitEnumContainsAll", pair, ") { return (odsA & odsB) == odsB; }")
	w.Line("constexpr bool bitEnumContainsAny", pair, ") { return (odsA & odsB) != ", name, "(); }")
	w.Line("constexpr ", name, " bitEnumClear", pair, ") { return odsA & ~odsB; }")
	w.Line("constexpr ", name, " bitEnumSet", pair, ", bool value = true) { return value ? odsA | odsB : odsA & ~odsB; }")
}

// fieldParsers writes the parsers of the enum and of an optional one. Their result
// types depend on a template parameter, so that only a call instantiates them.
func (w *emitter) fieldParsers(e *enumplan.Plan) {
	var cases []string
	for _, c := range e.Cases {
		if format.IsKeyword(c.Text) {
			cases = append(cases, c.Text)
		} else {
			cases = append(cases, `"`+c.Text+`"`+c.Text) // twice, as in mlir-tblgen's message
		}
	}
	texts := ""
	isSpaced := e.IsKeywordList && e.JoinsWithSpace()
	if isSpaced || e.MLIR.Has(mlir.OptionalEnumTakesOnlyCases) {
		for _, c := range e.Cases {
			texts += c.Text + "\x00"
		}
		texts = ", " + cxx.Quote(texts) + ", " + strconv.Itoa(len(e.Cases))
	}
	separator := "nullptr"
	if e.IsKeywordList {
		separator = cxx.Quote(e.Separator)
	}
	name, optional := e.QualifiedName(), "::std::optional<"+e.QualifiedName()+">"
	// The optional parser reaches the syntax through the other.
	part, function := "syntax.h", "parseEnum"
	if isSpaced {
		part, function = "spaced.h", "parseSpacedBits"
	}
	parse := func(result, owner string, readsOneValue bool) {
		if !readsOneValue && e.MLIR.Has(mlir.KeyValueParser) {
			w.Line("static constexpr bool isKeyValueCompositional = false;")
		} else if e.IsKeywordList && e.MLIR.Has(mlir.KeyValueParser) {
			w.Line("static constexpr bool isKeyValueCompositional = true;")
		}
		w.Block("template <typename ParserT, typename T = "+result+"> static FailureOr<T> parse(ParserT &parser)", func() {
			w.Line("return ", w.shared(part, function), "<FailureOr<T>, ", name, ", ", e.Qualify(e.StringToSymbol), ">(parser, ", owner, "odsSyntax);")
		})
	}
	w.Class("template <> struct FieldParser<"+name+", "+name+">", func() {
		w.Line("static constexpr ", w.shared("syntax.h", "EnumSyntax"), " odsSyntax = {", cxx.QuoteEscaped(e.Summary), ", ",
			cxx.Quote(strings.Join(cases, ", ")), ", ", separator, ", ", strconv.FormatBool(e.JoinsWithComma()), ", ", strconv.FormatBool(e.IsBitEnum), texts, "};")
		parse(name, "", !e.IsKeywordList || !e.JoinsWithComma())
	})
	w.Class("template <> struct FieldParser<"+optional+", "+optional+">", func() { parse(optional, "FieldParser<"+name+", "+name+">::", false) })
}

func (w *emitter) streamOperator(e *enumplan.Plan) {
	head := "inline ::llvm::raw_ostream &operator<<(::llvm::raw_ostream &p, " + e.QualifiedName() + " value) { return "
	text := e.Qualify(e.SymbolToString) + "(value)"
	if !e.MayQuote {
		w.Line(head, "p << ", text, "; }")
	} else {
		w.Line(head, w.shared("quote.h", "printKeywordOrString"), "(p, ", text, ", ", strconv.FormatBool(e.QuotesEmpty), "); }")
	}
}
