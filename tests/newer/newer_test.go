// Package newer tests what odsgen does for LLVM's main after July 2026, on edited copies of the installed files.
// No mlir-tblgen of that date can be had, so nothing here is compared with one.
package newer

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// run returns all that a program prints.
func run(dir, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func write(t *testing.T, files harness.Files) string {
	t.Helper()
	dir := t.TempDir()
	if err := harness.LikeMain(t).With(files).Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func odsgen(t *testing.T, dir, args string) (string, error) {
	return run(dir, harness.Odsgen(t), append([]string{"-I", ".", "-I", harness.MLIR(t).IncludeDir}, strings.Fields(args)...)...)
}

func TestGeneratedCode(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	dir, args := write(t, files), "Newer.td"
	for name, flags := range map[string]string{
		"Dialect": "dialect-% -dialect=n", "Lax": "dialect-% -dialect=lax", "Enums": "enum-%", "Attrs": "attrdef-%",
		"Formats": "op-% -op-partition=formats", "Rest": "op-% -op-partition=Rest",
	} {
		args += " -gen-" + strings.Replace(flags, "%", "decls", 1) + " -o " + name + ".h.inc -gen-" + strings.Replace(flags, "%", "defs", 1) + " -o " + name + ".cpp.inc"
	}
	if out, err := odsgen(t, dir, args); err != nil || !strings.Contains(out, "warning: this MLIR is from LLVM's main") {
		t.Fatalf("%v, and no warning in:\n%s", err, out)
	}
	mlir := harness.MLIR(t)
	out, err := run(dir, mlir.Tool("clang++"), "-std=c++17", "-Wall", "-Wextra", "-Wno-unused-parameter", "-Wsuggest-override", "--system-header-prefix=mlir/", "-I", ".", "-isystem", mlir.IncludeDir, "-c", "main.cpp")
	if err != nil || strings.Count(out, "warning:") != 1 || !strings.Contains(out, "'build<n::EffectOp>' is deprecated: use the overload taking Properties") {
		t.Fatalf("%v, and want one warning in:\n%s", err, out)
	}
	program, err := harness.Link(filepath.Join(dir, "main.o"))
	if err != nil {
		t.Fatal(err)
	}

	var inputs, results []string
	for line := range strings.SplitSeq(files["cases.txt"], "\n") {
		if input, result, differs := strings.Cut(line, " => "); differs {
			inputs, results = append(inputs, input), append(results, result)
		} else if line != "" && line[0] != '#' {
			inputs, results = append(inputs, line), append(results, line)
		}
	}
	got := strings.Split(program.Output(t, inputs...), "\n")
	for i, want := range results {
		if got[i] != want {
			t.Errorf("%s\n got %s\nwant %s", inputs[i], got[i], want)
		}
	}
}

const dialect = `include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def D : Dialect { let name = "d"; let useDefaultOperationRegistration = 1; }
class O<string name, dag args, string format> : Op<D, name> { let arguments = args; let assemblyFormat = format; }
class Bits<string name, string joint, list<BitEnumCaseBase> more = [I32BitEnumCaseNone<"none">]>
  : I32BitEnum<name, "", more # [I32BitEnumCaseBit<"hot", 0>]> { let separator = joint; }
class BitsAttr<string joint> : EnumAttr<D, Bits<"E", joint>, "e">;
class In<string name, string part> : Op<D, name> { let partition = Partition<part>; }
`

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, flags, want string }{
		{`def X : O<"x", (ins I32Prop:$p, I32Attr:$a), "attr-dict">;`, "", "requires prop-dict unless all inherent attributes and properties are bound in the custom assembly format; missing attribute 'a'"},
		{`def X : O<"x", (ins I32Prop:$p), "attr-dict">;`, "", "missing property 'p'"},
		{`def X : O<"x", (ins VariadicOfVariadic<I32, "s">:$a, DenseI32ArrayAttr:$s), "operands attr-dict">;`, "", "missing attribute 's'"},
		{`def X : O<"x", (ins I32Attr:$a), "enum($a) attr-dict">;`, "", "'enum' takes an enum attribute"},
		{`def X : O<"x", (ins I32:$a), "enum($a) attr-dict">;`, "", "'enum' takes an enum attribute"},
		{`def X : O<"x", (ins EnumAttr<D, Bits<"E", "|", []>, "e">:$a), "enum($a) attr-dict">;`, "", "a case for the value 0"},
		{`def X : O<"x", (ins BitsAttr<"|">:$a), "qualified(enum($a)) attr-dict">;`, "", "cannot be combined"},
		{`def X : O<"x", (ins BitsAttr<"|">:$a), "enum(qualified($a)) attr-dict">;`, "", "cannot be combined"},
		{`def X : O<"x", (ins BitsAttr<"|">:$a), "custom<F>(enum($a)) attr-dict">;`, "", "'enum' cannot stand as an argument"},
		{"def X : O<\"x\", (ins BitsAttr<\",\">:$a), \"enum($a) `,` attr-dict\">;", "", "cannot be followed by its ',' separator literal"},
		{"def X : O<\"x\", (ins BitsAttr<\" \">:$a, UnitAttr:$b), \"enum($a) (`hot` $b^)? attr-dict\">;", "", "cannot be followed by its 'hot' case literal"},
		{"def X : O<\"x\", (ins UnitAttr:$a), \"oilist<`a`>(`a` $a) attr-dict\">;", "", "a is used as both an oilist separator and clause keyword"},
		{"def X : O<\"x\", (ins UnitAttr:$a), \"oilist<`,`>(`a` $a) `,` attr-dict\">;", "", "`,` also separates the clauses"},
		{"def X : O<\"x\", (ins UnitAttr:$a), \"oilist<` `>(`a` $a) attr-dict\">;", "", "must be a non-whitespace literal"},
		{`def X : Op<D, "x">;`, "-op-partition=a", "op 'd.x' is in no partition"},
		{`def X : In<"x", "arith">;`, "-op-partition=Arith", "no op is in the specified op partition 'Arith'"},
		{`def X : In<"x", "a">;`, "-op-partition=a -op-shard-count=2", "cannot be combined with -op-shard-count"},
		{`def X : In<"x", "a_b">; def Y : In<"y", "aB">;`, "-op-partition=aB", "op partitions 'aB' and 'a_b' have the same name 'AB'"},
		{`def T : NativeOpTrait<"T"> { let cppIncludes = ["a//b.h"]; } def X : Op<D, "x", [T]>;`, "", `header "a//b.h": header must not contain a comment`},
		{`def T : NativeOpTrait<"T"> { let cppIncludes = ["a\"\nint x;"]; } def X : Op<D, "x", [T]>;`, "", `header must not contain '"'`},
		{`def A : AttrDef<D, "A"> { let mnemonic = "a"; let parameters = (ins EnumAttrParameter<BitsAttr<",">>:$e); let assemblyFormat = "struct($e)"; }`,
			"-o unused -gen-attrdef-defs", "does not support EnumAttrParameter 'e'"},
	} {
		out, err := odsgen(t, write(t, harness.Files{"D.td": dialect + c.text}), "D.td -gen-op-decls "+c.flags+" -o out")
		if err == nil || !strings.Contains(out, c.want) {
			t.Errorf("%s\ngives %v, and no %q in:\n%s", c.text, err, c.want, out)
		}
	}
}

func TestDialectAloneIncludesItsHeaders(t *testing.T) {
	dir := write(t, harness.Files{
		"D.td":  `include "mlir/IR/DialectBase.td" def D : Dialect { let name = "d"; let dependentDialects = ["D"]; }`,
		"D.cpp": "#include \"D.h.inc\"\n#include \"D.cpp.inc\"\n",
	})
	if out, err := odsgen(t, dir, "D.td -gen-dialect-decls -o D.h.inc -gen-dialect-defs -o D.cpp.inc"); err != nil {
		t.Fatal(err, out)
	}
	mlir := harness.MLIR(t)
	if out, err := run(dir, mlir.Tool("clang++"), "-std=c++17", "-isystem", mlir.IncludeDir, "-fsyntax-only", "D.cpp"); err != nil {
		t.Error(err, out)
	}
}

func TestRegistrationFunctions(t *testing.T) {
	const lax = `def L : Dialect { let name = "l"; } def Z : Op<L, "z">;`
	dir := write(t, harness.Files{"D.td": dialect + `def X : Op<D, "x">; def Y : Op<D, "y">;` + lax})
	for flags, want := range map[string]string{
		"":                           "registerDOperations",
		"-op-registration-name=More": "registerMoreOperations",
		"-op-shard-count=2":          "registerDOperations0 registerDOperations registerDOperations1",
		"-op-include-regex=l.z -op-shard-count=2": "",
	} {
		out, err := odsgen(t, dir, "D.td -gen-op-defs "+flags)
		var got []string
		for line := range strings.Lines(out) {
			if name, isHead := strings.CutPrefix(line, "void register"); isHead {
				got = append(got, "register"+name[:strings.IndexByte(name, '(')])
			}
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: %v; defines %v, want %s", flags, err, got, want)
		}
	}
}
