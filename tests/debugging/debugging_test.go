// Package debugging runs generated code under gdb.
package debugging

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

func gdb(dir string, binary harness.Binary, input string, commands ...string) (string, error) {
	args := []string{"-batch", "-nx", "-iex", "set debuginfod enabled off", "-iex", "set breakpoint pending on"}
	for _, command := range commands {
		args = append(args, "-ex", command)
	}
	return harness.Command(dir, "gdb", append(args, "--args", string(binary), input)...)
}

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
			out, err := gdb(t.TempDir(), binary, c.input, "break "+c.breakpoint, "run", "backtrace")
			if err != nil || !regexp.MustCompile(`(?m)^`+c.frame).MatchString(out) {
				t.Errorf("want a frame like %s, got %v:\n%s", c.frame, err, out)
			}
		})
	}
}

func TestSnippetsShowTheirSource(t *testing.T) {
	dir, files := t.TempDir(), harness.ReadDir(t, "testdata")
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	const declared = `(?m)at \S*op-decls.inc:\d+\n\d+\s+int declared\(\) \{ return defined\(\); \} /\* Ops.td:AbsOp \*/$`
	for td, defined := range map[string]string{
		"Ops.td":                     `at \S*Ops.td:14\n14\s+let extraClassDefinition = `,
		filepath.Join(dir, "Ops.td"): `at \S*op-defs.inc:\d+\n\d+\s+int AbsOp::defined\(\) .* /\* Ops.td:14 \*/`,
	} {
		args := []string{"-I", harness.MLIR(t).IncludeDir, td}
		for _, flag := range harness.OpFlags {
			args = append(args, flag, "-o", flag[len("-gen-"):]+".inc")
		}
		if _, err := harness.Command(dir, harness.Odsgen(t), args...); err != nil {
			t.Fatal(err)
		}
		binary := harness.Program{Files: harness.ReadDir(t, dir), Flags: []string{"-g"}, OwnMain: true}.Build(t, harness.Reference)
		out, err := gdb(dir, binary, "", "break AbsOp::declared", "run", "step")
		for _, want := range []string{declared, defined} {
			if err != nil || !regexp.MustCompile(want).MatchString(out) {
				t.Errorf("from %s, want %s, got %v:\n%s", td, want, err, out)
			}
		}
	}
}
