package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

// tree is a checkout, or an installation if it has no BUILD file. Each file lists its includes.
func tree(place, build string, files map[string]string) fstest.MapFS {
	fsys, root := fstest.MapFS{}, "include/"
	if build != "" {
		fsys[place], root = &fstest.MapFile{Data: []byte(build)}, "mlir/include/"
	}
	for name, includes := range files {
		file := &fstest.MapFile{}
		for include := range strings.FieldsSeq(includes) {
			file.Data = append(file.Data, `include "`+include+"\"\n"...)
		}
		fsys[root+name] = file
	}
	return fsys
}

func table(t *testing.T, trees ...fstest.MapFS) string {
	t.Helper()
	var all versions
	var last *overlay
	for _, fsys := range trees {
		var err error
		if last, err = readOverlay(fsys, last); err != nil {
			t.Fatal(err)
		}
		all = append(all, last)
	}
	labels, warnings := tabulate(all)
	_, rows, _ := strings.Cut(labels.String(), "\n")
	return "\n" + strings.NewReplacer("@llvm-project//mlir:", "", "\t", " ").Replace(rows) + strings.Join(warnings, "\n")
}

func TestOneVersion(t *testing.T) {
	const build = `
EXTRA = [":include/mlir/Made.td"]
td_library(name = "Base", srcs = ["include/mlir/IR/OpBase.td"], includes = ["include"])
td_library(name = "One", srcs = ["include/mlir/A.td", "lib/Private.td"] + EXTRA, includes = ["include"])
td_library(name = "Many", srcs = glob(["include/mlir/A.td", "include/mlir/sub/*.td"], exclude = ["include/mlir/sub/C.td"]), deps = [":Base"])
filegroup(name = "Other", srcs = ["include/mlir/sub/C.td"])
`
	const want = `
Many Base
mlir/A.td One Base
mlir/A.td Many
mlir/IR/OpBase.td Base
mlir/Made.td One
mlir/sub/B.td Many include/mlir/sub/C.td
mlir/sub/C.td include/mlir/sub/C.td Base
mlir/sub/D.td Many include/mlir/sub/E.td
mlir/sub/E.td Many
`
	for _, place := range []string{overlayDir + "/mlir/BUILD.bazel", "mlir/BUILD.bazel"} {
		got := table(t, tree(place, build, map[string]string{
			"mlir/IR/OpBase.td": "", "mlir/A.td": "mlir/IR/OpBase.td",
			"mlir/sub/B.td": "mlir/sub/C.td", "mlir/sub/C.td": "", "mlir/sub/D.td": "E.td", "mlir/sub/E.td": "",
		}))
		if got != want {
			t.Errorf("with %s: got%s", place, got)
		}
	}
	if _, err := readOverlay(fstest.MapFS{}, nil); err == nil {
		t.Error("a directory without an overlay was accepted")
	}
}

func TestSeveralVersions(t *testing.T) {
	const place, shared = "mlir/BUILD.bazel", `
td_library(name = "Base", srcs = ["include/mlir/IR/OpBase.td"], includes = ["include"])
td_library(name = "A", srcs = ["include/mlir/A.td"], includes = ["include"])
`
	const want = `
mlir/A.td A Base
mlir/B.td include/mlir/B.td Base
mlir/Gone.td include/mlir/Gone.td Base
mlir/IR/OpBase.td Base
mlir/New.td New
mlir/A.td includes mlir/Gone.td, which no label gives in all the directories`
	got := table(t,
		tree(place, shared+`td_library(name = "Renamed", srcs = ["include/mlir/B.td"])
td_library(name = "New", srcs = ["include/mlir/New.td"], deps = ["Base"])`,
			map[string]string{"mlir/IR/OpBase.td": "", "mlir/A.td": "", "mlir/B.td": "", "mlir/New.td": ""}),
		tree(place, shared+`td_library(name = "B", srcs = ["include/mlir/B.td"])`,
			map[string]string{"mlir/IR/OpBase.td": "", "mlir/A.td": "mlir/IR/OpBase.td", "mlir/B.td": ""}),
		tree("", "", map[string]string{"mlir/IR/OpBase.td": "", "mlir/A.td": "mlir/Gone.td", "mlir/Gone.td": ""}))
	if got != want {
		t.Errorf("got%s", got)
	}
}
