package cxx

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// Emitters move and join text freely, so no line number is known until the end. Code
// puts marks around a user's C++, and a LineWriter turns them into #line directives or comments.
const (
	mark = "\x00"
	// After startMark come the file, the record, the line and the column, each with a mark after it.
	startMark = mark + "\x01"
	endMark   = mark + "\x02"
)

// maxColumn bounds the spaces that put a snippet in the column that it has in its file.
const maxColumn = 160

// Code gives a user's snippet, to stand in generated code, but not in a string or a comment.
func Code(s cxxsrc.Snippet) string {
	if len(s.Origins) == 0 || s.IsEmpty() {
		if mayQuoteMarked(s.Text) {
			return Unmarked(s.Text) // a placeholder in a comment or a string may have been filled with other code
		}
		return s.Text
	}
	var code strings.Builder
	code.Grow(len(s.Text) + len(s.Origins)*(len(s.Origins[0].File.Name)+64))
	code.WriteString(Unmarked(s.Text[:s.Origins[0].Offset]))
	for i, origin := range s.Origins {
		end := len(s.Text)
		if i+1 < len(s.Origins) {
			end = s.Origins[i+1].Offset
		}
		at := origin.File.Position(origin.Pos)
		code.WriteString(startMark)
		for _, field := range [...]string{at.File, origin.Record, strconv.Itoa(at.Line), strconv.Itoa(at.Column)} {
			code.WriteString(field)
			code.WriteString(mark)
		}
		code.WriteString(Unmarked(s.Text[origin.Offset:end]))
		code.WriteString(endMark)
	}
	return code.String()
}

// mayQuoteMarked reports whether a comment or a string may start before a snippet in text.
func mayQuoteMarked(text string) bool {
	for {
		before, rest, found := strings.Cut(text, startMark)
		if !found || strings.ContainsAny(before, `/"`) {
			return found
		}
		_, text, _ = strings.Cut(rest, endMark)
	}
}

// A marked is what Code has put between a startMark and an endMark.
type marked struct{ file, record, line, column, code []byte }

// cutMarked splits text around the first snippet in it.
func cutMarked(text []byte) (before []byte, m marked, after []byte, found bool) {
	if before, after, found = bytes.Cut(text, []byte(startMark)); found {
		for _, field := range [...]*[]byte{&m.file, &m.record, &m.line, &m.column} {
			*field, after, _ = bytes.Cut(after, []byte(mark))
		}
		m.code, after, _ = bytes.Cut(after, []byte(endMark))
	}
	return before, m, after, found
}

// Unmarked drops what Code has added. Two snippets are the same C++ if this is equal.
func Unmarked(code string) string {
	if !strings.Contains(code, mark) {
		return code
	}
	return string(unmarked([]byte(code)))
}

// Unmarked is the function of that name on the text so far. Without marks it makes no copy.
func (w *Writer) Unmarked() []byte {
	if !bytes.Contains(w.Bytes(), []byte(mark)) {
		return w.Bytes()
	}
	return unmarked(w.Bytes())
}

func unmarked(text []byte) []byte {
	plain := make([]byte, 0, len(text))
	for len(text) > 0 {
		before, m, after, _ := cutMarked(text)
		plain, text = append(append(plain, before...), m.code...), after
	}
	return plain
}

// A LineWriter passes an output on, and says where each snippet in it comes from.
// A piece must not end within the text that Code gave.
type LineWriter struct {
	To io.Writer
	// Output is the output's relative path. If it is set, a snippet whose file has a relative path
	// too stands between #line directives. Any other gets a comment on each line, which shows in a compiler's message.
	Output string
	// ByRecord has the comments name the record in place of the line. The text
	// then stays the same when lines are added above, and includers are not rebuilt.
	ByRecord bool

	lines int // that have been passed on
	piece []byte
}

func (w *LineWriter) Write(text []byte) (int, error) {
	before, m, rest, found := cutMarked(text)
	if !found {
		w.count(text)
		return w.To.Write(text)
	}
	w.piece = slices.Grow(w.piece[:0], len(text)+len(text)/8)
	for ; found; before, m, rest, found = cutMarked(rest) {
		w.add(before)
		if file := string(m.file); w.Output != "" && IsRelative(file) {
			w.addWithDirectives(m, file)
			rest = bytes.TrimPrefix(rest, []byte("\n"))
		} else {
			w.addWithComments(m, file, bytes.HasPrefix(rest, []byte("\n")))
		}
	}
	w.add(before)
	_, err := w.To.Write(w.piece)
	return len(text), err
}

// IsRelative is stricter than the opposite of filepath.IsAbs, to which Windows' /a and C:a are not absolute.
func IsRelative(path string) bool {
	return filepath.VolumeName(path) == "" && !strings.HasPrefix(filepath.ToSlash(path), "/")
}

func (w *LineWriter) count(text []byte) {
	if w.Output != "" {
		w.lines += bytes.Count(text, []byte("\n"))
	}
}

func (w *LineWriter) add(text []byte) {
	w.piece = append(w.piece, text...)
	w.count(text)
}

func (w *LineWriter) addWithDirectives(m marked, file string) {
	w.breakLine()
	w.directive(string(m.line), filepath.Clean(file))
	if column, _ := strconv.Atoi(string(m.column)); 0 < column && column <= maxColumn {
		w.add(bytes.Repeat([]byte(" "), column-1))
	}
	w.add(m.code)
	w.breakLine()
	w.directive(strconv.Itoa(w.lines+2), w.Output)
}

func (w *LineWriter) directive(line, file string) {
	w.add([]byte("#line " + line + " " + Quote(filepath.ToSlash(file)) + "\n"))
}

// addWithComments writes block comments, since generated code may follow on the
// line, and the text of the user's own comment may matter, as "// fallthrough" does to g++.
func (w *LineWriter) addWithComments(m marked, file string, endsLine bool) {
	code := string(m.code)
	ownLines := cxxsrc.MayNeedOwnLines(code)
	if ownLines {
		w.breakLine()
	}
	file, record := inComment(filepath.Base(file)), inComment(string(m.record))
	line, _ := strconv.Atoi(string(m.line))
	done := 0
	for end := range cxxsrc.LineEnds(code) {
		w.add(m.code[done:end])
		w.piece = append(append(append(w.piece, " /* "...), file...), ':')
		if line += strings.Count(code[done:end], "\n"); w.ByRecord {
			w.piece = append(w.piece, record...)
		} else {
			w.piece = strconv.AppendInt(w.piece, int64(line), 10)
		}
		w.piece, done = append(w.piece, " */"...), end
	}
	w.add(m.code[done:])
	if ownLines && !endsLine {
		w.breakLine()
	}
}

// inComment replaces what could end a comment or draw a warning in one, or end a literal in disabled text.
func inComment(name string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c < ' ', c > '~', c == '*', c == '?', c == '\\', c == '"', c == '\'':
			return '_'
		}
		return c
	}, name)
}

func (w *LineWriter) breakLine() {
	if w.piece = bytes.TrimRight(w.piece, " "); !bytes.HasSuffix(w.piece, []byte("\n")) {
		w.add([]byte("\n"))
	}
}
