// Package cxxsrc reads the C++ that users write, in source files and in the
// snippets of .td files. It splits text into tokens and never decides what they mean.
package cxxsrc

import "strings"

// TokenKind tells tokens apart.
type TokenKind uint8

// The kinds of token.
const (
	End         TokenKind = iota
	Word                  // an identifier or keyword
	Literal               // a number, string or character
	Placeholder           // $name, $0 or $1...
	Punctuation           // "::", "->", "&&", "||", "==", "!=", "$$" or one byte
)

// maxRawDelimiter is the language's limit for the d in R"d(...)d".
const maxRawDelimiter = 16

// A Lexer splits C++ just finely enough to tell code from comments and literals.
type Lexer struct {
	text       string
	Kind       TokenKind
	Token      string // from offset Start to offset End
	Start, End int
	// StartsLine is set on the first token of a logical line, and at the end of the text.
	StartsLine bool
}

// NewLexer returns a lexer that stands before the first token.
func NewLexer(text string) Lexer { return Lexer{text: text} }

// Next moves to the next token, and reports whether there is one.
func (l *Lexer) Next() bool {
	l.StartsLine = l.End == 0
	l.skipSpace()
	l.Start, l.Kind = l.End, Literal
	if l.End == len(l.text) {
		l.Kind, l.Token, l.StartsLine = End, "", true
		return false
	}
	switch rest := l.text[l.End:]; {
	case isDigit(rest[0]):
		l.skipNumber()
	case IsWordByte(rest[0]):
		for l.End < len(l.text) && IsWordByte(l.text[l.End]) {
			l.End++
		}
		if !l.skipRawString() {
			l.Kind = Word
		}
	case rest[0] == '"' || rest[0] == '\'':
		l.skipQuoted(rest[0])
	case rest[0] == '$' && placeholderLen(rest[1:]) > 0:
		l.Kind, l.End = Placeholder, l.End+1+placeholderLen(rest[1:])
	default:
		l.Kind, l.End = Punctuation, l.End+punctuationLen(rest)
	}
	l.Token = l.text[l.Start:l.End]
	return true
}

// IsWordByte reports whether c may stand within an identifier.
func IsWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c >= 0x80 }

func punctuationLen(s string) int {
	switch s[:min(2, len(s))] {
	case "::", "->", "&&", "||", "==", "!=", "$$":
		return 2
	}
	return 1
}

// skipNumber takes in the quotes that separate digits.
func (l *Lexer) skipNumber() {
	for ; l.End < len(l.text); l.End++ {
		c := l.text[l.End]
		isSeparator := c == '\'' && l.End+1 < len(l.text) && IsWordByte(l.text[l.End+1])
		if !IsWordByte(c) && c != '.' && !isSeparator {
			return
		}
	}
}

func (l *Lexer) at(prefix string) bool { return strings.HasPrefix(l.text[l.End:], prefix) }

// skipPast moves beyond the next marker, or to the end of the text.
func (l *Lexer) skipPast(marker string) {
	_, rest, _ := strings.Cut(l.text[l.End:], marker)
	l.End = len(l.text) - len(rest)
}

// skipContinuation skips a backslash that joins two lines.
func (l *Lexer) skipContinuation() bool {
	joined := l.at("\\\n") || l.at("\\\r\n")
	if joined {
		l.skipPast("\n")
	}
	return joined
}

func (l *Lexer) skipSpace() {
	for l.End < len(l.text) {
		switch c := l.text[l.End]; {
		case c <= ' ':
			l.StartsLine = l.StartsLine || c == '\n'
			l.End++
		case c == '/' && l.at("/*"):
			l.End += 2
			l.skipPast("*/")
		case c == '/' && l.at("//"):
			l.skipLineComment()
		case c != '\\' || !l.skipContinuation():
			return
		}
	}
}

func (l *Lexer) skipLineComment() {
	for {
		l.skipPast("\n")
		passed := l.text[:l.End]
		if l.End == len(l.text) || !strings.HasSuffix(passed, "\\\n") && !strings.HasSuffix(passed, "\\\r\n") {
			l.StartsLine = true
			return
		}
	}
}

// skipQuoted stops at the end of the line if the literal is not closed, as an
// apostrophe in disabled text is not.
func (l *Lexer) skipQuoted(quote byte) {
	for l.End++; l.End < len(l.text) && l.text[l.End] != '\n'; {
		switch l.text[l.End] {
		case quote:
			l.End++
			return
		case '\\':
			if !l.skipContinuation() {
				l.End = min(l.End+2, len(l.text))
			}
		default:
			l.End++
		}
	}
}

// skipRawString skips the literal if the word just read is a raw string's prefix.
func (l *Lexer) skipRawString() bool {
	if !l.at(`"`) {
		return false
	}
	switch l.text[l.Start:l.End] {
	case "R", "LR", "uR", "UR", "u8R":
		opening := l.text[l.End+1 : min(len(l.text), l.End+2+maxRawDelimiter)]
		if delimiter, _, found := strings.Cut(opening, "("); found {
			l.skipPast(")" + delimiter + `"`)
			return true
		}
	}
	return false
}
