// Package enum reads and checks the records of enums.
package enum

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An Enum is a C++ enum with a string for each case.
type Enum struct {
	Namespace, ClassName string
	Summary, Description string
	UnderlyingType       string // empty if the compiler chooses it
	Width                int
	// The names of the functions that convert to and from strings, convert from
	// numbers, and give the largest value.
	SymbolToString, StringToSymbol, UnderlyingToSymbol, MaxValue string
	// StringType is what SymbolToString returns.
	StringType string
	Cases      []Case
	// HasSyntax is set if the enum gets a FieldParser and an operator<<.
	HasSyntax bool
	// AttrClass is set by All, where genSpecializedAttr asks for one.
	AttrClass *AttrClass

	IsBitEnum bool
	Separator string // between the cases of a bit enum
	// PrintsPrimaryGroups is set if a group's name stands for its bits, instead
	// of being printed beside theirs.
	PrintsPrimaryGroups bool
	// IsKeywordList is set for a bit enum that IR spells with no quotes.
	IsKeywordList bool
	// ValidBits is the union of a bit enum's cases, unless the record says otherwise.
	ValidBits uint64

	MLIR *mlir.Profile

	record *tablegen.Record
}

// A Case is one named value of an enum.
type Case struct {
	Symbol, Text string
	// Value is negative if the case follows on from the one before it. In a bit
	// enum, that is the highest of 64 bits instead.
	Value int64
	// Number is the value that the case has in C++.
	Number         uint64
	IsBit, IsGroup bool

	record *tablegen.Record
}

// Read reads a record of class EnumInfo.
func Read(m *ods.Model, rec *tablegen.Record) *Enum { return ods.Once(m, rec, read) }

func read(m *ods.Model, rec *tablegen.Record) *Enum {
	e := &Enum{
		Namespace:          ods.String(rec, "cppNamespace"),
		ClassName:          ods.String(rec, "className"),
		Summary:            ods.String(rec, "summary"),
		Description:        ods.String(rec, "description"),
		UnderlyingType:     ods.String(rec, "underlyingType"),
		Width:              int(ods.Int(rec, "bitwidth")),
		SymbolToString:     ods.String(rec, "symbolToStringFnName"),
		StringToSymbol:     ods.String(rec, "stringToSymbolFnName"),
		UnderlyingToSymbol: ods.String(rec, "underlyingToSymbolFnName"),
		MaxValue:           ods.String(rec, "maxEnumValFnName"),
		StringType:         ods.String(rec, "symbolToStringFnRetType"),
		IsBitEnum:          rec.IsA("BitEnumBase"),
		MLIR:               m.MLIR,
		record:             rec,
	}
	e.HasSyntax = e.UnderlyingType != "" && (!rec.IsA("EnumAttrInfo") || ods.Code(rec, "constBuilderCall") != "")
	if e.IsBitEnum {
		e.Separator, e.PrintsPrimaryGroups = ods.String(rec, "separator"), ods.Bool(rec, "printBitEnumPrimaryGroups")
		e.IsKeywordList = !ods.Bool(rec, "printBitEnumQuoted")
	}
	cases := ods.Defs(rec, "enumerants")
	e.Cases = make([]Case, len(cases))
	for i, def := range cases {
		c := Case{Symbol: ods.String(def, "symbol"), Text: ods.String(def, "str"), Value: ods.Int(def, "value"), record: def}
		switch {
		case e.IsBitEnum:
			c.Number = uint64(c.Value)
			e.ValidBits |= c.Number
			c.IsBit = def.IsA("BitEnumCaseBit") || def.IsA("BitEnumAttrCaseBit")
			c.IsGroup = def.IsA("BitEnumCaseGroup") || def.IsA("BitEnumAttrCaseGroup")
		case c.Value >= 0:
			c.Number = uint64(c.Value)
		case i > 0:
			c.Number = e.Cases[i-1].Number + 1
		}
		e.Cases[i] = c
	}
	if e.IsBitEnum && !m.Inherits(rec, "BitEnumBase", "validBits") {
		e.ValidBits = uint64(ods.Int(rec, "validBits"))
	}
	return e
}

// QualifiedName is the enum's name from the global namespace.
func (e *Enum) QualifiedName() string { return e.Qualify(e.ClassName) }

// Qualify gives a name in the enum's namespace from the global one.
func (e *Enum) Qualify(name string) string {
	return "::" + ods.Qualify(strings.Trim(e.Namespace, ": "), name)
}

// JoinsWithComma reports whether it is a bit enum with commas between its cases.
func (e *Enum) JoinsWithComma() bool { return strings.TrimSpace(e.Separator) == "," }

// JoinsWithSpace reports whether it is a bit enum with only spaces between its cases.
func (e *Enum) JoinsWithSpace() bool {
	return e.Separator != "" && strings.Trim(e.Separator, " ") == ""
}

// ZeroText is the string of the first case with the value 0, or is empty.
func (e *Enum) ZeroText() string {
	if i := slices.IndexFunc(e.Cases, func(c Case) bool { return c.Value == 0 }); i >= 0 {
		return e.Cases[i].Text
	}
	return ""
}

// NumberType is the C++ type that holds the enum's values.
func (e *Enum) NumberType() string { return cmp.Or(e.UnderlyingType, "unsigned") }

// HasExplicitValues reports whether every case states its value.
func (e *Enum) HasExplicitValues() bool {
	return e.IsBitEnum || !slices.ContainsFunc(e.Cases, func(c Case) bool { return c.Value < 0 })
}

// Enumerator is the name of the case in C++, which cannot start with a digit.
func (c Case) Enumerator() string {
	if c.Symbol != "" && '0' <= c.Symbol[0] && c.Symbol[0] <= '9' {
		return "_" + c.Symbol
	}
	return c.Symbol
}

// An AttrClass is a class of IntegerAttr that holds the values of one enum.
type AttrClass struct {
	Name string
	// Condition tells these attributes from others, over $_self. It is empty if
	// they are just the signless integers that are values of the enum.
	Condition cxxsrc.Snippet
}

func enumAttrClass(m *ods.Model, e *Enum) *AttrClass {
	if !e.record.IsA("EnumAttrInfo") || !ods.Bool(e.record, "genSpecializedAttr") {
		return nil
	}
	class := &AttrClass{Name: ods.String(e.record, "specializedAttrClassName")}
	switch base := ods.Def(e.record, "baseAttrClass"); {
	case base == nil || ods.Def(base, "predicate") == nil:
		m.Report.Errorf(e.record.Pos(), "the baseAttrClass of enum '%s' needs a predicate", e.ClassName)
	case !acceptsJustTheCases(m, e):
		class.Condition = m.Constraint(base).Condition
	}
	return class
}

// acceptsJustTheCases recognises the constraints that MLIR derives from an enum's cases.
func acceptsJustTheCases(m *ods.Model, e *Enum) bool {
	inheritsCases := m.Inherits(e.record, "EnumInfo", "enumerants") && m.Inherits(e.record, "EnumAttrInfo", "baseAttrClass")
	return inheritsCases && (e.record.IsA("IntEnumAttr") || e.record.IsA("BitEnumAttr")) &&
		!slices.ContainsFunc(e.Cases, func(c Case) bool {
			return !e.IsBitEnum && !m.Inherits(c.record, "IntEnumAttrCaseBase", "predicate")
		})
}

// Keywords lists the cases whose text needs no quotes.
func (e *Enum) Keywords() []string {
	var keywords []string
	for _, c := range e.Cases {
		if format.IsKeyword(c.Text) {
			keywords = append(keywords, c.Text)
		}
	}
	return keywords
}
