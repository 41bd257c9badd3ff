package ops_test

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestStored reads what earlier releases wrote for testdata/stored/Ops.td: version2 is from commit c0d6ccc, and
// the others from 1d0a4fd. Each NAME.generic.mlir has its custom form beside it, and its bytecode. These files never change.
func TestStored(t *testing.T) {
	t.Parallel()
	files := family{dir: "stored"}.generate(t, ours)
	files["Stored.inc"] = ""
	for _, name := range []string{"readable", "upgraded", "version2"} {
		files["Stored.inc"] += `"` + hex.EncodeToString([]byte(files[name+".mlirbc"])) + `",`
	}
	binary := harness.Program{Files: files}.Build(t, ours)
	scenarios := binary.RunScenarios(t)
	read := scenarios[slices.IndexFunc(scenarios, func(r harness.Result) bool { return r.Name == "read" })]
	if got, want := read.Text("run"), files["readable.generic.mlir"]+files["upgraded.generic.mlir"]+files["version2.generic.mlir"]; got != want {
		t.Errorf("the bytecode reads as\n%s", harness.FirstDifference(want, got))
	}
	results := binary.RunGuarded(t, []harness.Input{{IR: files["readable.mlir"]}, {IR: files["upgraded.generic.mlir"]}, {IR: files["version2.mlir"]}})
	for i, name := range []string{"readable", "upgraded", "version2"} {
		if r, want := results[i], files[name+".generic.mlir"]; r.Text("generic") != want || !r.Verified() || r.IsLost() {
			t.Errorf("%s: %s%s%s", name, r.Text("parse"), r.Crash, harness.FirstDifference(want, r.Text("generic")))
		}
	}

	// The changelog says that this text needs the upgrade step, and that it is not misread without.
	// The first two only end before the next op, and are read.
	var old []harness.Input
	header, body, _ := strings.Cut(files["upgraded.mlir"], "module {\n")
	for scope := range strings.SplitAfterSeq(strings.TrimSuffix(body, "}\n"), "\n  }) : () -> ()\n") {
		if scope != "" {
			old = append(old, harness.Input{IR: header + scope})
		}
	}
	for i, r := range binary.RunGuarded(t, old) {
		if r.Crash != "" || r.Verified() != (i < 2) || r.Verified() && strings.Count(r.Text("generic"), `"() : ()`) != 2 {
			t.Errorf("want an error, or for the first two their ops:\n%s%s%s", r.IR, r.Crash, r.Text("generic"))
		}
	}
}
