// Package op emits the C++ classes of ops.
//
// Each op becomes constant tables and thin wrappers; the algorithms are in the
// headers under shared/, of which an output carries the parts that it uses. One
// walk over an op's members serves both its declarations and its definitions.
package op

import (
	"embed"
	"io"
	"sync"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/emit/tokensorts"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

//go:embed shared/*.h
var sharedFiles embed.FS

var library = sync.OnceValue(func() *cxx.Library { return cxx.NewLibrary(sharedFiles, "op", tokensorts.Header) })

// WriteDeclarations writes the output of -gen-op-decls.
func WriteDeclarations(to io.Writer, f File) error {
	w, ops := newOutput(to), f.Ops()
	forEachNamespace(&w.Writer, f.All, func(op *opdef.Op) {
		w.Doc(op.Summary)
		w.Line("class ", op.ClassName, ";")
		w.flushIfFull()
	})
	w.Section("GET_OP_CLASSES", func() {
		if len(ops) == 0 {
			return
		}
		u := newUnit(ops, "decls")
		u.library.WriteOnce(&w.Writer, "adaptors.h", u.parts)
		u.library.WriteOnce(&w.Writer, "definitions.h", u.parts)
		for _, op := range ops {
			u.declare(&w.Writer, op)
			w.flushIfFull()
		}
	})
	f.declareFunctions(&w.Writer)
	return w.close()
}

// WriteDefinitions writes the output of -gen-op-defs.
func WriteDefinitions(to io.Writer, f File) error {
	w, ops := newOutput(to), f.Ops()
	w.Section("GET_OP_LIST", func() {
		for i, op := range ops {
			if i < len(ops)-1 {
				w.Line(op.QualifiedName(), ",")
			} else {
				w.Line(op.QualifiedName())
			}
		}
	})
	f.writeSections(w)
	return w.close()
}

// forEachNamespace opens a namespace once for each run of ops in it.
func forEachNamespace(w *cxx.Writer, ops []*opdef.Op, visit func(*opdef.Op)) {
	for len(ops) > 0 {
		namespace := ops[0].Namespace
		w.Namespace(namespace, func() {
			for ; len(ops) > 0 && ops[0].Namespace == namespace; ops = ops[1:] {
				visit(ops[0])
			}
		})
	}
}

func define(w *output, ops []*opdef.Op) {
	if len(ops) == 0 {
		return
	}
	w.Raw(`#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
`)
	u := newUnit(ops, "defs")
	for _, op := range ops {
		u.define(&w.Writer, op)
		w.flushIfFull()
	}
	w.Raw("#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n")
}
