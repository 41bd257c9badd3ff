// Package random draws dialects, and valid IR for them, from a seed. Its tests
// build each dialect with mlir-tblgen and with odsgen, and compare the programs.
//
// It draws only what mlir-tblgen accepts, compiles and can read back, so it
// steers around the faults that docs/differences.md lists.
package random

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Name is the prefix of the ops, types and attributes of every drawn dialect.
const Name = "r"

// Size says how many definitions of each kind to draw.
type Size struct{ Enums, Types, Attrs, Ops int }

// A Dialect is the source of a dialect that testdata/Dialect.cpp completes.
type Dialect struct {
	// TD is the TableGen file, and Hooks the C++ that it leaves to its author.
	TD, Hooks string
	Namespace string
	// Ops are valid uses of each op, in generic form.
	Ops []Case
	// Values are valid texts of each type and attribute.
	Values []string

	ops map[string]*op
}

// A drawer holds the dialect so far. Each definition joins the pools, so that
// later ones can use it.
type drawer struct {
	*rand.Rand
	td, hooks strings.Builder
	namespace string
	// plain is set if the dialect keeps attributes out of properties.
	plain  bool
	values []string

	types      []typeKind
	attrs      []attrKind
	properties []propertyKind
	parameters []parameterKind
}

const (
	casesPerOp    = 4
	samplesPerDef = 4
)

// Draw returns the dialect of a seed.
func Draw(seed uint64, size Size) *Dialect {
	d := &drawer{
		Rand:  rand.New(rand.NewPCG(seed, 0)),
		types: builtinTypes(), attrs: builtinAttrs(), properties: builtinProperties(), parameters: builtinParameters(),
	}
	d.namespace = pick(d, []string{"::r", "::outer::inner", "::mlir::drawn"})
	d.plain = d.chance(15)
	d.line(`include "Base.td"`)
	d.line(fmt.Sprintf("#ifndef MLIR23\nlet usePropertiesForAttributes = %v in\n#endif", !d.plain))
	d.define("R_Dialect", "Dialect",
		let("name", Name), let("cppNamespace", d.namespace),
		let("useDefaultTypePrinterParser", true), let("useDefaultAttributePrinterParser", true))
	d.define("R_EndOp", `Op<R_Dialect, "end", [Terminator]>`, let("assemblyFormat", "attr-dict"))
	for i := range size.Enums {
		d.drawEnum(i)
	}
	// In the order of their C++ classes, since each may be a parameter of the next.
	for i := range size.Types {
		d.drawType(i)
	}
	for i := range size.Attrs {
		d.drawAttr(i)
	}
	dialect := &Dialect{Namespace: d.namespace, Values: d.values, ops: map[string]*op{}}
	for i := range size.Ops {
		o := d.drawOp(i)
		dialect.ops[o.name] = o
		for range casesPerOp {
			dialect.Ops = append(dialect.Ops, d.drawCase(o))
		}
	}
	dialect.TD, dialect.Hooks = d.td.String(), d.hooks.String()
	return dialect
}

func (d *drawer) line(format string, args ...any) { fmt.Fprintf(&d.td, format+"\n", args...) }

func (d *drawer) define(name, parent string, lets ...string) {
	d.line("def %s : %s {\n%s}", name, parent, strings.Join(lets, ""))
}

// let sets a field to a string or a bit.
func let[T string | bool](field string, value T) string {
	return fmt.Sprintf("  let %s = %#v;\n", field, value)
}

func letDag(field, operator string, args []string) string {
	return fmt.Sprintf("  let %s = (%s %s);\n", field, operator, commas(args))
}

func commas(items []string) string { return strings.Join(items, ", ") }

func (d *drawer) chance(percent int) bool { return d.IntN(100) < percent }

// weighted returns an index, with odds in proportion to the weights.
func (d *drawer) weighted(weights ...int) int {
	var indices []int
	for i, weight := range weights {
		indices = append(indices, slices.Repeat([]int{i}, weight)...)
	}
	return pick(d, indices)
}

func pick[T any](d *drawer, choices []T) T { return choices[d.IntN(len(choices))] }

// pickRecent favours the end of a pool, where the dialect's own definitions are.
func pickRecent[T any](d *drawer, pool []T) T {
	const recent = 6
	if d.chance(30) {
		pool = pool[max(0, len(pool)-recent):]
	}
	return pick(d, pool)
}

func shuffled[T any](d *drawer, items []T) []T {
	items = slices.Clone(items)
	d.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func those[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// supply returns a function that gives each word once, in random order, and then
// again with a number.
func (d *drawer) supply(words string) func() string {
	all, used := shuffled(d, strings.Fields(words)), -1
	return func() string {
		if used++; used < len(all) {
			return all[used]
		}
		return fmt.Sprint(all[used%len(all)], used)
	}
}

func (d *drawer) names() func() string {
	return d.supply("lhs rhs input output source dest init_value outShape x0 axis_1 mask kind mode body step count a b upper_bound flags")
}
