package cxxsrc

import (
	"iter"
	"strings"
)

// Expand replaces placeholders. Bindings alternate a name without its dollar
// sign ("_self", "0") and its text. "$$" gives "$"; a placeholder with no
// binding stays as it is.
func Expand(code string, bindings ...string) string {
	return ExpandFunc(code, func(name string) (string, bool) {
		for i := 0; i+1 < len(bindings); i += 2 {
			if bindings[i] == name {
				return bindings[i+1], true
			}
		}
		return "", false
	})
}

// ExpandFunc is Expand with the bindings given by a function. A pack such as
// "$1..." is looked up with its dots.
func ExpandFunc(code string, lookup func(name string) (string, bool)) string {
	if !strings.Contains(code, "$") {
		return code
	}
	var out strings.Builder
	out.Grow(len(code) + 32)
	for {
		before, rest, found := strings.Cut(code, "$")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		name := rest[:placeholderLen(rest)]
		code = rest[len(name):]
		if name == "" {
			out.WriteByte('$')
			code = strings.TrimPrefix(code, "$")
		} else if text, ok := lookup(name); ok {
			out.WriteString(text)
		} else {
			out.WriteByte('$')
			out.WriteString(name)
		}
	}
}

// Placeholders lists the placeholders in code, in order and with repeats.
func Placeholders(code string) []string {
	var names []string
	ExpandFunc(code, func(name string) (string, bool) {
		names = append(names, name)
		return "", true
	})
	return names
}

// PlaceholderOffsets is Placeholders with the offset of each dollar sign.
func PlaceholderOffsets(code string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i < len(code); i++ {
			if code[i] != '$' {
				continue
			}
			rest := code[i+1:]
			if strings.HasPrefix(rest, "$") {
				i++
			} else if n := placeholderLen(rest); n > 0 && !yield(i, rest[:n]) {
				return
			}
		}
	}
}

func placeholderLen(s string) int {
	n := 0
	for n < len(s) && isDigit(s[n]) {
		n++
	}
	switch {
	case n == 0:
		return wordLen(s)
	case strings.HasPrefix(s[n:], "..."):
		return n + len("...")
	}
	return n
}
