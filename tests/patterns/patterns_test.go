// Package patterns applies the rewrite patterns of both generators to the same IR.
package patterns

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

const rewriters = "-gen-rewriters"

// program applies the patterns of name.td.
func program(t *testing.T, name string) harness.Program {
	output := func(name string, flags ...string) harness.Output {
		return harness.Output{Name: name, TD: "Ops.td", Flags: flags}
	}
	return harness.Program{
		Files:   harness.ReadDir(t, "testdata"),
		Sources: []string{"Ops.cpp", "Apply.cpp", name + ".cpp"},
		Outputs: []harness.Output{
			output("P.h.inc", "-gen-dialect-decls", "-dialect=p"), output("P.cpp.inc", "-gen-dialect-defs", "-dialect=p"),
			output("O.h.inc", "-gen-dialect-decls", "-dialect=o"), output("O.cpp.inc", "-gen-dialect-defs", "-dialect=o"),
			output("Enums.h.inc", "-gen-enum-decls"), output("Enums.cpp.inc", "-gen-enum-defs"),
			output("Ops.h.inc", "-gen-op-decls"), output("Ops.cpp.inc", "-gen-op-defs"),
			{Name: name + ".inc", TD: name + ".td", Flags: []string{rewriters}},
		},
	}
}

// wrap makes an input of ops that may use the block arguments %i and %l.
func wrap(name, ops string) harness.Input {
	return harness.Input{Name: name, IR: "\"body\"() ({\n^entry(%i: i32, %l: i64):\n" + ops + "\n}) : () -> ()"}
}

var valueName = regexp.MustCompile(`%[il]\d*`)

// rewire gives some operands another, earlier value of the same type.
func rewire(ops string, random *rand.Rand) string {
	defined := map[byte][]string{'i': {"%i"}, 'l': {"%l"}}
	var out strings.Builder
	for line := range strings.Lines(ops) {
		results, rest, _ := strings.Cut(line, `"`)
		if rest == "" {
			continue
		}
		out.WriteString(results + `"` + valueName.ReplaceAllStringFunc(rest, func(name string) string {
			if others := defined[name[1]]; random.IntN(3) == 0 {
				return others[random.IntN(len(others))]
			}
			return name
		}))
		for _, name := range valueName.FindAllString(results, -1) {
			defined[name[1]] = append(defined[name[1]], name)
		}
	}
	return out.String()
}

func inputs(seeds string, rewirings int) []harness.Input {
	random := rand.New(rand.NewPCG(1, 2))
	var all []harness.Input
	for i, seed := range strings.Split(seeds, "\n\n") {
		all = append(all, wrap(fmt.Sprint("seed ", i), seed))
		for j := range rewirings {
			all = append(all, wrap(fmt.Sprint("seed ", i, ", rewiring ", j), rewire(seed, random)))
		}
	}
	return all
}

// compare checks that each pattern matches some input, and that the generators'
// programs do the same as the reference's.
func compare(t *testing.T, p harness.Program, in []harness.Input, generators ...harness.Generator) {
	t.Helper()
	reference := p.Build(t, harness.Reference)
	wantList, want := reference.RunScenarios(t), reference.Run(t, in)
	var log strings.Builder
	for _, result := range want {
		if !result.Parsed() {
			t.Errorf("%s does not parse: %s", result.Name, result.Text("parse"))
		}
		log.WriteString(result.Text("patterns"))
	}
	for line := range strings.Lines(wantList[0].Text("run")) {
		if name, _, _ := strings.Cut(line, "\t"); !strings.Contains(log.String(), "matched "+name+"\n") {
			t.Errorf("%s matches no input", name)
		}
	}
	for _, generator := range generators {
		ours := p.Build(t, generator)
		harness.Compare(t, wantList, ours.RunScenarios(t))
		harness.Compare(t, want, ours.Run(t, in))
	}
}

func TestSameAsReference(t *testing.T) {
	p := program(t, "Patterns")
	withOurOps := harness.Ours(append([]string{rewriters}, harness.OpFlags...)...)
	seeds := p.Files["Inputs.mlir"]
	if harness.MLIR(t).Has(mlir.EmptyPropertiesMessage) {
		seeds = strings.Replace(seeds, `{n = "x"}`, "", 1) // properties cannot hold it
	}
	compare(t, p, inputs(seeds, 12), harness.Ours(rewriters), withOurOps)
}
