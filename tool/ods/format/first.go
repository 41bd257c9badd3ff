package format

import (
	"slices"
	"strings"
)

// Starts is a set of the sorts of token that text can start with.
type Starts uint16

// The members of Starts. Package tokensorts gives them to C++.
const (
	StartsOperand Starts = 1 << iota // %
	StartsBlock                      // ^
	StartsSymbol                     // @
	StartsNumber                     // a digit or -
	StartsString
	StartsHash   // a dialect's attribute, or an alias
	StartsType   // ! or the keyword of a builtin type
	StartsAttr   // the keyword of a builtin attribute, but for true, false and loc
	StartsBool   // true or false
	StartsSquare // [
	StartsBrace  // {
	StartsParen  // (
	StartsAngle  // <
	StartsName   // any other keyword
	StartsLoc    // loc
	StartsOther  // any other punctuation

	AnyType    = StartsType | StartsParen
	AnyAttr    = AnyType | StartsSymbol | StartsNumber | StartsString | StartsHash | StartsAttr | StartsBool | StartsLoc | StartsSquare | StartsBrace
	AnyKeyword = StartsType | StartsAttr | StartsBool | StartsLoc | StartsName
	AnyText    = ^Starts(0)
)

// NamedStarts is a sort, or a set of sorts, with its name in C++.
type NamedStarts struct {
	Name   string
	Starts Starts
}

// StartsNames has the sets that have names, each before its subsets, and then every sort.
var StartsNames = []NamedStarts{
	{"StartsAnyText", AnyText},
	{"StartsAnyAttr", AnyAttr},
	{"StartsAnyKeyword", AnyKeyword},
	{"StartsAnyType", AnyType},
	{"StartsOperand", StartsOperand},
	{"StartsBlock", StartsBlock},
	{"StartsSymbol", StartsSymbol},
	{"StartsNumber", StartsNumber},
	{"StartsString", StartsString},
	{"StartsHash", StartsHash},
	{"StartsType", StartsType},
	{"StartsAttr", StartsAttr},
	{"StartsBool", StartsBool},
	{"StartsSquare", StartsSquare},
	{"StartsBrace", StartsBrace},
	{"StartsParen", StartsParen},
	{"StartsAngle", StartsAngle},
	{"StartsName", StartsName},
	{"StartsLoc", StartsLoc},
	{"StartsOther", StartsOther},
}

// Spell gives the set as C++, such as "ns::StartsAnyType | ns::StartsName" for the
// prefix "ns::". The empty set is "0".
func (s Starts) Spell(prefix string) string {
	if s == 0 {
		return "0"
	}
	var names []string
	left := s
	for _, named := range StartsNames {
		if s&named.Starts == named.Starts && left&named.Starts != 0 {
			names = append(names, prefix+named.Name)
			left &^= named.Starts
		}
	}
	return strings.Join(names, " | ")
}

// First is what an element's text can start with: any token of some sorts, or one of some words.
type First struct {
	Starts Starts
	Words  []string
}

// Words gives the First of literal text.
func Words(words ...string) First { return First{Words: words} }

// IsZero reports whether there is no token at all.
func (f First) IsZero() bool { return f.Starts == 0 && len(f.Words) == 0 }

// Sorts gives the sorts of all the tokens in f.
func (f First) Sorts() Starts {
	starts := f.Starts
	for _, word := range f.Words {
		starts |= StartsOf(word)
	}
	return starts
}

// Overlaps reports whether one token can start both.
func (f First) Overlaps(other First) bool {
	return f.Starts&other.Sorts() != 0 || other.Starts&f.Sorts() != 0 ||
		slices.ContainsFunc(f.Words, func(word string) bool { return slices.Contains(other.Words, word) })
}

// StartsOf gives the sort of a literal.
func StartsOf(literal string) Starts {
	switch literal {
	case "-":
		return StartsNumber
	case "[":
		return StartsSquare
	case "{":
		return StartsBrace
	case "(":
		return StartsParen
	case "<":
		return StartsAngle
	case "loc":
		return StartsLoc
	case "true", "false":
		return StartsBool
	case "unit", "dense", "dense_resource", "sparse", "affine_map", "affine_set":
		return StartsAttr
	case "index", "none", "tensor", "memref", "vector", "complex", "tuple", "bf16", "tf32", "f16", "f32", "f64", "f80", "f128":
		return StartsType
	}
	width := strings.TrimPrefix(strings.TrimPrefix(literal, "s"), "u")
	switch {
	case len(width) > 1 && width[0] == 'i' && strings.Trim(width[1:], "0123456789") == "",
		len(literal) > 3 && literal[0] == 'f' && literal[2] == 'E' && strings.Contains("468", literal[1:2]):
		return StartsType
	case IsKeyword(literal):
		return StartsName
	}
	return StartsOther
}
