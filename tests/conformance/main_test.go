//go:build long

package conformance_test

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/conformance/verdict"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

// TestCatchesTheSilentChangesOfMain has no mlir-tblgen of that date, so odsgen stands in for it, against an odsgen that lacks the changes.
func TestCatchesTheSilentChangesOfMain(t *testing.T) {
	files := probe(t, harness.LikeMain(t))
	files["Members.cpp.inc"] = cxxapi.Report(nil)
	build := func(profile string) string {
		// clang's precompiled header would hide the edited ones.
		program := harness.Program{Files: files.With(generate(t, files, profile)), OwnMain: true, Flags: []string{"-w"}, Compiler: harness.GCC}
		return string(program.Build(t, harness.Reference))
	}
	reference := build(mlir.TrialWord)
	for _, lacking := range [][]mlir.Feature{
		{mlir.PropDictOwnsSpace, mlir.SplitBuilders, mlir.BareEnumValues, mlir.EffectParameters, mlir.DialectsRegisterOps},
		{mlir.BareUnitKeys},
		{mlir.KeyValueParser},
	} {
		profile := mlir.TrialWord
		for _, f := range lacking {
			profile += ",-" + f.String()
		}
		var report strings.Builder
		_, err := verdict.Trial{Cases: files["cases.mlir"], Reference: reference, Ours: build(profile)}.Run(&report)
		for _, f := range lacking {
			if err == nil || !strings.Contains(report.String(), "DIFFERENCE in "+f.String()+"\n") {
				t.Errorf("no difference in %s: %v\n%s", f, err, &report)
			}
		}
	}
}
