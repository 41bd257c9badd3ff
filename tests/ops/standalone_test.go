package ops_test

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var strictFlags = []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-unused-command-line-argument", "-Werror"}

// TestNoWarnings holds our definitions to flags under which the reference's are quiet.
func TestNoWarnings(t *testing.T) {
	t.Parallel()
	for _, f := range []family{{dir: "formats"}, {dir: "properties"}, {dir: "attributes", plain: true}} {
		if _, err := harness.Compile(f.generate(t, ours), "Ops.cpp", append(strictFlags, "-fsyntax-only")...); err != nil {
			t.Errorf("%s: %v", f.dir, err)
		}
	}
}

func TestDeprecatedBuilderWarns(t *testing.T) {
	t.Parallel()
	files := family{dir: "hooks"}.generate(t, ours)
	files["Call.cpp"] = `#include "Ops.h"
void call(mlir::OpBuilder &builder, mlir::OperationState &state, mlir::Value input) {
  outer::t::BuildersOp::build(builder, state, input.getType(), input);
}`
	_, err := harness.Compile(files, "Call.cpp", append(strictFlags, "-fsyntax-only")...)
	if err == nil || !strings.Contains(err.Error(), `'build' is deprecated: give a "count"`) {
		t.Errorf("want the builder's reason for being deprecated, got %v", err)
	}
}

// TestTwoFilesWithGCC puts two dialects' outputs in one source, with no more
// headers than the reference's need and none precompiled, and runs it.
func TestTwoFilesWithGCC(t *testing.T) {
	t.Parallel()
	tc := harness.MLIR(t)
	files := harness.ReadDir(t, "testdata/pair")
	var outputs []harness.Output
	for _, dialect := range []string{"Left", "Right"} {
		for _, flag := range harness.OpFlags {
			outputs = append(outputs, harness.Output{Name: dialect + flag + ".inc", TD: "Pair.td", Flags: []string{flag, "-D" + dialect}})
		}
	}
	generated, err := ours.Generate(files, outputs...)
	if err != nil {
		t.Fatal(err)
	}
	files = files.With(generated)
	dir, err := harness.Cached("gcc", []string{tc.Identity, files.Digest()}, func(dir string) error {
		if err := files.Write(dir); err != nil {
			return err
		}
		_, err := harness.Command(dir, "g++", append(strictFlags, "-std=c++17", "-isystem", tc.IncludeDir, "-c", "Main.cpp")...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	binary, err := harness.Link(dir + "/Main.o")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Repeat("module {\n  %0 = left.step 3\n  %1 = right.step %0 by 4\n}\n", 2)
	if got := binary.Output(t); got != want {
		t.Error(harness.FirstDifference(want, got))
	}
}
