package cxxsrc

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// A Snippet is C++ from a .td file, with the places that it comes from.
type Snippet struct {
	Text string
	// Origins are in the order of their offsets, each of which is between two tokens.
	// Text from MLIR's own files, and from the generator, has none.
	Origins []Origin
}

// An Origin is where the text from Offset on is written.
type Origin struct {
	Offset int
	File   *diag.File
	Pos    diag.Pos
	Record string
}

// Plain makes a snippet of text that no user wrote.
func Plain(text string) Snippet { return Snippet{Text: text} }

// IsEmpty reports whether there is no text.
func (s Snippet) IsEmpty() bool { return s.Text == "" }

// Or gives s, or if it is empty the other.
func (s Snippet) Or(other Snippet) Snippet {
	if s.IsEmpty() {
		return other
	}
	return s
}

// Map changes the text of each origin on its own, so that all stay in place.
func (s Snippet) Map(change func(string) string) Snippet {
	if len(s.Origins) == 0 || len(s.Origins) == 1 && s.Origins[0].Offset == 0 {
		return Snippet{change(s.Text), s.Origins}
	}
	var text strings.Builder
	origins, start := make([]Origin, len(s.Origins)), 0
	for i, origin := range s.Origins {
		text.WriteString(change(s.Text[start:origin.Offset]))
		start, origin.Offset = origin.Offset, text.Len()
		origins[i] = origin
	}
	text.WriteString(change(s.Text[start:]))
	return Snippet{text.String(), origins}
}

// Expand fills placeholders, as the function Expand does.
func (s Snippet) Expand(bindings ...string) Snippet {
	return s.Map(func(text string) string { return Expand(text, bindings...) })
}

// ExpandFunc fills placeholders, as the function ExpandFunc does.
func (s Snippet) ExpandFunc(lookup func(name string) (string, bool)) Snippet {
	return s.Map(func(text string) string { return ExpandFunc(text, lookup) })
}

// At gives the text of s the place of another snippet, if that has one. It is
// for text with a user's value in it, which may stand within a token.
func (s Snippet) At(other Snippet) Snippet {
	if len(other.Origins) > 0 {
		origin := other.Origins[0]
		origin.Offset = 0
		s.Origins = []Origin{origin}
	}
	return s
}

// Of names the record of a snippet, for one that is written in an anonymous record.
func (s Snippet) Of(record string) Snippet {
	s.Origins = slices.Clone(s.Origins)
	for i := range s.Origins {
		s.Origins[i].Record = record
	}
	return s
}

// Join puts snippets between open and end, with the separator between them.
func Join(open, separator, end string, parts ...Snippet) Snippet {
	var text strings.Builder
	var origins []Origin
	text.WriteString(open)
	for i, part := range parts {
		if i > 0 {
			text.WriteString(separator)
		}
		for _, origin := range part.Origins {
			origin.Offset += text.Len()
			origins = append(origins, origin)
		}
		text.WriteString(part.Text)
	}
	text.WriteString(end)
	return Snippet{text.String(), origins}
}
