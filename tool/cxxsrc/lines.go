package cxxsrc

import (
	"iter"
	"strings"
)

// LineEnds yields the offset after the last token of each line, where a block comment
// surely changes nothing. It leaves out directives, some of which take a comment as text.
func LineEnds(code string) iter.Seq[int] {
	return func(yield func(int) bool) {
		l, doubt, inDirective := NewLexer(code), firstDoubt(code), false
		for l.Next(); l.Kind != End && l.End < doubt; {
			if l.StartsLine {
				inDirective = l.Token == "#" || strings.HasPrefix(code[l.Start:], "%:")
			}
			end := l.End
			isLast := !l.Next() || strings.Contains(code[end:l.Start], "\n")
			if isLast && !inDirective && !yield(end) {
				return
			}
		}
	}
}

// LineStarts yields the offset of the first token of each line that a directive surely may
// stand before. It leaves out lines within parentheses, which could be a macro's arguments.
func LineStarts(code string) iter.Seq[int] {
	return func(yield func(int) bool) {
		l, doubt, depth, afterName := NewLexer(code), firstDoubt(code), 0, false
		for ; l.Next() && l.Start < doubt; afterName = l.Kind == Word {
			inCall := depth > 0 || afterName && l.Token == "("
			if l.StartsLine && !inCall && !yield(l.Start) {
				return
			}
			switch l.Token {
			case "(":
				depth++
			case ")":
				depth--
			}
		}
	}
}

// firstDoubt is the offset from which a compiler may split code otherwise than a Lexer,
// or one beyond the end. Trigraphs depend on flags, and a backslash can join two halves of a token.
func firstDoubt(code string) int {
	for i := range len(code) {
		switch rest := code[i+1:]; code[i] {
		case '?':
			if strings.HasPrefix(rest, "?/") || strings.HasPrefix(rest, "?=") || strings.HasPrefix(rest, "?'") {
				return i
			}
		case '\r':
			if !strings.HasPrefix(rest, "\n") {
				return i
			}
		case '\\':
			next := strings.TrimLeft(rest, " \t\f\v\r")
			endsLine := next == "" || next[0] == '\n'
			isPlain := i > 0 && code[i-1] <= ' ' && (strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n"))
			if endsLine && !isPlain {
				return i
			}
		}
	}
	return len(code) + 1
}

// MayNeedOwnLines reports whether code may hold a directive or a line comment.
func MayNeedOwnLines(code string) bool {
	return strings.ContainsAny(code, `#\`) || strings.Contains(code, "//") || strings.Contains(code, "%:") || strings.Contains(code, "??")
}
