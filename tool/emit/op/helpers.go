package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

// helper defines "head NAME tail" unless the scope has the same text already, and
// returns the name, which starts with "ods" and the kind. The tail is
// open, the elements with the separator between them, and end.
func (e *emitter) helper(in opplan.Scope, kind string, head [2]string, open, separator string, elements []string, end string) string {
	key, w := &e.scratch, &e.globals
	key.Reset()
	switch in {
	case opplan.InNamespace:
		w = &e.local
		key.Raw(e.Namespace, "::")
	case opplan.InFirstClass:
		w = &e.scoped
		key.Raw(e.Namespace, "::OdsScope::")
	case opplan.InClass:
		w = &e.scoped
		key.Raw(e.Namespace, "::", e.ClassName, "::")
	case opplan.Global:
	}
	key.Raw(head[0], head[1])
	tailStart := len(key.Bytes())
	key.Raw(open)
	writeJoined(key, separator, elements)
	key.Raw(end)

	same := key.Unmarked()
	name, ok := e.helpers[string(same)]
	if !ok {
		name = e.helperName(in, kind)
		w.Line(head[0], head[1], " ", name, string(key.Bytes()[tailStart:]))
		if w == &e.scoped {
			name = e.ClassName + "::OdsScope::" + name
		}
		e.helpers[string(same)] = name
	}
	return name
}

// helperName is after the current op, the first to need the helper: odsShapeOfAddOp, odsGroups2OfAddOp.
func (e *emitter) helperName(in opplan.Scope, kind string) string {
	e.helperCounts[kind]++
	if n := e.helperCounts[kind]; n > 1 {
		kind += itoa(n)
	}
	if namespace := strings.Trim(e.Namespace, ": "); in == opplan.Global && namespace != "" {
		return "ods" + kind + "Of" + e.ClassName + "In_" + strings.ReplaceAll(strings.ReplaceAll(namespace, " ", ""), "::", "_")
	}
	return "ods" + kind + "Of" + e.ClassName
}

// Ways to declare a helper function.
const (
	plain     = "static "
	outOfLine = "LLVM_ATTRIBUTE_NOINLINE static " // for one that thin wrappers call
	generic   = "template <typename OdsStorage> static "
)

// function defines a static helper function. The lines of its body may hold
// users' code, which can end in a comment.
func (e *emitter) function(in opplan.Scope, kind, returnType, params string, lines ...string) string {
	return e.functionAs(plain, in, kind, returnType, params, lines...)
}

func (e *emitter) functionAs(specifiers string, in opplan.Scope, kind, returnType, params string, lines ...string) string {
	return e.helper(in, kind, [2]string{specifiers, returnType}, "("+params+") {\n  ", "\n  ", lines, "\n}")
}

// table defines a constant of a type from the shared C++.
func (e *emitter) table(kind, cppType string, values ...string) string {
	return e.helper(opplan.InNamespace, kind, [2]string{"static constexpr ", cppType}, " = {", ", ", trimNulls(values), "};")
}

// labelled puts the names of a struct's members before their values, one a line.
func labelled(names []string, values ...string) string {
	parts := make([]string, 0, 64)
	for i, value := range trimNulls(values) {
		parts = append(parts, ",", "\n    /*", names[i], "=*/", value)
	}
	return strings.Join(parts[min(1, len(parts)):], "")
}

// array defines a constant array. It returns "{}" for none.
func (e *emitter) array(kind, elementType string, elements []string) string {
	return e.arrayOf(kind, elementType, "[] = {", ", ", elements)
}

// words is array for strings.
func (e *emitter) words(kind string, words []string) string {
	elements := make([]string, len(words))
	for i, word := range words {
		elements[i] = stringRef(word)
	}
	return e.array(kind, "::llvm::StringRef", elements)
}

// flags joins constants of the shared C++.
func (u *unit) flags(names []string) string {
	if len(names) == 0 {
		return "0"
	}
	return u.prefix + strings.Join(names, " | "+u.prefix)
}

// rows is array for long elements, under the names of their columns.
func (e *emitter) rows(kind, elementType, columns string, elements []string) string {
	return e.arrayOf(kind, elementType, "[] = { // "+columns+"\n    ", onOwnLine, elements)
}

func (e *emitter) arrayOf(kind, elementType, opening, separator string, elements []string) string {
	if len(elements) == 0 {
		return "{}"
	}
	return e.helper(opplan.InNamespace, kind, [2]string{"static constexpr ", elementType}, opening, separator, elements, "};")
}

const onOwnLine = ",\n    "

// braces makes an initialiser.
func (u *unit) braces(values ...string) string {
	w := &u.scratch
	w.Reset()
	w.Raw("{")
	writeJoined(w, ", ", trimNulls(values))
	w.Raw("}")
	return w.String()
}

// trimNulls leaves the null pointers at the end of an initialiser to the defaults.
func trimNulls(values []string) []string {
	for len(values) > 0 && values[len(values)-1] == null {
		values = values[:len(values)-1]
	}
	return values
}

func writeJoined(w *cxx.Writer, separator string, elements []string) {
	for i, element := range elements {
		if i == 0 {
			w.Raw(element)
		} else {
			w.Raw(separator, element)
		}
	}
}

const null = "nullptr"

// indented renders what write emits, for use as the body of a function.
func (u *unit) indented(write func(*cxx.Writer)) string {
	u.body.Reset()
	u.body.Indent(func() { write(&u.body) })
	return strings.TrimSpace(u.body.String())
}
