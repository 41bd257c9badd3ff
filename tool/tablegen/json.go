package tablegen

import (
	"bufio"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// WriteJSON writes all defs as llvm-tblgen --dump-json does, byte for byte.
func (rs *Records) WriteJSON(w io.Writer) error {
	defs := rs.Defs()
	members := []jsonMember{
		{"!instanceof", func(b []byte) []byte { return rs.appendInstanceLists(b, defs) }},
		{"!tablegen_json_version", func(b []byte) []byte { return append(b, '1') }},
	}
	for _, def := range defs {
		members = append(members, jsonMember{def.name, func(b []byte) []byte { return rs.appendJSONDef(b, def) }})
	}
	sortMembers(members)
	out := bufio.NewWriterSize(w, 64<<10)
	separator := byte('{')
	for _, m := range members {
		// A bufio.Writer keeps its first error for Flush.
		_, _ = out.Write(m.appendTo(append(out.AvailableBuffer(), separator)))
		separator = ','
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

type jsonMember struct {
	key   string
	value func([]byte) []byte
}

func (m jsonMember) appendTo(b []byte) []byte {
	return m.value(append(appendJSONString(b, m.key), ':'))
}

func sortMembers(members []jsonMember) {
	slices.SortStableFunc(members, func(a, b jsonMember) int { return strings.Compare(a.key, b.key) })
}

func appendJSONObject(b []byte, members []jsonMember) []byte {
	sortMembers(members)
	return appendJoined(b, "{}", members, func(b []byte, m jsonMember) []byte { return m.appendTo(b) })
}

// appendJoined writes items between two brackets, with commas.
func appendJoined[T any](b []byte, brackets string, items []T, appendItem func([]byte, T) []byte) []byte {
	b = append(b, brackets[0])
	for i, item := range items {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendItem(b, item)
	}
	return append(b, brackets[1])
}

func stringsMember(key string, texts []string) jsonMember {
	return jsonMember{key, func(b []byte) []byte { return appendJoined(b, "[]", texts, appendJSONString) }}
}

func (rs *Records) appendInstanceLists(b []byte, defs []*Record) []byte {
	instances := map[*Record][]string{}
	for _, def := range defs {
		for _, class := range def.Superclasses() {
			instances[class] = append(instances[class], def.name)
		}
	}
	var members []jsonMember
	for _, class := range rs.classes {
		members = append(members, stringsMember(class.name, instances[class]))
	}
	return appendJSONObject(b, members)
}

func (rs *Records) appendJSONDef(b []byte, def *Record) []byte {
	var symbolicFields, locs []string
	members := make([]jsonMember, 0, len(def.values)+5)
	for i, f := range def.layout.fields {
		if f.mayBeSymbolic {
			symbolicFields = append(symbolicFields, f.name.Text)
		}
		members = append(members, jsonMember{f.name.Text, func(b []byte) []byte { return appendJSONValue(b, def.values[i]) }})
	}
	for _, pos := range def.Locs() {
		position := rs.files.Position(pos)
		locs = append(locs, filepath.Base(position.File)+":"+strconv.Itoa(position.Line))
	}
	return appendJSONObject(b, append(members,
		jsonMember{"!anonymous", func(b []byte) []byte { return strconv.AppendBool(b, def.anonymous) }},
		stringsMember("!fields", symbolicFields),
		stringsMember("!locs", locs),
		jsonMember{"!name", func(b []byte) []byte { return appendJSONString(b, def.name) }},
		stringsMember("!superclasses", recordNames(def.Superclasses())),
	))
}

func appendJSONValue(b []byte, v Value) []byte {
	var named *variable
	switch v := v.(type) {
	case Unset:
		return append(b, "null"...)
	case Bit, Int:
		return appendValue(b, v)
	case *String:
		return appendJSONString(b, v.Text)
	case *Bits:
		return appendJoined(b, "[]", v.Elems, appendJSONValue)
	case *List:
		return appendJoined(b, "[]", v.Elems, appendJSONValue)
	case *Record:
		b = append(appendJSONString(append(b, `{"def":`...), v.name), `,"kind":"def"`...)
	case *Dag:
		b = append(appendJoined(append(b, `{"args":`...), "[]", v.Args, appendJSONDagArg), `,"kind":"dag"`...)
		if v.Name != "" {
			b = appendJSONString(append(b, `,"name":`...), v.Name)
		}
		b = appendJSONValue(append(b, `,"operator":`...), v.Op)
	case *variable:
		b, named = append(b, `{"kind":"var"`...), v
	default:
		bit, isBit := v.(*bitOf)
		if isBit {
			named, _ = bit.of.(*variable)
		}
		if named != nil {
			b = appendStrings(b, `{"index":`, strconv.Itoa(bit.index), `,"kind":"varbit"`)
		} else {
			b = append(b, `{"kind":"complex"`...)
		}
	}
	b = appendJSONString(append(b, `,"printable":`...), v.String())
	if named != nil {
		b = appendJSONString(append(b, `,"var":`...), named.String())
	}
	return append(b, '}')
}

func appendJSONDagArg(b []byte, arg DagArg) []byte {
	b = append(appendJSONValue(append(b, '['), arg.Value), ',')
	if arg.NamePos == 0 {
		return append(b, "null]"...)
	}
	return append(appendJSONString(b, arg.Name), ']')
}

// appendJSONString escapes less than encoding/json does, to match the reference.
func appendJSONString(b []byte, text string) []byte {
	const hex = "0123456789abcdef"
	b = append(b, '"')
	for _, r := range text {
		if i := strings.IndexRune("\"\\\t\n\r", r); i >= 0 {
			b = append(b, '\\', `"\tnr`[i])
		} else if r < ' ' {
			b = append(b, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		} else {
			b = utf8.AppendRune(b, r)
		}
	}
	return append(b, '"')
}
