package command

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const described = `include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"
def D : Dialect { let name = "d"; let summary = "the summary"; let description = [{TEXT}]; }
def I : OpInterface<"I"> { let description = [{TEXT}]; let methods = [InterfaceMethod<[{TEXT}], "int", "f">]; }
def D_Op : Op<D, "op", [I]> {
  let summary = "the summary";
  let description = [{TEXT}];
  let extraClassDeclaration = [{ int f() { return 1; } }];
}
def D_Attr : AttrDef<D, "A"> { let mnemonic = "a"; let summary = "the summary"; let description = [{TEXT}]; }
def D_Type : TypeDef<D, "T"> { let mnemonic = "t"; let summary = "the summary"; let description = [{TEXT}]; }
def E : I32Enum<"E", "", [I32EnumCase<"X", 0>]> { let description = [{TEXT}]; }
def P : Pass<"p"> { let summary = "the summary"; let description = [{TEXT}]; }
`

func TestNoHeaderDependsOnADescription(t *testing.T) {
	generate := func(generator, description string) string {
		dir := t.TempDir()
		if err := (harness.Files{"a.td": strings.ReplaceAll(described, "TEXT", description)}).Write(dir); err != nil {
			t.Fatal(err)
		}
		out, err := harness.Command(dir, harness.Odsgen(t), "a.td", "-I", harness.MLIR(t).IncludeDir, "-gen-"+generator+"-decls")
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	for generator, hasSummary := range map[string]bool{"dialect": true, "op": true, "attrdef": true, "typedef": true, "op-interface": false, "enum": false, "pass": false} {
		before, after := generate(generator, ""), generate(generator, "\n  Three new\n\n  lines.\n")
		if before != after {
			t.Errorf("%s: %s", generator, harness.FirstDifference(before, after))
		}
		if hasSummary && !strings.Contains(after, "/// the summary\n") {
			t.Errorf("%s: the summary is no doc comment", generator)
		}
	}
}
