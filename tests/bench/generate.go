package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

// calls lists the command lines of the two sides.
type calls [2][][]string

// sameCalls has both sides make each output in a call of its own.
func (s *session) sameCalls(outputs ...harness.Output) calls {
	var each [][]string
	for i, output := range outputs {
		each = append(each, append(s.inputArgs(output.TD), outputArgs(output, i)...))
	}
	return calls{each, each}
}

func (s *session) inputArgs(td string) []string {
	if !filepath.IsAbs(td) {
		td = filepath.Join(s.tc.IncludeDir, td)
	}
	return []string{"-I", s.tc.IncludeDir, "-I", filepath.Dir(td), td}
}

func outputArgs(output harness.Output, i int) []string {
	return append(slices.Clone(output.Flags), "-o", strconv.Itoa(i)+".out")
}

// generateAll makes every installed file, with one odsgen call for each .td file.
func generateAll(s *session) error {
	rows := upstream.Rows()
	c := calls{s.sameCalls(rows...)[0]}
	callOf := map[string]int{}
	for i, row := range rows {
		if _, ok := callOf[row.TD]; !ok {
			callOf[row.TD] = len(c[1])
			c[1] = append(c[1], s.inputArgs(row.TD))
		}
		c[1][callOf[row.TD]] = append(c[1][callOf[row.TD]], outputArgs(row, i)...)
	}
	if err := s.timeCalls(fmt.Sprint(len(rows), " outputs"), "mlir-tblgen", c, false); err != nil {
		return err
	}
	rows = upstream.Rows("-gen-op-defs")
	return s.timeCalls(fmt.Sprint(len(rows), " op definitions"), "mlir-tblgen", s.sameCalls(rows...), false)
}

func generateLargest(s *session) error {
	for _, input := range [...]struct{ td, reference, flag string }{
		{"mlir/Dialect/SPIRV/IR/SPIRVOps.td", "mlir-tblgen", "-gen-op-defs"},
		{"mlir/Dialect/LLVMIR/NVVMOps.td", "mlir-tblgen", "-gen-op-defs"},
		{"llvm/IR/Intrinsics.td", "llvm-tblgen", "-print-records"},
	} {
		c := s.sameCalls(harness.Output{TD: input.td, Flags: []string{input.flag}})
		if err := s.timeCalls(path.Base(input.td), input.reference, c, true); err != nil {
			return err
		}
	}
	return nil
}

func generateScaled(s *session) error {
	for _, ops := range []int{1000, 10000} {
		td := filepath.Join(s.scratch, "Scaled.td")
		if err := os.WriteFile(td, []byte(syntheticDialect(ops)), 0o600); err != nil {
			return err
		}
		c := s.sameCalls(harness.Output{TD: td, Flags: []string{"-gen-op-defs"}})
		if err := s.timeCalls(fmt.Sprint(ops, " ops"), "mlir-tblgen", c, true); err != nil {
			return err
		}
	}
	return nil
}

// syntheticDialect varies the ops, so that few of them can share tables.
func syntheticDialect(ops int) string {
	var td strings.Builder
	td.WriteString(`include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Big : Dialect { let name = "big"; let cppNamespace = "::big"; }
`)
	types := []string{"I32", "F32", "Index", "AnyTensor", "AnyMemRef", "AnyInteger", "AnyType"}
	attrs := []string{"I64Attr", "StrAttr", "OptionalAttr<F32Attr>", `DefaultValuedAttr<I32Attr, "1">`, "UnitAttr"}
	for i := range ops {
		fmt.Fprintf(&td, `def Big_N%[1]dOp : Op<Big, "n%[1]d", [Pure]> {
  let summary = "op number %[1]d";
  let arguments = (ins %[2]s:$lhs, %[3]s:$rhs, %[4]s:$tag%[5]d);
  let results = (outs %[2]s:$result);
  let assemblyFormat = "$lhs `+"`,`"+` $rhs attr-dict `+"`:`"+` functional-type(operands, results)";
}
`, i, types[i%len(types)], types[i/len(types)%len(types)], attrs[i%len(attrs)], i%11)
	}
	return td.String()
}

// timeCalls runs each side's calls one after another, into a new directory.
func (s *session) timeCalls(subject, reference string, c calls, withMemory bool) error {
	odsgen, err := harness.BuildOdsgen()
	if err != nil {
		return err
	}
	programs := [2]string{s.tc.Tool(reference), odsgen}
	figures, err := s.least(func(side int) ([]float64, error) {
		dir, err := os.MkdirTemp(s.scratch, "")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		var cpu time.Duration
		var peakKB int64
		start := time.Now()
		for _, args := range c[side] {
			cmd := exec.Command(programs[side], args...)
			cmd.Dir = dir
			if out, err := cmd.CombinedOutput(); err != nil {
				return nil, fmt.Errorf("%s: %w\n%.4000s", cmd, err, out)
			}
			cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			peakKB = max(peakKB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		}
		return []float64{time.Since(start).Seconds() * 1000, cpu.Seconds() * 1000, float64(peakKB) / 1024}, nil
	})
	if err != nil {
		return err
	}
	s.show(subject, "ms", figures[0])
	s.show("  of CPU", "ms", figures[1])
	if withMemory {
		s.show("  peak memory", "MB", figures[2])
	}
	return nil
}
