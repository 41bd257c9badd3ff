package pattern

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// An Expr is the use of a symbol or, if it has Code, a C++ expression.
type Expr struct {
	Use
	// Itself asks for the op or the native call's result, and not for its values.
	Itself bool

	// Code has the placeholders $_builder, $_loc (Location), $_self (Self), and $N
	// and $N... (Args).
	Code     cxxsrc.Snippet
	Self     *Expr
	Args     []Expr
	Location *Location
}

// A Shape is what is known of an expression without compiling it.
type Shape uint8

// The shapes.
const (
	Opaque Shape = iota
	OneValue
	OptionalValue
	ValueList
	Attribute
	Property
)

func (s Shape) String() string {
	return [...]string{"native code", "a value", "an optional value", "a list of values", "an attribute", "a property"}[s]
}

// IsValues reports whether the shape is any number of values.
func (s Shape) IsValues() bool { return s == OneValue || s == OptionalValue || s == ValueList }

// Shape says what the expression gives.
func (e Expr) Shape() Shape {
	if e.Symbol == nil {
		return Opaque
	}
	byArity := [...]Shape{OneValue, OptionalValue, ValueList, ValueList}
	switch e.Kind {
	case OperandSymbol, ValueSymbol:
		return byArity[e.Arity]
	case AttrSymbol:
		return Attribute
	case PropertySymbol:
		return Property
	case OpSymbol:
		if results := e.Results(); len(results) == 1 {
			return byArity[results[0].Arity]
		}
	case NativeSymbol:
		if e.Returns == 1 || e.Index != AllResults {
			return Opaque
		}
	case ListSymbol:
	}
	return ValueList
}

// PlaceholderRange gives the arguments, of count, that "N" or "N..." stands for.
func PlaceholderRange(name string, count int) (from, to int, ok bool) {
	digits, isPack := strings.CutSuffix(name, "...")
	from, err := strconv.Atoi(digits)
	if isPack {
		return from, count, err == nil && (from < count || from == 0)
	}
	return from, from + 1, err == nil && from < count
}

// adopt takes the user's code into the pattern. It reports the placeholders other
// than $_builder, the named ones and those for the arguments.
func (r *reader) adopt(snippet cxxsrc.Snippet, pos diag.Pos, args int, named ...string) cxxsrc.Snippet {
	code := snippet.Text
	for _, name := range cxxsrc.LivePlaceholders(code) {
		if _, _, ok := PlaceholderRange(name, args); !ok && name != "_builder" && !slices.Contains(named, name) {
			r.errorf(pos, "nothing stands for '$%s' in '%s', which has %s here", name, strings.TrimSpace(code), count(args, "argument"))
		}
	}
	if strings.TrimSpace(code) == "" {
		r.errorf(pos, "expected C++ code, not an empty string")
	}
	r.Snippets = append(r.Snippets, code)
	return snippet
}

// constantAttr makes the attribute from the C++ text of its value.
func (r *reader) constantAttr(attr *ods.Attr, value cxxsrc.Snippet, pos diag.Pos) Expr {
	if attr.ConstBuilderCall.Text == "" {
		r.errorf(pos, "cannot make a constant %s, which has no 'constBuilderCall'", attr.Summary)
		return Expr{}
	}
	return Expr{Code: r.adopt(attr.ConstBuilderCall.Expand("0", value.Text).At(value), pos, 0, "_loc")}
}
