// Package attrtypes compares the attributes and types of odsgen with those of
// mlir-tblgen by running them.
package attrtypes

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func outputs(td string, families ...string) []harness.Output {
	var list []harness.Output
	for _, family := range families {
		for ending, what := range map[string]string{".h.inc": "-decls", ".cpp.inc": "-defs"} {
			list = append(list, harness.Output{Name: td + "." + family + ending, TD: td + ".td", Flags: []string{"-gen-" + family + what}})
		}
	}
	return list
}

// probe is C++ that uses each public member of the reference's classes.
func probe(t *testing.T, files harness.Files) string {
	generated, err := harness.Reference.Generate(files, outputs("Defs", "attrdef", "typedef")...)
	if err != nil {
		t.Fatal(err)
	}
	classes := cxxapi.Parse(generated["Defs.attrdef.h.inc"] + generated["Defs.typedef.h.inc"])
	for _, class := range classes {
		class.InheritsConstructors = false // they are MLIR's, which the probe cannot see
		class.Constants = nil              // strings, which a scenario compares
		// Only extraClassDeclaration has methods that deduce their result.
		class.Methods = slices.DeleteFunc(class.Methods, func(m cxxapi.Method) bool { return strings.HasPrefix(m.Result, "auto") || m.Result == "" })
	}
	source, checks := cxxapi.Probe(classes)
	if checks < 200 {
		t.Fatalf("only %d checks of the API", checks)
	}
	return source
}

func build(t *testing.T, files harness.Files) (reference, ours harness.Binary) {
	p := harness.Program{Files: files, Outputs: outputs("Defs", "dialect", "enum", "attrdef", "typedef")}
	reference = p.Build(t, harness.Reference)
	p.Files = files.With(harness.Files{"Probe.inc": probe(t, files)})
	p.Outputs = append(p.Outputs, outputs("Repairs", "dialect", "attrdef", "typedef")...)
	p.Flags = []string{"-DWITH_REPAIRS", "-Wall", "-Werror", "-Wno-unused-variable"}
	return reference, p.Build(t, harness.Ours("-gen-enum-decls", "-gen-enum-defs",
		"-gen-attrdef-decls", "-gen-attrdef-defs", "-gen-typedef-decls", "-gen-typedef-defs"))
}

func inputs(texts []string) []harness.Input {
	list := make([]harness.Input, len(texts))
	for i, text := range texts {
		list[i] = harness.Input{Name: text, IR: `"x.op"() {a = ` + text + "} : () -> ()"}
	}
	return list
}

func mutants(texts []string) []harness.Input {
	const op = "x.op " // where mutation starts
	random := rand.New(rand.NewPCG(1, 2))
	var variants []string
	for _, text := range texts {
		for _, variant := range mutate.Tokens(op+text, []string{", a = 1", ": i32", "5", "// note\n"}, random, 60) {
			variants = append(variants, strings.TrimPrefix(variant, "x.op"))
		}
	}
	return inputs(variants)
}

func roundTrips(r harness.Result) bool {
	return r.Verified() && r.Crash == "" && r.LostInRoundTrip() == nil
}

func TestAttributesAndTypes(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	lines := func(name string) []string { return strings.Split(strings.TrimSpace(files[name]), "\n") }
	good, repaired := lines("good.txt"), lines("repaired.txt")
	if !harness.MLIR(t).Has(mlir.EnumParameterTakesString) {
		unquote := strings.NewReplacer(`color "blue"`, "color blue", `none : "a"`, "none : a")
		for i := range good {
			good[i] = unquote.Replace(good[i])
		}
	}
	reference, ours := build(t, files)

	t.Run("builders and storage", func(t *testing.T) {
		harness.Compare(t, reference.RunScenarios(t), ours.RunScenarios(t))
	})

	t.Run("good", func(t *testing.T) {
		results := ours.RunGuarded(t, inputs(good))
		harness.Compare(t, reference.Run(t, inputs(good)), results)
		for _, r := range results {
			if !roundTrips(r) {
				t.Errorf("%s does not round-trip: %+v", r.Name, r.Stages)
			}
		}
	})

	t.Run("mutants", func(t *testing.T) {
		variants := append(mutants(good), inputs([]string{
			"#t.pair<2, 1>", "#t.nested<<1, 2>, <1, 2>, 1, i1, () -> ()>", "!t.vec<0 of i8>", "!t.vec<1 of f32>", "!t.vector", "#t.hidden",
		})...)
		results := ours.RunGuarded(t, variants)
		harness.Compare(t, reference.Run(t, variants), results, harness.Needed(t, harness.Exception{
			Why: "only ours parses back what it prints",
			Explains: func(reference, ours harness.Result) bool {
				return reference.Verified() && !roundTrips(reference) && roundTrips(ours)
			},
		})...)
		for _, message := range []string{
			"failed to parse Pair parameter", "duplicate or unknown struct", "missing required parameter", "expected a parameter name",
			"to be one of", "out of order", "failed to verify 'type'", "expected a trailing type", "invalid kind of type",
			"unknown attribute", "unknown  type",
		} {
			if !slices.ContainsFunc(results, func(r harness.Result) bool { return strings.Contains(r.Text("parse"), message) }) {
				t.Errorf("no mutant gets the error %q", message)
			}
		}
	})

	t.Run("repairs", func(t *testing.T) {
		theirs := reference.Run(t, inputs(repaired))
		for i, r := range ours.RunGuarded(t, inputs(repaired)) {
			if !roundTrips(r) || !strings.Contains(r.Text("generic"), r.Name+"}") {
				t.Errorf("%s does not print as itself: %+v", r.Name, r.Stages)
			}
			if strings.HasPrefix(r.Name, "#t") && roundTrips(theirs[i]) {
				t.Errorf("%s needs no repair", r.Name)
			}
		}
		refused := ours.RunGuarded(t, inputs([]string{"#r.ordered<2, 1>", "!r.unspelled"}))
		for i, message := range []string{`failed to verify that "a" is less`, "unknown  type `unspelled` in dialect `r`"} {
			if got := refused[i].Text("parse"); !strings.Contains(got, message) {
				t.Errorf("%s: got %q, want %q", refused[i].Name, got, message)
			}
		}
	})

	t.Run("repairs keep what worked", func(t *testing.T) {
		variants := mutants([]string{
			"#t.elided<1, 2>", "#t.allelided<1, 2>", "#t.leading<1 k>", "#t.samecomma<1, a = 2, b = 3>", "#t.prefix<x, a 1, 2>",
			"#t.unkeyed<x, 1, b = 2>", "#t.keyword<a = 1 end>", "#t.refabsent<x a 1 2>",
		})
		harness.Compare(t, reference.Run(t, variants), ours.RunGuarded(t, variants), harness.Needed(t, harness.Exception{
			Why:      "the reference does not round-trip, and ours does",
			Explains: func(reference, ours harness.Result) bool { return !roundTrips(reference) && roundTrips(ours) },
		}, harness.Exception{
			Why: "both refuse the text, and ours after it has seen that a part is absent",
			Explains: func(reference, ours harness.Result) bool {
				return !reference.Parsed() && !ours.Parsed() && ours.Crash == "" && strings.Contains(ours.Text("parse"), "error: expected ")
			},
		})...)
	})
}
