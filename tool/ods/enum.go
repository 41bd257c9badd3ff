package ods

import "github.com/rules-ods/rules_ods/tool/tablegen"

// An Enum is a C++ enum with a string for each case.
type Enum struct {
	Namespace, ClassName string
	UnderlyingType       string
	// The names of the functions that convert to and from strings.
	SymbolToString, StringToSymbol string
	IsBitEnum                      bool
	Separator                      string // between the cases of a bit enum
	Cases                          []EnumCase
}

// An EnumCase is one named value of an enum.
type EnumCase struct {
	Symbol, Text string
	Value        int64 // negative if the compiler chooses it
}

// Enum reads a record of class EnumInfo.
func (m *Model) Enum(rec *tablegen.Record) *Enum { return m.enums.get(rec, readEnum) }

func readEnum(rec *tablegen.Record) *Enum {
	e := &Enum{
		Namespace:      String(rec, "cppNamespace"),
		ClassName:      String(rec, "className"),
		UnderlyingType: String(rec, "underlyingType"),
		SymbolToString: String(rec, "symbolToStringFnName"),
		StringToSymbol: String(rec, "stringToSymbolFnName"),
		IsBitEnum:      rec.IsA("BitEnumBase"),
		Separator:      String(rec, "separator"),
	}
	for _, c := range Defs(rec, "enumerants") {
		e.Cases = append(e.Cases, EnumCase{String(c, "symbol"), String(c, "str"), Int(c, "value")})
	}
	return e
}
