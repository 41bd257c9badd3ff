package ops_test

import (
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestCorrected shows ours to be right on inputs where the reference is wrong.
func TestCorrected(t *testing.T) {
	t.Parallel()
	f := family{dir: "corrected"}
	files := f.generate(t, ours)
	generated := harness.Program{Files: files}.Build(t, ours)
	reference := harness.Program{Files: f.generate(t, harness.Reference)}.Build(t, harness.Reference)
	for file, isRight := range map[string]func(harness.Result) bool{
		"valid.mlir":   func(r harness.Result) bool { return r.Crash == "" && r.Verified() && r.LostInRoundTrip() == nil },
		"invalid.mlir": func(r harness.Result) bool { return r.Crash == "" && r.Parsed() && !r.Verified() },
	} {
		all := inputs(file, f.cases(files[file]), inScope)
		want := reference.Run(t, all)
		for i, got := range generated.Run(t, all) {
			if !isRight(got) {
				t.Errorf("%s: wrong result for\n%s\n%s", file, got.IR, got.Text("verify")+got.Text("custom")+got.Text("reread-custom")+got.Crash)
			}
			if isRight(want[i]) {
				t.Errorf("%s: the reference is right too, so this case belongs in another family:\n%s", file, got.IR)
			}
		}
	}
}
