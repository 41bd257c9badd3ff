package random

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type enumCase struct {
	symbol, text string
	value        int
}

// An enum is drawn in one of four classes: integer or bit, and with or without
// an attribute of its own.
type enum struct {
	name, cppType string
	width         int
	isBit, isAttr bool
	separator     string
	cases         []enumCase
	// samples are values, as numbers and as a parser takes them.
	numbers, texts []string
}

func (d *drawer) drawEnum(index int) {
	e := &enum{name: fmt.Sprint("Enum", index), isBit: d.chance(45), isAttr: d.chance(55), width: pick(d, []int{32, 32, 64})}
	e.cppType = d.namespace + "::" + e.name
	// The printer that MLIR gives to an EnumAttrInfo as a parameter quotes nothing.
	inParameter := !e.isAttr || d.chance(50)
	lets := []string{let("cppNamespace", d.namespace)}
	class, cases := "Enum", []string(nil)
	if e.isBit {
		e.width, e.separator = pick(d, []int{8, 16, 32, 64}), pick(d, []string{"|", " | ", ", ", ","})
		class, cases = "BitEnum", d.drawBitCases(e)
		// mlir-tblgen does not quote a group that it prints beside its bits.
		primaryGroups := d.chance(50) || e.isAttr && slices.Contains(e.texts, groupName)
		lets = append(lets, let("separator", e.separator), let("printBitEnumPrimaryGroups", primaryGroups))
	} else {
		cases = d.drawIntCases(e, !e.isAttr || !inParameter)
	}
	if e.isAttr {
		class += "Attr"
		lets = append(lets, let("genSpecializedAttr", !inParameter))
	}
	d.define("R_"+e.name, fmt.Sprintf("I%d%s<%q, %q, [%s]>", e.width, class, e.name, pick(d, []string{"", "a choice"}), commas(cases)), lets...)
	fmt.Fprintf(&d.hooks, "SHOW_ENUM(%s)\n", e.name)
	d.offerEnum(e, inParameter)
}

func (e *enum) caseClass(kind, suffix string) string {
	if e.isAttr {
		kind += "Attr"
	}
	return fmt.Sprint("I", e.width, kind, "Case", suffix)
}

func (e *enum) addSample(value int, text string) {
	e.numbers, e.texts = append(e.numbers, fmt.Sprint(value, " : i", e.width)), append(e.texts, text)
}

const (
	caseWords = "red green blue fast slow wide Narrow up down left_right"
	groupName = "both"
)

func (d *drawer) drawIntCases(e *enum, anyText bool) (td []string) {
	word, value := d.supply(caseWords), d.IntN(2)
	for range 2 + d.IntN(4) {
		c := enumCase{symbol: word(), value: value}
		c.text = c.symbol + pick(d, []string{"", "", "_case", ".x"})
		text := c.text
		if anyText && d.chance(20) {
			c.text += pick(d, []string{"-ish", " one"})
			text = strconv.Quote(c.text)
		}
		e.cases = append(e.cases, c)
		e.addSample(value, text)
		td = append(td, fmt.Sprintf("%s<%q, %d, %q>", e.caseClass("Enum", ""), c.symbol, c.value, c.text))
		value += pick(d, []int{1, 1, 1, 3})
	}
	return shuffled(d, td)
}

func (d *drawer) drawBitCases(e *enum) (td []string) {
	word, bit := d.supply(caseWords), 0
	for range 3 + d.IntN(2) {
		c := enumCase{symbol: word(), value: 1 << bit}
		c.text = c.symbol + pick(d, []string{"", "_bit"})
		e.cases = append(e.cases, c)
		e.addSample(c.value, c.text)
		td = append(td, fmt.Sprintf("%s<%q, %d, %q>", e.caseClass("BitEnum", "Bit"), c.symbol, bit, c.text))
		bit += 1 + d.IntN(2)
	}
	first, second, third := e.cases[0], e.cases[1], e.cases[2]
	e.addSample(second.value|third.value, third.text+e.separator+second.text)
	if d.chance(50) {
		class := e.caseClass("BitEnum", "Group")
		if !e.isAttr {
			class = "BitEnumCaseGroup"
		}
		td = append(td, fmt.Sprintf("%s<%q, [%s]>", class, groupName, commas(td[:2])))
		e.addSample(first.value|second.value, groupName)
	}
	if d.chance(60) {
		td = append([]string{e.caseClass("BitEnum", "None") + `<"nothing">`}, td...)
		e.addSample(0, "nothing")
	}
	return td
}

// offerEnum adds each way to use the enum to the pools. The first case serves as
// the default value.
func (d *drawer) offerEnum(e *enum, inParameter bool) {
	record, fallback := "R_"+e.name, e.cppType+"::"+e.cases[0].symbol
	var swallows tokens
	if e.isBit {
		swallows = comma
	}
	if !inParameter {
		d.attrs = append(d.attrs, attrKind{td: record, samples: e.numbers[1:], fallback: fallback, swallows: swallows | colon, guards: !e.isBit, isEnum: true})
		return
	}
	mnemonic := strings.ToLower(e.name)
	format, sample := "$value", "#"+Name+"<"+mnemonic+" %s>"
	if d.chance(50) {
		format, sample = "`<` $value `>`", "#"+Name+"."+mnemonic+"<%s>"
	}
	d.define(record+"Attr", fmt.Sprintf("EnumAttr<R_Dialect, %s, %q>", record, mnemonic), let("assemblyFormat", format))
	samples := each(e.texts, func(text string) string { return fmt.Sprintf(sample, text) })
	d.values = append(d.values, samples...)
	d.attrs = append(d.attrs, attrKind{td: record + "Attr", samples: samples[1:], fallback: fallback, swallows: swallows | colon | less, isEnum: true})
	d.parameters = append(d.parameters, parameterKind{td: "EnumParameter<" + record + ">", cppType: e.cppType, samples: e.texts, swallows: swallows})
	if !e.isAttr {
		td := pick(d, []string{"EnumProp<%s>", `NamedEnumProp<%s, "named">`, "EnumPropWithAttrForm<%s, %[1]sAttr>"})
		d.properties = append(d.properties, propertyKind{td: fmt.Sprintf(td, record), samples: e.numbers, fallback: fallback, swallows: swallows})
	}
}
