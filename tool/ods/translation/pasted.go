package translation

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// pasted is Model.Snippet with an origin for each piece that starts a line.
// Builders are usually pasted together from several classes and files.
func pasted(m *ods.Model, rec *tablegen.Record, field string) cxxsrc.Snippet {
	text := ods.String(rec, field)
	s := cxxsrc.Plain(strings.TrimSpace(text))
	margin := strings.Index(text, s.Text)
	for offset := range cxxsrc.LineStarts(s.Text) {
		for _, origin := range m.Part(rec, field, s.Text, margin+offset).Origins {
			if origin.Offset = offset; !continues(s, origin) {
				s.Origins = append(s.Origins, origin)
			}
		}
	}
	return s
}

// continues reports whether counting lines from the last origin of s leads to next.
func continues(s cxxsrc.Snippet, next cxxsrc.Origin) bool {
	if len(s.Origins) == 0 {
		return false
	}
	last := s.Origins[len(s.Origins)-1]
	lines := strings.Count(s.Text[last.Offset:next.Offset], "\n")
	return last.File == next.File && last.File.Position(last.Pos).Line+lines == next.File.Position(next.Pos).Line
}
