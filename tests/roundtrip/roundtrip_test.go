// Package roundtrip checks that, for random formats that odsgen accepts, random
// valid ops print and parse back. The formats are drawn with no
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
include "mlir/IR/AttrTypeBase.td"
def Rt : Dialect { let name = "rt"; let useDefaultAttributePrinterParser = 1; }
def Color : I32EnumAttr<"Color", "", [I32EnumAttrCase<"red", 0>, I32EnumAttrCase<"blue", 1>]>;
def Bits : I32BitEnumAttr<"Bits", "", [I32BitEnumAttrCaseBit<"low", 0>, I32BitEnumAttrCaseBit<"high", 1>]>;
def LastOp : Op<Rt, "last"> { let arguments = (ins OptionalAttr<StrAttr>:$a); let assemblyFormat = "attr-dict ($a^)?"; }
def Width : AttrDef<Rt, "Width"> { let mnemonic = "width"; let parameters = (ins "int":$n); let assemblyFormat = "$n"; }
def Pair : AttrDef<Rt, "Pair"> { let mnemonic = "pair"; let parameters = (ins "int":$n); let assemblyFormat = "` + "`<` $n `>`" + `"; }
`

func TestRoundTrip(t *testing.T) { roundTrip(t, *seed) }

// TestRareFormats has the seeds that draw an attribute's short form in a stretch,
// an alias before "<", and a negative property after an optional "-".
func TestRareFormats(t *testing.T) {
	for _, rare := range []uint64{3, 4, 5, 7} {
		t.Run(fmt.Sprint(rare), func(t *testing.T) { roundTrip(t, rare) })
	}
}

func roundTrip(t *testing.T, seed uint64) {
	d := drawer{rand.New(rand.NewPCG(seed, 0))}
	ops := make([]*op, *formats)
	for i := range ops {
		ops[i] = d.op(fmt.Sprint("op", i))
	}
	ops = accepted(t, ops)
	t.Logf("%d of %d formats are accepted", len(ops), *formats)
	if len(ops) < *formats*4/5 {
		t.Error("too many are refused")
	}
	var inputs []harness.Input
	for _, o := range ops {
		for range usesPerFormat {
			inputs = append(inputs, harness.Input{Name: o.String(), IR: d.use(o)})
		}
	}
	failed, custom := "", 0
	for _, r := range build(t, ops).RunGuarded(t, inputs) {
		if !strings.Contains(r.Text("custom"), `"rt.op`) {
			custom++
		}
		if r.Name != failed && (!r.Verified() || r.Crash != "" || r.IsLost()) {
			failed = r.Name
			t.Errorf("%s\n%s\n%s%s%s%s%s", r.Name, r.IR, r.Crash, r.Text("parse"), r.Text("verify"), r.Text("custom"), r.Text("reread-custom"))
		}
	}
	t.Logf("%d of %d ops keep their custom form", custom, len(inputs))
	if custom < len(inputs)*3/4 {
		t.Error("too many ops print in the generic form")
	}
}

func dialect(ops []*op) harness.Files {
	text := prologue
	for _, o := range ops {
		text += o.String() + "\n"
	}
	return harness.Files{"Rt.td": text}
}

var diagnostic = regexp.MustCompile(`(?m)^Rt.td:\d+:\d+: error: `)

// accepted drops the ops on whose line odsgen reports an error.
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
	for _, generator := range []string{"dialect-decls", "dialect-defs", "enum-decls", "enum-defs", "attrdef-decls", "attrdef-defs", "op-decls", "op-defs"} {
		flags = append(flags, "-gen-"+generator)
		program.Outputs = append(program.Outputs, harness.Output{Name: generator + ".inc", TD: "Rt.td", Flags: []string{"-gen-" + generator}})
	}
	return program.Build(t, harness.Ours(flags...))
}
