package pyplan

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An EnumModule has a class for each enum, and tells the runtime how to make attributes of their members.
type EnumModule struct {
	Enums    []*Enum
	Builders []*Builder
	// Bound has the module's names, each of which may hide one of Python's.
	Bound Names
}

// An Enum is a Python class.
type Enum struct {
	Def   *enum.Enum
	Class string
	// Members has a name for each of Def.Cases.
	Members []string
	// Unsplit are the cases of a bit enum with several bits, of which some have no case of their own.
	Unsplit []enum.Case
}

// A Builder is a function that makes an attribute of an enum's member.
type Builder struct {
	Function, Key string
	// IsShared is set if another module may have registered the key.
	IsShared bool
	// Width is that of an integer attribute. Without it, the attribute is parsed from
	// the member's string between Before and After.
	Width         int
	Before, After string
	// UsesSignBit is set if a value may be too large for the runtime, which takes a signed one.
	UsesSignBit bool
}

// Enums plans the module for some records of the classes EnumInfo and EnumAttr. The dialect may be empty.
func Enums(m *ods.Model, enums, attributes []*tablegen.Record, dialect string) *EnumModule {
	mod := &EnumModule{Bound: namesOf("IntEnum IntFlag register_attribute_builder")}
	byDialect := m.MLIR.Has(mlir.PythonBuildersByDialect)
	var names []*string
	for _, rec := range enums {
		e := planEnum(enum.Read(m, rec))
		mod.Enums, names = append(mod.Enums, e), append(names, &e.Class)
		if rec.IsA("EnumAttrInfo") {
			usesSignBit := slices.ContainsFunc(e.Def.Cases, func(c enum.Case) bool { return int64(c.Number) < 0 })
			mod.Builders = append(mod.Builders, &Builder{Key: defName(m.Attr(rec)), IsShared: byDialect, Width: e.Def.Width, UsesSignBit: usesSignBit})
		}
	}
	mod.Bound.claimAll(names)
	name := func(def string) string { return mod.Bound.claim(identifier("_" + strings.ToLower(def))) }
	for _, b := range mod.Builders {
		b.Function = name(b.Key)
	}
	for _, rec := range attributes {
		if !byDialect || dialect == "" || dialect == dialectOf(rec) {
			b := &Builder{Function: name(rec.Name()), Key: rec.Name()}
			if b.Before, b.After = textAroundValue(m, rec); byDialect {
				b.Key = dialectOf(rec) + "." + b.Key
			}
			mod.Builders = append(mod.Builders, b)
		}
	}
	return mod
}

func dialectOf(attribute *tablegen.Record) string {
	if dialect := ods.Def(attribute, "dialect"); dialect != nil {
		return ods.String(dialect, "name")
	}
	return ""
}

func planEnum(def *enum.Enum) *Enum {
	e := &Enum{Def: def, Class: identifier(def.ClassName), Members: make([]string, len(def.Cases))}
	names, namedBits := make([]*string, len(def.Cases)), uint64(0)
	for i, c := range def.Cases {
		e.Members[i], names[i] = memberName(c.Symbol), &e.Members[i]
		if bits.OnesCount64(c.Number) == 1 {
			namedBits |= c.Number
		}
	}
	namesOf("callable issubclass type mro").claimAll(names)
	for _, c := range def.Cases {
		if def.IsBitEnum && c.Number&^namedBits != 0 {
			e.Unsplit = append(e.Unsplit, c)
		}
	}
	return e
}

// memberName avoids the forms __x and _x_, which Python's enums keep for themselves.
func memberName(symbol string) string {
	name := unmangled(identifier(symbol))
	if len(name) > 2 && name[0] == '_' && strings.HasSuffix(name, "_") && !strings.HasSuffix(name, "__") {
		return name + "_"
	}
	return name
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
