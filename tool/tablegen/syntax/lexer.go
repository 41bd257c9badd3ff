package syntax

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// source is the lexer's place in one file.
type source struct {
	file       *diag.File
	path       string // as the include directive gave it
	text       string
	offset     int
	conditions []condition // the open #ifdefs, outermost first
	macroCount int         // how many macros were defined when the file was entered
	guard      guard
}

// lexer reads tokens, follows includes and obeys the preprocessor.
type lexer struct {
	source
	preprocessor
	names      *Names
	report     *diag.Report
	errorLimit int

	// The current token.
	tok     token
	pos     diag.Pos
	name    *Name    // of a tIdentifier or tVarName
	literal string   // between the delimiters of a tString or tCodeBlock; the digits of a tBinary
	escaped bool     // the tString has escapes
	integer int64    // of a tInteger or tBinary
	op      Operator // of a tBang

	previousEnd diag.Pos // just after the token before the current one
	truncated   bool     // an unterminated token took the rest of a file
}

// wordBytes marks letters, digits and the underscore.
const wordBytes = "" +
	"................................................wwwwwwwwww......" +
	".wwwwwwwwwwwwwwwwwwwwwwwwww....w.wwwwwwwwwwwwwwwwwwwwwwwwww....." +
	"................................................................" +
	"................................................................"

func isWord(c byte) bool   { return wordBytes[c] == 'w' }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return isWord(c) && !isDigit(c) }

func wordEnd(text string, i int) int {
	for i < len(text) && isWord(text[i]) {
		i++
	}
	return i
}

// lineEnd returns the offset of the line break at or after i, or of the end of the text.
func lineEnd(text string, i int) int {
	if n := strings.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

func (s *source) posAt(offset int) diag.Pos { return s.file.Base + diag.Pos(offset) }

// byteAt returns the byte at offset, or 0 past the end.
func (s *source) byteAt(offset int) byte {
	if offset < len(s.text) {
		return s.text[offset]
	}
	return 0
}

// next moves to the next token.
func (l *lexer) next() {
	l.previousEnd = l.posAt(l.offset)
	l.scan()
	for l.tok == tInclude || l.tok == tEOF && l.leaveFile() {
		if l.tok == tInclude && !l.includeDirective() {
			return
		}
		l.scan()
	}
}

// scan reads one token of the current file.
func (l *lexer) scan() {
	text, i := l.text, l.offset
	atLineStart := i == 0
	for i < len(text) {
		c := text[i]
		switch {
		case c == ' ':
			i++
		case c == '\n':
			i++
			atLineStart = true
		case isLetter(c):
			l.pos = l.posAt(i)
			l.word(i)
			return
		case punctuation[c] != tInvalid:
			l.tok, l.pos, l.offset = punctuation[c], l.posAt(i), i+1
			return
		case c == '/' && l.byteAt(i+1) == '/':
			i = lineEnd(text, i)
		case c == '/' && l.byteAt(i+1) == '*':
			i = l.blockCommentEnd(i)
		case c == '\t' || c == '\f':
			i++
		case c == '#' && atLineStart && l.directiveAt(i) != "":
			i = l.directive(i)
		default:
			l.pos = l.posAt(i)
			l.otherToken(i)
			return
		}
	}
	l.tok, l.pos, l.offset = tEOF, l.posAt(i), i
}

func (l *lexer) word(start int) {
	l.offset = wordEnd(l.text, start+1)
	l.name = l.names.Intern(l.text[start:l.offset])
	l.tok = l.name.keyword
}

// otherToken reads a token that is neither a word nor simple punctuation.
func (l *lexer) otherToken(start int) {
	l.offset = start + 1
	switch c, following := l.text[start], l.byteAt(start+1); {
	case c == '"':
		l.stringLiteral(start)
	case c == '[' && following == '{':
		l.codeBlock(start)
	case c == '[':
		l.tok = tLeftBracket
	case c == '#':
		l.tok = tPaste
	case c == '$' && isLetter(following):
		l.word(start + 1)
		l.tok = tVarName
	case c == '$':
		l.invalid(start, "expected a name after '$'")
	case c == '!':
		l.bangOperator(start)
	case isDigit(c), (c == '-' || c == '+') && isDigit(following):
		l.number(start)
	case c == '-':
		l.tok = tMinus
	case c == '+':
		l.tok = tPlus
	case strings.HasPrefix(l.text[start:], "..."):
		l.tok, l.offset = tEllipsis, start+3
	case c == '.':
		l.tok = tDot
	default:
		l.unexpectedCharacter(start)
	}
}

func (l *lexer) gaveUp() bool { return l.report.ErrorCount() >= l.errorLimit }

func (l *lexer) invalid(offset int, format string, args ...any) {
	l.tok = tInvalid
	if !l.gaveUp() {
		l.report.Errorf(l.posAt(offset), format, args...)
	}
}

func (l *lexer) unexpectedCharacter(start int) {
	r, size := utf8.DecodeRuneInString(l.text[start:])
	// The rest of the line is rarely TableGen, and one error is enough for it.
	l.offset = lineEnd(l.text, start)
	if r == utf8.RuneError && size == 1 {
		l.invalid(start, "unexpected byte 0x%02X", l.text[start])
	} else {
		l.invalid(start, "unexpected character %q", r)
	}
}

// blockCommentEnd returns the offset after the comment at start. Comments nest.
func (l *lexer) blockCommentEnd(start int) int {
	depth := 0
	for i := start; i+1 < len(l.text); i++ {
		switch l.text[i : i+2] {
		case "/*":
			depth++
			i++
		case "*/":
			i++
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	l.invalid(start, "unterminated comment")
	l.truncated = true
	return len(l.text)
}

func (l *lexer) stringLiteral(start int) {
	text := l.text
	l.tok, l.escaped = tString, false
	i := start + 1
	for ; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '"':
			l.literal, l.offset = text[start+1:i], i+1
			return
		case '\\':
			l.escaped = true
			if c := l.byteAt(i + 1); unescape(c) != "" {
				i++
			} else if c != '\n' {
				l.invalid(i, `invalid escape; a string may use \\, \', \", \t and \n`)
			}
		}
	}
	l.offset = i
	l.invalid(start, "unterminated string; use [{ }] for text of several lines")
}

// unescape returns what c means after a backslash, or "".
func unescape(c byte) string {
	if i := strings.IndexByte(`\'"tn`, c); i >= 0 {
		return "\\'\"\t\n"[i : i+1]
	}
	return ""
}

// stringText returns the value of the current tString.
func (l *lexer) stringText() string {
	if !l.escaped {
		return l.literal
	}
	var text strings.Builder
	for run := range l.stringRuns {
		text.WriteString(run)
	}
	return text.String()
}

// stringRuns yields the value of the current tString in pieces, each with the
// position that it comes from: the text between escapes, and the escapes.
func (l *lexer) stringRuns(yield func(string, diag.Pos) bool) {
	rest, pos := l.literal, l.pos+1
	for rest != "" {
		run, _, _ := strings.Cut(rest, `\`)
		width := len(run)
		if width == 0 {
			run, width = unescape(rest[1]), 2
		}
		if !yield(run, pos) {
			return
		}
		rest, pos = rest[width:], pos+diag.Pos(width)
	}
}

func (l *lexer) codeBlock(start int) {
	body, _, closed := strings.Cut(l.text[start+2:], "}]")
	if !closed {
		l.invalid(start, "unterminated code block; expected '}]'")
		l.offset, l.truncated = len(l.text), true
		return
	}
	l.tok, l.literal, l.offset = tCodeBlock, body, start+len(body)+4
}

func (l *lexer) bangOperator(start int) {
	l.offset = wordEnd(l.text, start+1)
	text := l.text[start:l.offset]
	op, ok := lookupOperator(text)
	if !ok {
		l.invalid(start, "unknown operator '%s'%s", text, diag.DidYouMean(text, operatorNames()))
		return
	}
	l.tok, l.op = tBang, op
}

// number reads an integer, or an identifier that starts with digits.
func (l *lexer) number(start int) {
	digitsEnd := func(i int, digits string) int {
		for i < len(l.text) && strings.IndexByte(digits, l.text[i]) >= 0 {
			i++
		}
		return i
	}
	l.tok = tInteger
	base, first := 10, start
	end := digitsEnd(start+1, "0123456789")
	if end == start+1 && l.text[start] == '0' {
		if hex := digitsEnd(end+1, "0123456789abcdefABCDEF"); l.byteAt(end) == 'x' && hex > end+1 {
			base, first, end = 16, end+1, hex
		} else if bin := digitsEnd(end+1, "01"); l.byteAt(end) == 'b' && bin > end+1 {
			l.tok, base, first, end = tBinary, 2, end+1, bin
		}
	}
	if base == 10 && isDigit(l.text[start]) && isLetter(l.byteAt(end)) {
		l.word(start)
		return
	}
	l.literal, l.offset = l.text[first:end], end

	var err error
	if l.text[start] == '-' {
		l.integer, err = strconv.ParseInt(l.literal, base, 64)
	} else {
		var unsigned uint64
		unsigned, err = strconv.ParseUint(strings.TrimPrefix(l.literal, "+"), base, 64)
		l.integer = int64(unsigned)
	}
	if errors.Is(err, strconv.ErrRange) {
		l.invalid(start, "this number does not fit in 64 bits")
	}
}

// describe names the current token for a message.
func (l *lexer) describe() string {
	switch l.tok {
	case tEOF:
		return "the end of the file"
	case tString:
		return "a string"
	case tCodeBlock:
		return "a code block"
	}
	return "'" + l.text[l.pos-l.file.Base:l.offset] + "'"
}
