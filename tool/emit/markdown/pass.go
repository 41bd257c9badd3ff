package markdown

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/pass"
)

// Passes is the output of -gen-pass-doc.
func Passes(passes []*pass.Pass) []byte {
	byArgument := func(a, b *pass.Pass) int { return strings.Compare(a.Argument, b.Argument) }
	return pageOf(slices.SortedStableFunc(slices.Values(passes), byArgument), (*page).pass)
}

// An entry is an option or a statistic.
type entry struct{ name, description string }

func (p *page) pass(documented *pass.Pass) {
	p.heading(3, span("-"+documented.Argument))
	p.summary(documented.Summary)
	p.description(documented.Description)
	var options, statistics []entry
	for _, option := range documented.Options {
		options = append(options, entry{"-" + option.Argument, option.Description})
	}
	for _, statistic := range documented.Statistics {
		statistics = append(statistics, entry{statistic.Name, statistic.Description})
	}
	p.entries("Options", options)
	p.entries("Statistics", statistics)
}

// entries writes two aligned columns.
func (p *page) entries(title string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	width := 0
	for _, e := range entries {
		width = max(width, len(e.name))
	}
	var lines []string
	for _, e := range entries {
		start := e.name + strings.Repeat(" ", width-len(e.name)) + " : "
		for line := range strings.SplitSeq(strings.Trim(e.description, spaces), "\n") {
			lines, start = append(lines, strings.TrimRight(start+strings.TrimLeft(line, blanks), spaces)), strings.Repeat(" ", len(start))
		}
	}
	p.heading(4, title)
	p.code("", lines...)
}
