// Package attrtype emits the C++ classes of attributes and types.
//
// Whatever is a lot of code at each use (diagnostics, hashing, the parser and
// printer of a C++ type) is in the headers under shared/, of which the definitions
// carry the parts that they use. The declarations carry none.
package attrtype

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/emit/tokensorts"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

//go:embed shared/*.h
var sharedFiles embed.FS

var library = sync.OnceValue(func() *cxx.Library { return cxx.NewLibrary(sharedFiles, "attrtype", tokensorts.Header) })

// An emitter writes the declarations or the definitions of one class after another.
type emitter struct {
	*cxx.Writer
	*defplan.Plan
	defining bool
	parts    []string // of the shared C++, in order of first use
}

// shared names something in a part of the shared C++, and notes that the part is used.
func (e *emitter) shared(part, name string) string {
	if !slices.Contains(e.parts, part) {
		e.parts = append(e.parts, part)
	}
	return library().Namespace + "::" + name
}

func macro(kind model.Kind, what string) string {
	return "GET_" + strings.ToUpper(kind.Short) + "DEF_" + what
}

// Declarations is the output of -gen-attrdef-decls and -gen-typedef-decls. The
// definitions belong to one dialect.
func Declarations(kind model.Kind, defs []*defplan.Plan) []byte {
	e := &emitter{Writer: &cxx.Writer{}}
	e.Section(macro(kind, "CLASSES"), func() {
		e.Line("namespace mlir { class AsmParser; class AsmPrinter; }")
		if len(defs) == 0 {
			return
		}
		e.Namespace(defs[0].Dialect.Namespace, func() {
			for _, d := range defs {
				e.Doc(d.Summary)
				e.Line("class ", d.ClassName, ";")
			}
			for _, e.Plan = range defs {
				e.Line()
				e.declareClass()
			}
		})
		for _, e.Plan = range defs {
			e.typeID("DECLARE")
		}
	})
	return e.Bytes()
}

// Definitions is the output of -gen-attrdef-defs and -gen-typedef-defs.
func Definitions(kind model.Kind, defs []*defplan.Plan) []byte {
	var w cxx.Writer
	w.Section(macro(kind, "LIST"), func() {
		for i, d := range defs {
			if i < len(defs)-1 {
				w.Line(d.QualifiedName(), ",")
			} else {
				w.Line(d.QualifiedName())
			}
		}
	})
	w.Section(macro(kind, "CLASSES"), func() {
		if len(defs) == 0 {
			return
		}
		e := &emitter{Writer: &cxx.Writer{}, Plan: defs[0], defining: true}
		e.dispatchers(defs)
		for _, e.Plan = range defs {
			e.Line()
			e.Namespace(e.Dialect.Namespace, e.defineClass)
			e.typeID("DEFINE")
		}
		if e.UsesDefaultHooks() {
			e.Line()
			e.Namespace(e.Dialect.Namespace, e.dialectHooks)
		}
		library().Write(&w, e.parts...)
		w.Append(e.Writer)
	})
	return w.Bytes()
}

func (e *emitter) typeID(verb string) {
	if e.Dialect.Namespace != "" {
		e.Line("MLIR_", verb, "_EXPLICIT_TYPE_ID(", e.QualifiedName(), ")")
	}
}

// baseType is ::mlir::Attribute or ::mlir::Type.
func (e *emitter) baseType() string { return "::mlir::" + e.Kind.Name }

// forAttributes gives text that only attributes have, which is about their type.
func (e *emitter) forAttributes(text string) string {
	if e.Kind == model.Attribute {
		return text
	}
	return ""
}
