package ops_test

import (
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestSpellings calls what is a template in our code, and a plain member in the reference's, in the ways that tell them apart.
func TestSpellings(t *testing.T) {
	t.Parallel()
	f := family{dir: "spellings"}
	want := scenariosOf(t, f.generate(t, harness.Reference))
	files := f.generate(t, ours)
	for _, compiler := range []harness.Compiler{harness.Clang, harness.GCC} {
		harness.Compare(t, want, harness.Program{Files: files, Compiler: compiler}.Build(t, ours).RunScenarios(t))
	}
}

// scenariosOf runs the reference's program, which must not crash.
func scenariosOf(t *testing.T, files harness.Files) []harness.Result {
	t.Helper()
	results := harness.Program{Files: files}.Build(t, harness.Reference).RunScenarios(t)
	for _, r := range results {
		if r.Crash != "" {
			t.Errorf("the reference crashes in %q: %s", r.Name, r.Crash)
		}
	}
	return results
}
