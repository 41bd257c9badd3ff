package main

import (
	"testing"
	"testing/fstest"
)

func TestReadOverlay(t *testing.T) {
	const build = `
EXTRA = [":include/mlir/Made.td"]
td_library(name = "One", srcs = ["include/mlir/A.td", "lib/Private.td"] + EXTRA)
td_library(name = "Many", srcs = glob(["include/mlir/**/*.td"], exclude = ["include/mlir/sub/C.td"]))
filegroup(name = "Other", srcs = ["include/mlir/sub/C.td"])
`
	const want = "include\tlabel\n" +
		"mlir/A.td\t@llvm-project//mlir:One\n" +
		"mlir/A.td\t@llvm-project//mlir:Many\n" +
		"mlir/Made.td\t@llvm-project//mlir:One\n" +
		"mlir/sub/B.td\t@llvm-project//mlir:Many\n"
	for _, place := range []string{overlay + "/mlir/BUILD.bazel", "mlir/BUILD.bazel"} {
		labels, err := readOverlay(fstest.MapFS{
			place:                        {Data: []byte(build)},
			"mlir/include/mlir/A.td":     {},
			"mlir/include/mlir/sub/B.td": {},
			"mlir/include/mlir/sub/C.td": {},
		})
		if err != nil || labels.String() != want {
			t.Errorf("with %s: got %v and\n%s", place, err, labels)
		}
	}
	if _, err := readOverlay(fstest.MapFS{}); err == nil {
		t.Error("a directory without an overlay was accepted")
	}
}
