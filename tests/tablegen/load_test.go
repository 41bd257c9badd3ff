package tablegen_test

import (
	"path/filepath"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func BenchmarkLoad(b *testing.B) {
	root := harness.MLIR(b).IncludeDir
	for _, path := range []string{
		"mlir/IR/OpBase.td", "mlir/Dialect/Arith/IR/ArithOps.td", "mlir/Dialect/SPIRV/IR/SPIRVOps.td",
		"mlir/Dialect/LLVMIR/NVVMOps.td", "llvm/IR/Intrinsics.td",
	} {
		b.Run(filepath.Base(path), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if records, messages := load(filepath.Join(root, path), tablegen.Options{IncludeDirs: []string{root}}); records == nil {
					b.Fatal(messages)
				}
			}
		})
	}
}
