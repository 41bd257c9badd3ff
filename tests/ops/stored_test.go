package ops_test

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestStored reads what the code of odsgen 0.1.0 wrote for testdata/stored/Ops.td. Each NAME.generic.mlir
// has its custom form beside it, and its bytecode. These files never change.
func TestStored(t *testing.T) {
	t.Parallel()
	files := family{dir: "stored"}.generate(t, ours)
	files["Stored.inc"] = ""
	for _, name := range []string{"readable", "upgraded"} {
		files["Stored.inc"] += `"` + hex.EncodeToString([]byte(files[name+".mlirbc"])) + `",`
	}
	binary := harness.Program{Files: files}.Build(t, ours)
	scenarios := binary.RunScenarios(t)
	read := scenarios[slices.IndexFunc(scenarios, func(r harness.Result) bool { return r.Name == "read" })]
	if got, want := read.Text("run"), files["readable.generic.mlir"]+files["upgraded.generic.mlir"]; got != want {
		t.Errorf("the bytecode reads as\n%s", harness.FirstDifference(want, got))
	}
	results := binary.RunGuarded(t, []harness.Input{{IR: files["readable.mlir"]}, {IR: files["upgraded.generic.mlir"]}})
	for i, name := range []string{"readable", "upgraded"} {
		if r, want := results[i], files[name+".generic.mlir"]; r.Text("generic") != want || !r.Verified() || r.IsLost() {
			t.Errorf("%s: %s%s%s", name, r.Text("parse"), r.Crash, harness.FirstDifference(want, r.Text("generic")))
		}
	}

	// The changelog says that this text needs the upgrade step, and that it is not misread without.
	var old []harness.Input
	header, body, _ := strings.Cut(files["upgraded.mlir"], "module {\n")
	for scope := range strings.SplitAfterSeq(strings.TrimSuffix(body, "}\n"), "\n  }) : () -> ()\n") {
		if scope != "" {
			old = append(old, harness.Input{IR: header + scope})
		}
	}
	for _, r := range binary.RunGuarded(t, old) {
		if r.Verified() || r.Crash != "" {
			t.Errorf("want an error for:\n%s%s", r.IR, r.Crash)
		}
	}
}
