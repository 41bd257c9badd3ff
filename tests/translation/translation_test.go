// Package translation runs the generated conversions to and from LLVM IR, within MLIR's own translators.
package translation

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// conversions has the generator of each file that Hooks.h includes.
var conversions = map[string]string{
	"Exports.inc":            "-gen-llvmir-conversions",
	"InstructionImports.inc": "-gen-op-from-llvmir-conversions",
	"IntrinsicImports.inc":   "-gen-intr-from-llvmir-conversions",
	"Intrinsics.inc":         "-gen-convertible-llvmir-intrinsics",
	"EnumsTo.inc":            "-gen-enum-to-llvmir-conversions",
	"EnumsFrom.inc":          "-gen-enum-from-llvmir-conversions",
}

func build(t *testing.T) string {
	const beyond = "-DBEYOND_REFERENCE" // marks the outputs that odsgen makes
	p := harness.Program{Files: harness.ReadDir(t, "testdata"), OwnMain: true, Flags: []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"}}
	p.Files["reference/Hooks.h"], p.Files["ours/Hooks.h"] = p.Files["Hooks.h"], p.Files["Hooks.h"]
	add := func(name string, flags ...string) {
		td := "Intrinsics.td"
		if flags[0] == "-gen-op-from-llvmir-conversions" || strings.HasPrefix(flags[0], "-gen-enum-") {
			td = "Chip.td"
		}
		p.Outputs = append(p.Outputs, harness.Output{Name: name, TD: td, Flags: flags})
	}
	for name, flag := range conversions {
		add("reference/"+name, flag)
		add("ours/"+name, flag, beyond)
	}
	for name, family := range map[string]string{"Dialect": "dialect", "Enums": "enum", "Ops": "op"} {
		add(name+".h.inc", "-gen-"+family+"-decls", "-dialect=chip", "-skip-included-enums", beyond)
		add(name+".cpp.inc", "-gen-"+family+"-defs", "-dialect=chip", "-skip-included-enums", beyond)
	}
	return string(p.Build(t, harness.Ours(beyond)))
}

func inMLIR(body string) string {
	return "llvm.func @f(%a: i32, %b: i32, %c: i1) {\n" + body + "\nllvm.return\n}"
}

func inLLVM(body string) string {
	return "define void @f(i32 %a, i32 %b, i1 %c, float %d) {\n" + body + "\nret void\n}"
}

var samples = []struct{ task, text, want string }{
	{"export", inMLIR(`"chip.take"(%a, %b) <{is_exact}> : (i32, i32) -> i32`), `%"$rest" = sub nsw i32 %1, %0`},
	{"export", inMLIR(`"chip.pick"(%c, %b, %a) : (i1, i32, i32) -> i32`), "select i1 %2, i32 %1, i32 %0"},
	{"export", inMLIR(`"chip.widen"(%a) : (i32) -> i48`), "zext i32 %0 to i48"},
	{"export", inMLIR(`"chip.send"() <{mode = 0, port = 2}> : () -> ()`), "@send(i32 21, i32 30, i32 0, i32 0)"},
	{"export", inMLIR(`%r = "chip.send"(%a) <{mode = 7, port = 1}> : (i32) -> i32  "chip.count"(%r) : (i32) -> i32`),
		"@send(i32 20, i32 31, i32 1, i32 2)\n  %5 = call i32 @llvm.ctpop.i32(i32 %4)"},
	{"export", inMLIR(`"chip.send"() <{mode = 0, port = 1}> : () -> () loc("here")`), `loc("here"): nothing to send`},
	{"export", inMLIR(`"chip.nop"() : () -> ()`), "{\n  ret void"},
	{"export", inMLIR(`"chip.fence"() : () -> ()`), "failed for operation: chip.fence"},
	{"import", inLLVM("sub nsw i32 %a, %b"), `"chip.take"(%arg1, %arg0) <{is_exact}>`},
	{"import", inLLVM("sub i32 1, 2"), "constant(2 : i32) : i32\n    %1 = llvm.mlir.constant(1 : i32)"},
	{"import", inLLVM("sub i32 %a, ptrtoint (ptr no_cfi @f to i32)"), "unhandled"},
	{"import", inLLVM("xor i32 %a, 5"), `"chip.flip9"(%arg0) <{mask = 5 : i32}>`},
	{"import", inLLVM("fmul float %d, 2.0"), `"chip.scale"(%arg3) <{factor = 2.000000e+00 : f32}>`},
	{"import", inLLVM("select i1 %c, i32 %b, i32 %a"), `"chip.pick"(%arg2, %arg1, %arg0)`},
	{"import", inLLVM("fence acquire"), `"chip.fence"()`},
	{"import", inLLVM("call i32 @llvm.ctpop.i32(i32 %b)"), `"chip.count"(%arg1)`},
	{"import", inLLVM("call void @llvm.debugtrap()"), `"chip.trap"()`},
	{"import", inLLVM("call i32 @llvm.bswap.i32(i32 %b)"), "unhandled intrinsic"},
	{"import", inLLVM("call i32 @llvm.bitreverse.i32(i32 %b)"), "llvm.call_intrinsic"},
	{"enums", "", "21 is slow\n20 is fast\n31 is in\n30 is out\nunsupported case ::hardware::Mode::Sentinel\n"},
}

func TestConversions(t *testing.T) {
	program := build(t)
	run := func(side, task, text string) string {
		out, err := exec.Command(program, side, task, text).CombinedOutput()
		result, _, aborted := strings.Cut(string(out), "UNREACHABLE executed at")
		if (err != nil) != aborted {
			t.Errorf("%s %s of %s: %v", side, task, text, err)
		}
		return result
	}
	for _, s := range samples {
		reference, ours := run("reference", s.task, s.text), run("ours", s.task, s.text)
		if ours != reference || !strings.Contains(ours, s.want) {
			t.Errorf("%s of %s\nwant %q in both; mlir-tblgen's gives\n%s\nodsgen's gives\n%s", s.task, s.text, s.want, reference, ours)
		}
	}
	// mlir-tblgen declares a variable for each mention of an operand, which does not compile.
	if got := run("ours", "import", inLLVM("mul i32 %b, %b")); !strings.Contains(got, `"chip.square"(%arg1)`) {
		t.Errorf("an operand that is named twice gives\n%s", got)
	}
}

func TestInputWithoutTheClasses(t *testing.T) {
	for _, flag := range conversions {
		_, err := harness.Ours(flag).Generate(nil, harness.Output{TD: "mlir/IR/OpBase.td", Flags: []string{flag}})
		if want := `which the input does not have; include "mlir/Dialect/LLVMIR/`; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flag, err, want)
		}
	}
}
