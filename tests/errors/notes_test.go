package errors

import (
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const prologue = `include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"
def T : Dialect { let name = "t"; }
`

var heading = regexp.MustCompile(`(?m)^(?:\S*/)?(\w+\.td:\d+):\d+: (error|warning|note): (.*)$`)

// TestHeadings checks notes and warnings, which the chunks cannot.
func TestHeadings(t *testing.T) {
	for name, c := range map[string]struct {
		flag, source string
		want         []string
	}{
		"base class": {"-gen-op-defs", `class B : Op<T, "x"> { let assemblyFormat = "attr-dict"; }
			def X : B { let arguments = (ins I32:$a); }`,
			[]string{"a.td:4 error the format leaves out", "a.td:5 note in op 'X'"}},
		"multiclasses": {"-gen-op-defs", `multiclass Inner { def Op : Op<T, "x"> { let assemblyFormat = "$a"; } }
			multiclass Outer { defm I : Inner; }
			defm O : Outer;`,
			[]string{"a.td:4 error", "a.td:5 note op 'OIOp' comes from this defm", "a.td:6 note op 'OIOp' comes"}},
		"class of MLIR": {"-gen-op-defs", `include "mlir/IR/Faulty.td"
			def X : Faulty<T>;`,
			[]string{"a.td:5 error the name 'a' is used twice", "Faulty.td:1 note first used", "Faulty.td:1 note the error arises here"}},
		"pass": {"-gen-pass-decls", `class P : Pass<"p"> { let options = [Option<"new", "n", "int", "", "">]; }
			def X : P;`,
			[]string{"a.td:4 error 'new' is a C", "a.td:5 note in pass 'X'"}},
		"type": {"-gen-typedef-defs", `class B : TypeDef<T, "X"> { let mnemonic = "x"; let assemblyFormat = "$w"; }
			def X : B;`,
			[]string{"a.td:4 error", "a.td:5 note in type 'X'"}},
		"misspelt method": {"-gen-op-defs", `def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "getSize", (ins), "", "return 0;">]; }
			def X : Op<T, "x", [DeclareOpInterfaceMethods<I, ["getSzie"]>]>;`,
			[]string{"a.td:5 warning interface 'I' has no method 'getSzie'; did you mean 'getSize'"}},
	} {
		t.Run(name, func(t *testing.T) {
			stderr, _ := run(t, harness.Files{
				"a.td":              prologue + c.source,
				"mlir/IR/Faulty.td": `class Faulty<Dialect d> : Op<d, "x"> { let arguments = (ins I32:$a, I32:$a); }`,
			}, c.flag)
			if !slices.EqualFunc(heading.FindAllStringSubmatch(stderr, -1), c.want, func(got []string, want string) bool {
				return regexp.MustCompile("^" + want).MatchString(got[1] + " " + got[2] + " " + got[3])
			}) {
				t.Errorf("want %q, got:\n%s", c.want, stderr)
			}
		})
	}
}

// run gives a.td to odsgen. The files hide those of the installed MLIR.
func run(t *testing.T, files harness.Files, flags ...string) (stderr string, accepted bool) {
	odsgen := exec.Command(harness.Odsgen(t), append([]string{"-I", harness.MLIR(t).IncludeDir, "a.td", "-o", "out"}, flags...)...)
	odsgen.Dir = t.TempDir()
	if err := files.Write(odsgen.Dir); err != nil {
		t.Fatal(err)
	}
	printed, err := odsgen.CombinedOutput()
	return string(printed), err == nil
}
