package cxx

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// Emitters move and join text freely, so no line number is known until the end. Code
// puts marks around a user's C++, and a LineWriter turns them into #line directives.
const (
	mark = "\x00"
	// After startMark come the file, the record with its field, the line and the column, each with a mark after it.
	startMark = mark + "\x01"
	endMark   = mark + "\x02"
)

// maxColumn bounds the spaces that put a snippet in the column that it has in its file.
const maxColumn = 160

// Code gives a user's snippet, to stand in generated code, but not in a string or a comment.
func Code(s cxxsrc.Snippet) string {
	if len(s.Origins) == 0 || s.IsEmpty() {
		if strings.Contains(s.Text, "//") {
			return Unmarked(s.Text) // a placeholder in a comment may have been filled with other code
		}
		return s.Text
	}
	var code strings.Builder
	code.WriteString(Unmarked(s.Text[:s.Origins[0].Offset]))
	for i, origin := range s.Origins {
		end := len(s.Text)
		if i+1 < len(s.Origins) {
			end = s.Origins[i+1].Offset
		}
		at := origin.File.Position(origin.Pos)
		code.WriteString(startMark)
		for _, field := range [...]string{at.File, origin.Record + "." + origin.Field, strconv.Itoa(at.Line), strconv.Itoa(at.Column)} {
			code.WriteString(field)
			code.WriteString(mark)
		}
		code.WriteString(Unmarked(s.Text[origin.Offset:end]))
		code.WriteString(endMark)
	}
	return code.String()
}

// Unmarked drops what Code has added. Two snippets are the same C++ if this is equal.
func Unmarked(code string) string {
	if !strings.Contains(code, mark) {
		return code
	}
	var plain strings.Builder
	_, _ = (&LineWriter{To: &plain}).Write([]byte(code))
	return plain.String()
}

// Unmarked is the function of that name on the text so far. Without marks it makes no copy.
func (w *Writer) Unmarked() []byte {
	if !bytes.Contains(w.Bytes(), []byte(mark)) {
		return w.Bytes()
	}
	return []byte(Unmarked(w.String()))
}

// A LineWriter passes an output on, with directives for the marks in it. A piece must
// not end within the text that Code gave.
type LineWriter struct {
	To io.Writer
	// Output is what the directives call the output. If it is empty there are none.
	Output string
	// Source gives their name for a .td file.
	Source func(path string) string
	// ByField counts lines from the start of each snippet, which it names. The text
	// then stays the same when lines are added above, and includers are not rebuilt.
	ByField bool

	lines int // that have been passed on
	piece []byte
}

func (w *LineWriter) Write(text []byte) (int, error) {
	piece, rest := text, text
	if bytes.Contains(text, []byte(mark)) {
		w.piece = slices.Grow(w.piece[:0], len(text)+len(text)/8)
		for len(rest) > 0 {
			var before []byte
			before, rest, _ = bytes.Cut(rest, []byte(mark))
			w.add(before)
			rest = w.resolve(rest)
		}
		piece = w.piece
	} else {
		w.lines += bytes.Count(text, []byte("\n"))
	}
	_, err := w.To.Write(piece)
	return len(text), err
}

func (w *LineWriter) add(text []byte) {
	w.piece = append(w.piece, text...)
	w.lines += bytes.Count(text, []byte("\n"))
}

// resolve reads what follows a mark, and returns the rest.
func (w *LineWriter) resolve(text []byte) []byte {
	if rest, isEnd := bytes.CutPrefix(text, []byte(endMark[len(mark):])); isEnd {
		if w.Output == "" {
			return rest
		}
		w.breakLine()
		w.directive(strconv.Itoa(w.lines+2), w.Output)
		return bytes.TrimPrefix(rest, []byte("\n"))
	}
	text, isStart := bytes.CutPrefix(text, []byte(startMark[len(mark):]))
	if !isStart {
		return text
	}
	fields := bytes.SplitN(text, []byte(mark), 5)
	if len(fields) < 5 {
		return text
	}
	if w.Output != "" {
		w.breakLine()
		if file := w.Source(string(fields[0])); w.ByField {
			w.directive("1", file+" ("+string(fields[1])+")")
		} else {
			w.directive(string(fields[2]), file)
			if column, _ := strconv.Atoi(string(fields[3])); 0 < column && column <= maxColumn {
				w.add(bytes.Repeat([]byte(" "), column-1))
			}
		}
	}
	return fields[4]
}

func (w *LineWriter) breakLine() {
	if w.piece = bytes.TrimRight(w.piece, " "); !bytes.HasSuffix(w.piece, []byte("\n")) {
		w.add([]byte("\n"))
	}
}

func (w *LineWriter) directive(line, file string) {
	w.add([]byte("#line " + line + " " + Quote(file) + "\n"))
}
