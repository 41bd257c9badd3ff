// Package cxx writes C++ text. It owns nesting, and the escaping of users' text
// in strings and comments.
package cxx

import (
	"fmt"
	"slices"
	"strings"
)

// A Writer collects C++ text. The zero value is ready.
type Writer struct {
	text   []byte
	indent int
}

// Bytes returns the text so far.
func (w *Writer) Bytes() []byte { return w.text }

// String returns a copy of the text so far.
func (w *Writer) String() string { return string(w.text) }

// Append adds the text of another writer as it is.
func (w *Writer) Append(other *Writer) { w.text = append(w.text, other.text...) }

// Grow makes room for size more bytes.
func (w *Writer) Grow(size int) { w.text = slices.Grow(w.text, size) }

// Reset drops the text and keeps the memory.
func (w *Writer) Reset() { w.text = w.text[:0] }

// Raw adds text as it is.
func (w *Writer) Raw(parts ...string) {
	size := 1 // for the end of the line
	for _, part := range parts {
		size += len(part)
	}
	// Growing by less than double, as append does, copies a large output many times.
	if size > cap(w.text)-len(w.text) {
		w.Grow(max(size, len(w.text), 256))
	}
	text := w.text
	for _, part := range parts {
		text = append(text, part...)
	}
	w.text = text
}

// Start begins an indented line, which Raw continues.
func (w *Writer) Start(parts ...string) {
	w.pad()
	w.Raw(parts...)
}

// Line writes the parts as one indented line.
func (w *Writer) Line(parts ...string) {
	if len(parts) > 0 {
		w.Start(parts...)
	}
	w.text = append(w.text, '\n')
}

// Linef is Line with a format. It is slower: prefer Line in hot code.
func (w *Writer) Linef(format string, args ...any) {
	w.pad()
	w.text = append(fmt.Appendf(w.text, format, args...), '\n')
}

func (w *Writer) pad() {
	for range w.indent {
		w.text = append(w.text, ' ', ' ')
	}
}

// Indent writes body one level deeper.
func (w *Writer) Indent(body func()) {
	w.indent++
	body()
	w.indent--
}

// Block writes "head {", the body and "}".
func (w *Writer) Block(head string, body func()) { w.Enclose(head, "}", body) }

// Class is Block with a semicolon after the brace.
func (w *Writer) Class(head string, body func()) { w.Enclose(head, "};", body) }

// Enclose writes "head {", the body and the closing text.
func (w *Writer) Enclose(head, closing string, body func()) {
	if head == "" {
		w.Line("{")
	} else {
		w.Line(head, " {")
	}
	w.Indent(body)
	w.Line(closing)
}

// Label writes a line such as "public:" at the level of the enclosing block.
func (w *Writer) Label(label string) {
	w.indent--
	w.Line(label)
	w.indent++
}

// Snippet writes a user's code on lines of its own. The code is not indented
// again, since that would change a raw string in it.
func (w *Writer) Snippet(code string) {
	if code = strings.TrimSpace(code); code != "" {
		w.Line(code)
	}
}

// Namespace writes body inside a namespace such as "::a::b", which may be empty.
func (w *Writer) Namespace(namespace string, body func()) {
	name := strings.Trim(namespace, ": ")
	if name == "" {
		body()
		return
	}
	w.Line("namespace ", name, " {")
	body()
	w.Line("} // namespace ", name)
}

// Section writes body so that only an includer who defines the macro gets it.
// The macro is undefined again.
func (w *Writer) Section(macro string, body func()) {
	w.Line("#ifdef ", macro)
	w.Line("#undef ", macro)
	body()
	w.Line("#endif // ", macro)
}

// Includes gives the lines that include headers: always, or else under the macro of any of the sections.
// A header may have sections of its own, so it must not see the macro.
func Includes(headers, sections []string) string {
	var w Writer
	include := func() {
		for _, header := range headers {
			w.Line(`#include "`, header, `"`)
		}
	}
	if sections == nil {
		include()
	}
	for i := 0; i < len(sections) && headers != nil; i++ {
		w.Section(sections[i], func() {
			include()
			w.Line("#define ", sections[i])
		})
	}
	return w.String()
}
