//go:build long

package consumer

import (
	"testing"
)

// TestConformance goes from an unknown MLIR to a vouched one, as docs/versions.md says to.
func TestConformance(t *testing.T) {
	files := exampleWithoutTargets(t).With(dialect)
	files["MODULE.bazel"] = `bazel_dep(name = "rules_ods", version = "0.2.0")
installed_mlir = use_repo_rule("@rules_ods//rules:repositories.bzl", "installed_mlir")
installed_mlir(name = "llvm-project", prefix = "` + newerMLIR(t) + `")
` + setUps["MODULE.bazel"]
	files["check/BUILD.bazel"] = `load("@rules_ods//conformance:defs.bzl", "ods_conformance_test")
ods_conformance_test(name = "check")`
	w, outputs := newWorkspace(t, files), []string{"d/D.h.inc"}
	wantGenerator(t, w, outputs, false, 1)

	wantContains(t, w.bazel(t, "test", "--test_output=all", "//check"), "bazel run //check:check -- vouch")
	w.bazel(t, "run", "//check", "--", "vouch")
	wantContains(t, readFile(t, w.dir, ".bazelrc"), files[".bazelrc"], profileSetting+"llvm-25,tblgen-", ",Dialect.isStrict=0\n")
	wantGenerator(t, w, outputs, true, 0)

	vouched := readFile(t, w.dir, ".bazelrc")
	out, err := w.try(t, "run", "//check", profileSetting+"+successor-message-quote,-computed-summaries", "--", "vouch")
	if wantContains(t, out, "DIFFERENCE in "); err == nil || readFile(t, w.dir, ".bazelrc") != vouched {
		t.Error("the test vouches with another message")
	}
}
