//go:build long

package consumer

import "testing"

// No C++ is built: Bazel 9 needs a rules_cc that the offline set-up cannot get.
func TestBazel9(t *testing.T) {
	const bazel9 = "BAZEL_VERSION=9.0.0"

	t.Run("Gazelle", func(t *testing.T) {
		files := exampleWithoutTargets(t)
		files["MODULE.bazel"] = "bazel_dep(name = \"rules_ods\", version = \"0.2.0\")\n" + documented(t, "MODULE.bazel")
		w := newWorkspace(t, files, bazel9)
		wantContains(t, w.bazel(t, "version"), "Build label: 9.")
		w.bazel(t, "run", "//:gazelle")
		wantExampleTargets(t, w)
		wantActions(t, w.build(t, "//toy:toy_ops_inc"), map[string]int{"OdsGen //toy:toy_ops_inc": 1})
		wantContains(t, readFile(t, w.dir, "bazel-bin/toy/ToyOps.h.inc"), "class AddOp")
	})

	t.Run("rules", func(t *testing.T) {
		w := newWorkspace(t, rulesFixture(t), bazel9)
		w.build(t, "//records:all")
		wantRecordOutputs(t, w)
		wantAllCached(t, w.build(t, "--compilation_mode=dbg", "//records:all"), 4)
		w.build(t, useTblgen, "//records:main", "//records:from_generated")
		wantRecordOutputs(t, w)
	})
}
