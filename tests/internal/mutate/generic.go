package mutate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Value is an SSA value that is in scope, with its type.
type Value struct{ Name, Type string }

// Attribute is an entry of a dictionary. A unit attribute has the value "unit".
type Attribute struct{ Name, Value string }

// Op is an operation in generic form, and the text around it.
type Op struct {
	Name                   string
	Properties, Attributes []Attribute
	operands               []Value
	resultName             string
	resultTypes            []string
	successors, regions    []string
	before, after          string
}

// FindOps returns the ops of a dialect in IR that MLIR printed in generic form.
func FindOps(ir, dialect string) []Op {
	start := regexp.MustCompile(`(?:(%\w+)(?::\d+)? = )?"(` + regexp.QuoteMeta(dialect) + `\.[^"]+)"\(`)
	var ops []Op
	for _, at := range start.FindAllStringSubmatchIndex(ir, -1) {
		op := Op{before: ir[:at[0]], Name: ir[at[4]:at[5]], resultName: "%added"}
		if at[2] >= 0 {
			op.resultName = ir[at[2]:at[3]]
		}
		rest := ir[at[1]-1:]
		list := func(opening string) (items []string) {
			if content, found := strings.CutPrefix(rest, opening); found {
				items, rest = split(content)
			}
			return items
		}
		operands := list("(")
		op.successors = list("[")
		op.Properties = attributes(list(" <{"))
		rest = strings.TrimPrefix(rest, ">")
		op.regions = list(" (")
		op.Attributes = attributes(list(" {"))
		for i, operandType := range list(" : (") {
			op.operands = append(op.operands, Value{operands[i], operandType})
		}
		op.resultTypes = list(" -> (")
		tail, after, _ := strings.Cut(rest, "\n")
		if only, found := strings.CutPrefix(tail, " -> "); found {
			op.resultTypes = []string{only}
		}
		op.after = "\n" + after
		ops = append(ops, op)
	}
	return ops
}

// split reads comma-separated items up to an unmatched closing bracket.
func split(text string) (items []string, rest string) {
	depth, start := 0, 0
	for offset := 0; ; {
		raw := irToken.FindString(text[offset:])
		offset += len(raw)
		token := strings.TrimSpace(raw)
		switch token {
		case "(", "[", "{", "<":
			depth++
		case ")", "]", "}", ">", "":
			depth--
		}
		if depth < 0 || depth == 0 && token == "," {
			if item := strings.TrimSpace(text[start : offset-len(token)]); item != "" {
				items = append(items, item)
			}
			start = offset
		}
		if depth < 0 {
			return items, text[offset:]
		}
	}
}

func attributes(entries []string) []Attribute {
	var list []Attribute
	for _, entry := range entries {
		name, value, hasValue := strings.Cut(entry, " = ")
		if !hasValue {
			value = "unit"
		}
		list = append(list, Attribute{name, value})
	}
	return list
}

func dictionary(list []Attribute) string {
	var entries []string
	for _, attribute := range list {
		entries = append(entries, attribute.Name+" = "+attribute.Value)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// String returns the whole IR, with the op as it now is.
func (op Op) String() string {
	var text strings.Builder
	optional := func(count int, format string, arg any) {
		if count > 0 {
			fmt.Fprintf(&text, format, arg)
		}
	}
	var names, types []string
	for _, operand := range op.operands {
		names, types = append(names, operand.Name), append(types, operand.Type)
	}
	text.WriteString(op.before)
	optional(len(op.resultTypes), "%s = ", fmt.Sprintf("%s:%d", op.resultName, len(op.resultTypes)))
	fmt.Fprintf(&text, "%q(%s)", op.Name, strings.Join(names, ", "))
	optional(len(op.successors), "[%s]", strings.Join(op.successors, ", "))
	optional(len(op.Properties), " <%s>", dictionary(op.Properties))
	optional(len(op.regions), " (%s)", strings.Join(op.regions, ", "))
	optional(len(op.Attributes), " %s", dictionary(op.Attributes))
	fmt.Fprintf(&text, " : (%s) -> (%s)%s", strings.Join(types, ", "), strings.Join(op.resultTypes, ", "), op.after)
	return text.String()
}

// Counts returns the numbers of operands and results.
func (op Op) Counts() (operands, results int) { return len(op.operands), len(op.resultTypes) }

func (op Op) clone() Op {
	op.Properties, op.Attributes = slices.Clone(op.Properties), slices.Clone(op.Attributes)
	op.operands, op.resultTypes = slices.Clone(op.operands), slices.Clone(op.resultTypes)
	op.successors, op.regions = slices.Clone(op.successors), slices.Clone(op.regions)
	return op
}
