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

func TestRoundTrip(t *testing.T) {
	ops, generic := roundTrip(t, *seed)
	checkGenericIsNeeded(t, ops, generic)
}

var check = regexp.MustCompile(`(/\*keepsCustomForm=\*/)\w+`)

// checkGenericIsNeeded prints the ops with no check, which must then lose them.
func checkGenericIsNeeded(t *testing.T, ops []*op, generic []harness.Input) {
	files := generate(t, ops)
	files["op-defs.inc"] = check.ReplaceAllString(files["op-defs.inc"], "${1}nullptr")
	failed := ""
	for _, r := range (harness.Program{Files: files}).Build(t, harness.Reference).Run(t, generic) {
		if r.Name != failed && r.Crash == "" && !r.IsLost() {
			failed = r.Name
			t.Errorf("the custom form would have come back: %s\n%s", r.Name, r.Text("custom"))
		}
	}
}

// TestRareFormats has the seeds that draw an attribute's short form in a stretch,
// an alias before "<", and a negative property after an optional "-".
func TestRareFormats(t *testing.T) {
	for _, rare := range []uint64{3, 4, 5, 7} {
		t.Run(fmt.Sprint(rare), func(t *testing.T) { roundTrip(t, rare) })
	}
}

// roundTrip gives the formats that it drew, and the inputs that print in the generic form.
func roundTrip(t *testing.T, seed uint64) (ops []*op, generic []harness.Input) {
	d := drawer{rand.New(rand.NewPCG(seed, 0))}
	ops = make([]*op, *formats)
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
	failed := ""
	for _, r := range (harness.Program{Files: generate(t, ops)}).Build(t, harness.Reference).RunGuarded(t, inputs) {
		if strings.Contains(r.Text("custom"), `"rt.op`) {
			generic = append(generic, r.Input)
		}
		if r.Name != failed && (!r.Verified() || r.Crash != "" || r.IsLost()) {
			failed = r.Name
			t.Errorf("%s\n%s\n%s%s%s%s%s", r.Name, r.IR, r.Crash, r.Text("parse"), r.Text("verify"), r.Text("custom"), r.Text("reread-custom"))
		}
	}
	t.Logf("%d of %d ops print in the generic form", len(generic), len(inputs))
	if len(generic) > len(inputs)/4 {
		t.Error("too many ops print in the generic form")
	}
	return ops, generic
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

func generate(t *testing.T, ops []*op) harness.Files {
	var flags []string
	var outputs []harness.Output
	for _, generator := range []string{"dialect-decls", "dialect-defs", "enum-decls", "enum-defs", "attrdef-decls", "attrdef-defs", "op-decls", "op-defs"} {
		flags = append(flags, "-gen-"+generator)
		outputs = append(outputs, harness.Output{Name: generator + ".inc", TD: "Rt.td", Flags: []string{"-gen-" + generator}})
	}
	generated, err := harness.Ours(flags...).Generate(dialect(ops), outputs...)
	if err != nil {
		t.Fatal(err)
	}
	return harness.ReadDir(t, "testdata").With(generated)
}
