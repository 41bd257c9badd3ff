package cxx

import "strings"

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	identifier
	other
)

// maxRawDelimiter is the language's limit for the d in R"d(...)d".
const maxRawDelimiter = 16

// lexer splits C++ just finely enough to tell code from comments and literals.
type lexer struct {
	text       string
	kind       tokenKind
	token      string // text[start:end]
	start, end int
	// startsLine is set on the first token of a logical line, and at the end of the file.
	startsLine bool
}

func newLexer(text string) lexer { return lexer{text: text} }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c >= 0x80
}

func (l *lexer) next() {
	l.startsLine = l.end == 0
	l.skipSpace()
	l.start, l.kind = l.end, other
	if l.end == len(l.text) {
		l.kind, l.token, l.startsLine = endOfFile, "", true
		return
	}
	switch c := l.text[l.end]; {
	case isDigit(c):
		// Quotes in a number separate its digits.
		for l.end < len(l.text) && (isWordByte(l.text[l.end]) || l.text[l.end] == '\'') {
			l.end++
		}
	case isWordByte(c):
		for l.end < len(l.text) && isWordByte(l.text[l.end]) {
			l.end++
		}
		if !l.skipRawString() {
			l.kind = identifier
		}
	case c == '"' || c == '\'':
		l.skipQuoted(c)
	case l.at("::"):
		l.end += 2
	default:
		l.end++
	}
	l.token = l.text[l.start:l.end]
}

func (l *lexer) at(prefix string) bool { return strings.HasPrefix(l.text[l.end:], prefix) }

// skipPast moves beyond the next marker, or to the end of the text.
func (l *lexer) skipPast(marker string) {
	_, rest, _ := strings.Cut(l.text[l.end:], marker)
	l.end = len(l.text) - len(rest)
}

// skipContinuation skips a backslash that joins two lines.
func (l *lexer) skipContinuation() bool {
	joined := l.at("\\\n") || l.at("\\\r\n")
	if joined {
		l.skipPast("\n")
	}
	return joined
}

func (l *lexer) skipSpace() {
	for l.end < len(l.text) {
		switch c := l.text[l.end]; {
		case c <= ' ':
			l.startsLine = l.startsLine || c == '\n'
			l.end++
		case c == '/' && l.at("/*"):
			l.end += 2
			l.skipPast("*/")
		case c == '/' && l.at("//"):
			l.skipLineComment()
		case c != '\\' || !l.skipContinuation():
			return
		}
	}
}

func (l *lexer) skipLineComment() {
	for {
		l.skipPast("\n")
		passed := l.text[:l.end]
		if l.end == len(l.text) || !strings.HasSuffix(passed, "\\\n") && !strings.HasSuffix(passed, "\\\r\n") {
			l.startsLine = true
			return
		}
	}
}

// skipQuoted stops at the end of the line if the literal is not closed, as an
// apostrophe in disabled text is not.
func (l *lexer) skipQuoted(quote byte) {
	for l.end++; l.end < len(l.text) && l.text[l.end] != '\n'; {
		switch l.text[l.end] {
		case quote:
			l.end++
			return
		case '\\':
			if !l.skipContinuation() {
				l.end = min(l.end+2, len(l.text))
			}
		default:
			l.end++
		}
	}
}

// skipRawString skips the literal if the word just read is a raw string's prefix.
func (l *lexer) skipRawString() bool {
	if !l.at(`"`) {
		return false
	}
	switch l.text[l.start:l.end] {
	case "R", "LR", "uR", "UR", "u8R":
		opening := l.text[l.end+1 : min(len(l.text), l.end+2+maxRawDelimiter)]
		if delimiter, _, found := strings.Cut(opening, "("); found {
			l.skipPast(")" + delimiter + `"`)
			return true
		}
	}
	return false
}
