package python

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Selection is the records that the command has chosen.
type Selection = []*tablegen.Record

// Enums has the enums of one module, and the attributes that hold them.
type Enums struct {
	Enums []Enum
	Attrs []EnumAttr
}

// An Enum has an AttrName if it is an integer attribute too.
type Enum struct {
	*enum.Enum
	AttrName string
}

// An EnumAttr is made from its text, which has the case between Before and After.
type EnumAttr struct {
	Attr
	Before, After string
}

// ReadEnums reads records of the classes EnumInfo and EnumAttr. The dialect may be empty.
func ReadEnums(m *ods.Model, enums, attributes Selection, dialect string) (read Enums) {
	for _, rec := range enums {
		e := Enum{Enum: enum.Read(m, rec)}
		if rec.IsA("EnumAttrInfo") {
			e.AttrName = defName(m.Attr(rec))
		}
		read.Enums = append(read.Enums, e)
	}
	for _, rec := range attributes {
		if !m.MLIR.Has(mlir.PythonBuildersByDialect) || dialect == "" || dialect == dialectOf(rec) {
			before, after := textAroundValue(m, rec)
			read.Attrs = append(read.Attrs, EnumAttr{Attr{DefName: rec.Name(), IsEnumAttr: true, Dialect: dialectOf(rec)}, before, after})
		}
	}
	return read
}

var (
	literal     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([^`]*)`") })
	plainFormat = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^((?:\\s|`[^`]*`)*)\\$value((?:\\s|`[^`]*`)*)$") })
)

// textAroundValue splits the text of an enum attribute at its case.
func textAroundValue(m *ods.Model, rec *tablegen.Record) (before, after string) {
	defer m.About("attribute", rec).End()
	mnemonic, hasMnemonic := ods.OptionalString(rec, "mnemonic")
	parts := plainFormat().FindStringSubmatch(ods.String(rec, "assemblyFormat"))
	switch {
	case !hasMnemonic:
		m.Report.Errorf(rec.FieldPos("mnemonic"), "Python makes an enum attribute from its text, so %s needs a mnemonic", ods.Describe(rec))
		return "", ""
	case parts == nil:
		m.Report.Errorf(rec.FieldPos("assemblyFormat"), "Python makes an enum attribute from its text, so %s needs an assemblyFormat of only $value and literals", ods.Describe(rec))
		return "", ""
	}
	tokens := func(literals string) []string {
		return slices.DeleteFunc(strings.Fields(literal().ReplaceAllString(literals, " $1 ")), func(token string) bool { return token == `\n` })
	}
	opening, closing := tokens(parts[1]), tokens(parts[2])
	if slices.Equal(opening, []string{"<"}) && slices.Equal(closing, []string{">"}) {
		return "#" + dialectOf(rec) + "." + mnemonic + "<", ">"
	}
	return "#" + dialectOf(rec) + "<" + strings.Join(slices.Concat([]string{mnemonic}, opening, []string{""}), " "),
		strings.Join(slices.Concat([]string{""}, closing), " ") + ">"
}
