package mlir

import (
	"strings"
	"testing"
)

// words is a Schema: names, and Class.field.
type words string

func (w words) HasDef(string) bool { return false }

func (w words) HasClass(name string) bool { return strings.Contains(" "+string(w)+" ", " "+name+" ") }

func (w words) HasField(class, field string) bool { return w.HasClass(class + "." + field) }

func TestDetect(t *testing.T) {
	const (
		dialect = "Dialect Dialect.usePropertiesForAttributes "
		of21    = "Op Type FixedVectorOfAnyRank Interface "
		of22    = of21 + "DialectInterface VectorOfMinLength "
		of23    = of22 + "Dialect Token TokenConsumerTrait PureVirtualInterfaceMethod"
	)
	for _, c := range []struct {
		schema         words
		request        string
		majors         string
		on, off        Feature
		doubt, unknown bool
	}{
		{dialect + of21, "", "21", FeatureCount, NoPassClasses, false, false},
		{dialect + of22, "", "22", NoPassClasses, NoLeadingSpace, false, false},
		{of23, "", "23 or 24", TokenTraits, FeatureCount, false, false},
		{"PassBase", "", "21 or 22 or 23 or 24", NoPassClasses, NoLeadingSpace, false, true},
		{dialect, "", "21 or 22", NoPassClasses, EmptyPropertiesMessage, false, true},
		{of22 + "Dialect", "", "22 or 23 or 24", EmptyPropertiesMessage, TokenTraits, true, false},
		{of22 + "Dialect", "-no-leading-space", "22 or 23 or 24", StructArrayBrackets, NoLeadingSpace, false, false},
		{of23, "22,+token-traits,llvm-25", "22 or 25", TokenTraits, PureVirtualMethods, false, false},
		{"DialectTypes ArrayWithKnownSize", "", "22 or 23 or 24", NoLeadingSpace, BytecodeWriteResult, true, false},
	} {
		request, err := ParseRequest(c.request)
		if err != nil {
			t.Fatal(err)
		}
		p := Detect(c.schema, request)
		_, unknown := p.Condition(NoPassClasses)
		if preamble := strings.Join(p.Preamble(), "\n"); !strings.Contains(preamble, "for MLIR "+c.majors+";") ||
			c.on < FeatureCount && !p.Has(c.on) || c.off < FeatureCount && p.Has(c.off) || (p.Doubt() != "") != c.doubt || unknown != c.unknown {
			t.Errorf("%+v gives %+v\n%s", c, p, preamble)
		}
	}
}

func TestBadRequests(t *testing.T) {
	for _, text := range []string{"20", "24", "llvm-19", "llvm-", "+nothing", "-", "token-traits", "Op.field"} {
		if _, err := ParseRequest(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
