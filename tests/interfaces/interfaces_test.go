// Package interfaces runs the C++ of interfaces and constraint functions.
package interfaces

import (
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var warnings = []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"}

// outputs returns a header and its definitions for a generator such as "op-interface".
func outputs(name, td, generator string) []harness.Output {
	return []harness.Output{
		{Name: name + ".h.inc", TD: td, Flags: []string{"-gen-" + generator + "-decls"}},
		{Name: name + ".cpp.inc", TD: td, Flags: []string{"-gen-" + generator + "-defs"}},
	}
}

func ours(outputs []harness.Output) harness.Generator {
	var flags []string
	for _, output := range outputs {
		flags = append(flags, output.Flags...)
	}
	return harness.Ours(flags...)
}

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

var inputs = []harness.Input{
	{Name: "defaults", IR: `"shapes.cube"() : () -> ()`},
	{Name: "own methods", IR: `"shapes.cone"() {off, a = 1} : () -> ()`},
	{Name: "external models", IR: `"shapes.ball"() : () -> ()`},
	{Name: "fallback model", IR: `"shapes.unknown"() : () -> ()`},
	{Name: "extra classof", IR: `"shapes.cube"() {off} : () -> ()`},
	{Name: "attributes", IR: `"shapes.unknown"() {a = #shapes.red, b = 9, c = 10, d, e = "text"} : () -> ()`},
	{Name: "types", IR: `%0:6 = "shapes.unknown"() : () -> (!shapes.word, i1, i12, f32, f64, index)`},
	{Name: "before regions", IR: `"shapes.cube"() ({ "shapes.cone"() {hollow} : () -> () }) {hollow} : () -> ()`},
	{Name: "after regions", IR: `"shapes.cube"() ({ "shapes.cone"() {hollow} : () -> () }) {late} : () -> ()`},
	{Name: "region verifier", IR: `"shapes.cube"() {late} : () -> ()`},
	{Name: "state of each class", IR: `"shapes.cube"() : () -> ()  "shapes.cone"() : () -> ()`},
}

// TestSameAsReference also links each generator's models to the other's callers,
// as happens where our headers meet libMLIR.
func TestSameAsReference(t *testing.T) {
	t.Parallel()
	files := harness.ReadDir(t, "testdata")
	all := slices.Concat(
		outputs("Bases", "Bases.td", "op-interface"),
		outputs("OpInterfaces", "Interfaces.td", "op-interface"),
		outputs("AttrInterfaces", "Interfaces.td", "attr-interface"),
		outputs("TypeInterfaces", "Interfaces.td", "type-interface"),
		outputs("AttrConstraints", "Interfaces.td", "attr-constraint"),
		outputs("TypeConstraints", "Interfaces.td", "type-constraint"))
	if files["DialectInterfaces.h.inc"] = ""; harness.MLIR(t).Major > mlir.Oldest {
		all = append(all, outputs("DialectInterfaces", "Interfaces.td", "dialect-interface")[0])
	}
	compile := func(g harness.Generator) (implementers, callers string) {
		sources := files.With(must[harness.Files](t)(g.Generate(files, all...)))
		return must[string](t)(harness.Compile(sources, "Implementers.cpp", warnings...)),
			must[string](t)(harness.Compile(sources, "Callers.cpp", warnings...))
	}
	run := func(t *testing.T, implementers, callers string) []harness.Result {
		driver := must[string](t)(harness.Compile(nil, "Driver.cpp"))
		binary := must[harness.Binary](t)(harness.Link(implementers, callers, driver))
		return append(binary.Run(t, inputs), binary.RunScenarios(t)...)
	}
	theirImplementers, theirCallers := compile(harness.Reference)
	ourImplementers, ourCallers := compile(ours(all))

	want := run(t, theirImplementers, theirCallers)
	for i, reached := range []string{
		"solid.getVolume(2) = 402", "solid.getQuoted() = 'pointed'", `solid.scale("half") = numbered`, "strangerstranger",
		"llvm::isa<Switched>(op) = 0", "tinted.getTint() = 128", "base.getBits() = 33",
		"'shapes.cube' op is hollow", "'shapes.cone' op is hollow", "is late",
	} {
		if harness.MLIR(t).Major == mlir.Oldest && strings.Contains(reached, "half") {
			reached = "solid.scale(2) = 3" // it has no overloads
		}
		if text := want[i].Text("calls") + want[i].Text("verify"); !strings.Contains(text, reached) {
			t.Errorf("%s does not reach %q:\n%s%s", want[i].Name, reached, want[i].Text("parse"), text)
		}
	}
	t.Run("ours", func(t *testing.T) { harness.Compare(t, want, run(t, ourImplementers, ourCallers)) })
	t.Run("our models", func(t *testing.T) { harness.Compare(t, want, run(t, ourImplementers, theirCallers)) })
	t.Run("our callers", func(t *testing.T) { harness.Compare(t, want, run(t, theirImplementers, ourCallers)) })
}

func TestBeyondReference(t *testing.T) {
	t.Parallel()
	all := slices.Concat(
		outputs("BeyondTypes", "Beyond.td", "type-interface"),
		outputs("BeyondDialect", "Beyond.td", "dialect-interface")[:1],
		outputs("BeyondConstraints", "Beyond.td", "type-constraint"))
	program := harness.Program{Files: harness.ReadDir(t, "testdata"), Outputs: all, Sources: []string{"Beyond.cpp"}, Flags: warnings}
	results := program.Build(t, ours(all)).RunScenarios(t)
	if got, want := results[0].Text("run"), "3 1 2 7 6 7 12 4 101"; got != want {
		t.Errorf("got %q, want %q; crash: %s", got, want, results[0].Crash)
	}
	if got, want := results[1].Crash, "the dialect does not implement Hooks::missing"; !strings.Contains(got, want) && harness.MLIR(t).Major > mlir.Oldest {
		t.Errorf("got the crash %q, want %q", got, want)
	}
	if results[2].Text("run") != "1" {
		t.Error("two types that keep a constant default do not share its function")
	}
}
