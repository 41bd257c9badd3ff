// Package debugging runs generated code under gdb.
package debugging

import (
	"regexp"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

func TestBacktraceNamesTheOp(t *testing.T) {
	program := harness.Program{Files: harness.ReadDir(t, "testdata"), Flags: []string{"-g"}, OwnMain: true}
	for _, flag := range harness.OpFlags {
		program.Outputs = append(program.Outputs, harness.Output{Name: flag[len("-gen-"):] + ".inc", TD: "Ops.td", Flags: []string{flag}})
	}
	binary := program.Build(t, harness.Ours(harness.OpFlags...))

	const valid = `"u.region"() ({ t.neg() }) : () -> ()`
	for name, c := range map[string]struct{ breakpoint, input, frame string }{
		"parser":   {"NegOp::parse", valid, `#0 .*t::NegOp::parse`},
		"printer":  {"NegOp::print", valid, `#0 .*t::NegOp::print`},
		"verifier": {"NegOp::verifyInvariantsImpl", valid, `#0 .*t::NegOp::verifyInvariantsImpl`},
		"failed constraint": {
			"mlir::Operation::emitOpError", `"u.region"() ({ ^bb(%x: f32): "t.neg"(%x) : (f32) -> () }) : () -> ()`,
			`#\d+ .*t::NegOp::verifyInvariantsImpl`,
		},
		"failed trait": {"mlir::Operation::emitOpError", `"u.region"() ({ t.neg() t.abs() }) : () -> ()`, `#\d+ .*<t::NegOp>`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			out, err := harness.Command(t.TempDir(), "gdb", "-batch", "-nx", "-iex", "set debuginfod enabled off", "-iex", "set breakpoint pending on",
				"-ex", "break "+c.breakpoint, "-ex", "run", "-ex", "backtrace", "--args", string(binary), c.input)
			if err != nil || !regexp.MustCompile(`(?m)^`+c.frame).MatchString(out) {
				t.Errorf("want a frame like %s, got %v:\n%s", c.frame, err, out)
			}
		})
	}
}
