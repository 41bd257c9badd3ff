package format

import "strings"

// IsKeyword reports whether MLIR's parser reads text as one bare keyword.
func IsKeyword(text string) bool {
	return text != "" && isLetter(text[0]) && nameLen(text, "$.") == len(text)
}

// PunctuationName gives the name by which AsmParser knows a literal: "Comma"
// for parseComma and parseOptionalComma. It is "" for anything else.
func PunctuationName(text string) string {
	switch text {
	case "->":
		return "Arrow"
	case "...":
		return "Ellipsis"
	}
	names := [...]string{
		"Colon", "Comma", "Equal", "Less", "Greater", "LBrace", "RBrace", "LParen", "RParen",
		"LSquare", "RSquare", "Question", "Plus", "Minus", "Star",
	}
	if i := strings.Index(":,=<>{}()[]?+-*", text); i >= 0 && len(text) == 1 {
		return names[i]
	}
	return ""
}

// Spacing decides where a printer puts spaces. It follows the elements in the
// order of the format, whichever of them turn out to be printed. The zero value
// is the state after an op's name.
type Spacing struct {
	// Tight is set where the previous element asks for no space after it.
	Tight            bool
	AfterPunctuation bool
}

// Literal moves past a literal and reports whether a space goes before it.
func (s *Spacing) Literal(text string) bool {
	hugging := "<>(){}[],"
	if s.AfterPunctuation {
		hugging = ">)}],"
	}
	isOneOf := func(set string) bool { return len(text) == 1 && strings.Contains(set, text) }
	space := !s.Tight && !isOneOf(hugging)
	s.Tight, s.AfterPunctuation = isOneOf("<({["), !isLetter(text[0])
	return space
}

// Whitespace moves past the whitespace element ` ` or the empty one.
func (s *Spacing) Whitespace(text string) {
	s.Tight, s.AfterPunctuation = true, text == ""
}

// Value moves past a variable or directive and reports whether a space goes
// before it.
func (s *Spacing) Value() bool {
	space := !s.Tight || !s.AfterPunctuation
	*s = Spacing{}
	return space
}
