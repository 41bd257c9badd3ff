package random

import (
	"fmt"
	"slices"
	"strings"
)

type parameter struct {
	parameterKind
	name string
}

func (d *drawer) drawType(index int) {
	record, cppType, samples := d.drawDef("Type", "!", index)
	d.types = append(d.types, typeKind{td: record, samples: samples})
	d.offerParameter(cppType, samples, less)
}

func (d *drawer) drawAttr(index int) {
	record, cppType, samples := d.drawDef("Attr", "#", index)
	d.attrs = append(d.attrs, attrKind{td: record, samples: samples, swallows: colon | less})
	d.offerParameter(cppType, samples, colon|less)
}

func (d *drawer) offerParameter(cppType string, samples []string, swallows tokens) {
	kind := parameterKind{td: fmt.Sprintf("%q", cppType), cppType: cppType, samples: samples, swallows: swallows}
	if d.chance(30) {
		kind.td, kind.optional = "OptionalParameter<"+kind.td+">", true
	}
	d.parameters = append(d.parameters, kind)
}

// drawDef defines a TypeDef or an AttrDef.
func (d *drawer) drawDef(kind, sigil string, index int) (record, cppType string, samples []string) {
	name, mnemonic := fmt.Sprint("Def", index), fmt.Sprint(strings.ToLower(kind), index)
	record, cppType = "R_"+kind+name, d.namespace+"::"+name+kind
	var parameters []parameter
	next := d.names()
	for range d.weighted(1, 2, 3, 3, 3, 2) {
		parameters = append(parameters, parameter{pickRecent(d, d.parameters), next()})
	}
	lets := []string{let("mnemonic", mnemonic)}
	body := func() string { return "" }
	if len(parameters) > 0 {
		format := d.newLayout().defFormat(parameters)
		lets, body = append(lets, let("assemblyFormat", format.format)), format.sample
	}
	suffix := ""
	if kind == "Attr" && d.chance(20) {
		parameters = append(parameters, parameter{parameterKind{td: `AttributeSelfTypeParameter<"">`, cppType: "::mlir::Type"}, "type"})
		if suffix = " : i16"; len(parameters) == 1 {
			lets = append(lets, let("assemblyFormat", ""))
		}
	}
	lets = append(lets, letDag("parameters", "ins", each(parameters, func(p parameter) string { return p.td + ":$" + p.name })))
	if i := slices.IndexFunc(parameters, func(p parameter) bool { return p.cppType == "int" }); i >= 0 && d.chance(60) {
		lets = append(lets, let("genVerifyDecl", true))
		fmt.Fprintf(&d.hooks, "LogicalResult %s::verify(function_ref<InFlightDiagnostic()> emitError, %s) { return verifyNotZero(emitError, %s); }\n",
			name+kind, commas(each(parameters, func(p parameter) string { return p.cppType + " " + p.name })), parameters[i].name)
	}
	d.define(record, fmt.Sprintf("%sDef<R_Dialect, %q>", kind, name), lets...)
	for range samplesPerDef {
		samples = append(samples, sigil+Name+"."+mnemonic+strings.TrimSpace(body())+suffix)
	}
	d.values = append(d.values, samples...)
	return record, cppType, samples
}

func (l layout) defFormat(parameters []parameter) piece {
	if only := parameters[0]; len(parameters) == 1 && only.optional && l.chance(60) {
		return l.optional(l.join(literal("<", less), anchor(l.parameter(only)), literal(">", 0)))
	}
	var pieces []piece
	switch all := l.chance(35); {
	case all && canList(parameters) && l.chance(50):
		pieces = append(pieces, l.structOf(parameters, "params"))
	case all && canList(parameters) && !slices.ContainsFunc(parameters, isOptional):
		pieces = append(pieces, l.params(parameters))
	default:
		for rest := shuffled(l.drawer, parameters); len(rest) > 0; {
			count := 1
			if some := rest[:1+l.IntN(len(rest))]; l.chance(30) && canList(some) {
				count = len(some)
				s := l.structOf(some, commas(each(some, l.structMember)))
				if s.canBeEmpty && l.chance(50) {
					s = l.optional(l.bracket(anchor(s)))
				}
				pieces = append(pieces, s)
			} else {
				pieces = append(pieces, l.loneParameter(rest[0]))
			}
			rest = rest[count:]
		}
	}
	// After a group, mlir-tblgen's printer spaces as it would have before it.
	for i := 0; i < len(pieces) && strings.HasSuffix(pieces[i].format, ")?"); i++ {
		pieces[i].format += " ` `"
	}
	return l.join(literal("<", less), l.join(pieces...), literal(">", 0))
}

func isOptional(p parameter) bool { return p.optional }

// canList reports whether commas can part the parameters.
func canList(parameters []parameter) bool {
	return !slices.ContainsFunc(parameters[:len(parameters)-1], func(p parameter) bool { return p.swallows&comma != 0 })
}

func (l layout) parameter(p parameter) piece {
	return piece{format: "$" + p.name, first: anyValue | keyword, swallows: p.swallows, sample: func() string { return pick(l.drawer, p.samples) }}
}

func (l layout) loneParameter(p parameter) piece {
	element := l.parameter(p)
	switch {
	case p.cppType == "int" && l.chance(40):
		element.format = "custom<Field>(" + element.format + ")"
		if l.chance(50) {
			echo := piece{format: "custom<Echo>(ref($" + p.name + `), "3")`, first: atom, sample: func() string { return "3" }}
			element = l.join(element, l.keyword(), echo)
		}
	case p.swallows&less != 0 && !p.optional && l.chance(50):
		element.format = "qualified(" + element.format + ")"
	}
	if !p.optional {
		return l.decorate(element)
	}
	return l.group(anchor(element), leeway{guards: p.guards, inverts: true})
}

func (l layout) params(parameters []parameter) piece {
	return piece{format: "params", first: anyValue | keyword, swallows: parameters[len(parameters)-1].swallows, sample: func() string {
		return commas(each(parameters, func(p parameter) string { return pick(l.drawer, p.samples) }))
	}}
}

func (l layout) structMember(p parameter) string {
	if p.cppType == "int" && l.chance(30) {
		return "custom<Field>($" + p.name + ")"
	}
	return "$" + p.name
}

func (l layout) structOf(parameters []parameter, members string) piece {
	s := piece{format: "struct(" + members + ")", first: keyword, swallows: comma}
	for _, p := range parameters {
		s.swallows |= p.swallows
	}
	s.canBeEmpty = len(those(parameters, isOptional)) == len(parameters)
	s.sample = func() string {
		order := shuffled(l.drawer, parameters)
		if !canList(order) {
			order = parameters
		}
		present := those(order, func(p parameter) bool { return !p.optional || l.chance(60) })
		return commas(each(present, func(p parameter) string { return p.name + " = " + pick(l.drawer, p.samples) }))
	}
	return s
}
