package random

import (
	"regexp"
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
				const badArray = "which is to be a `::llvm::ArrayRef"
				return nextKey.MatchString(ours.IR) && ours.Crash == "" &&
					strings.Contains(reference.Text("parse"), badArray) && !strings.Contains(ours.Text("parse"), badArray)
			},
		},
		harness.ReferenceCrashes,
		harness.ReferenceCannotReread,
	}
}

var (
	nextKey = regexp.MustCompile(`,\s*\w+\s*=`)
)
