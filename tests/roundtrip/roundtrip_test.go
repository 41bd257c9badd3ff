// Package roundtrip checks that, for random formats that odsgen accepts without
// a warning, random valid ops print and parse back. The formats are drawn with no
// care for what a parser needs, so mlir-tblgen fails on many and is no reference.
package roundtrip

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var (
	seed    = flag.Uint64("seed", 1, "the seed of TestRoundTrip")
	formats = flag.Int("formats", 200, "how many formats a seed draws")
)

const usesPerFormat = 24

const prologue = `include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
def Rt : Dialect { let name = "rt"; }
def Color : I32EnumAttr<"Color", "", [I32EnumAttrCase<"red", 0>, I32EnumAttrCase<"blue", 1>]>;
def Bits : I32BitEnumAttr<"Bits", "", [I32BitEnumAttrCaseBit<"low", 0>, I32BitEnumAttrCaseBit<"high", 1>]>;
`

func TestRoundTrip(t *testing.T) { roundTrip(t, *seed) }

func roundTrip(t *testing.T, seed uint64) {
	d := drawer{rand.New(rand.NewPCG(seed, 0))}
	ops := make([]*op, *formats)
	for i := range ops {
		ops[i] = d.op(fmt.Sprint("op", i))
	}
	ops = accepted(t, ops)
	t.Logf("%d of %d formats are accepted", len(ops), *formats)
	if len(ops) < *formats*2/3 {
		t.Error("too many are refused")
	}
	var inputs []harness.Input
	for _, o := range ops {
		for range usesPerFormat {
			inputs = append(inputs, harness.Input{Name: o.String(), IR: d.use(o)})
		}
	}
	failed := ""
	for _, r := range build(t, ops).Run(t, inputs) {
		if r.Name != failed && (!r.Verified() || r.Crash != "" || r.LostInRoundTrip() != nil) {
			failed = r.Name
			t.Errorf("%s\n%s\n%s%s%s%s%s", r.Name, r.IR, r.Crash, r.Text("parse"), r.Text("verify"), r.Text("custom"), r.Text("reread-custom"))
		}
	}
}

func dialect(ops []*op) harness.Files {
	text := prologue
	for _, o := range ops {
		text += o.String() + "\n"
	}
	return harness.Files{"Rt.td": text}
}

var diagnostic = regexp.MustCompile(`(?m)^Rt.td:\d+:\d+: (?:error|warning): `)

// accepted drops the ops on whose line odsgen has something to say.
func accepted(t *testing.T, ops []*op) []*op {
	odsgen := exec.Command(harness.Odsgen(t), "-I", harness.MLIR(t).IncludeDir, "Rt.td", "-gen-op-decls", "-o", "out")
	odsgen.Dir = t.TempDir()
	if err := dialect(ops).Write(odsgen.Dir); err != nil {
		t.Fatal(err)
	}
	stderr, _ := odsgen.CombinedOutput()
	lines := map[int]bool{}
	for _, found := range diagnostic.FindAllString(string(stderr), -1) {
		var line int
		if _, err := fmt.Sscanf(found, "Rt.td:%d:", &line); err != nil {
			t.Fatal(err)
		}
		lines[line] = true
	}
	line := strings.Count(prologue, "\n")
	return slices.DeleteFunc(ops, func(*op) bool { line++; return lines[line] })
}

func build(t *testing.T, ops []*op) harness.Binary {
	program := harness.Program{Files: harness.ReadDir(t, "testdata").With(dialect(ops))}
	var flags []string
	for _, generator := range []string{"dialect-decls", "dialect-defs", "enum-decls", "enum-defs", "op-decls", "op-defs"} {
		flags = append(flags, "-gen-"+generator)
		program.Outputs = append(program.Outputs, harness.Output{Name: generator + ".inc", TD: "Rt.td", Flags: []string{"-gen-" + generator}})
	}
	return program.Build(t, harness.Ours(flags...))
}
