// Bench measures odsgen and its C++ side by side with mlir-tblgen.
//
//	bench [-runs N] [-only NAME,...] DIALECT...
//
// A dialect is the name of an installed file of op definitions, such as Math
// for MathOps.cpp.inc. Each figure is the least of the runs. The time of a whole
// file is CPU time. That of a part of one is elapsed time, and so is a generator's,
// which has CPU time below it.
package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

// A benchmark reports its figures through session.report.
type benchmark struct {
	name, summary string
	run           func(*session) error
}

// They run in this order. Linux counts this process's peak memory as a child's
// too, so those that measure memory come while it is still small.
var benchmarks = []benchmark{
	{"generate", "MLIR's own generated files; for odsgen one call a .td file, then one an output", generateAll},
	{"largest", "the largest installed inputs", generateLargest},
	{"scale", "-gen-op-defs on synthetic dialects", generateScaled},
	{"bazel", "200 op_library targets of 20 ops and four outputs; elapsed time", buildWithBazel},
	{"project", "a whole small project through Bazel, against mlir-tblgen and rules_cc; clang at -c opt", buildProject},
	{"compile", "op definitions with addOperations, clang++ -O2 -DNDEBUG", compilation{flags: optimized, sources: oneFile}.run},
	{"gcc", "the same with g++", compilation{compiler: "g++", flags: optimized, sources: oneFile}.run},
	{"debug", "the same at -O0 -g", compilation{flags: []string{"-O0", "-g"}, sources: oneFile}.run},
	{"split", "the same with addOperations in a second file", compilation{flags: optimized, sources: twoFiles}.run},
	{"include", "the time that op declarations add to a file, clang++", includeDeclarations("")},
	// One collection of garbage takes as long as a dialect, and falls inside or outside it by chance.
	{"include-gcc", "the same with g++, which collects no garbage", includeDeclarations("g++", "--param=ggc-min-heapsize=8388608")},
	{"uses", "the time that a pattern or a cast for each op adds to a file, clang++ -O2", useEachOp},
	{"builders", "a file that calls each of the dialect's builders", compilation{flags: optimized, sources: builderCalls}.run},
	{"small", "a dialect of two ops, clang++ -O2 -DNDEBUG", compileTwoOps},
	{"runtime", "create, verify, print, parse and bytecode, on 100,000 ops", runTime},
}

type session struct {
	tc        *harness.Toolchain
	installed *upstream.Installation // read on first use
	dialects  []string
	runs      int
	scratch   string
	// ratios has the reference's figure over ours, for each unit.
	ratios map[string][]float64
}

// generators are the two sides, the reference first.
var generators = [2]harness.Generator{harness.Reference, harness.Ours(harness.OpFlags...)}

func main() {
	runs := flag.Int("runs", 1, "how often to repeat each measurement")
	only := flag.String("only", "compile", "comma-separated benchmarks, or all")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: bench [-runs N] [-only NAME,...] [DIALECT...]")
		flag.PrintDefaults()
		for _, b := range benchmarks {
			fmt.Fprintf(os.Stderr, "%11s  %s\n", b.name, b.summary)
		}
	}
	flag.Parse()
	s := &session{dialects: flag.Args(), runs: max(*runs, 1)}
	if len(s.dialects) == 0 {
		s.dialects = []string{"Math", "Arith"}
	}
	if err := s.run(strings.Split(*only, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s *session) run(names []string) (err error) {
	for _, name := range names {
		if name != "all" && !slices.ContainsFunc(benchmarks, func(b benchmark) bool { return b.name == name }) {
			return fmt.Errorf("no benchmark is named %q; see -help", name)
		}
	}
	if s.tc, err = harness.FindToolchain(); err != nil {
		return err
	}
	if s.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)
	for _, b := range benchmarks {
		if !slices.Contains(names, b.name) && !slices.Contains(names, "all") {
			continue
		}
		fmt.Printf("\n%s: %s\n%-20s %14s %14s %8s\n", b.name, b.summary, "", "mlir-tblgen", "odsgen", "ratio")
		s.ratios = map[string][]float64{}
		if err := b.run(s); err != nil {
			return err
		}
		s.reportMeans()
	}
	return nil
}

// report shows a pair of figures, and counts it in the benchmark's mean.
func (s *session) report(subject, unit string, figures [2]float64) {
	s.ratios[unit] = append(s.ratios[unit], figures[0]/figures[1])
	s.show(subject, unit, figures)
}

func (*session) show(subject, unit string, figures [2]float64) {
	fmt.Printf("%-20s %11.2f %-2s %11.2f %-2[3]s %7.2[5]fx\n", subject, figures[0], unit, figures[1], figures[0]/figures[1])
}

func (s *session) reportMeans() {
	for _, unit := range []string{"s", "ms", "KB"} {
		if ratios := s.ratios[unit]; len(ratios) > 1 {
			logSum := 0.0
			for _, ratio := range ratios {
				logSum += math.Log(ratio)
			}
			fmt.Printf("%-50s %7.2fx\n", "geometric mean ("+unit+")", math.Exp(logSum/float64(len(ratios))))
		}
	}
}

// least measures the two sides in turn, and keeps the least of each figure.
func (s *session) least(measure func(side int) ([]float64, error)) ([][2]float64, error) {
	var best [][2]float64
	for range s.runs {
		for side := range generators {
			figures, err := measure(side)
			if err != nil {
				return nil, err
			}
			if best == nil {
				best = slices.Repeat([][2]float64{{math.Inf(1), math.Inf(1)}}, len(figures))
			}
			for i, figure := range figures {
				best[i][side] = min(best[i][side], figure)
			}
		}
	}
	return best, nil
}

// cpuSeconds runs a program and returns its user and system time.
func cpuSeconds(dir, program string, args ...string) (float64, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%.4000s", cmd, err, out)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}
