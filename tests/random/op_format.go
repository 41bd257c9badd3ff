package random

import (
	"slices"
	"strings"
)

// An opLayout collects the pieces of one op's format.
type opLayout struct {
	layout
	*op
	pieces []piece
	// clauses go in an oilist.
	clauses     []piece
	typeIsShown map[*value]bool
}

func (d *drawer) opFormat(o *op) string {
	l := &opLayout{layout: d.newLayout(), op: o, typeIsShown: map[*value]bool{}}
	l.placeValues()
	needsPropDict := l.placeSettings()
	l.placeBodies(o.regions, "regions", brace)
	l.placeBodies(o.successors, "successors", blockName)
	if len(l.clauses) > 0 {
		list := piece{first: reserved, canBeEmpty: true}
		for _, clause := range l.clauses {
			list.swallows |= clause.swallows
		}
		list.format = "oilist(" + strings.Join(each(l.clauses, func(p piece) string { return p.format }), " | ") + ")"
		l.add(list)
	}
	if needsPropDict {
		l.add(piece{format: "prop-dict", first: less, canBeEmpty: true})
	}
	l.add(pick(d, []piece{
		{format: "attr-dict", first: brace, canBeEmpty: true},
		{format: "attr-dict", first: brace, canBeEmpty: true},
		{format: "attr-dict-with-keyword", first: reserved, canBeEmpty: true},
	}))
	format := l.join(shuffled(d, l.pieces)...)
	// An op with successors has a block after it.
	if format.swallows&blockName != 0 {
		format = l.join(format, l.separator(format.swallows))
	}
	return format.format
}

func (l *opLayout) add(p piece) { l.pieces = append(l.pieces, p) }

// addOptional places a piece that is printed only if its first part is present.
func (l *opLayout) addOptional(may leeway, head piece, rest ...piece) {
	if may.fitsClause && l.chance(30) {
		head.canBeEmpty = false
		clause := l.join(append([]piece{head}, rest...)...)
		if clause.swallows&keyword != 0 || l.chance(50) {
			clause = l.bracket(clause)
		}
		l.clauses = append(l.clauses, l.join(l.keyword(), clause))
		return
	}
	l.add(l.group(l.join(append([]piece{anchor(head)}, rest...)...), may))
}

// boxed is a custom directive that puts each element in brackets.
func boxed(elements ...string) piece {
	return piece{format: "custom<Boxed>(" + commas(elements) + ")", first: square}
}

// maybeCustom may hand the elements to a custom directive.
func (l *opLayout) maybeCustom(p piece, elements ...string) piece {
	if !l.chance(12) {
		return p
	}
	return boxed(elements...)
}

func list(format string, first tokens, a arity) piece {
	p := piece{format: format, first: first, canBeEmpty: a != single}
	if a >= variadic {
		p.swallows = comma
	}
	if first == ssaName {
		p.swallows |= hash
	}
	return p
}

func (l *opLayout) typeOf(what string, a arity) piece {
	p := list("type("+what+")", anyValue, a)
	p.swallows |= less
	if l.chance(20) {
		p.format = "qualified(" + p.format + ")"
	}
	return p
}

// showsType draws whether the format has a value's own type directive. Without
// one, the parser must be able to work the type out.
func (l *opLayout) showsType(v *value, isResult bool) bool {
	shown, decided := l.typeIsShown[v]
	if !decided {
		known := v.buildable || v.follows != nil && l.showsType(v.follows, false)
		shown = !known || isResult && v.arity != single || isNested(v) || l.chance(25)
		l.typeIsShown[v] = shown
	}
	return shown
}

// canBeOneList also asks for a value that is always there, since mlir-tblgen's
// parser cannot read an empty list of types.
func (vs values) canBeOneList() bool {
	return len(vs.list) > len(vs.variableLength()) && !vs.sized && !slices.ContainsFunc(vs.list, isNested)
}

// nameAll names the values by their directive or, if there is one, maybe by its name.
func (l *opLayout) nameAll(vs values, directive string) string {
	if len(vs.list) == 1 && l.chance(60) {
		return "$" + vs.list[0].name
	}
	return directive
}

func (l *opLayout) placeValues() {
	operands, results := l.operands, l.results
	together := operands.canBeOneList() && l.chance(20)
	operandTypes, resultTypes := together, false
	switch canList := !results.sized && !slices.ContainsFunc(operands.list, isNested); {
	case canList && l.chance(25):
		operandTypes, resultTypes = true, true
		format := "functional-type(" + l.nameAll(operands, "operands") + ", " + l.nameAll(results, "results") + ")"
		l.add(l.decorate(piece{format: format, first: paren, swallows: less}))
	case together:
		l.add(l.introduce(l.typeOf("operands", variadic)))
	}
	if !resultTypes && results.canBeOneList() && l.chance(20) {
		resultTypes = true
		l.add(l.introduce(l.typeOf("results", variadic)))
	}
	if operandTypes {
		for _, v := range operands.list {
			l.typeIsShown[v] = false
		}
	}
	if together {
		l.add(l.decorate(list("operands", ssaName, variadic)))
	} else {
		for _, v := range operands.list {
			l.placeOperand(v, l.showsType(v, false))
		}
	}
	for _, v := range results.list {
		if !resultTypes && l.showsType(v, true) {
			l.placeResult(v)
		}
	}
}

func (l *opLayout) placeOperand(v *value, withType bool) {
	operand, itsType := list("$"+v.name, ssaName, v.arity), l.typeOf("$"+v.name, v.arity)
	if isNested(v) {
		operand.first, itsType.first = paren, paren
	}
	var rest []piece
	elements := []string{operand.format}
	if withType {
		rest, elements = []piece{literal(":", colon), itsType}, append(elements, "type($"+v.name+")")
	}
	switch {
	case v.arity != single && (withType && v.arity != optional || l.chance(60)):
		l.addOptional(leeway{guards: !isNested(v), inverts: true, fitsClause: !isNested(v)}, operand, rest...)
	case withType && l.chance(50):
		l.add(l.decorate(operand))
		l.add(l.decorate(itsType))
	case isNested(v):
		l.add(l.decorate(operand))
	default:
		p := l.join(append([]piece{operand}, rest...)...)
		if v.arity == single || !withType {
			p = l.maybeCustom(p, elements...)
		}
		if l.chance(10) {
			p = l.join(p, l.keyword(), piece{format: "custom<Echo>(ref(" + pick(l.drawer, elements) + `), "3")`, first: atom})
		}
		l.add(l.decorate(p))
	}
}

func (l *opLayout) placeResult(v *value) {
	p := l.typeOf("$"+v.name, v.arity)
	switch {
	case v.arity == single:
		l.add(l.decorate(l.maybeCustom(p, "type($"+v.name+")")))
	case v.arity == variadic || l.chance(60):
		l.addOptional(leeway{inverts: true}, p)
	default:
		l.add(l.decorate(p))
	}
}

// placeSettings reports whether the format needs prop-dict.
func (l *opLayout) placeSettings() bool {
	// mlir-tblgen's parser cannot read the segment sizes that prop-dict prints.
	propDict := !l.operands.sized && !l.results.sized && !slices.ContainsFunc(l.operands.list, isNested) && !l.plain && l.chance(20)
	for _, s := range l.settings {
		if (propDict || !s.isProperty) && !s.givesType && l.chance(30) {
			continue
		}
		p := piece{format: "$" + s.name, first: anyValue | keyword | hash, swallows: s.swallows}
		if !s.isProperty && s.swallows&less != 0 && l.chance(30) {
			p.format = "qualified(" + p.format + ")"
		}
		switch {
		case s.isFlag && l.chance(30):
			l.clauses = append(l.clauses, piece{format: l.keyword().format + " " + p.format})
		case s.isFlag:
			l.add(piece{format: "(" + l.keyword().format + " " + p.format + "^)?", first: reserved, canBeEmpty: true})
		case s.isNullable && !s.hasDefault && l.chance(12):
			l.addOptional(leeway{inverts: true}, boxed("$"+s.name))
		case s.isNullable || s.omissible && l.chance(70):
			l.addOptional(leeway{guards: s.guards, inverts: !s.hasDefault, fitsClause: s.guards || s.isProperty}, p)
		case s.isProperty && s.td != "I64Prop":
			l.add(l.decorate(p))
		default:
			l.add(l.decorate(l.maybeCustom(p, "$"+s.name)))
		}
	}
	return propDict && len(l.settings) > 0
}

func (l *opLayout) placeBodies(bodies []body, directive string, first tokens) {
	if len(bodies) > 0 && l.chance(20) {
		l.add(l.decorate(list(directive, first, variadic)))
		return
	}
	for _, b := range bodies {
		p := list("$"+b.name, first, single)
		if b.isVariadic {
			p = list(p.format, first, variadic)
		}
		switch {
		case first == brace && !b.isVariadic && l.chance(35):
			l.addOptional(leeway{guards: !slices.Contains(l.traits, implicitTerminator), inverts: true}, p)
		case b.isVariadic:
			l.add(l.decorate(p))
		default:
			l.add(l.decorate(l.maybeCustom(p, p.format)))
		}
	}
}
