package cxxsrc

import "strings"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func wordLen(s string) int {
	n := 0
	for n < len(s) && (isLetter(s[n]) || isDigit(s[n])) {
		n++
	}
	return n
}

// IsIdentifier reports whether name has the form of a C++ identifier.
func IsIdentifier(name string) bool {
	return name != "" && isLetter(name[0]) && wordLen(name) == len(name)
}

// IsKeyword reports whether C++ reserves name.
func IsKeyword(name string) bool {
	switch name {
	case "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool", "break",
		"case", "catch", "char", "char8_t", "char16_t", "char32_t", "class", "co_await", "co_return",
		"co_yield", "compl", "concept", "const", "const_cast", "consteval", "constexpr", "constinit",
		"continue", "decltype", "default", "delete", "do", "double", "dynamic_cast", "else", "enum",
		"explicit", "export", "extern", "false", "float", "for", "friend", "goto", "if", "inline",
		"int", "long", "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr",
		"operator", "or", "or_eq", "private", "protected", "public", "register", "reinterpret_cast",
		"requires", "return", "short", "signed", "sizeof", "static", "static_assert", "static_cast",
		"struct", "switch", "template", "this", "thread_local", "throw", "true", "try", "typedef",
		"typeid", "typename", "union", "unsigned", "using", "virtual", "void", "volatile", "wchar_t",
		"while", "xor", "xor_eq":
		return true
	}
	return false
}

// UpperCamel turns snake_case into UpperCamelCase as MLIR's accessors do: an
// underscore goes only if a lower-case letter follows it.
func UpperCamel(name string) string {
	return camel(name, true)
}

// LowerCamel is UpperCamel with the first letter left alone.
func LowerCamel(name string) string {
	return camel(name, false)
}

func camel(name string, capitalize bool) string {
	isLower := func(i int) bool { return i < len(name) && 'a' <= name[i] && name[i] <= 'z' }
	var out strings.Builder
	out.Grow(len(name))
	for i := 0; i < len(name); i++ {
		switch {
		case i == 0 && capitalize && isLower(0):
			out.WriteByte(name[0] &^ 0x20)
		case i > 0 && name[i] == '_' && isLower(i+1):
			i++
			out.WriteByte(name[i] &^ 0x20)
		default:
			out.WriteByte(name[i])
		}
	}
	return out.String()
}
