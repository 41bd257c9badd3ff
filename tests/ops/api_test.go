package ops_test

import (
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestAPI uses each public member of the reference's classes on ours.
func TestAPI(t *testing.T) {
	t.Parallel()
	forEachFamily(t, func(t *testing.T, f family) {
		reference := f.generate(t, harness.Reference)
		probe, checks := cxxapi.Probe(cxxapi.Parse(reference["Dialect.h.inc"] + reference["Needed.h.inc"] + reference["Ops.h.inc"]))
		if checks < 1000 {
			t.Errorf("only %d checks were derived from the reference's headers", checks)
		}
		source := harness.Files{"Probe.cpp": "#include \"Ops.h\"\n" + probe}
		if _, err := harness.Compile(reference.With(source), "Probe.cpp", "-fsyntax-only", "-w"); err != nil {
			t.Fatalf("the checks are wrong, since the reference fails them: %v", err)
		}
		if _, err := harness.Compile(f.generate(t, ours).With(source), "Probe.cpp", "-fsyntax-only", "-w"); err != nil {
			t.Error(err)
		}
		t.Logf("%d checks", checks)
	})
}
