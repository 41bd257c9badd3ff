package pyplan

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/python"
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

// Enums plans the module for some enums and EnumAttrs. The dialect may be empty.
func Enums(m *ods.Model, enums, attributes python.Selection, dialect string) *EnumModule {
	read := python.ReadEnums(m, enums, attributes, dialect)
	mod := &EnumModule{Bound: namesOf("IntEnum IntFlag register_attribute_builder")}
	byDialect := m.MLIR.Has(mlir.PythonBuildersByDialect)
	var names []*string
	for _, def := range read.Enums {
		e := planEnum(def.Enum)
		mod.Enums, names = append(mod.Enums, e), append(names, &e.Class)
		if def.AttrName != "" {
			usesSignBit := slices.ContainsFunc(def.Cases, func(c enum.Case) bool { return int64(c.Number) < 0 })
			mod.Builders = append(mod.Builders, &Builder{Key: def.AttrName, IsShared: byDialect, Width: def.Width, UsesSignBit: usesSignBit})
		}
	}
	mod.Bound.claimAll(names)
	name := func(def string) string { return mod.Bound.claim(identifier("_" + strings.ToLower(def))) }
	for _, b := range mod.Builders {
		b.Function = name(b.Key)
	}
	for _, a := range read.Attrs {
		mod.Builders = append(mod.Builders, &Builder{Function: name(a.DefName), Key: builderKey(m.MLIR, a.Attr), Before: a.Before, After: a.After})
	}
	return mod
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
