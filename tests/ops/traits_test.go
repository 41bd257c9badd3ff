package ops_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

// TestKnownTraits checks each row of the table against the trait itself, which
// the reference's program runs, on ops that the trait accepts, refuses and folds.
func TestKnownTraits(t *testing.T) {
	t.Parallel()
	f := family{dir: "traits"}
	files := f.generate(t, harness.Reference)
	var all []harness.Input
	for _, names := range opplan.OpTraits {
		for _, name := range names {
			_, class, _ := strings.Cut(files["Ops.h.inc"], "class "+name+"Op : ")
			if bases, _, _ := strings.Cut(class, "\n"); !strings.Contains(bases, "::mlir::OpTrait::"+name) {
				t.Fatalf("testdata/traits has no op for %s", name)
			}
			for _, ir := range traitUses(name) {
				all = append(all, harness.Input{Name: name, IR: inScope(ir)})
			}
		}
	}
	want := harness.Program{Files: files}.Build(t, harness.Reference).Run(t, all)
	got := harness.Program{Files: f.generate(t, ours)}.Build(t, ours).Run(t, all)
	harness.Compare(t, want, got)

	accepts, refuses, folds := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, r := range want {
		accepts[r.Name] = accepts[r.Name] || r.Verified()
		refuses[r.Name] = refuses[r.Name] || r.Parsed() && !r.Verified() && (r.Name == "IsTerminator") == strings.Contains(r.Text("verify"), "must be the last")
		folds[r.Name] = folds[r.Name] || strings.HasPrefix(r.Text("fold"), "1")
	}
	for kind, names := range opplan.OpTraits {
		for _, name := range names {
			verifies := kind != opplan.Marker && kind != opplan.Folder
			if !accepts[name] || verifies && !refuses[name] || folds[name] != (kind == opplan.Folder) {
				t.Errorf("%s: accepts %v, refuses %v, folds %v", name, accepts[name], refuses[name], folds[name])
			}
		}
	}
}

func traitUses(name string) (uses []string) {
	const end = `"x.end"() : () -> ()`
	add := func(operands [2]string, rest, results, after string) {
		uses = append(uses, fmt.Sprintf("\"t.%sOp\"(%s)%s : (%s) -> (%s)\n%s", name, operands[0], rest, operands[1], results, after))
	}
	for _, operands := range [][2]string{
		{}, {"%i", "i32"}, {"%i, %j", "i32, i32"}, {"%i, %f", "i32, f32"}, {"%t, %m", "tensor<2xi32>, memref<4xi32>"}, {"%i, %t, %b", "i32, tensor<2xi32>, i1"},
	} {
		for _, results := range []string{"", "i32", "i1", "f32, f32", "tensor<2x2xi32>", "i32, i32, i32"} {
			add(operands, "", results, "")
		}
	}
	add([2]string{}, "", "", end)
	for _, regions := range []string{"{}", "{}, {}", "{}, {}, {}", "{ ^a(%a: i32): " + end + " }", `{ "x.use"(%i) : (i32) -> () }`} {
		add([2]string{}, " ("+regions+")", "", "")
	}
	for _, successors := range []string{"^a", "^a, ^a", "^a, ^a, ^a"} {
		add([2]string{}, "["+successors+"]", "", "^a: "+end)
	}
	return uses
}
