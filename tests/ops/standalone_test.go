package ops_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var strictFlags = []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-unused-command-line-argument", "-Werror"}

// TestNoWarnings holds our definitions to flags under which the reference's are quiet.
func TestNoWarnings(t *testing.T) {
	t.Parallel()
	for _, f := range []family{{dir: "formats"}, {dir: "properties"}, {dir: "attributes", plain: true}, {dir: "stored"}} {
		files := f.generate(t, ours)
		for _, compiler := range []harness.Compiler{harness.Clang, harness.GCC} {
			if _, err := compiler.Compile(files, "Ops.cpp", append(strictFlags, "-fsyntax-only")...); err != nil {
				t.Errorf("%s: %v", f.dir, err)
			}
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

// TestMicrosoftLayout lays the classes out as MSVC does. There is no library for that target here, so
// the text is preprocessed for this one, and only our own assertions are looked at.
func TestMicrosoftLayout(t *testing.T) {
	t.Parallel()
	tc, dir := harness.MLIR(t), t.TempDir()
	files := family{dir: "spellings"}.generate(t, ours)
	files["Layout.cpp"] = `#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "Ops.h"
template <class Op> constexpr bool isLaidOut = sizeof(Op) == sizeof(typename Op::Op);
template <class Op> struct Probe : Op {};
static_assert(isLaidOut<outer::t::BareOp> && isLaidOut<outer::t::SizedOp> && isLaidOut<outer::t::TwinOp>, "odd layout");
static_assert(sizeof(Probe<outer::t::SizedOp>) == 1, "the assertions are reached");`
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	if _, err := harness.Command(dir, tc.Tool("clang++"), "-std=c++17", "-isystem", tc.IncludeDir, "-E", "Layout.cpp", "-o", "Layout.ii"); err != nil {
		t.Fatal(err)
	}
	layouts, err := harness.Command(dir, tc.Tool("clang++"), "-std=c++17", "--target=x86_64-pc-windows-msvc", "-fsyntax-only", "-w",
		"-ferror-limit=0", "-Xclang", "-fdump-record-layouts", "Layout.ii")
	if err == nil || !strings.Contains(err.Error(), "the assertions are reached") || strings.Contains(err.Error(), "odd layout") {
		t.Errorf("want only the second assertion to fail, got %.2000v", err)
	}
	// Accessors read the operation at the start of the object.
	if !regexp.MustCompile(`0 \| class outer::t::SizedOp\n +0 \| +class mlir::Op<.*\n +0 \| +class mlir::OpState.*\n +0 \| +.*Operation \* state`).MatchString(layouts) {
		t.Error("OpState is not at offset 0")
	}
}
