package python_test

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func TestCorrected(t *testing.T) {
	t.Parallel()
	ops := "ops.py"
	if harness.MLIR(t).Has(mlir.PythonDocstrings) {
		ops = "with_docstrings.py"
	}
	outputs := []harness.Output{
		{Name: "enums.py", TD: "Corrected.td", Flags: []string{enumFlag}},
		{Name: ops, TD: "Corrected.td", Flags: []string{opFlag, "-bind-dialect=t"}},
	}
	modules := generate(t, ours, outputs)
	python(t, "corrected.py", modules)

	asSaved := "\uFEFF" + strings.ReplaceAll(harness.ReadDir(t, "testdata")["Corrected.td"], "\n", "\r\n")
	if again, err := ours.Generate(harness.Files{"Corrected.td": asSaved}, outputs...); err != nil || again.Digest() != modules.Digest() {
		t.Errorf("a BOM and CRLF change the output (%v)", err)
	}
}

func TestSkipIncludedEnums(t *testing.T) {
	t.Parallel()
	files := harness.Files{"Own.td": `include "mlir/Dialect/Arith/IR/ArithBase.td"
		def Own : I32EnumAttr<"Own", "", [I32EnumAttrCase<"a", 0>]>;`}
	modules, err := ours.Generate(files, harness.Output{Name: "own.py", TD: "Own.td", Flags: []string{enumFlag, "-skip-included-enums"}})
	if err != nil {
		t.Fatal(err)
	}
	if facts := describe(t, modules)["own.py"]; len(facts) != 4 || facts["Own"] == "" || facts["builder Own"] == "" {
		t.Errorf("want only the enum Own and its builder, got %q", facts)
	}
}
