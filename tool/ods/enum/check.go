package enum

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Records lists the enums in the order of their records' names.
func Records(m *ods.Model, skipIncluded bool) []*tablegen.Record {
	if skipIncluded {
		return m.DefinedHere("EnumInfo")
	}
	return m.Records.DerivedFrom("EnumInfo")
}

// All reads the enums, and checks that C++ can declare them.
func All(m *ods.Model, records []*tablegen.Record) []*Enum {
	var enums []*Enum
	names := m.NewScope("enum")
	for _, rec := range records {
		e, subject := Read(m, rec), m.About("enum", rec)
		m.CheckIdentifier(e.ClassName, "an enum", rec.Pos())
		m.CheckNamespace(rec)
		names.Declare(e.QualifiedName(), ods.DefinedAt(rec))
		e.AttrClass = enumAttrClass(m, e)
		checkEnumerators(m, e)
		checkKeywordList(m, e)
		subject.End()
		enums = append(enums, e)
	}
	return enums
}

// casePos is where to report a case. Equal anonymous cases are one record, which
// another enum may have made first.
func (e *Enum) casePos(c Case) diag.Pos {
	if c.record.Anonymous() && c.record.Pos() < e.record.Pos() {
		return e.record.Pos()
	}
	return c.record.Pos()
}

func checkEnumerators(m *ods.Model, e *Enum) {
	isFixedWidth := e.UnderlyingType == "uint"+strconv.Itoa(e.Width)+"_t"
	seen := make(map[string]bool, len(e.Cases))
	for _, c := range e.Cases {
		switch name := c.Enumerator(); {
		case !cxxsrc.IsIdentifier(name) || cxxsrc.IsKeyword(name):
			m.Report.Errorf(e.casePos(c), "'%s' cannot be the name of a C++ enumerator; a case takes its spelling in IR as a third argument", c.Symbol)
		case seen[name]:
			m.Report.Errorf(e.casePos(c), "enum '%s' has two cases named '%s'", e.ClassName, name)
		case isFixedWidth && bits.Len64(c.Number) > e.Width:
			m.Report.Errorf(e.casePos(c), "the value of case '%s' does not fit in the %d bits of enum '%s'", c.Symbol, e.Width, e.ClassName)
		}
		seen[c.Enumerator()] = true
	}
}

func checkKeywordList(m *ods.Model, e *Enum) {
	if !e.IsKeywordList || !e.HasSyntax {
		return
	}
	if separator := strings.TrimSpace(e.Separator); separator != "|" && !e.JoinsWithComma() && !e.JoinsWithSpace() {
		m.Report.Errorf(e.record.FieldPos("separator"), "the separator of bit enum '%s' must be '|' or ',', with or without spaces, or spaces alone", e.ClassName)
	}
	for _, c := range e.Cases {
		if !format.IsKeyword(c.Text) {
			m.Report.Errorf(e.casePos(c), "%q is not a keyword, so bit enum '%s' needs printBitEnumQuoted", c.Text, e.ClassName)
		}
	}
}

// CheckConversions makes sure that each string of the enum has one value, and,
// except in a bit enum, each value one string.
func CheckConversions(m *ods.Model, e *Enum) {
	defer m.About("enum", e.record).End()
	byText := make(map[string]int, len(e.Cases))
	byNumber := make(map[uint64]int, len(e.Cases))
	separator := strings.TrimSpace(e.Separator)
	if e.JoinsWithSpace() {
		separator = " "
	}
	for i, c := range e.Cases {
		if e.IsBitEnum && c.Number != 0 && (strings.Contains(c.Text, separator) || c.Text != strings.TrimSpace(c.Text)) {
			m.Report.Errorf(e.casePos(c), "%q cannot be parsed, since bit enum '%s' splits strings at '%s' and trims the parts", c.Text, e.ClassName, separator)
		}
		if first, ok := byText[c.Text]; !ok {
			byText[c.Text] = i
		} else if other := e.Cases[first]; other.Symbol != c.Symbol && other.Number != c.Number {
			m.Report.Errorf(e.casePos(c), "cases '%s' and '%s' of enum '%s' have the same string, %q", other.Symbol, c.Symbol, e.ClassName, c.Text)
		}
		if first, ok := byNumber[c.Number]; !ok {
			byNumber[c.Number] = i
		} else if other := e.Cases[first]; other.Symbol != c.Symbol && !e.IsBitEnum {
			m.Report.Errorf(e.casePos(c), "cases '%s' and '%s' of enum '%s' have the same value, %d", other.Symbol, c.Symbol, e.ClassName, c.Number)
		}
	}
}
