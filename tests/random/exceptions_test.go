package random

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// exceptions are the only ways in which the two programs may differ.
func exceptions(d *Dialect) []harness.Exception {
	return []harness.Exception{
		{
			Why: "the reference accepts segments that the op's definition rules out",
			Explains: func(reference, ours harness.Result) bool {
				return d.HasBadSegments(reference.Text("generic")) && ours.Parsed() && !ours.Verified() && ours.Crash == ""
			},
		},
		{
			Why: "the reference takes the next key of a struct for more of an array",
			Explains: func(reference, ours harness.Result) bool {
				return nextKey.MatchString(ours.IR) && ours.Crash == "" &&
					strings.Contains(reference.Text("parse"), badArray) && !strings.Contains(ours.Text("parse"), badArray)
			},
		},
		{
			Why: "the reference refuses an empty array, in the text that both print for it",
			Explains: func(reference, ours harness.Result) bool {
				empty := emptyArray.FindAllString(withoutSpaces(ours.IR), -1)
				return strings.Contains(reference.Text("parse"), badArray) && ours.Crash == "" && ours.Verified() && !ours.IsLost() &&
					slices.ContainsFunc(empty, func(text string) bool { return strings.Contains(withoutSpaces(ours.Text("custom")), text) })
			},
		},
		harness.ReferenceCrashes,
		harness.ReferenceCannotReread,
	}
}

const badArray = "which is to be a `::llvm::ArrayRef"

var (
	nextKey = regexp.MustCompile(`,\s*\w+\s*=`)
	// emptyArray has the token after the brackets too, which tells them from those of an op.
	emptyArray = regexp.MustCompile(`(\(\)|\[\]|\{\}|<>)[^-:]`)
)

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }
