package cxx

import (
	"fmt"
	"strings"
)

// Quote returns a string literal whose value is exactly text.
func Quote(text string) string { return quote(text, false) }

// QuoteEscaped is Quote for text that mlir-tblgen pastes between quotes as it
// is, and which people therefore escape by hand: a valid C++ escape keeps its
// meaning, and everything else is literal.
func QuoteEscaped(text string) string { return quote(text, true) }

func quote(text string, keepEscapes bool) string {
	out := append(make([]byte, 0, len(text)+2), '"')
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && keepEscapes && startsEscape(text[i+1:]):
			i++
			out = append(out, c, text[i])
		case c == '\\' || c == '"' || c == '?' && i > 0 && text[i-1] == '?': // "??" may start a trigraph
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ' || c > '~':
			out = fmt.Appendf(out, `\%03o`, c)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

// startsEscape reports whether a backslash before s makes a valid escape.
func startsEscape(s string) bool {
	if s == "" {
		return false
	}
	digits := len(s) - 1 - len(strings.TrimLeft(s[1:], "0123456789abcdefABCDEF"))
	switch s[0] {
	case 'x':
		return digits == 1 || digits == 2
	case 'u':
		return digits >= 4
	case 'U':
		return digits >= 8
	}
	return strings.IndexByte(`'"?\abfnrtv01234567`, s[0]) >= 0
}

// Doc writes a summary as a doc comment. Descriptions get none, so that an edit to one recompiles nothing.
func (w *Writer) Doc(text string) {
	text = strings.TrimRight(text, " \t\r\n")
	indented := len(text) - len(strings.TrimLeft(text, " \t\r\n"))
	text = text[strings.LastIndexAny(text[:indented], "\r\n")+1:]
	margin := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	for line := range strings.Lines(text) {
		line = strings.TrimRight(strings.TrimPrefix(line, margin), " \t\r\n\f\v")
		switch line = strings.ReplaceAll(line, "\r", " "); {
		case line == "":
			w.Line("///")
		case strings.HasSuffix(line, `\`) || strings.HasSuffix(line, "??/"):
			w.Line("/// ", line, " //") // or the comment would swallow the next line
		default:
			w.Line("/// ", line)
		}
	}
}

// Declare joins a type and a name, as in "int x" and "int *x".
func Declare(cppType, name string) string {
	if strings.HasSuffix(cppType, "*") || strings.HasSuffix(cppType, "&") {
		return cppType + name
	}
	return cppType + " " + name
}
