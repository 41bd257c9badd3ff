package cxxsrc

import (
	"iter"
	"strings"
)

// A Name is one use of an identifier or keyword in C++ text.
type Name struct {
	Text string
	// Qualified is set after "::", "." or "->", where the enclosing scope
	// plays no part in looking the name up.
	Qualified bool
	// IsScope is set before "::".
	IsScope bool
	// Depth counts the parentheses and braces around the name.
	Depth int
}

// Names yields the names in code, outside comments, literals and placeholders.
func Names(code string) iter.Seq[Name] {
	return func(yield func(Name) bool) {
		l, depth, previous := NewLexer(code), 0, ""
		for l.Next(); l.Kind != End; {
			kind, token := l.Kind, l.Token
			switch l.Next(); {
			case kind == Word:
				if !yield(Name{token, previous == "::" || previous == "." || previous == "->", l.Token == "::", depth}) {
					return
				}
			case token == "(" || token == "{":
				depth++
			case token == ")" || token == "}":
				depth--
			}
			previous = token
		}
	}
}

// LivePlaceholders yields the offset and name of each placeholder in code that is
// outside comments and literals, where the compiler would meet it.
func LivePlaceholders(code string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		l := NewLexer(code)
		for last := strings.LastIndexByte(code, '$'); l.End <= last && l.Next(); {
			if l.Kind == Placeholder && !yield(l.Start, l.Token[1:]) {
				return
			}
		}
	}
}
