package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const bazelTargets = 200

const benchModule = `bazel_dep(name = "rules_ods", version = "0.2.0")
installed_mlir = use_repo_rule("@rules_ods//rules:repositories.bzl", "installed_mlir")
installed_mlir(name = "llvm-project")
`

const sharedPackage = `load("@rules_ods//rules:defs.bzl", "td_library")
td_library(
    name = "shared_td",
    srcs = ["Shared.td"],
    deps = [
        "@llvm-project//mlir:InferTypeOpInterfaceTdFiles",
        "@llvm-project//mlir:SideEffectInterfacesTdFiles",
    ],
    visibility = ["//visibility:public"],
)
`

const dialectPackage = `load("@rules_ods//rules:defs.bzl", "op_library")
op_library(
    name = "ops_inc",
    src = "Ops.td",
    outs = {
        "Dialect.cpp.inc": ["-gen-dialect-defs"],
        "Dialect.h.inc": ["-gen-dialect-decls"],
        "Ops.cpp.inc": ["-gen-op-defs"],
        "Ops.h.inc": ["-gen-op-decls"],
    },
    deps = ["//:shared_td"],
)
`

// buildWithBazel times builds on a running server. The disk cache supplies
// odsgen itself, as the installation does mlir-tblgen, but no generated file.
func buildWithBazel(s *session) error {
	dev, err := filepath.Abs("dev")
	if err != nil {
		return err
	}
	dir := filepath.Join(s.scratch, "workspace")
	files := harness.Files{"MODULE.bazel": benchModule, "BUILD.bazel": sharedPackage, "Shared.td": ""}
	for i := range bazelTargets {
		files[fmt.Sprintf("d%d/BUILD.bazel", i)] = dialectPackage
		files[fmt.Sprintf("d%d/Ops.td", i)] = "include \"Shared.td\"\n" + syntheticDialect(20)
	}
	if err := files.Write(dir); err != nil {
		return err
	}
	bazel := func(args ...string) (seconds float64, err error) {
		start := time.Now()
		_, err = harness.Command(dir, dev, append([]string{"bazel"}, args...)...)
		return time.Since(start).Seconds(), err
	}
	defer bazel("clean", "--expunge") //nolint:errcheck // the figures stand

	uncached := []string{"build", "--modify_execution_info=(OdsGen|TblGen)=+no-cache"}
	build := [2][]string{slices.Concat(uncached, []string{"--@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen"}), uncached}
	for _, args := range build {
		if _, err := bazel(append(args, "//d0:all")...); err != nil {
			return err
		}
	}
	figures, err := s.least(func(side int) ([]float64, error) {
		if _, err := bazel("clean"); err != nil {
			return nil, err
		}
		var times []float64
		for _, shared := range []string{"", "class Edited;\n"} {
			if err := (harness.Files{"Shared.td": shared}).Write(dir); err != nil {
				return nil, err
			}
			seconds, err := bazel(append(build[side], "//...")...)
			if err != nil {
				return nil, err
			}
			times = append(times, seconds)
		}
		return times, nil
	})
	if err != nil {
		return err
	}
	s.report("from clean", "s", figures[0])
	s.report("after a shared edit", "s", figures[1])
	return nil
}
