package cxx

import (
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// sourceNamespace is the namespace that shared headers have in the repository.
const sourceNamespace = "odsgen"

// A Library is a set of shared C++ headers, parts of which outputs carry.
//
// In an output the library's namespace is named by a hash of its whole text, so
// that outputs of different odsgen versions link together, and each part has its
// own guard, so that one translation unit can include many outputs. A part names
// the parts that it needs with #include "part.h". An #include line that ends in
// "// the includer has it" is there for the part to compile alone, and is left out.
type Library struct {
	// Namespace is what generated code calls the library, such as "::odsgen_1a2b".
	Namespace string
	parts     map[string]Part
}

// A Part is one header of a library.
type Part struct {
	Path string // in the repository
	Text string
}

// Name is what Write calls the part.
func (p Part) Name() string { return path.Base(p.Path) }

// NewLibrary makes a library of the embedded directory "shared" of a package of tool/emit.
// The common parts are those that other libraries have too. They are included by a relative path.
func NewLibrary(files fs.FS, emitter string, common ...Part) *Library {
	const dir = "shared"
	entries, err := fs.ReadDir(files, dir)
	if err != nil {
		panic(err)
	}
	lib := &Library{parts: make(map[string]Part, len(entries)+len(common))}
	hash := crc32.NewIEEE()
	// Each run pays for every page of a copy, so the text is not converted.
	add := func(part Part) {
		part.Text = withLF(part.Text)
		_, _ = hash.Write(unsafe.Slice(unsafe.StringData(part.Text), len(part.Text)))
		lib.parts[part.Name()] = part
	}
	for _, entry := range entries {
		text, err := fs.ReadFile(files, dir+"/"+entry.Name())
		if err != nil {
			panic(err)
		}
		add(Part{Path: "tool/emit/" + emitter + "/" + dir + "/" + entry.Name(), Text: unsafe.String(unsafe.SliceData(text), len(text))})
	}
	for _, part := range common {
		add(part)
	}
	lib.Namespace = "::" + sourceNamespace + "_" + strconv.FormatUint(uint64(hash.Sum32()), 36)
	return lib
}

// withLF undoes what a checkout on Windows does to an embedded file.
func withLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// Local gives a copy for one output that may be included in any namespace. It is looked up from there.
func (l *Library) Local(suffix string) *Library {
	local := *l
	local.Namespace = strings.TrimPrefix(l.Namespace, "::") + suffix
	return &local
}

// Write writes the named parts, each after those that it needs, at global scope.
func (l *Library) Write(w *Writer, names ...string) {
	written := map[string]bool{}
	for _, name := range names {
		l.WriteOnce(w, name, written)
	}
}

// WriteOnce is Write for one part. It leaves out what is written already, and
// adds to that set.
func (l *Library) WriteOnce(w *Writer, name string, written map[string]bool) {
	if written[name] {
		return
	}
	written[name] = true
	namespace := strings.TrimPrefix(l.Namespace, "::")
	runs := slices.DeleteFunc(outputRuns(l.parts[name].Text), func(run string) bool {
		include, isInclude := strings.CutPrefix(run, `#include "`)
		if include = strings.TrimSuffix(include, "\"\n"); strings.HasPrefix(include, "../") {
			include = path.Base(include)
		}
		if !isInclude || l.parts[include].Text == "" {
			return false
		}
		l.WriteOnce(w, include, written)
		return true
	})
	guard := strings.ToUpper(namespace + "_" + strings.TrimSuffix(name, ".h"))
	w.Line("// Shared code. Its source, with comments, is ", l.parts[name].Path, " in rules_ods.")
	w.Line("#ifndef ", guard)
	w.Line("#define ", guard)
	w.withoutMacros(runs, namespace)
	w.Line("#endif // ", guard)
	w.Line()
}

// Private writes a shared header that has only internal linkage in a namespace of
// the given name, for an output that is included inside the user's namespace.
func (w *Writer) Private(header, namespace string) {
	w.withoutMacros(outputRuns(withLF(header)), namespace)
	w.Line()
}

// Before 10, g++ warns of two overloads that are not inlined, and of a parameter that only one branch of an `if constexpr` uses.
const ifOldGCC = "#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 10\n"

// withoutMacros writes shared code so that the includer's macros, such as add(x, y),
// do not reach its functions. Only plain words are hidden: names such as addCase are
// not how people name macros, and so generated code calls the library by those.
func (w *Writer) withoutMacros(runs []string, namespace string) {
	var words []string
	for _, run := range runs {
		words = appendCalledWords(words, run)
	}
	for _, word := range words {
		w.Line(`#pragma push_macro("`, word, `")`)
		w.Line("#undef ", word)
	}
	w.Raw(ifOldGCC, `#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wattributes"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#endif
`)
	for _, run := range runs {
		before, rest, found := strings.Cut(run, sourceNamespace)
		for ; found; before, rest, found = strings.Cut(rest, sourceNamespace) {
			w.Raw(before, namespace)
		}
		w.Raw(before)
	}
	w.Raw(ifOldGCC, "#pragma GCC diagnostic pop\n#endif\n")
	for _, word := range words {
		w.Line(`#pragma pop_macro("`, word, `")`)
	}
}

// appendCalledWords adds the new names of lower-case letters that stand before a parenthesis.
func appendCalledWords(words []string, code string) []string {
	for {
		before, rest, found := strings.Cut(code, "(")
		if !found {
			return words
		}
		start := len(before)
		for start > 0 && 'a' <= before[start-1] && before[start-1] <= 'z' {
			start--
		}
		switch word := before[start:]; {
		case word == "" || word == "assert" || word == "offsetof" || word == "alloca" || word == "defined":
		case start > 0 && cxxsrc.IsWordByte(before[start-1]):
		case !cxxsrc.IsKeyword(word) && !slices.Contains(words, word):
			words = append(words, word)
		}
		code = rest
	}
}

// outputRuns leaves out the comments of a header, and what it needs only to compile
// alone. The rest comes in runs of whole lines, and an #include is a run of its own.
func outputRuns(header string) (runs []string) {
	start, end := 0, 0
	for line := range strings.Lines(header) {
		code := strings.TrimSpace(line)
		isLeftOut := code == "" || code == "#pragma once" || strings.HasPrefix(code, "//") || strings.HasSuffix(code, "// the includer has it")
		if isLeftOut || strings.HasPrefix(line, "#include") {
			if start < end {
				runs = append(runs, header[start:end])
			}
			if start = end + len(line); !isLeftOut {
				runs = append(runs, line)
			}
		}
		end += len(line)
	}
	return append(runs, header[start:])
}
