package ops_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var seed = flag.Uint64("seed", 1, "seed of the mutants")

// TestBehavior gives both programs valid IR and mutants of it. The driver also
// calls every accessor, setter and builder on each op that is valid.
func TestBehavior(t *testing.T) {
	t.Parallel()
	needed := append(slices.Clip(exceptions), dictionaryTakenForAttribute, bytecodeEndsAtAbsentProperty)
	if harness.MLIR(t).Major == mlir.Default {
		needed = harness.Needed(t, exceptions...)
	}
	forEachFamily(t, func(t *testing.T, f family) {
		files := f.generate(t, harness.Reference)
		files["Ops.cpp.inc"] = repair(files["Ops.cpp.inc"])
		classes := cxxapi.Parse(files["Ops.h.inc"])
		reference := build(t, files, classes, harness.Clang)
		valid := f.cases(files["valid.mlir"])
		all := inputs("valid", valid, inScope)
		want := reference.Run(t, all)
		checkValid(t, want, classes)

		token, structural := mutants(valid, want, *seed)
		wantToken, wantStructural := reference.Run(t, token), reference.Run(t, structural)
		checkReach(t, "token", wantToken, 0.02, 0)
		checkReach(t, "structural", wantStructural, 0.35, 0.1)
		all, want = slices.Concat(all, token, structural), slices.Concat(want, wantToken, wantStructural)

		generated := build(t, f.generate(t, ours), classes, f.compiler)
		got := generated.RunGuarded(t, all)
		harness.Compare(t, want, got, needed...)
		checkSound(t, f, got)
		harness.Compare(t, reference.RunScenarios(t), generated.RunScenarios(t))
	})
}

// checkValid makes sure that the cases are valid, and leave out no op.
func checkValid(t *testing.T, results []harness.Result, classes []*cxxapi.Class) {
	used := map[string]bool{}
	for _, result := range results {
		if !result.Verified() {
			t.Errorf("the reference refuses a valid case:\n%s\n%s%s%s", result.IR, result.Text("parse"), result.Text("verify"), result.Crash)
		}
		for _, op := range mutate.FindOps(result.Text("generic"), "t") {
			used[op.Name] = true
		}
	}
	if ops := slices.DeleteFunc(slices.Clone(classes), func(c *cxxapi.Class) bool { return !c.IsOp() }); len(used) != len(ops) {
		t.Errorf("the valid cases use %d of %d ops", len(used), len(ops))
	}
}

// checkReach makes sure that enough mutants get to the verifier, and fail there.
func checkReach(t *testing.T, kind string, results []harness.Result, minParsed, minRefused float64) {
	var parsed, refused float64
	for _, result := range results {
		if result.Parsed() {
			parsed++
			if !result.Verified() {
				refused++
			}
		}
	}
	total := float64(len(results))
	t.Logf("%d %s mutants: %.0f reach the verifier, which refuses %.0f", len(results), kind, parsed, refused)
	if parsed < minParsed*total || refused < minRefused*total {
		t.Errorf("too few %s mutants test the verifier", kind)
	}
}
