package main

import (
	"slices"
	"strings"
)

// depfiles returns the files that -d asks for, with a Make rule for each group.
func depfiles(jobs []job) []output {
	var outputs []output
	for i := range jobs {
		j := &jobs[i]
		path := j.options["d"]
		if path == "" {
			continue
		}
		escape := strings.NewReplacer(" ", `\ `, "#", `\#`, "$", "$$").Replace
		rule := escape(j.output()) + ":"
		for _, included := range sortedSet(j.parse.records.Files()[1:]) {
			rule += " " + escape(included)
		}
		at := slices.IndexFunc(outputs, func(out output) bool { return out.path == path })
		if at < 0 {
			at, outputs = len(outputs), append(outputs, output{path: path})
		}
		outputs[at].text = append(outputs[at].text, rule+"\n"...)
	}
	return outputs
}
