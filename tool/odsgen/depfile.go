package main

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

// depfiles returns the files that -d asks for, with a Make rule for each group.
func depfiles(jobs []job) []output {
	var outputs []output
	rules := map[string]string{}
	for i := range jobs {
		j := &jobs[i]
		path := j.options["d"]
		if path == "" {
			continue
		}
		rule := escape(j.output()) + ":"
		if input := j.parse.records.Files()[0]; j.parse.profile.Has(mlir.DepfileListsInput) && input != standardStream {
			rule += " " + escape(input)
		}
		for _, included := range sortedSet(j.parse.records.Files()[1:]) {
			rule += " " + escape(included)
		}
		if rules[path] == "" {
			outputs = append(outputs, output{path, whole(func() []byte { return []byte(rules[path]) })})
		}
		rules[path] += rule + "\n"
	}
	return outputs
}

// escape spells a path for Make and Ninja, to which a backslash may be an escape.
func escape(path string) string {
	return strings.NewReplacer(" ", `\ `, "#", `\#`, "$", "$$").Replace(toSlash(path))
}
