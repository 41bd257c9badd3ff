package opdef

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A sketch is the text that a format prints for an op, as far as it follows from
// how many values each variable has.
type sketch struct {
	counts map[*Var]int
	tokens []token
	shown  []*Var
	// filler is what an array holds, and the text of an attribute that can be anything.
	filler string
}

// A token is a literal, a value of a variable, or the text of an element that we do not know.
type token struct {
	text    string
	value   *Var
	element *Element
}

const operandToken, typeToken, dictToken = "%", "T", "{a = 1}"

// These stand for the entries that the two dictionaries print.
var otherAttrs, otherProperties = dictionary("attr-dict"), dictionary("prop-dict")

func dictionary(name string) *Var {
	return &Var{Kind: AttrVar, Name: name, Arity: ods.Optional, Attr: &ods.Attr{Constraint: &ods.Constraint{Condition: cxxsrc.Plain(name)}, IsOptional: true}}
}

// count takes a variable that the sketch does not vary to be absent, if it can be.
func (s *sketch) count(v *Var) int {
	if n, ok := s.counts[v]; ok {
		return n
	}
	if v.Arity == ods.Single && (v.Kind == RegionVar || !v.CanBeAbsent()) {
		return 1
	}
	return 0
}

func (s *sketch) hasAny(e *Element) bool {
	return slices.ContainsFunc(e.Triggers(), func(v *Var) bool { return s.count(v) > 0 })
}

func (s *sketch) print(op *Op, elements []*Element) {
	for _, e := range elements {
		_, varies := s.counts[e.Var]
		switch v := e.Var; {
		case e.Kind == WhitespaceElement || e.WithKeyword:
		case e.Kind == AttrDictElement:
			s.list(dictToken, otherAttrs)
		case e.Kind == PropDictElement && !op.Format.alwaysHasProperties(op):
			for _, text := range [...]string{"<", dictToken, ">"} {
				s.list(text, otherProperties)
			}
		case e.Kind == LiteralElement:
			s.tokens = append(s.tokens, token{text: e.Text})
		case e.Kind == GroupElement && s.hasAny(e.Anchor) != e.Inverted:
			s.print(op, e.Then)
		case e.Kind == GroupElement:
			s.print(op, e.Else)
		case e.Kind == OIListElement:
			s.print(op, e.Args)
		case e.Kind == ClauseElement:
			if s.hasAny(e) {
				s.tokens = append(s.tokens, token{text: e.Text})
				s.print(op, e.Then)
			}
		case e.Implied:
			s.shown = append(s.shown, v)
		case e.Kind == FunctionalTypeElement:
			s.tokens = append(s.tokens, token{text: "(", element: e})
			s.list(typeToken, op.varsOf(e.Args[0])...)
			s.tokens = append(s.tokens, token{text: ") -> (", element: e})
			s.list(typeToken, op.varsOf(e.Args[1])...)
			s.tokens = append(s.tokens, token{text: ")", element: e})
		case e.Kind == TypeElement && (e.Args[0].Arity() != ods.Single || e.IsPlainType()):
			s.list(typeToken, op.varsOf(e.Args[0])...)
		case v != nil && v.Kind == AttrVar && (varies || v.Attr.IsRequired()):
			s.attribute(e)
		case v != nil && v.Kind != AttrVar && v.Kind != PropertyVar:
			s.list([...]string{OperandVar: operandToken, RegionVar: "{...}", SuccessorVar: "^bb"}[v.Kind], v)
		default:
			s.tokens = append(s.tokens, token{text: "...", element: e})
		}
	}
}

func (s *sketch) attribute(e *Element) {
	switch {
	case e.isArray():
		for _, text := range slices.DeleteFunc([]string{"[", s.filler, "]"}, func(text string) bool { return text == "" }) {
			s.list(text, e.Var)
		}
	case e.isAnyAttr():
		s.list(cmp.Or(s.filler, "unit"), e.Var)
	default:
		s.list(sampleOf(e), e.Var)
	}
}

func (e *Element) isAnyAttr() bool {
	return e.Var != nil && e.Var.Kind == AttrVar && e.Var.Attr.StorageType == "::mlir::Attribute" && e.Var.Attr.AlwaysHolds()
}

func (e *Element) isArray() bool {
	return e.Var != nil && e.Var.Kind == AttrVar && (attrStarts(e.Var.Attr.StorageType) == startsSquare || slices.Equal(e.StrippedStarts(), []string{"["}))
}

func (s *sketch) list(text string, vars ...*Var) {
	start := len(s.tokens)
	for _, v := range vars {
		s.shown = append(s.shown, v)
		for range s.count(v) {
			if len(s.tokens) > start {
				s.tokens = append(s.tokens, token{text: ","})
			}
			s.tokens = append(s.tokens, token{text: text, value: v})
		}
	}
}

// alwaysHasProperties reports whether prop-dict prints something for every op.
func (f *Format) alwaysHasProperties(op *Op) bool {
	return op.HasTrait(OperandSegments) && f.AllOperands || op.HasTrait(ResultSegments) && f.AllResultTypes ||
		slices.ContainsFunc(slices.Concat(op.Attributes, op.Properties), func(v *Var) bool { return !f.Binds(v) && !v.CanBeAbsent() })
}

// varsOf lists what the argument of a type directive stands for.
func (op *Op) varsOf(arg *Element) []*Var {
	switch {
	case arg.Var != nil:
		return []*Var{arg.Var}
	case arg.All == OperandVar:
		return op.Operands
	}
	return op.Results
}

// sampleOf stands for the text of an attribute. Attributes with different samples are taken to differ.
func sampleOf(e *Element) string {
	a := e.Var.Attr
	if e.Var.IsKeywordEnum() && !mayBeQuoted(e.Var.Enum) {
		return "<" + e.Var.Enum.ClassName + ">"
	}
	switch starts := attrStarts(a.StorageType); {
	case a.IsSymbolName || starts == startsSymbol:
		return "@name"
	case starts == startsString || e.Var.IsKeywordEnum():
		return `"text"`
	case starts == startsBrace:
		return dictToken
	case starts == anyType:
		return typeToken
	case e.Var.isPlainInteger() || starts == startsNumber && !a.ValueTypeBuilder.IsEmpty(): // the parser does not tell floats from integers
		return "1"
	}
	return "<" + a.StorageType[strings.LastIndexByte(a.StorageType, ':')+1:] + ">"
}

// isPlainInteger reports whether the attribute prints as a bare number.
func (v *Var) isPlainInteger() bool {
	a := v.Attr
	return a.StorageType == "::mlir::IntegerAttr" && v.Enum == nil && !a.ValueTypeBuilder.IsEmpty() && !strings.HasPrefix(a.Base.Summary, "1-bit")
}

// String numbers the operands.
func (s *sketch) String() string {
	var text strings.Builder
	operands := 0
	for _, t := range s.tokens {
		if t.text != "," {
			text.WriteByte(' ')
		}
		if text.WriteString(t.text); t.text == operandToken {
			text.WriteString(strconv.Itoa(operands))
			operands++
		}
	}
	return text.String()
}
