package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// These are the questions that a fork asks about one value: what it can start with, and whether its
// parser can be tried. Where the .td file has the answer, that is Always or Never. Otherwise it is a
// condition for the compiler. Of the user's own parser or printer, nothing is assumed.

// A ValueType is what the .td file tells of how a parameter is parsed and printed.
// The rest is left to the compiler, by conditions.
type ValueType struct {
	// HasOwnParser and HasOwnPrinter are set for the user's code, of which nothing is known.
	HasOwnParser, HasOwnPrinter bool
	// PrintsKeyword is set if the printer is the one that MLIR gives to an enum.
	PrintsKeyword bool
	// IsList is set if MLIR's parser of lists may read it. IsElement marks one element.
	IsList, IsElement bool
	// First is that of the value, or of a list's elements. It is empty if unknown.
	First format.First
	// AcceptsNone is set for a std::optional whose empty value is printed, as "None".
	AcceptsNone bool
	// MayPrintUnparsable is set unless MLIR is known to print it as its parser wants it.
	MayPrintUnparsable bool

	sort valueSort
	// commaEnum is set for a bit enum that has commas between its cases.
	commaEnum bool
}

type valueSort uint8

const (
	unknownSort valueSort = iota
	integerSort
	stringSort
	typeSort // ::mlir::Type itself
	attrSort // ::mlir::Attribute itself
	enumSort
	namedTypeSort
	namedAttrSort
	stdOptionalSort // a std::optional
)

func valueType(p *attrtype.Parameter) *ValueType {
	t := &ValueType{HasOwnParser: !p.Parser.IsEmpty() && p.Enum == nil, HasOwnPrinter: p.HasPrinter}
	if t.HasOwnParser {
		return t
	}
	t.IsList = p.IsList()
	named := p.Names
	if p.Enum != nil {
		named = attrtype.Named{Enum: p.Enum}
		t.PrintsKeyword = p.Printer.Text == "$_printer << "+p.Enum.SymbolToString+"($_self)"
	}
	switch name := strings.TrimPrefix(p.ElementType(), "::"); {
	case slices.Contains(integerTypes, name):
		t.sort, t.First.Starts = integerSort, format.StartsNumber|format.StartsBool
	case name == "std::string":
		t.sort, t.First.Starts = stringSort, format.StartsString
	case name == "mlir::Type":
		t.sort, t.First.Starts = typeSort, format.AnyType
	case name == "mlir::Attribute":
		t.sort, t.First.Starts = attrSort, format.AnyAttr
	case strings.HasPrefix(name, "std::optional<"):
		t.sort, t.MayPrintUnparsable = stdOptionalSort, true
		t.AcceptsNone = !t.IsList && !p.HasPrinter && p.Default.Text != p.ParsedType+"()" && !strings.HasSuffix(p.Default.Text, "nullopt")
	case named.Kind == attrtype.Attribute:
		t.sort, t.First = namedAttrSort, firstOfClass(named, format.StartsHash)
	case named.Kind == attrtype.Type:
		t.sort, t.First = namedTypeSort, firstOfClass(named, startsDialectType)
	case named.Enum != nil && (named.Enum.HasSyntax || p.Enum != nil):
		t.sort, t.First = enumSort, firstOfEnum(named.Enum)
		t.commaEnum = strings.Contains(named.Enum.Separator, ",") && (named.Enum.IsKeywordList || p.Enum != nil)
		t.MayPrintUnparsable = true
	default:
		t.MayPrintUnparsable = true
	}
	t.MayPrintUnparsable = t.MayPrintUnparsable || t.IsList || t.sort == stringSort
	t.HasOwnPrinter = t.HasOwnPrinter && !t.PrintsKeyword && (t.sort != stringSort || p.Printer.Text != "$_printer.printString($_self);")
	return t
}

// startsDialectType is the nearest sort to that of a dialect's type.
const startsDialectType = format.StartsType

// integerTypes leaves out those of one byte, which MLIR prints as characters.
var integerTypes = []string{"bool", "short", "int", "long", "unsigned", "unsigned int", "unsigned long", "size_t",
	"int16_t", "int32_t", "int64_t", "uint16_t", "uint32_t", "uint64_t"}

func firstOfEnum(e *enum.Enum) format.First {
	return format.First{Starts: format.StartsString, Words: e.Keywords()}
}

func firstOfClass(named attrtype.Named, qualified format.Starts) (first format.First) {
	switch {
	case named.Enum != nil:
		first = firstOfEnum(named.Enum)
	case named.Literal != "":
		first = format.Words(named.Literal)
	default:
		return first
	}
	first.Starts |= qualified
	return first
}

// IsFirstKnown reports whether First says all that the value can start with.
func (t *ValueType) IsFirstKnown() bool { return t.First.Starts != 0 }

// hasUnknownText reports whether only the user's code knows the node's text. So is the
// end of the format, where anything may follow.
func hasUnknownText(n *Node) bool {
	return n == nil || n.Kind == attrtype.Custom || n.Kind == attrtype.Value && n.Type.HasOwnParser
}

func isLiteral(n *Node, text string) bool {
	return n != nil && n.Kind == attrtype.Literal && n.Text == text
}

func isCloser(token string) bool { return len(token) == 1 && strings.Contains(">)]},", token) }

func sortOf(token string) format.Starts {
	// The sorts of package format are those of parseOptionalAttribute, which misses these.
	if token == "array" || token == "strided" || token == "distinct" {
		return format.StartsName | format.StartsAttr
	}
	return format.StartsOf(token)
}

// canStart is the condition that the node's parser may take the token first.
func canStart(n *Node, token string) *Cond {
	switch {
	case hasUnknownText(n):
		return Always
	case n.Kind != attrtype.Value || n.Type.IsFirstKnown():
		first := n.first()
		return constant(first.Starts&sortOf(token) != 0 || slices.Contains(first.Words, token))
	case isCloser(token) && n.Type.IsList && !n.isOptional():
		return Not(isList(n)) // the user's parser of a list has no default to fall back on
	case isCloser(token):
		return Never
	case n.Parameter.OnlyCasesOf != nil:
		return constant(slices.Contains(n.Parameter.OnlyCasesOf.Keywords(), token))
	}
	return &Cond{Op: CanStart, Node: n, Starts: sortOf(token)}
}

// startsWithCase is the condition that the parser of an optional enum would take the node's text.
func startsWithCase(n *Node, e *enum.Enum) *Cond {
	var terms []*Cond
	for _, c := range e.Cases {
		quoted := `"` + c.Text + `"`
		if e.IsBitEnum {
			quoted = `"`
		}
		terms = append(terms, startsWith(n, c.Text), And(constant(!e.IsKeywordList), &Cond{Op: StartsWith, Node: n, Text: quoted}))
	}
	return Or(terms...)
}

func isList(n *Node) *Cond {
	if !n.Type.IsList {
		return Never
	}
	return &Cond{Op: IsMLIRsList, Node: n}
}

func requiresText(n *Node) *Cond {
	switch {
	case hasUnknownText(n) || n.Type.sort == stdOptionalSort:
		return Never
	case n.Type.sort != unknownSort && !n.Type.IsList:
		return Always
	}
	return &Cond{Op: RequiresText, Node: n}
}

func hasKnownParser(n *Node) *Cond {
	if strict := requiresText(n); strict == Always || hasUnknownText(n) {
		return strict
	}
	return &Cond{Op: HasKnownParser, Node: n}
}

// canTry is the condition that the parser can look for the node without an error.
func canTry(n *Node) *Cond {
	switch {
	case n.Kind != attrtype.Value || hasUnknownText(n) || n.Type.IsList:
		return Never
	case n.Type.sort == unknownSort:
		return &Cond{Op: CanTry, Node: n}
	}
	return constant(n.Type.sort == integerSort || n.Type.sort == stringSort || n.Type.sort == typeSort)
}

// mayHaveClass reports whether the node may be one attribute or type.
func mayHaveClass(n *Node) bool {
	return n.Kind == attrtype.Value && !hasUnknownText(n) && !n.Type.IsList &&
		slices.Contains([]valueSort{unknownSort, typeSort, attrSort, namedTypeSort, namedAttrSort}, n.Type.sort)
}

func overlaps(n, other *Node) *Cond {
	if other.Kind == attrtype.Struct {
		var terms []*Cond
		for _, key := range other.first().Words {
			terms = append(terms, canStart(n, key))
		}
		return Or(terms...)
	}
	if n.Type.IsFirstKnown() && other.Type.IsFirstKnown() {
		return constant(n.first().Overlaps(other.first()))
	}
	return &Cond{Op: Overlaps, Node: n, Other: other}
}

// printsAbsentMark is the condition that the node may be printed as AbsentMark.
func printsAbsentMark(n *Node) *Cond {
	if n == nil || !n.MayPrintDefault {
		return Never
	}
	return And(Not(n.Differs), Not(n.HasText))
}

// startsWith is the condition that the node, as it is printed, surely starts with the token.
func startsWith(n *Node, token string) *Cond {
	switch {
	case hasUnknownText(n):
		return Never
	case n.Kind == attrtype.Literal:
		return constant(n.Text == token)
	case n.Kind == attrtype.Struct:
		i := slices.IndexFunc(n.Members, func(member *Node) bool { return member.Key() == token })
		if i < 0 {
			return Never
		}
		return And(n.Members[i].PrintIf, Not(anyPrinted(n.Members[:i])))
	case n.Type.HasOwnPrinter || isCloser(token) || sortOf(token) == format.StartsOther:
		return Never
	}
	return And(canStart(n, token), &Cond{Op: StartsWith, Node: n, Text: token})
}

func anyPrinted(members []*Node) *Cond {
	var terms []*Cond
	for _, member := range members {
		terms = append(terms, isPrinted(member))
	}
	return Or(terms...)
}

func isPrinted(n *Node) *Cond {
	if n.Choice < 0 {
		return n.PrintIf
	}
	return &Cond{Op: IsPrinted, Node: n}
}
