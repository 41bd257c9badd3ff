package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

// A scope is where a helper is defined, which decides what the user's code in it
// can name and which ops can share it.
type scope uint8

const (
	globalScope    scope = iota // where mlir-tblgen compiles constraints
	namespaceScope              // the op's namespace
	classScope                  // inside the op's class, for this op alone
)

type helperKey struct {
	owner, head, tail string
}

// helper defines "head NAME tail" unless the scope has the same text already, and
// returns the name, which starts with "ods" and the kind.
func (e *emitter) helper(in scope, kind, head, tail string) string {
	key, w, qualifier := helperKey{"", head, tail}, &e.globals, ""
	switch in {
	case namespaceScope:
		key.owner, w = e.Namespace+"::", &e.local
	case classScope:
		key.owner, w, qualifier = e.info+e.Namespace, &e.scoped, e.ClassName+"::OdsScope::"
	case globalScope:
	}
	name, ok := e.helpers[key]
	if !ok {
		name = "ods" + kind + itoa(len(e.helpers)) + e.suffix
		w.Line(head, " ", name, tail)
		e.helpers[key] = name
	}
	return qualifier + name
}

// function defines a static helper function. The lines of its body may hold
// users' code, which can end in a comment.
func (e *emitter) function(in scope, kind, returnType, params string, lines ...string) string {
	return e.helper(in, kind, "static "+returnType, functionTail(params, lines))
}

func functionTail(params string, lines []string) string {
	return "(" + params + ") {\n  " + strings.Join(lines, "\n  ") + "\n}"
}

// table defines a constant of a type from the shared C++.
func (e *emitter) table(kind, cppType string, values ...string) string {
	return e.helper(namespaceScope, kind, "static constexpr "+cppType, " = "+braces(values...)+";")
}

// array defines a constant array. It returns "{}" for none.
func (e *emitter) array(kind, elementType, separator string, elements []string) string {
	if len(elements) == 0 {
		return "{}"
	}
	return e.helper(namespaceScope, kind, "static constexpr "+elementType, "[] = {"+separator+strings.Join(elements, ","+separator)+"};")
}

// onOwnLine separates the elements of an array whose rows are long.
const onOwnLine = "\n    "

// braces makes an initialiser. Null pointers at its end are left to the defaults.
func braces(values ...string) string {
	for len(values) > 0 && values[len(values)-1] == null {
		values = values[:len(values)-1]
	}
	return "{" + strings.Join(values, ", ") + "}"
}

const null = "nullptr"

// indented renders what write emits, for use as the body of a function.
func indented(write func(*cxx.Writer)) string {
	var w cxx.Writer
	w.Indent(func() { write(&w) })
	return strings.TrimSpace(w.String())
}
