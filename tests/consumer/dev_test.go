package consumer

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The Bazel on the PATH is the one that the other tests run, so this needs internet only if they do.
func TestDemoWithoutConda(t *testing.T) {
	repo, _ := snapshot(t)
	path, log := t.TempDir(), filepath.Join(t.TempDir(), "calls")
	script := "#!/bin/bash\necho \"$@\" >>'" + log + "'\nexec '" + bazelCommand(t) + "' \"$@\"\n"
	check(t, os.WriteFile(filepath.Join(path, "bazel"), []byte(script), 0o777))
	w := &workspace{filepath.Join(repo, "examples/toy"), filepath.Join(path, "bazel"), nil}
	t.Cleanup(func() { w.bazel(t, "clean", "--expunge") })

	demo := exec.Command(filepath.Join(repo, "dev"), "demo")
	demo.Env = append(demo.Environ(), "PATH="+path+":"+pathWithout(t, "micromamba", "mamba", "conda"))
	out, err := demo.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	wantContains(t, string(out), "4 tests pass", "toy.add %0, %0", "'toy.print' op operand #0 must be")
	wantContains(t, readFile(t, log), "run //:gazelle")

	// The demo's tests can fail.
	w.write(t, "test/wrong.mlir", "// RUN: toy-opt %s | FileCheck %s\n// CHECK: toy.neg\n")
	w.write(t, "test/idle.mlir", "// CHECK: module\n")
	failures, _ := w.try(t, "test", "--test_output=errors", "//test:all")
	wantContains(t, failures, "expected string not found", "has no RUN line", "4 tests pass and 2 fail")
}
