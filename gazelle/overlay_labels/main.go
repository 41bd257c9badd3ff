// Command overlay_labels prints the table that the ods_labels directive reads,
// from the td_library targets in the Bazel overlay of an LLVM checkout.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

const overlay = "utils/bazel/llvm-project-overlay"

func main() {
	log.SetFlags(0)
	log.SetPrefix("overlay_labels: ")
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: overlay_labels DIRECTORY >labels.tsv\nDIRECTORY is a checkout of llvm-project, or Bazel's copy of @llvm-project")
	}
	root := os.Args[1]
	if !filepath.IsAbs(root) {
		root = filepath.Join(os.Getenv("BUILD_WORKING_DIRECTORY"), root)
	}
	labels, err := readOverlay(os.DirFS(root))
	if err == nil {
		_, err = fmt.Print(labels)
	}
	if err != nil {
		log.Fatalf("%s: %v", root, err)
	}
}

func readOverlay(llvm fs.FS) (upstream.Labels, error) {
	name := overlay + "/mlir/BUILD.bazel"
	data, err := fs.ReadFile(llvm, name)
	if errors.Is(err, fs.ErrNotExist) {
		name = "mlir/BUILD.bazel"
		data, err = fs.ReadFile(llvm, name)
	}
	if err != nil {
		return nil, fmt.Errorf("found neither %s/mlir/BUILD.bazel nor mlir/BUILD.bazel: %w", overlay, err)
	}
	build, err := rule.LoadData(name, "mlir", data)
	if err != nil {
		return nil, err
	}
	var files []string
	err = fs.WalkDir(llvm, "mlir/include", func(file string, _ fs.DirEntry, err error) error {
		if workspace.IsTableGen(file) {
			files = append(files, strings.TrimPrefix(file, "mlir/"))
		}
		return err
	})
	labels, names := upstream.Labels{}, buildfile.NewPackage(build.File, slices.Values(files))
	for _, r := range build.Rules {
		if r.Kind() != buildfile.TdLibrary {
			continue
		}
		target := label.New(upstream.Repo, "mlir", r.Name())
		names.EachName(r.Attr("srcs"), func(src string) {
			include, isPublic := strings.CutPrefix(strings.TrimPrefix(src, ":"), "include/")
			if isPublic && workspace.IsTableGen(include) && !slices.Contains(labels[include], target) {
				labels[include] = append(labels[include], target)
			}
		})
	}
	return labels, err
}
