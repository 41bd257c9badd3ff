// Package op emits the C++ classes of ops.
//
// Each op becomes constant tables and thin wrappers; the algorithms are in the
// headers under shared/, of which an output carries the parts that it uses. One
// walk over an op's members serves both its declarations and its definitions.
package op

import (
	"embed"
	"strconv"
	"sync"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
)

//go:embed shared/*.h
var sharedFiles embed.FS

var library = sync.OnceValue(func() *cxx.Library { return cxx.NewLibrary(sharedFiles, "shared") })

// Declarations is the output of -gen-op-decls.
func Declarations(ops []*ods.Op, shards int) []byte {
	var w cxx.Writer
	w.Banner("Op declarations")
	forEachNamespace(&w, ops, func(op *ods.Op) {
		w.Doc(op.Summary, op.Description)
		w.Line("class ", op.ClassName, ";")
	})
	w.Section("GET_OP_CLASSES", func() {
		if len(ops) == 0 {
			return
		}
		library().Write(&w, "accessors.h")
		u := newUnit(ops)
		for _, op := range ops {
			u.declare(&w, op)
		}
	})
	if shards > 1 && len(ops) > 0 {
		w.Namespace(ops[0].Dialect.Namespace, func() {
			w.Line(registerFunction(ops[0].Dialect, ""), ";")
			for i := range shards {
				w.Line(registerFunction(ops[0].Dialect, strconv.Itoa(i)), ";")
			}
		})
	}
	return w.Bytes()
}

// Definitions is the output of -gen-op-defs.
func Definitions(ops []*ods.Op, shards int) []byte {
	var w cxx.Writer
	w.Banner("Op definitions")
	if shards > 1 {
		writeShards(&w, ops, shards)
		return w.Bytes()
	}
	w.Section("GET_OP_LIST", func() {
		for i, op := range ops {
			if i < len(ops)-1 {
				w.Line(op.QualifiedName(), ",")
			} else {
				w.Line(op.QualifiedName())
			}
		}
	})
	w.Section("GET_OP_CLASSES", func() { define(&w, ops) })
	return w.Bytes()
}

// forEachNamespace opens a namespace once for each run of ops in it.
func forEachNamespace(w *cxx.Writer, ops []*ods.Op, visit func(*ods.Op)) {
	for len(ops) > 0 {
		namespace := ops[0].Namespace
		w.Namespace(namespace, func() {
			for ; len(ops) > 0 && ops[0].Namespace == namespace; ops = ops[1:] {
				visit(ops[0])
			}
		})
	}
}

func define(w *cxx.Writer, ops []*ods.Op) {
	if len(ops) == 0 {
		return
	}
	u := newUnit(ops)
	var body cxx.Writer
	for _, op := range ops {
		u.define(&body, op)
	}
	library().Write(w, u.parts...)
	w.Line("#ifdef __GNUC__")
	w.Line("#pragma GCC diagnostic push")
	w.Line(`#pragma GCC diagnostic ignored "-Winvalid-offsetof"`)
	w.Line(`#pragma GCC diagnostic ignored "-Wdeprecated-declarations"`)
	w.Line("#endif")
	w.Append(&u.globals)
	w.Append(&body)
	w.Line("#ifdef __GNUC__")
	w.Line("#pragma GCC diagnostic pop")
	w.Line("#endif")
}
