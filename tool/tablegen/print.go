package tablegen

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// Print writes all classes and defs as llvm-tblgen --print-records does.
func (rs *Records) Print(w io.Writer) error {
	out := bufio.NewWriter(w)
	section := func(title, keyword string, records []*Record) {
		// A bufio.Writer keeps its first error for Flush.
		_, _ = out.WriteString("------------- " + title + " -----------------\n")
		for _, r := range sortedByName(records) {
			_, _ = out.Write(appendRecord(append(out.AvailableBuffer(), keyword...), r))
		}
	}
	section("Classes", "class ", rs.classes)
	section("Defs", "def ", rs.defs)
	return out.Flush()
}

func appendRecord(b []byte, r *Record) []byte {
	b = append(b, r.name...)
	if t := r.template; t != nil && len(t.params) > 0 {
		separator := "<"
		for i := range t.params {
			p := &t.params[i]
			b = appendDeclaration(append(b, separator...), p.typ, t.qualify(p.name.Text), p.initial)
			separator = ", "
		}
		b = append(b, '>')
	}
	b = append(b, " {"...)
	if classes := r.Superclasses(); len(classes) > 0 {
		b = append(append(b, "\t// "...), strings.Join(recordNames(classes), " ")...)
	}
	b = append(b, '\n')
	for _, prefix := range [...]string{"  field ", "  "} {
		for i, f := range r.layout.fields {
			if f.mayBeSymbolic == (prefix != "  ") {
				b = append(appendDeclaration(append(b, prefix...), f.typ, f.name.Text, r.values[i]), ";\n"...)
			}
		}
	}
	return append(b, "}\n"...)
}

func appendDeclaration(b []byte, typ *valueType, name string, v Value) []byte {
	typeName := typ.String()
	if s, ok := v.(*String); ok && s.IsCode {
		typeName = "code"
	}
	return appendValue(appendStrings(b, typeName, " ", name, " = "), v)
}

func appendStrings(b []byte, texts ...string) []byte {
	for _, text := range texts {
		b = append(b, text...)
	}
	return b
}

// appendValues leaves out the values that are nil.
func appendValues(b []byte, open string, values []Value, closing string) []byte {
	b = append(b, open...)
	for i, v := range values {
		if v == nil {
			continue
		}
		if i > 0 {
			b = append(b, ", "...)
		}
		b = appendValue(b, v)
	}
	return append(b, closing...)
}

func appendValue(b []byte, v Value) []byte {
	switch v := v.(type) {
	case Bit, Int:
		n, _ := AsInt(v)
		return strconv.AppendInt(b, n, 10)
	case *String:
		if v.IsCode {
			return appendStrings(b, "[{", v.Text, "}]")
		}
		return appendStrings(b, `"`, v.Text, `"`)
	case *Record:
		return append(b, v.name...)
	case *List:
		return appendValues(b, "[", v.Elems, "]")
	case *Bits:
		elems := slices.Clone(v.Elems)
		slices.Reverse(elems)
		return appendValues(b, "{ ", elems, " }")
	case *Dag:
		return appendDag(b, v)
	case *variable:
		if v.owner != nil {
			return append(b, v.owner.qualify(v.name.Text)...)
		}
		return append(b, v.name.Text...)
	case *anonymousName:
		return strconv.AppendInt(append(b, anonymousPrefix...), int64(v.number), 10)
	case *operation:
		return appendOperation(b, v)
	case *iteration:
		if v.total != nil {
			return appendValues(b, "!foldl(", []Value{v.start, v.over, v.total, v.item, v.body}, ")")
		}
		return appendValues(b, v.op.String()+"(", []Value{v.item, v.over, v.body}, ")")
	case *choice:
		b = append(b, "!cond("...)
		for i, part := range v.cases {
			if i > 0 {
				b = append(b, [...]string{", ", ": "}[i%2]...)
			}
			b = appendValue(b, part)
		}
		return append(b, ')')
	case *selection:
		return appendStrings(appendValue(b, v.record), ".", v.field.Text)
	case *bitOf:
		return appendStrings(appendValue(b, v.of), "{", strconv.Itoa(v.index), "}")
	case *instance:
		return appendInstance(b, v)
	case typeOperand:
		return append(b, v.tested.String()...)
	}
	return append(b, '?')
}

func appendDag(b []byte, d *Dag) []byte {
	b = appendValue(append(b, '('), d.Op)
	if d.Name != "" {
		b = appendStrings(b, ":$", d.Name)
	}
	separator := " "
	for _, arg := range d.Args {
		b = appendValue(append(b, separator...), arg.Value)
		if arg.NamePos != 0 {
			b = appendStrings(b, ":$", arg.Name)
		}
		separator = ", "
	}
	return append(b, ')')
}

func appendOperation(b []byte, o *operation) []byte {
	var typ *valueType
	switch o.op {
	case opIndex, opSlice:
		return appendValues(appendValue(b, o.a), "[", []Value{o.b}, "]")
	case opSpan:
		return appendValue(append(appendValue(b, o.a), "..."...), o.b)
	case syntax.OpIsA, syntax.OpExists:
		return appendValues(appendStrings(b, o.op.String(), "<", o.b.String(), ">"), "(", []Value{o.a}, ")")
	case syntax.OpCast, syntax.OpGetDagArg:
		typ = o.typ
	case syntax.OpInstances:
		typ = o.typ.elem
	}
	b = append(b, o.op.String()...)
	if typ != nil {
		b = appendStrings(b, "<", typ.String(), ">")
	}
	return appendValues(b, "(", []Value{o.a, o.b, o.c}, ")")
}

func appendInstance(b []byte, in *instance) []byte {
	b = appendStrings(b, in.class.name.Text, "<")
	for i, arg := range in.args {
		if i > 0 {
			b = append(b, ", "...)
		}
		label := strconv.Itoa(i)
		if in.named != nil && i >= len(in.args)-len(*in.named) {
			label = `"` + in.class.params[paramIndex(i, len(in.args), in.named)].String() + `"`
		}
		b = appendValue(appendStrings(b, label, ": "), arg)
	}
	return append(b, '>')
}

func operatorName(op syntax.Operator) string {
	if op >= syntax.OperatorCount {
		return "this range"
	}
	return op.String()
}

func format(v Value) string { return string(appendValue(nil, v)) }

func (v Unset) String() string          { return format(v) }
func (v Bit) String() string            { return format(v) }
func (v Int) String() string            { return format(v) }
func (b *Bits) String() string          { return format(b) }
func (s *String) String() string        { return format(s) }
func (l *List) String() string          { return format(l) }
func (d *Dag) String() string           { return format(d) }
func (r *Record) String() string        { return r.name }
func (v *variable) String() string      { return format(v) }
func (n *anonymousName) String() string { return format(n) }
func (o *operation) String() string     { return format(o) }
func (t typeOperand) String() string    { return format(t) }
func (it *iteration) String() string    { return format(it) }
func (c *choice) String() string        { return format(c) }
func (s *selection) String() string     { return format(s) }
func (b *bitOf) String() string         { return format(b) }
func (in *instance) String() string     { return format(in) }
