package format

import (
	"fmt"
	"strings"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenPunctuation
	tokenWord
	tokenLiteral
	tokenVariable
	tokenString
)

// A lexer keeps its current token in its fields.
type lexer struct {
	source string
	next   int // offset after the current token
	kind   tokenKind
	start  int
	text   string // without quotes or the dollar sign
	err    *Error // the first error; it ends the input
}

func (l *lexer) failAt(offset int, format string, args ...any) {
	if l.err == nil {
		l.err = &Error{offset, fmt.Sprintf(format, args...)}
	}
	l.kind, l.next = tokenEnd, len(l.source)
}

func (l *lexer) advance() {
	rest := strings.TrimLeft(l.source[l.next:], " \t\r\n\x00")
	l.start = len(l.source) - len(rest)
	take := func(kind tokenKind, text string, length int) {
		l.kind, l.text, l.next = kind, text, l.start+length
	}
	if rest == "" {
		take(tokenEnd, "", 0)
		return
	}
	switch c := rest[0]; {
	case strings.IndexByte("^:,<>?()|", c) >= 0:
		take(tokenPunctuation, rest[:1], 1)
	case isLetter(c):
		n := nameLen(rest, "-")
		take(tokenWord, rest[:n], n)
	case c == '$':
		if len(rest) == 1 || !isLetter(rest[1]) {
			l.failAt(l.start, "expected a variable name after '$'")
			return
		}
		n := 1 + nameLen(rest[1:], "")
		take(tokenVariable, rest[1:n], n)
	case c == '`':
		text, _, closed := strings.Cut(rest[1:], "`")
		if !closed {
			l.failAt(l.start, "unterminated literal: expected a closing '`'")
			return
		}
		take(tokenLiteral, text, len(text)+2)
	case c == '"':
		text, n := unquote(rest)
		if n == 0 {
			l.failAt(l.start, "unterminated string")
			return
		}
		take(tokenString, text, n)
	default:
		l.failAt(l.start, "unexpected character %q in the format; a literal goes between backquotes", []rune(rest)[0])
	}
}

// unquote reads the string at the start of s. Only \" and \\ are escapes of the
// format; others belong to the C++ inside. The length is 0 with no closing quote.
func unquote(s string) (text string, length int) {
	var out strings.Builder
	for i := 1; i < len(s); i++ {
		if s[i] == '"' {
			return out.String(), i + 1
		}
		if s[i] == '\\' && i+1 < len(s) && (s[i+1] == '"' || s[i+1] == '\\') {
			i++
		}
		out.WriteByte(s[i])
	}
	return "", 0
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func nameLen(s, extra string) int {
	n := 0
	for n < len(s) && (isLetter(s[n]) || '0' <= s[n] && s[n] <= '9' || strings.IndexByte(extra, s[n]) >= 0) {
		n++
	}
	return n
}
