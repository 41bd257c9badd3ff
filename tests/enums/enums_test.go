// Package enums compares the enums of odsgen with those of mlir-tblgen by running them.
package enums

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func program(t *testing.T, tds ...string) harness.Program {
	p := harness.Program{Files: harness.ReadDir(t, "testdata")}
	for _, td := range tds {
		p.Outputs = append(p.Outputs,
			harness.Output{Name: td + ".h.inc", TD: td + ".td", Flags: []string{"-gen-enum-decls"}},
			harness.Output{Name: td + ".cpp.inc", TD: td + ".td", Flags: []string{"-gen-enum-defs"}})
	}
	return p
}

func input(enum, text string) harness.Input {
	return harness.Input{Name: enum + " " + text, IR: `"x.op"() {a = #e.` + enum + "<" + text + ">} : () -> ()"}
}

func TestEnums(t *testing.T) {
	reference := program(t, "Enums").Build(t, harness.Reference)
	p := program(t, "Enums", "Repairs")
	p.Flags = []string{"-DWITH_REPAIRS", "-Wall", "-Wextra", "-Werror"}
	ours := p.Build(t, harness.Ours("-gen-enum-decls", "-gen-enum-defs"))
	scenarios := ours.RunScenarios(t)
	repairs := scenarios[len(scenarios)-1]

	t.Run("functions", func(t *testing.T) {
		harness.Compare(t, reference.RunScenarios(t), scenarios[:len(scenarios)-1])
	})

	t.Run("syntax", func(t *testing.T) {
		var inputs []harness.Input
		for enum, texts := range map[string][]string{
			"Color":   {"red", `"red"`, "gr.een$", "Blue", "red|Blue"},
			"Shape":   {`"2d"`, "2d", "flat", `"a b"`, `""`},
			"Renamed": {"a"},
			"Nothing": {},
			"Counted": {"A", "C"},
			"Access":  {"none", "r", "rw", `"r, w, x"`, `"w,x"`, "r, w", `"r, none"`},
			"Signs":   {`"+"`, "word", `"+|word"`},
			"Plain":   {"a", `"b|a"`, "a|b"},
			"Sides":   {"none", "left", "left | right", "both", "none | left", "left |", "left | up", `"left"`, "left, right"},
			"Global":  {"high", "low, high", "low,", "low | high"},
		} {
			for _, text := range append(texts, "", "1", "unknown", `"un known"`) {
				inputs = append(inputs, input(enum, text), input(enum, "? "+text))
			}
		}
		results := ours.RunGuarded(t, inputs)
		var exceptions []harness.Exception
		if harness.MLIR(t).Has(mlir.OptionalEnumTakesOnlyCases) {
			exceptions = append(exceptions, harness.Exception{
				Why: "the reference's optional parser leaves the string that several bits print as",
				Explains: func(reference, ours harness.Result) bool {
					isValid := !strings.Contains(ours.Name, "un known") && !strings.Contains(ours.Name, "none")
					return strings.Contains(ours.Name, `? "`) && strings.Contains(reference.Text("parse"), "expected '>'") &&
						ours.Parsed() == isValid && strings.Contains(ours.Text("parse"), "expected one of") != isValid
				},
			})
		}
		harness.Compare(t, reference.Run(t, inputs), results, harness.Needed(t, exceptions...)...)
		parsed := 0
		for _, r := range results {
			if r.Parsed() {
				parsed++
			}
		}
		if parsed < len(results)/4 {
			t.Errorf("only %d of %d inputs parse", parsed, len(results))
		}
	})

	t.Run("repairs", func(t *testing.T) {
		if got, want := repairs.Text("run"), `\t 1 : i32 1 High 0`; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		// Each text prints as itself, after its number.
		for _, test := range [][3]string{
			{"Text", "0", `"a\"b"`}, {"Text", "1", `"\\t"`}, {"Text", "2", `"a\0Ab"`},
			{"Top", "9223372036854775809", `"Low|High"`},
			{"Aliased", "1", `"X|Z"`}, {"Aliased", "3", `"X|Y|Z|All"`},
			{"Unnamed", "5", `"X|Four"`},
		} {
			got := ours.RunGuarded(t, []harness.Input{input(test[0], test[2])})[0]
			want := `"` + test[1] + " " + strings.NewReplacer(`\`, `\\`, `"`, `\22`).Replace(test[2]) + `"`
			if !strings.Contains(got.Text("generic"), want) {
				t.Errorf("%s: want %s, got %+v", got.Name, want, got.Stages)
			}
		}
	})
}
