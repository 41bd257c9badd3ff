package random

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/exercise"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var seed = flag.Uint64("seed", 2, "the seed of TestOneDialect")

var size = Size{Enums: 3, Types: 3, Attrs: 3, Ops: 7}

func TestOneDialect(t *testing.T) {
	t.Parallel()
	compare(t, *seed)
}

// TestBothGeneratorsAccept covers many more dialects than can be compiled.
func TestBothGeneratorsAccept(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		d := Draw(seed, Size{Enums: 10, Types: 30, Attrs: 30, Ops: 100})
		generate(t, d, harness.Reference)
		generate(t, d, ours)
	}
}

func TestSeedSettlesDialect(t *testing.T) {
	first, again, other := Draw(1, size), Draw(1, size), Draw(2, size)
	if fmt.Sprint(first.TD, first.Ops, first.Values) != fmt.Sprint(again.TD, again.Ops, again.Values) || first.TD == other.TD {
		t.Error("want the same dialect for the same seed, and another for another")
	}
}

var outputs, ours = func() (outputs []harness.Output, ours harness.Generator) {
	var flags []string
	for name, family := range map[string]string{"Dialect": "dialect", "Enums": "enum", "Types": "typedef", "Attrs": "attrdef", "Ops": "op"} {
		for extension, part := range map[string]string{".h.inc": "-decls", ".cpp.inc": "-defs"} {
			flag := "-gen-" + family + part
			outputs, flags = append(outputs, harness.Output{Name: name + extension, TD: "Dialect.td", Flags: []string{flag}}), append(flags, flag)
		}
	}
	return outputs, harness.Ours(flags...)
}()

func generate(t *testing.T, d *Dialect, g harness.Generator) harness.Files {
	t.Helper()
	files := harness.ReadDir(t, "testdata").With(harness.Files{"Dialect.td": d.TD, "Hooks.inc": d.Hooks})
	generated, err := g.Generate(files, outputs...)
	if err != nil {
		t.Fatal(err)
	}
	return files.With(generated)
}

// build adds calls of every method of the classes.
func build(t *testing.T, d *Dialect, files harness.Files, classes []*cxxapi.Class) harness.Binary {
	t.Helper()
	calls, err := exercise.Files(classes, "Dialect.h")
	if err != nil {
		t.Fatal(err)
	}
	sources := []string{"Dialect.cpp"}
	for name := range calls {
		if strings.HasSuffix(name, ".cpp") && name != "Calls.cpp" {
			sources = append(sources, name)
		}
	}
	slices.Sort(sources)
	files = files.With(calls).With(harness.Files{"Namespace.h": "using namespace " + d.Namespace + ";\n"})
	return harness.Program{Files: files, Sources: sources}.Build(t, harness.Reference)
}

func compare(t *testing.T, seed uint64) {
	d := Draw(seed, size)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the dialect of seed %d:\n%s// end of the dialect", seed, d.TD)
		}
	})
	files := generate(t, d, harness.Reference)
	classes := cxxapi.Parse(files["Ops.h.inc"])
	reference := build(t, d, files, classes)

	valid := inputs("valid", slices.Concat(each(d.Ops, func(c Case) string { return c.IR }), each(d.Values, holder)))
	want := reference.Run(t, valid)
	checkValid(t, "the reference", want)
	if t.Failed() {
		return
	}
	mutants := drawMutants(d, want, rand.New(rand.NewPCG(seed, 1)))
	want = append(want, reference.Run(t, mutants)...)
	checkReach(t, want[len(valid):])

	generated := build(t, d, generate(t, d, ours), classes)
	got := generated.Run(t, slices.Concat(valid, mutants))
	checkValid(t, "ours", got[:len(valid)])
	harness.Compare(t, want, got, exceptions(d)...)
	harness.Compare(t, reference.RunScenarios(t), generated.RunScenarios(t))
}

// holder is an op that holds a type or an attribute.
func holder(value string) string { return `"x.holder"() {value = ` + value + `} : () -> ()` }

func inputs(kind string, texts []string) (all []harness.Input) {
	for i, text := range texts {
		all = append(all, harness.Input{Name: fmt.Sprint(kind, i), IR: text})
	}
	return all
}

// checkValid makes sure that each input verifies, prints and parses back.
func checkValid(t *testing.T, side string, results []harness.Result) {
	t.Helper()
	for _, r := range results {
		if !r.Verified() {
			t.Errorf("%s refuses valid IR:\n%s\n%s%s%s", side, r.IR, r.Text("parse"), r.Text("verify"), r.Crash)
		} else if slices.Contains(r.LostInRoundTrip(), "reread-custom") {
			t.Errorf("%s does not read back what it prints:\n%s%s%s%s", side, r.Text("generic"), r.Text("custom"), r.Text("reread-custom"), r.Crash)
		}
	}
}

func checkReach(t *testing.T, mutants []harness.Result) {
	parsed := those(mutants, harness.Result.Parsed)
	refused := len(parsed) - len(those(parsed, harness.Result.Verified))
	t.Logf("%d mutants: %d reach the verifier, which refuses %d", len(mutants), len(parsed), refused)
	if len(parsed) < len(mutants)/10 || refused < len(mutants)/50 {
		t.Error("too few mutants test the verifier")
	}
}
