package translation

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

func TestPastedBuildersKeepTheirLines(t *testing.T) {
	dir, tc := t.TempDir(), harness.MLIR(t)
	if err := (harness.Files{
		"Base.td": `include "mlir/Dialect/LLVMIR/LLVMOpBase.td"
			defvar start = [{ first(__FILE__, __LINE__);
			  second(__FILE__, __LINE__);
			}];`,
		"Ops.td": `include "Base.td"
			def A : LLVM_Op<"a"> {
			  let llvmBuilder = !strconcat(start, [{
			    // A comment.
			    third(__FILE__, __LINE__);
			  }], start);
			}`,
	}).Write(dir); err != nil {
		t.Fatal(err)
	}
	if _, err := harness.Command(dir, harness.Odsgen(t), "-I", tc.IncludeDir, "Ops.td", "-gen-llvmir-conversions", "-o", "Ops.cpp"); err != nil {
		t.Fatal(err)
	}
	out, err := harness.Command(dir, tc.Tool("clang++"), "-E", "-P", "Ops.cpp")
	const start = `first("Base.td", 2); second("Base.td", 3); `
	if want := start + `third("Ops.td", 5); ` + start; err != nil || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
		t.Errorf("want %s\n got %s (%v)", want, out, err)
	}
}
