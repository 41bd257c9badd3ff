package mutate

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	attributeValues = []string{
		"unit", "true", "0 : i32", "1 : i64", "2.0 : f32", `"text"`, "@symbol", "i32", "[]", `["text"]`,
		"array<i32>", "array<i64: 1>", "{}",
	}
	regionValues = []string{
		"{}", `{ "x.end"() : () -> () }`, `{ ^entry(%parameter: i32): "x.end"() : () -> () }`,
		`{ "x.jump"()[^second] : () -> () ^second: "x.end"() : () -> () }`,
	}
	// nearMisses keep the kind of an attribute, so that it gets past the parser.
	nearMisses = [][2]string{
		{"i32", "i64"}, {"i64", "i32"}, {"f32", "f64"}, {"true", "false"}, {"false", "true"},
		{"[", "[0, "}, {"[", "[unit, "}, {": 1", ": 0, 1"}, {"@", "@outer::@"},
	}
	number = regexp.MustCompile(`-?\b\d+\b`)
)

// Structure returns variants of the IR that are still well formed, for
// verifiers: each single change to the op's operands, results, attributes,
// properties, segment sizes, regions and successors, and a number of random
// pairs of changes, which show the order of the checks.
func (op Op) Structure(values []Value, random *rand.Rand, pairs int) []string {
	var variants []string
	singles := op.changes(values, random)
	for _, changed := range singles {
		variants = append(variants, changed.String())
	}
	for range pairs {
		variants = append(variants, pick(random, pick(random, singles).changes(values, random)).String())
	}
	return variants
}

func (op Op) changes(values []Value, random *rand.Rand) []Op {
	var changed []Op
	change := func(edit func(*Op)) {
		variant := op.clone()
		edit(&variant)
		changed = append(changed, variant)
	}
	someValues := func() []Value { return []Value{values[0], pick(random, values), pick(random, values)} }
	someTypes := func() (types []string) {
		for _, value := range someValues() {
			types = append(types, value.Type)
		}
		return types
	}
	for _, list := range variantsOf(op.operands, someValues) {
		change(func(o *Op) { o.operands = list })
	}
	for _, list := range variantsOf(op.resultTypes, someTypes) {
		change(func(o *Op) { o.resultTypes = list })
	}
	for _, list := range variantsOf(op.regions, func() []string { return regionValues }) {
		change(func(o *Op) { o.regions = list })
	}
	for _, list := range variantsOf(op.successors, func() []string { return op.successors }) {
		change(func(o *Op) { o.successors = list })
	}
	for _, list := range dictionaryVariants(op.Properties) {
		change(func(o *Op) { o.Properties = list })
	}
	for _, list := range dictionaryVariants(op.Attributes) {
		change(func(o *Op) { o.Attributes = list })
	}
	for i, property := range op.Properties {
		change(func(o *Op) {
			o.Properties, o.Attributes = slices.Delete(o.Properties, i, i+1), append(o.Attributes, property)
		})
	}
	for i := range len(op.Properties) + len(op.Attributes) {
		for _, edit := range segmentEdits(op, i, values[0]) {
			change(edit)
		}
	}
	return changed
}

// variantsOf drops, repeats and replaces each item, adds one, and drops all.
func variantsOf[T any](list []T, replacements func() []T) [][]T {
	var variants [][]T
	for i, item := range list {
		variants = append(variants, slices.Concat(list[:i], list[i+1:]), slices.Concat(list[:i+1], []T{item}, list[i+1:]))
		for _, other := range replacements() {
			variants = append(variants, slices.Concat(list[:i], []T{other}, list[i+1:]))
		}
	}
	if more := replacements(); len(more) > 0 {
		variants = append(variants, slices.Concat(list, more[:1]))
	}
	return append(variants, nil)
}

func dictionaryVariants(list []Attribute) [][]Attribute {
	variants := [][]Attribute{nil, slices.Concat(list, []Attribute{{"unknown", "1"}})}
	for i, attribute := range list {
		replace := func(with ...Attribute) { variants = append(variants, slices.Concat(list[:i], with, list[i+1:])) }
		replace()
		for _, value := range slices.Concat(attributeValues, similarValues(attribute.Value)) {
			replace(Attribute{attribute.Name, value})
		}
		if kind, found := strings.CutSuffix(attribute.Name, "SegmentSizes"); found {
			replace(Attribute{kind + "_segment_sizes", attribute.Value})
		}
	}
	return variants
}

func similarValues(value string) []string {
	var similar []string
	for _, miss := range nearMisses {
		if strings.Contains(value, miss[0]) {
			similar = append(similar, strings.Replace(value, miss[0], miss[1], 1))
		}
	}
	for _, at := range number.FindAllStringIndex(value, 3) {
		old, _ := strconv.Atoi(value[at[0]:at[1]])
		for _, other := range []int{old - 1, old + 1, -1, 100} {
			similar = append(similar, value[:at[0]]+strconv.Itoa(other)+value[at[1]:])
		}
	}
	return similar
}

// attribute numbers the properties first, then the other attributes.
func (op *Op) attribute(index int) *Attribute {
	if index < len(op.Properties) {
		return &op.Properties[index]
	}
	return &op.Attributes[index-len(op.Properties)]
}

// segmentEdits treats an array of i32 as segment sizes, and grows and shrinks
// each segment so that the sum still matches the number of values.
func segmentEdits(op Op, index int, filler Value) []func(*Op) {
	attribute := op.attribute(index)
	content, isArray := strings.CutPrefix(attribute.Value, "array<i32: ")
	if !isArray {
		return nil
	}
	sizes := number.FindAllString(content, -1)
	var edits []func(*Op)
	start := 0
	for i, text := range sizes {
		size, _ := strconv.Atoi(text)
		for _, delta := range []int{-1, 1} {
			at := start
			edits = append(edits, func(o *Op) {
				resized := slices.Concat(sizes[:i], []string{strconv.Itoa(size + delta)}, sizes[i+1:])
				o.attribute(index).Value = "array<i32: " + strings.Join(resized, ", ") + ">"
				if strings.HasPrefix(attribute.Name, "result") {
					o.resultTypes = resize(o.resultTypes, at, delta, filler.Type)
				} else {
					o.operands = resize(o.operands, at, delta, filler)
				}
			})
		}
		start += max(size, 0)
	}
	return edits
}

// resize repeats or drops the item at an index.
func resize[T any](list []T, at, delta int, filler T) []T {
	switch {
	case at >= len(list) && delta > 0:
		return append(list, filler)
	case at >= len(list):
		return list
	case delta > 0:
		return slices.Insert(list, at, list[at])
	}
	return slices.Delete(list, at, at+1)
}
