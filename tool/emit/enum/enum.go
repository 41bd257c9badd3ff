// Package enum emits C++ enums, with their conversions, parsers and printers.
package enum

import (
	"embed"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/enumplan"
)

//go:embed shared/*.h
var sharedFiles embed.FS

var library = sync.OnceValue(func() *cxx.Library { return cxx.NewLibrary(sharedFiles, "enum") })

// An emitter writes the body of an output, and notes the shared C++ that it needs.
type emitter struct {
	cxx.Writer
	parts []string
}

func (w *emitter) shared(part, name string) string {
	if !slices.Contains(w.parts, part) {
		w.parts = append(w.parts, part)
	}
	return library().Namespace + "::" + name
}

func (w *emitter) finish() []byte {
	var out cxx.Writer
	library().Write(&out, w.parts...)
	out.Append(&w.Writer)
	return out.Bytes()
}

// forEachNamespace opens a namespace once for each run of enums in it.
func (w *emitter) forEachNamespace(enums []*enumplan.Plan, write func(run []*enumplan.Plan)) {
	for len(enums) > 0 {
		n := 1
		for n < len(enums) && enums[n].Namespace == enums[0].Namespace {
			n++
		}
		w.Namespace(enums[0].Namespace, func() { write(enums[:n]) })
		enums = enums[n:]
	}
}

func number(n uint64) string {
	if n > math.MaxInt64 {
		return strconv.FormatUint(n, 10) + "u"
	}
	return strconv.FormatUint(n, 10)
}

func optional(e *enumplan.Plan) string { return "::std::optional<" + e.ClassName + ">" }

// symbolizer is the head of the enum's symbolizeEnum. In the global namespace, g++
// would also find those of the namespaces that the includer uses.
func symbolizer(e *enumplan.Plan, parameter string) string {
	name := "symbolizeEnum<" + e.ClassName + ">(::llvm::StringRef" + parameter + ")"
	if e.Namespace == "" {
		return "template <> auto symbolizeEnum(::llvm::StringRef" + parameter + ") -> " + optional(e)
	}
	return "template <> " + optional(e) + " " + name
}
