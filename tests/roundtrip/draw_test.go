package roundtrip

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const longList = 1000

type arity int

const (
	single arity = iota
	optional
	variadic
)

// A part is an operand, result, attribute, region or successor.
type part struct {
	field, name string // field is that of class Op
	constraint  string
	arity       arity
	// samples are the values of an attribute, or the types of an operand or result.
	samples    []string
	isAttr     bool // or a property
	isProperty bool
	// initial is a default value that no sample has.
	initial string
}

type op struct {
	name, format          string
	parts                 []*part
	sameSize, hasVerifier bool
	// bodyTrait is a trait for the regions, or empty.
	bodyTrait string
}

var attributes = []part{
	{constraint: "I64Attr", initial: "5", samples: []string{"1", "-7"}},
	{constraint: "I64Attr", samples: []string{"1", "-7"}},
	{constraint: "I32Attr", samples: []string{"1 : i32"}},
	{constraint: "F32Attr", samples: []string{"1.5 : f32", "-2.0e-9 : f32"}},
	{constraint: "BoolAttr", samples: []string{"true", "false"}},
	{constraint: "StrAttr", samples: []string{`"s"`, `"a, \22b"`}},
	{constraint: "FlatSymbolRefAttr", samples: []string{"@f", `@"a b"`}},
	{constraint: "SymbolNameAttr", samples: []string{`"n"`}},
	{constraint: "I64ArrayAttr", samples: []string{"[]", "[1, 2]"}},
	{constraint: "DenseI32ArrayAttr", samples: []string{"array<i32>", "array<i32: 1, 2>"}},
	{constraint: "TypeAttr", samples: []string{"i32", "tensor<?x2xf32>"}},
	{constraint: "DictionaryAttr", samples: []string{"{a = 1}"}},
	{constraint: "AnyAttr", samples: []string{"1", "-1", `"s"`, "i32", "none", "{a}", "@f", "[]", "array<i8>", "#rt.pair<1>", "#x.y", "() -> ()"}},
	{constraint: "AffineMapAttr", samples: []string{"affine_map<(d0) -> (d0)>"}},
	{constraint: "Width", samples: []string{"#rt<width 3>"}},
	{constraint: "Pair", samples: []string{"#rt.pair<3>"}},
	{constraint: "I64Prop", isProperty: true, initial: "5", samples: []string{"1", "-7", "5"}},
	{constraint: "BoolProp", isProperty: true, initial: "false", samples: []string{"true", "false"}},
	{constraint: "StringProp", isProperty: true, initial: `\"d\"`, samples: []string{`"s"`, `""`}},
	{constraint: "Bits", samples: []string{"1 : i32", "3 : i32"}},
	{constraint: "Color", samples: []string{"0 : i32", "1 : i32"}},
}

type drawer struct{ *rand.Rand }

func pick[T any](d drawer, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d drawer) chance(percent int) bool { return d.IntN(100) < percent }

// literal draws from few, so that the parts of a format often start alike.
func (d drawer) literal() string {
	return "`" + pick(d, ",", ",", ",", ":", "x", "x", "y", "none", "-", "->", "=") + "` "
}

func (d drawer) op(name string) *op {
	o := &op{name: name, sameSize: d.chance(15), hasVerifier: d.chance(25), bodyTrait: pick(d, "", "", "NoTerminator", "SingleBlock, NoTerminator")}
	var pieces, clauses []string
	if d.chance(10) {
		pieces = append(pieces, "prop-dict")
	}
	for i := range 2 + d.IntN(3) {
		p := d.part(string(rune('a' + i)))
		o.parts = append(o.parts, p)
		if p.isAttr && d.chance(15) {
			continue // it goes in a dictionary
		}
		for _, piece := range d.pieces(p) {
			if p.arity != single && p.field != "successors" && d.chance(10) {
				clauses = append(clauses, fmt.Sprintf("`%c` %s", 'x'+len(clauses)%3, piece))
			} else {
				pieces = append(pieces, d.decorate(p, piece))
				if n := len(pieces); n > 1 && canNest(pieces[n-2], pieces[n-1]) && d.chance(25) {
					pieces = append(pieces[:n-2], strings.TrimSuffix(pieces[n-2], ")?")+" "+pieces[n-1]+")?")
				}
			}
		}
	}
	if len(clauses) > 0 {
		pieces = append(pieces, "oilist("+strings.Join(clauses, " | ")+")")
	}
	pieces = append(pieces, pick(d, "attr-dict", "attr-dict", "attr-dict-with-keyword"))
	d.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	o.format = strings.Join(pieces, " ")
	return o
}

// canNest reports whether a piece can go at the end of another, which must be a group.
func canNest(outer, inner string) bool {
	return strings.HasSuffix(outer, ")?") && (strings.HasSuffix(inner, ")?") || !strings.Contains(inner, "type"))
}

func (d drawer) part(name string) *part {
	p := part{arity: pick(d, single, optional, variadic), constraint: "AnyType", samples: []string{"i32", "f32", "tensor<2xi32>", "none", "!x.t"}}
	switch kind := d.IntN(20); {
	case kind < 8:
		if p.field = "arguments"; d.chance(50) {
			p.constraint, p.samples = "I32", []string{"i32"}
		}
	case kind < 11:
		p.field = "results"
	case kind < 17:
		p = pick(d, attributes...)
		p.field, p.isAttr, p.arity = "arguments", true, pick(d, single, optional, optional)
	case kind < 18:
		p = part{field: "arguments", constraint: "UnitAttr", isAttr: true, arity: optional, samples: []string{"unit"}}
	case kind < 19:
		p.field, p.constraint = "regions", "AnyRegion"
	default:
		p.field, p.constraint, p.arity = "successors", "AnySuccessor", pick(d, single, variadic)
	}
	p.name = name
	return &p
}

// pieces gives what a format must have for a part.
func (d drawer) pieces(p *part) []string {
	variable, itsType := "$"+p.name, "type($"+p.name+")"
	switch {
	case p.field == "results":
		return []string{itsType}
	case p.constraint != "AnyType":
		return []string{variable}
	case d.chance(40):
		return []string{variable + " `:` " + itsType}
	}
	return []string{variable, itsType}
}

func (d drawer) decorate(p *part, piece string) string {
	before, after := "", ""
	switch kind := d.IntN(10); {
	case kind < 4 || p.constraint == "UnitAttr":
		before = d.literal()
	case kind < 5:
		after = " " + d.literal()
	case kind < 7:
		brackets := pick(d, "()", "[]", "<>")
		before, after = "`"+brackets[:1]+"` ", " `"+brackets[1:]+"`"
	}
	isPlain := p.arity == single || p.field == "successors" || before == "" && strings.HasPrefix(piece, "type")
	if p.constraint != "UnitAttr" && (isPlain || d.chance(40)) {
		return before + piece + after
	}
	anchor, rest, _ := strings.Cut(piece, " ")
	group := "(" + before + anchor + "^ " + rest + after + ")"
	if d.chance(15) {
		group += " : (" + d.literal() + ")"
	}
	return group + "?"
}

// variableGroups counts the operands or the results of variable length.
func (o *op) variableGroups(field string) (count int) {
	for _, p := range o.parts {
		if p.field == field && !p.isAttr && p.arity != single {
			count++
		}
	}
	return count
}

func (o *op) hasOptional(field string) bool {
	return slices.ContainsFunc(o.parts, func(p *part) bool { return p.field == field && !p.isAttr && p.arity == optional })
}

func (o *op) has(field string) bool {
	return slices.ContainsFunc(o.parts, func(p *part) bool { return p.field == field })
}

// String is the op's definition, on one line.
func (o *op) String() string {
	var traits []string
	for _, side := range [][2]string{{"arguments", "Operand"}, {"results", "Result"}} {
		if variable := o.variableGroups(side[0]); variable > 1 && o.sameSize {
			traits = append(traits, "SameVariadic"+side[1]+"Size")
		} else if variable > 1 {
			traits = append(traits, "AttrSized"+side[1]+"Segments")
		}
	}
	if o.has("regions") && o.bodyTrait != "" {
		traits = append(traits, o.bodyTrait)
	}
	if o.has("successors") {
		traits = append(traits, "Terminator")
	}
	text := fmt.Sprintf(`def Rt_%s : Op<Rt, "%s", [%s]> { let assemblyFormat = "%s";`, strings.ToUpper(o.name), o.name, strings.Join(traits, ", "), o.format)
	for _, field := range [][2]string{{"arguments", "ins"}, {"results", "outs"}, {"regions", "region"}, {"successors", "successor"}} {
		var list []string
		for _, p := range o.parts {
			if p.field == field[0] {
				list = append(list, p.declaration())
			}
		}
		if list != nil {
			text += fmt.Sprintf(" let %s = (%s %s);", field[0], field[1], strings.Join(list, ", "))
		}
	}
	if o.hasVerifier {
		text += ` let hasVerifier = 1; let extraClassDefinition = "llvm::LogicalResult $cppClass::verify() { return llvm::success(); }";`
	}
	return text + " }"
}

func (p *part) declaration() string {
	wrapper := [...]string{optional: "Optional", variadic: "Variadic"}[p.arity]
	switch {
	case p.arity == single || p.constraint == "UnitAttr" || p.field == "regions" && p.arity == optional:
		return p.constraint + ":$" + p.name
	case p.isProperty:
		return "DefaultValuedProp<" + p.constraint + `, "` + p.initial + `">:$` + p.name
	case p.initial != "":
		return "DefaultValuedAttr<" + p.constraint + `, "` + p.initial + `">:$` + p.name
	case p.isAttr:
		wrapper += "Attr"
	case p.field == "regions" || p.field == "successors":
		wrapper += strings.TrimPrefix(p.constraint, "Any")
	}
	return wrapper + "<" + p.constraint + ">:$" + p.name
}

// use draws a valid op in the generic form, with ops around it.
func (d drawer) use(o *op) string {
	var operands, properties, regions, successors []string
	types := map[string][]string{}
	sizes := map[string][]string{}
	shared, long := d.IntN(2), d.chance(2)
	for _, p := range o.parts {
		count := 1
		if variable := o.variableGroups(p.field); p.arity != single {
			if count = d.IntN(1 + int(p.arity)); o.sameSize && variable > 1 && !p.isAttr {
				count = shared
			}
			if long && count > 0 && p.arity == variadic && p.field != "regions" && (!o.sameSize || !o.hasOptional(p.field)) {
				count = longList
			}
		}
		if !p.isAttr {
			sizes[p.field] = append(sizes[p.field], fmt.Sprint(count))
		}
		if p.field == "regions" && p.arity == optional && count == 0 {
			regions = append(regions, "{}")
		}
		for range count {
			switch sample := pick(d, p.samples...); {
			case p.isAttr:
				properties = append(properties, p.name+" = "+sample)
			case p.field == "regions":
				body := pick(d, `{ "x.end"() : () -> () }`, `{ ^start(%arg: i32): "x.end"() : () -> () }`, "{}")
				if o.bodyTrait != "" && d.chance(30) {
					body = "{ ^empty: }"
				}
				regions = append(regions, body)
			case p.field == "successors":
				successors = append(successors, "^exit")
			default:
				if types[p.field] = append(types[p.field], sample); p.field == "arguments" {
					operands = append(operands, "%"+strings.TrimPrefix(sample, "!")[:1])
				}
			}
		}
	}
	for _, side := range [][2]string{{"arguments", "operand"}, {"results", "result"}} {
		if variable := o.variableGroups(side[0]); variable > 1 && !o.sameSize {
			properties = append(properties, side[1]+"SegmentSizes = array<i32: "+strings.Join(sizes[side[0]], ", ")+">")
		}
	}
	text := `"rt.` + o.name + `"(` + strings.Join(operands, ", ") + ")" + enclose("[", successors, "]") + enclose(" <{", properties, "}>") +
		enclose(" (", regions, ")") + pick(d, "", "", " {x.note = 1}", " {x.flag}") +
		" : (" + strings.Join(types["arguments"], ", ") + ") -> (" + strings.Join(types["results"], ", ") + ")"
	if results := len(types["results"]); results > 0 {
		text = fmt.Sprintf("%%r:%d = %s", results, text)
	}
	if o.has("successors") {
		text += "\n^exit:"
	}
	return `"x.scope"() ({ ^entry(%i: i32, %f: f32, %t: tensor<2xi32>, %n: none, %x: !x.t):` + "\n" + text + "\n" +
		pick(d, `%next = "x.next"() : () -> i32`, `"x.next"() : () -> ()`, `"rt.last"() : () -> ()`+"\n"+`"x.next"() : () -> ()`) + "\n}) : () -> ()"
}

func enclose(opening string, items []string, closing string) string {
	if len(items) == 0 {
		return ""
	}
	return opening + strings.Join(items, ", ") + closing
}
