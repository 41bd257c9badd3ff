package random

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/mutate"
)

// A Case is one op in a region whose arguments are the values that it may use.
type Case struct {
	IR string
	// Scope has the names that MLIR prints for the arguments.
	Scope []mutate.Value
}

// A caseDrawer collects the parts of one use of an op.
type caseDrawer struct {
	*drawer
	scope                  []mutate.Value
	types                  map[*value]string
	properties, attributes []string
}

func (d *drawer) drawCase(o *op) Case {
	c := &caseDrawer{drawer: d, types: map[*value]string{}}
	for _, spare := range []string{"i32", "f32", "ui64", "tensor<2xi32>"} {
		c.argument(spare)
	}
	operandTypes, resultTypes := c.drawTypes(o.operands, "operand"), c.drawTypes(o.results, "result")
	for _, s := range o.settings {
		if !s.omissible || d.chance(60) {
			c.set(s.name, pick(d, s.samples), s.isProperty)
		}
	}
	if d.chance(30) {
		c.attributes = append(c.attributes, "x.note = 1")
	}
	var text strings.Builder
	enclose := func(opening string, items []string, closing string) {
		if len(items) > 0 {
			text.WriteString(opening + commas(items) + closing)
		}
	}
	if len(resultTypes) > 0 {
		fmt.Fprintf(&text, "%%r:%d = ", len(resultTypes))
	}
	fmt.Fprintf(&text, "%q(%s)", o.name, commas(each(operandTypes, c.argument)))
	enclose("[", c.drawBodies(o.successors, []string{"^exit"}), "]")
	enclose(" <{", c.properties, "}>")
	enclose(" (", c.drawBodies(o.regions, o.regionSamples), ")")
	enclose(" {", c.attributes, "}")
	fmt.Fprintf(&text, " : (%s) -> (%s)", commas(operandTypes), commas(resultTypes))
	if len(o.successors) > 0 {
		text.WriteString("\n^exit: \"x.end\"() : () -> ()")
	}
	arguments := each(c.scope, func(v mutate.Value) string { return v.Name + ": " + v.Type })
	return Case{fmt.Sprintf("\"x.scope\"() ({ ^start(%s):\n%s\n}) : () -> ()", commas(arguments), &text), c.scope}
}

func (c *caseDrawer) argument(itsType string) string {
	c.scope = append(c.scope, mutate.Value{Name: fmt.Sprint("%arg", len(c.scope)), Type: itsType})
	return c.scope[len(c.scope)-1].Name
}

func (c *caseDrawer) set(name, value string, isProperty bool) {
	if c.plain && !isProperty {
		c.attributes = append(c.attributes, name+" = "+value)
	} else {
		c.properties = append(c.properties, name+" = "+value)
	}
}

func (c *caseDrawer) setSizes(name string, sizes []int) {
	if len(sizes) == 0 {
		c.set(name, "array<i32>", false)
	} else {
		c.set(name, "array<i32: "+commas(each(sizes, strconv.Itoa))+">", false)
	}
}

func (c *caseDrawer) typeOf(v *value) string {
	switch {
	case v.inTuple:
		return "tuple<" + c.typeOf(v.follows) + ">"
	case v.follows != nil:
		return c.typeOf(v.follows)
	case c.types[v] == "" || v.arity != single:
		c.types[v] = pick(c.drawer, v.samples)
	}
	return c.types[v]
}

// drawTypes settles the size of each group, and returns the type of each value.
func (c *caseDrawer) drawTypes(vs values, noun string) (types []string) {
	shared := c.IntN(3)
	if slices.ContainsFunc(vs.list, func(v *value) bool { return v.arity == optional }) {
		shared = c.IntN(2)
	}
	var sizes []int
	for _, v := range vs.list {
		size := 0
		switch {
		case v.arity == single:
			size = 1
		case vs.sameSize:
			size = shared
		case isNested(v):
			inner := make([]int, c.IntN(4))
			for i := range inner {
				inner[i] = 1 + c.IntN(2)
				size += inner[i]
			}
			c.setSizes(sizesOf(v.name), inner)
		default:
			size = c.IntN(2 * int(v.arity))
		}
		sizes = append(sizes, size)
		for range size {
			types = append(types, c.typeOf(v))
		}
	}
	if vs.sized {
		c.setSizes(noun+"SegmentSizes", sizes)
	}
	return types
}

func (c *caseDrawer) drawBodies(bodies []body, samples []string) (texts []string) {
	for _, b := range bodies {
		count := 1
		if b.isVariadic {
			count = c.IntN(3)
		}
		for range count {
			texts = append(texts, pick(c.drawer, samples))
		}
	}
	return texts
}

// HasBadSegments reports whether IR in generic form has an op whose operands or
// results cannot be split into its groups.
func (d *Dialect) HasBadSegments(ir string) bool {
	return slices.ContainsFunc(mutate.FindOps(ir, Name), func(found mutate.Op) bool {
		o := d.ops[found.Name]
		operands, results := found.Counts()
		return o != nil && (!o.operands.fit(operands, found, "operand") || !o.results.fit(results, found, "result"))
	})
}

var segmentSize = regexp.MustCompile(` -?\d+`)

func (vs values) fit(count int, found mutate.Op, noun string) bool {
	if vs.sameSize {
		groups := len(vs.variableLength())
		return (count-(len(vs.list)-groups))%groups == 0
	}
	i := slices.IndexFunc(found.Properties, func(a mutate.Attribute) bool { return a.Name == noun+"SegmentSizes" })
	if !vs.sized || i < 0 {
		return true
	}
	for group, size := range segmentSize.FindAllString(found.Properties[i].Value, len(vs.list)) {
		if vs.list[group].arity == single && size != " 1" {
			return false
		}
	}
	return true
}
