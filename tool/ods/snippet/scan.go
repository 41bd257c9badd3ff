package snippet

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
		depth, qualified := 0, false
		for rest := code; rest != ""; {
			n, qualifies := 1, false
			switch c := rest[0]; {
			case c <= ' ':
				qualifies = qualified
			case isLetter(c):
				n = wordLen(rest)
				isScope := strings.HasPrefix(strings.TrimLeft(rest[n:], " "), "::")
				if !yield(Name{rest[:n], qualified, isScope, depth}) {
					return
				}
			case c == '$' || isDigit(c):
				n += wordLen(rest[1:])
			case c == '(' || c == '{':
				depth++
			case c == ')' || c == '}':
				depth--
			case c == '.':
				qualifies = true
			case strings.HasPrefix(rest, "::") || strings.HasPrefix(rest, "->"):
				n, qualifies = 2, true
			default:
				n = skipLen(rest)
			}
			rest, qualified = rest[n:], qualifies
		}
	}
}

// LivePlaceholders yields the offset and name of each placeholder in code that is
// outside comments and literals, where the compiler would meet it.
func LivePlaceholders(code string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i, last := 0, strings.LastIndexByte(code, '$'); i <= last; {
			switch rest := code[i:]; {
			case strings.HasPrefix(rest, "$$"):
				i += 2
			case rest[0] == '$':
				name := rest[1 : 1+placeholderLen(rest[1:])]
				if name != "" && !yield(i, name) {
					return
				}
				i += 1 + len(name)
			default:
				i += skipLen(rest)
			}
		}
	}
}

// skipLen measures the comment or literal that s starts with, or else one byte.
func skipLen(s string) int {
	switch {
	case s[0] == '"' || s[0] == '\'':
		return literalLen(s)
	case strings.HasPrefix(s, "//"):
		return lenThrough(s, "\n")
	case strings.HasPrefix(s, "/*"):
		return lenThrough(s, "*/")
	}
	return 1
}

func lenThrough(s, end string) int {
	if i := strings.Index(s[2:], end); i >= 0 {
		return 2 + i + len(end)
	}
	return len(s)
}

// literalLen measures a quoted literal. A quote that its line does not close,
// such as a digit separator, counts as one byte.
func literalLen(s string) int {
	for i := 1; i < len(s) && s[i] != '\n'; i++ {
		switch s[i] {
		case '\\':
			i++
		case s[0]:
			return i + 1
		}
	}
	return 1
}
