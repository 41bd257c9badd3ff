package formats

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A kind of parameter. Draw and fallback are C++ for any value and for the default.
type kind struct {
	td, draw, fallback string
	// canLead is set if mlir-tblgen's code compiles where it starts a group.
	canLead bool
}

var (
	requiredKinds = []kind{
		{td: `"int"`, draw: "d.number()"},
		{td: `"int64_t"`, draw: "d.number()"},
		{td: `"uint8_t"`, draw: "d.byte()"},
		{td: `"bool"`, draw: "d.flag()"},
		{td: `"std::string"`, draw: "d.text()"},
		{td: `StringRefParameter<>`, draw: "d.text()"},
		{td: `"std::optional<int>"`, draw: "d.maybe()"},
		{td: `EnumParameter<Color>`, draw: "d.color()"},
		{td: `EnumParameter<Bits>`, draw: "d.bits()"},
		{td: `"::mlir::Type"`, draw: "d.type()"},
		{td: `"::mlir::IntegerType"`, draw: "d.integerType()"},
		{td: `Pot`, draw: "d.pot()"},
		{td: `"::mlir::Attribute"`, draw: "d.attr()"},
		{td: `"::mlir::StringAttr"`, draw: "d.string()"},
		{td: `"BoxAttr"`, draw: "d.box()"},
		{td: `ArrayRefParameter<"int">`, draw: "d.list(&Draw::number)"},
		{td: `ArrayRefParameter<"int">`, draw: "d.list(&Draw::number)"},
		{td: `ArrayRefParameter<"uint8_t">`, draw: "d.list(&Draw::byte)"},
		{td: `ArrayRefParameter<"::mlir::Type">`, draw: "d.list(&Draw::type)"},
		{td: `ArrayRefParameter<"::mlir::Attribute">`, draw: "d.list(&Draw::attr)"},
		{td: `ArrayRefParameter<"BoxAttr">`, draw: "d.list(&Draw::box)"},
	}
	five          = kind{`DefaultValuedParameter<"int", "5">`, "d.number()", "5", true}
	optionalKinds = []kind{
		five, five,
		{`OptionalParameter<"int">`, "d.number()", "0", true},
		{`OptionalParameter<"std::optional<int>">`, "d.maybe()", "std::nullopt", true},
		{`Flag`, "d.flag()", "false", true},
		{`StringRefParameter<"", [{""}]>`, "d.text()", `""`, false},
		{`Defaulted<Color, "Color::Red">`, "d.color()", "Color::Red", false},
		{`Defaulted<Bits, "Bits::U">`, "d.bits()", "Bits::U", false},
		{`OptionalParameter<"::mlir::Type">`, "d.type()", "Type()", true},
		{`DefaultValuedParameter<"::mlir::Type", "$_builder.getI32Type()">`, "d.type()", "d.b.getI32Type()", true},
		{`OptionalParameter<"::mlir::IntegerType">`, "d.integerType()", "IntegerType()", true},
		{`OptionalParameter<"PotType">`, "d.pot()", "PotType()", true},
		{`OptionalParameter<"::mlir::Attribute">`, "d.attr()", "Attribute()", true},
		{`OptionalParameter<"::mlir::StringAttr">`, "d.string()", "StringAttr()", true},
		{`OptionalParameter<"::mlir::FlatSymbolRefAttr">`, "d.symbol()", "FlatSymbolRefAttr()", true},
		{`OptionalParameter<"BoxAttr">`, "d.box()", "BoxAttr()", true},
		{`OptionalParameter<"::f::CupAttr">`, "d.cup()", "CupAttr()", true},
		{`OptionalArrayRefParameter<"int">`, "d.list(&Draw::number)", "SmallVector<int>()", false},
		{`Array<"int", "5">`, "d.list(&Draw::number)", "SmallVector<int>{5}", false},
		{`OptionalArrayRefParameter<"::mlir::Type">`, "d.list(&Draw::type)", "SmallVector<Type>()", false},
	}
	// Few, so that they often meet their like.
	literals = []string{",", ",", ",", ",", ":", ":", "k", "k", "p1", "none", "=", "->", "-"}
	brackets = [][2]string{{"[", "]"}, {"(", ")"}, {"<", ">"}, {"{", "}"}}
)

// A def is a random attribute or type.
type def struct {
	*rand.Rand
	name, format string
	isType       bool
	parameters   []kind
}

func pick[T any](d *def, from []T) T { return from[d.IntN(len(from))] }

func (d *def) add(k kind) string {
	d.parameters = append(d.parameters, k)
	return fmt.Sprint("$p", len(d.parameters)-1)
}

func (d *def) kind(inGroup bool) kind {
	if inGroup || d.IntN(5) < 2 {
		return pick(d, optionalKinds)
	}
	return pick(d, requiredKinds)
}

func (d *def) value(k kind) string {
	if isIR := strings.Contains(k.td, "Attr") || strings.Contains(k.td, "Pot"); isIR && d.IntN(3) == 0 {
		return "qualified(" + d.add(k) + ")"
	}
	return d.add(k)
}

func (d *def) literal() string { return "`" + pick(d, literals) + "`" }

func (d *def) sequence(count, depth int, inGroup bool) string {
	var parts []string
	for range count {
		switch roll := d.IntN(20); {
		case roll < 5:
			parts = append(parts, d.literal())
		case roll < 11 || depth == 0:
			parts = append(parts, d.value(d.kind(inGroup)))
		case roll < 16:
			parts = append(parts, d.group(depth-1))
		case roll < 17:
			pair := pick(d, brackets)
			parts = append(parts, "`"+pair[0]+"`", d.sequence(1+d.IntN(2), depth-1, inGroup), "`"+pair[1]+"`")
		case roll < 18:
			parts = append(parts, d.structure(inGroup))
		case roll < 19:
			parts = append(parts, "custom<Ask>("+d.add(five)+")")
		default:
			parts = append(parts, "``")
		}
	}
	return strings.Join(parts, " ")
}

func (d *def) structure(inGroup bool) string {
	members := make([]string, 1+d.IntN(3))
	for i := range members {
		members[i] = d.value(d.kind(inGroup))
	}
	return "struct(" + strings.Join(members, ", ") + ")"
}

func (d *def) group(depth int) string {
	more := func() string { return d.sequence(d.IntN(5)/3, depth, true) }
	var then string
	switch roll := d.IntN(12); {
	case roll < 2:
		leaders := slices.DeleteFunc(slices.Clone(optionalKinds), func(k kind) bool { return !k.canLead })
		then = d.value(pick(d, leaders)) + "^ " + more()
	case roll < 3:
		pair := pick(d, brackets)
		then = "`" + pair[0] + "` " + d.value(d.kind(true)) + "^ `" + pair[1] + "`"
	case roll < 4:
		return "(" + d.literal() + "):(" + more() + " " + d.value(d.kind(true)) + "^ " + more() + ")?"
	case roll < 5:
		then = d.literal() + " " + d.structure(true) + "^"
	case roll < 6:
		then = "custom<Plus>(" + d.add(five) + ")^ " + more()
	default:
		then = d.literal() + " " + more() + " " + d.value(d.kind(true)) + "^ " + more()
	}
	if d.IntN(8) == 0 {
		return "(" + then + "):(" + d.literal() + " " + more() + ")?"
	}
	return "(" + then + ")?"
}

func drawDef(random *rand.Rand, index int) *def {
	for {
		d := &def{Rand: random, name: fmt.Sprint("D", index), isType: random.IntN(4) == 0}
		if d.IntN(6) == 0 {
			for range 1 + d.IntN(4) {
				d.add(d.kind(d.IntN(2) == 0))
			}
			d.format = d.between("params")
		} else {
			d.format = d.sequence(2+d.IntN(4), 2, false)
			if d.IntN(12) == 0 {
				d.add(pick(d, slices.DeleteFunc(slices.Clone(optionalKinds), func(k kind) bool { return k.td == "Flag" })))
			}
		}
		// MLIR takes all of "<a> b<c>" for one pair of brackets, and ends it at the first.
		// A last "-" would join the ">" that MLIR adds.
		if d.IntN(5) > 0 || strings.Contains(d.format, "`<`") || strings.Contains(d.format, "``") || strings.Contains(d.format, "`-`") {
			d.format = "`<` " + d.format + " `>`"
		}
		if len(d.parameters) > 0 && len(d.parameters) <= 7 && !commaAfterStruct.MatchString(d.format) {
			return d
		}
	}
}

// between puts literals around an element, or none.
func (d *def) between(element string) string {
	return []string{"", d.literal()}[d.IntN(2)] + " " + element + " " + []string{"", d.literal()}[d.IntN(2)]
}

func (d *def) td() string {
	parameters := make([]string, len(d.parameters))
	for i, k := range d.parameters {
		parameters[i] = fmt.Sprintf("%s:$p%d", k.td, i)
	}
	class := "A"
	if d.isType {
		class = "T"
	}
	return fmt.Sprintf("def %s : %s<%q, (ins %s),\n  %q>;\n", d.name, class, d.name, strings.Join(parameters, ", "), d.format)
}

func (d *def) class() (name, value string) {
	if d.isType {
		return d.name + "Type", "type"
	}
	return d.name + "Attr", "attr"
}

// draw and dump are the members of the definition's Class in Formats.cpp.
func (d *def) draw() string {
	class, _ := d.class()
	var draws, arguments string
	for i, k := range d.parameters {
		draws += fmt.Sprintf("auto p%d = %s; ", i, k.draw)
		if k.fallback != "" {
			draws += fmt.Sprintf("if (d.flag()) p%d = %s; ", i, k.fallback)
		}
		arguments += fmt.Sprint(", p", i)
	}
	return fmt.Sprintf("[](Draw &d) { %sreturn wrap(%s::get(d.context%s)); }", draws, class, arguments)
}

func (d *def) dump() string {
	class, value := d.class()
	var dumps string
	for i := range d.parameters {
		dumps += fmt.Sprintf("dump(os, value.getP%d()); ", i)
	}
	return fmt.Sprintf("[](raw_ostream &os, Attribute attr, Type type) { if (auto value = dyn_cast_if_present<%s>(%s)) { %s} }", class, value, dumps)
}
