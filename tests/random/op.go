package random

import (
	"fmt"
	"slices"
)

type arity int

const (
	single arity = iota
	optional
	variadic
	nested // a variadic of variadic
)

func (a arity) wrap(td, name string) string {
	return [...]string{td, "Optional<" + td + ">", "Variadic<" + td + ">", fmt.Sprintf("VariadicOfVariadic<%s, %q>", td, sizesOf(name))}[a]
}

// sizesOf names the attribute that splits a nested operand.
func sizesOf(operand string) string { return operand + "_sizes" }

// A value is an operand or a result.
type value struct {
	typeKind
	name  string
	arity arity
	// follows is the value whose type settles this one's: it is the same, or with
	// inTuple a tuple of it.
	follows *value
	inTuple bool
}

// values are all the operands of an op, or all the results.
type values struct {
	list []*value
	// With several groups of variable length, one of these is set.
	sized, sameSize bool
}

// A setting is an attribute or a property.
type setting struct {
	name, td string
	samples  []string
	swallows tokens
	// An op can do without one that is omissible. A flag has no value.
	omissible, guards, isFlag, isProperty bool
	// isNullable is set if it then has no value at all.
	isNullable bool
	hasDefault bool
	// givesType is set if a result has this attribute's type.
	givesType bool
}

// A body is a region or a successor.
type body struct {
	name, td   string
	isVariadic bool
}

type op struct {
	name                string
	operands, results   values
	settings            []setting
	regions, successors []body
	traits              []string
	// regionSamples are regions that the traits allow.
	regionSamples []string
}

func (d *drawer) drawOp(index int) *op {
	o, name := &op{name: fmt.Sprint(Name, ".op", index)}, d.names()
	o.operands = d.drawValues(o, "Operand", d.weighted(2, 3, 4, 3, 2), name)
	o.results = d.drawValues(o, "Result", d.weighted(3, 5, 2, 1), name)
	d.tieTypes(o)
	for range d.weighted(2, 3, 3, 2, 1) {
		o.settings = append(o.settings, d.drawAttribute(name()))
	}
	for range d.weighted(5, 2, 1) {
		o.settings = append(o.settings, d.drawProperty(name()))
	}
	d.tieTypeToAttribute(o, name)
	d.drawBodies(o, name)
	effects := d.drawTraits(o)
	bodies := func(list []body) []string { return each(list, func(b body) string { return b.td + ":$" + b.name }) }
	lets := []string{
		letDag("arguments", "ins", d.arguments(o, effects)),
		letDag("results", "outs", each(o.results.list, func(v *value) string { return v.arity.wrap(v.td, "") + ":$" + v.name })),
		letDag("regions", "region", bodies(o.regions)),
		letDag("successors", "successor", bodies(o.successors)),
	}
	if d.chance(10) {
		lets = append(lets, `  DerivedAttr derived = DerivedAttr<"int", "return 2;", "$_builder.getI32IntegerAttr($_self)">;`+"\n")
	}
	if d.chance(92) {
		lets = append(lets, let("assemblyFormat", d.opFormat(o)))
	}
	d.define(fmt.Sprint("R_Op", index), fmt.Sprintf(`Op<R_Dialect, "op%d", [%s]>`, index, commas(o.traits)), lets...)
	return o
}

func (vs values) variableLength() []*value {
	return those(vs.list, func(v *value) bool { return v.arity != single })
}

func isNested(v *value) bool { return v.arity == nested }

func (d *drawer) drawValues(o *op, noun string, count int, name func() string) (vs values) {
	for range count {
		v := &value{typeKind: pickRecent(d, d.types), name: name(), arity: arity(d.weighted(12, 3, 4, 1))}
		// Without properties, mlir-tblgen's check of segment sizes does not compile.
		if isNested(v) && (noun == "Result" || d.plain) {
			v.arity = variadic
		}
		vs.list = append(vs.list, v)
	}
	switch {
	case len(vs.variableLength()) < 2:
	case !d.plain && (d.chance(70) || slices.ContainsFunc(vs.list, isNested)):
		vs.sized, o.traits = true, append(o.traits, "AttrSized"+noun+"Segments")
	default:
		vs.sameSize, o.traits = true, append(o.traits, "SameVariadic"+noun+"Size")
	}
	return vs
}

// tieTypes draws traits that make some types follow others.
func (d *drawer) tieTypes(o *op) {
	tie := func(source *value, followers ...*value) {
		for _, v := range followers {
			if v != source {
				v.typeKind, v.follows = source.typeKind, source
			}
			// Or mlir-tblgen's parser would take the source's type from such a follower.
			source.buildable = source.buildable && v.arity == single
		}
	}
	operands, all := o.operands.list, slices.Concat(o.operands.list, o.results.list)
	// Type inference takes the wrong operand after one of variable length.
	leading := operands
	if i := slices.IndexFunc(operands, func(v *value) bool { return v.arity != single }); i >= 0 {
		leading = operands[:i]
	}
	if len(leading) == 0 {
		return
	}
	source := pick(d, leading)
	others := shuffled(d, those(slices.Concat(leading, o.results.list), func(v *value) bool { return v != source && v.arity == single }))
	switch kind := d.weighted(3, 2, 1, 6); {
	case kind == 1 && len(o.results.list) > len(o.results.variableLength()):
		tie(operands[0], all...)
		o.traits = append(o.traits, "SameOperandsAndResultType")
	case kind == 2:
		tie(operands[0], operands...)
		o.traits = append(o.traits, "SameTypeOperands")
	case kind == 3 && len(others) > 0:
		count := d.IntN(len(others) + 1)
		if count > 0 {
			tie(source, others[:count]...)
			names := each(shuffled(d, slices.Concat(others[:count], []*value{source})), func(v *value) string { return `"` + v.name + `"` })
			o.traits = append(o.traits, "AllTypesMatch<["+commas(names)+"]>")
		}
		if count < len(others) {
			v := others[count]
			v.typeKind, v.follows, v.inTuple = typeKind{td: "AnyType"}, source, true
			o.traits = append(o.traits, fmt.Sprintf("IsTupleOf<%q, %q>", v.name, source.name))
		}
	}
}

// tieTypeToAttribute may give a result the type of a new attribute, as a constant has.
func (d *drawer) tieTypeToAttribute(o *op, name func() string) {
	free := those(o.results.list, func(v *value) bool { return v.arity == single && v.follows == nil })
	if len(free) == 0 || d.chance(85) {
		return
	}
	v, s := pick(d, free), setting{name: name(), td: "TypedAttrInterface", samples: []string{"3 : i8"}, swallows: colon, givesType: true}
	v.typeKind = typeKind{td: "AnyInteger", samples: []string{"i8"}, buildable: true}
	o.settings, o.traits = append(o.settings, s), append(o.traits, fmt.Sprintf("AllTypesMatch<[%q, %q]>", s.name, v.name))
}

func (d *drawer) drawAttribute(name string) setting {
	if d.chance(15) {
		return setting{name: name, td: "UnitAttr", samples: []string{"unit"}, omissible: true, isNullable: true, isFlag: true}
	}
	kind := pickRecent(d, d.attrs)
	s := setting{name: name, td: kind.td, samples: kind.samples, swallows: kind.swallows, guards: kind.guards, omissible: true}
	switch wrapper := d.weighted(4, 3, 3, 1); {
	case wrapper == 1:
		s.td, s.isNullable = "OptionalAttr<"+kind.td+">", true
	case wrapper == 2 && kind.fallback != "":
		s.td, s.hasDefault = fmt.Sprintf("DefaultValuedAttr<%s, %q>", kind.td, kind.fallback), true
	case wrapper == 3 && kind.fallback != "" && !kind.isEnum:
		s.td, s.isNullable, s.hasDefault = fmt.Sprintf("DefaultValuedOptionalAttr<%s, %q>", kind.td, kind.fallback), true, true
	default:
		s.omissible = false
	}
	return s
}

func (d *drawer) drawProperty(name string) setting {
	if d.chance(15) {
		return setting{name: name, td: "UnitProp", samples: []string{"unit"}, omissible: true, isFlag: true, isProperty: true}
	}
	kind := pickRecent(d, d.properties)
	s := setting{name: name, td: kind.td, samples: kind.samples, swallows: kind.swallows, omissible: kind.hasDefault, isProperty: true}
	if kind.fallback != "" && d.chance(45) {
		s.td, s.omissible = fmt.Sprintf("DefaultValuedProp<%s, %q>", kind.td, kind.fallback), true
	}
	s.hasDefault = s.omissible
	return s
}

const (
	implicitTerminator = `SingleBlockImplicitTerminator<"EndOp">`

	emptyRegion    = "{}"
	oneBlock       = `{ "r.end"() : () -> () }`
	blockWithInput = `{ ^entry(%parameter: i32): "x.use"(%parameter) : (i32) -> () "r.end"() : () -> () }`
	twoBlocks      = `{ "x.jump"()[^second] : () -> () ^second: "r.end"() : () -> () }`
)

func (d *drawer) drawBodies(o *op, name func() string) {
	draw := func(count int, noun string, constraints ...string) (list []body) {
		for i := range count {
			b := body{name: name(), td: pick(d, constraints), isVariadic: i == count-1 && d.chance(30)}
			if b.isVariadic {
				b.td = "Variadic" + noun + "<" + b.td + ">"
			}
			list = append(list, b)
		}
		return list
	}
	if o.successors = draw(d.weighted(10, 1, 1), "Successor", "AnySuccessor"); len(o.successors) > 0 {
		o.traits = append(o.traits, "Terminator")
	}
	count := d.weighted(6, 2, 1)
	if count == 0 {
		return
	}
	style := pick(d, []struct {
		constraints, samples []string
		trait                string
	}{
		{[]string{"AnyRegion"}, []string{emptyRegion, oneBlock, blockWithInput, twoBlocks}, "IsolatedFromAbove"},
		{[]string{"AnyRegion", "MinSizedRegion<1>"}, []string{oneBlock, twoBlocks}, "NoRegionArguments"},
		{[]string{"AnyRegion", "MaxSizedRegion<1>"}, []string{emptyRegion, oneBlock, blockWithInput}, "RecursiveMemoryEffects"},
		{[]string{"AnyRegion", "SizedRegion<1>"}, []string{oneBlock, blockWithInput}, "SingleBlock"},
		{[]string{"AnyRegion", "SizedRegion<1>"}, []string{oneBlock, blockWithInput}, implicitTerminator},
	})
	o.regions, o.regionSamples = draw(count, "Region", style.constraints...), style.samples
	if d.chance(80) {
		o.traits = append(o.traits, style.trait)
	}
}

// drawTraits adds traits that every case meets, and reports whether operands may
// have effects.
func (d *drawer) drawTraits(o *op) bool {
	if d.chance(15) {
		o.traits = append(o.traits, "Commutative")
	}
	if d.chance(25) {
		o.traits = append(o.traits, "HasNoUnknownAttribute")
	}
	if singles := those(o.operands.list, func(v *value) bool { return v.arity == single }); len(singles) > 0 && d.chance(25) {
		o.traits = append(o.traits, fmt.Sprintf("IsNotUnsigned64<%q>", pick(d, singles).name))
	}
	effects := pick(d, []string{"", "", "", "Pure", "MemoryEffects<[MemRead, MemAlloc]>"})
	if effects != "" {
		o.traits = append(o.traits, effects)
	}
	o.traits = shuffled(d, o.traits)
	return effects == ""
}

// arguments puts the settings at random places among the operands.
func (d *drawer) arguments(o *op, effects bool) (list []string) {
	var front, settings []string
	for _, s := range o.settings {
		// mlir-tblgen refuses to infer a type from an attribute that comes later.
		if s.givesType {
			front = append(front, s.td+":$"+s.name)
		} else {
			settings = append(settings, s.td+":$"+s.name)
		}
	}
	for _, v := range o.operands.list {
		td := v.arity.wrap(v.td, v.name)
		if isNested(v) {
			settings = append(settings, "DenseI32ArrayAttr:$"+sizesOf(v.name))
		} else if effects && d.chance(15) {
			td = fmt.Sprintf(`Arg<%s, "", [%s]>`, td, pick(d, []string{"MemRead", "MemWrite", "MemRead, MemFree"}))
		}
		list = append(list, td+":$"+v.name)
	}
	for _, s := range settings {
		list = slices.Insert(list, max(d.IntN(len(list)+1), d.IntN(len(list)+1)), s)
	}
	return append(front, list...)
}
