package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const (
	projectOps = 120
	// The project has one library of many passes, and many libraries of two.
	passesTogether, smallLibraries = 10, 5
)

const projectRules = `load("@rules_ods//rules:cc.bzl", "cc_library")
load("@rules_ods//rules:defs.bzl", "op_library")
op_library(
    name = "ops_inc",
    src = "Ops.td",
    outs = {
        "Dialect.cpp.inc": ["-gen-dialect-defs"],
        "Dialect.h.inc": ["-gen-dialect-decls"],
        "Ops.cpp.inc": ["-gen-op-defs"],
        "Ops.h.inc": ["-gen-op-decls"],
    },
    deps = ["@llvm-project//mlir:OpBaseTdFiles"],
)
cc_library(name = "dialect", srcs = ["Ops.cpp"], hdrs = ["Ops.h"], deps = [":ops_inc", "@llvm-project//mlir:IR"])
DEPS = [":dialect", "@llvm-project//mlir:ArithDialect", "@llvm-project//mlir:FuncDialect"]
[cc_library(name = file.removesuffix("/Pass0.cpp"), srcs = glob([file.replace("0.cpp", "*")]), deps = DEPS) for file in glob(["*/Pass0.cpp"])]
genrule(name = "programs", outs = ["programs.txt"], cmd = "touch $@", tools = ["@rules_ods//cc/odscc", "@rules_ods//tool/odsgen"])
`

const projectHeader = `#ifndef OPS_H
#define OPS_H
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "Dialect.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"
#endif
`

const projectDefinitions = `#include "Ops.h"
#include "Dialect.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"
void big::Big::initialize() {
  addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >();
}
`

// projectPass takes the number of an op.
const projectPass = `#include "Ops.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"
using namespace mlir;
namespace {
struct Lower : OpConversionPattern<big::N%[1]dOp> {
  using OpConversionPattern::OpConversionPattern;
  LogicalResult matchAndRewrite(big::N%[1]dOp op, OpAdaptor adaptor, ConversionPatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<arith::AddIOp>(op, adaptor.getLhs(), adaptor.getRhs());
    return success();
  }
};
struct LowerPass : PassWrapper<LowerPass, OperationPass<func::FuncOp>> {
  void runOnOperation() override {
    ConversionTarget target(getContext());
    target.addLegalDialect<arith::ArithDialect>();
    RewritePatternSet patterns(&getContext());
    patterns.add<Lower>(&getContext());
    if (failed(applyPartialConversion(getOperation(), target, std::move(patterns))))
      signalPassFailure();
  }
};
}
std::unique_ptr<Pass> createPass%[1]d() { return std::make_unique<LowerPass>(); }
`

func projectFiles() harness.Files {
	files := harness.Files{"MODULE.bazel": benchModule, "BUILD.bazel": projectRules, "Ops.td": syntheticDialect(projectOps), "Ops.h": projectHeader, "Ops.cpp": projectDefinitions}
	for i := range passesTogether {
		files[fmt.Sprintf("passes/Pass%d.cpp", i)] = fmt.Sprintf(projectPass, i)
	}
	for i := range 2 * smallLibraries {
		files[fmt.Sprintf("library%d/Pass%d.cpp", i/2, i%2)] = fmt.Sprintf(projectPass, passesTogether+i)
	}
	return files
}

// buildProject compares mlir-tblgen and rules_cc with odsgen and our C++ rules. Our Go programs come from the disk cache.
func buildProject(s *session) error {
	dev, err := filepath.Abs("dev")
	if err != nil {
		return err
	}
	dir, files := filepath.Join(s.scratch, "project"), projectFiles()
	bazel := func(args ...string) (string, error) {
		return harness.Command(dir, dev, append([]string{"bazel"}, args...)...)
	}
	defer bazel("clean", "--expunge") //nolint:errcheck // the figures stand

	const common = "build -c opt --force_pic --cxxopt=-std=c++17 --repo_env=CC=clang-22 --modify_execution_info=(Ods|Cpp|TblGen).*=+no-cache "
	flags := [2]string{common + "--@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen --@rules_ods//rules:precompiled_headers=false ", common}
	edited := strings.Replace(files["Ops.td"], "$rhs,", "$rhs, Optional<I32>:$more,", 1)
	edited = strings.Replace(edited, "$rhs attr-dict", "$rhs $more attr-dict", 1)
	figures, err := s.least(func(side int) (times []float64, err error) {
		if err := files.Write(dir); err != nil {
			return nil, err
		}
		for _, args := range []string{"clean", flags[side] + "//:programs", flags[side] + "--nobuild //:all"} {
			if _, err := bazel(strings.Fields(args)...); err != nil {
				return nil, err
			}
		}
		pid, err := bazel("info", "server_pid")
		if err != nil {
			return nil, err
		}
		for _, td := range []string{files["Ops.td"], edited} {
			seconds, err := serverSeconds(strings.TrimSpace(pid), func() error {
				if err := (harness.Files{"Ops.td": td}).Write(dir); err != nil {
					return err
				}
				_, err := bazel(strings.Fields(flags[side] + "//:all")...)
				return err
			})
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
	s.report("after a new operand", "s", figures[1])
	return nil
}

// serverSeconds returns the CPU time that a process and its children take during some work.
func serverSeconds(pid string, work func() error) (float64, error) {
	before, err := cpuTicks(pid)
	if err != nil {
		return 0, err
	}
	if err := work(); err != nil {
		return 0, err
	}
	after, err := cpuTicks(pid)
	return float64(after-before) / 100, err
}

// cpuTicks adds the fields utime, stime, cutime and cstime of /proc/PID/stat.
func cpuTicks(pid string) (sum int, err error) {
	stat, err := os.ReadFile(filepath.Join("/proc", pid, "stat"))
	if err != nil {
		return 0, err
	}
	_, afterName, _ := strings.Cut(string(stat), ") ")
	for _, field := range strings.Fields(afterName)[11:15] {
		ticks, err := strconv.Atoi(field)
		if err != nil {
			return 0, err
		}
		sum += ticks
	}
	return sum, nil
}
