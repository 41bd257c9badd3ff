package enumplan

import (
	"fmt"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

func planOf(t *testing.T, def string) *Plan {
	t.Helper()
	return Of(lowertest.Read(t, "def E : "+def, func(m *ods.Model) []*enum.Enum { return enum.All(m, enum.Records(m, true)) }))[0]
}

func TestNumbersAndQuotes(t *testing.T) {
	for _, c := range []struct {
		def                   string
		largest               uint64
		largestType           string
		mayQuote, quotesEmpty bool
	}{
		{`I32Enum<"E", "", [I32EnumCase<"a", 7>, I32EnumCase<"b", 2>]>;`, 7, "unsigned", false, false},
		{`I64Enum<"E", "", [I64EnumCase<"a", 0xffffffff>]>;`, 1<<32 - 1, "unsigned", false, false},
		{`I64Enum<"E", "", [I64EnumCase<"a", 0x100000000>]>;`, 1 << 32, "uint64_t", false, false},
		{`I32Enum<"E", "", [I32EnumCase<"a", 3>, I32EnumCase<"b", -1>]>;`, 0, "", false, false},
		{`I32Enum<"E", "", [I32EnumCase<"a", 1, "sky-blue">]>;`, 1, "unsigned", true, true},
		{`I32Enum<"E", "", []>;`, 0, "unsigned", true, true},
		{`I32BitEnumAttr<"E", "", [I32BitEnumAttrCaseBit<"a", 1>]>;`, 0, "", true, false},
		{`I32BitEnum<"E", "", [I32BitEnumCaseBit<"a", 1>]>;`, 0, "", false, false},
	} {
		if p := planOf(t, c.def); p.Largest != c.largest || p.LargestType != c.largestType || p.MayQuote != c.mayQuote || p.QuotesEmpty != c.quotesEmpty {
			t.Errorf("%+v: got %d %q %v %v", c, p.Largest, p.LargestType, p.MayQuote, p.QuotesEmpty)
		}
	}
}

func TestBits(t *testing.T) {
	const cases = `I32BitEnum<"E", "", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"a", 0>, I32BitEnumCaseBit<"b", 1>, I32BitEnumCaseBit<"c", 2>,
		BitEnumCaseGroup<"ab", [I32BitEnumCaseBit<"a", 0>, I32BitEnumCaseBit<"b", 1>]>,
		BitEnumCaseGroup<"bc", [I32BitEnumCaseBit<"b", 1>, I32BitEnumCaseBit<"c", 2>]>,
		BitEnumCaseBase<"covered", 5, "covered", 32>, BitEnumCaseBase<"beyond", 9, "beyond", 32>]>`
	symbols := func(cases []enum.Case) (list []string) {
		for _, c := range cases {
			list = append(list, c.Symbol)
		}
		return list
	}
	for body, want := range map[string]string{
		";":                                      "none groups [] printed [a b c ab bc covered beyond] parsed []",
		"{ let printBitEnumPrimaryGroups = 1; }": "none groups [bc ab] printed [a b c beyond] parsed [covered]",
	} {
		p := planOf(t, cases+body)
		if got := fmt.Sprintf("%s groups %v printed %v parsed %v", p.None.Symbol, symbols(p.Groups), symbols(p.Printed), symbols(p.Parsed)); got != want {
			t.Errorf("with %s\n got %s\nwant %s", body, got, want)
		}
	}
}
