package errors

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

const advice = "--@rules_ods//rules:tblgen"

// edited stands in for a file of another version of MLIR.
func edited(t *testing.T, path, pattern, replacement string) harness.Files {
	text, err := os.ReadFile(filepath.Join(harness.MLIR(t).IncludeDir, path))
	if err != nil {
		t.Fatal(err)
	}
	changed := regexp.MustCompile(pattern).ReplaceAllString(string(text), replacement)
	if changed == string(text) {
		t.Fatalf("%s has no %s", path, pattern)
	}
	return harness.Files{path: changed}
}

// generate returns the text of one output.
func generate(t *testing.T, files harness.Files, flags ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	output, err := harness.Command(dir, harness.Odsgen(t), append([]string{"-I", harness.MLIR(t).IncludeDir, "a.td"}, flags...)...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestOlderVersion(t *testing.T) {
	for class, want := range map[string]string{"IntProp": "from MLIR 19 or older", "PropConstraint": "from MLIR 20 or older"} {
		files := harness.Files{"a.td": `include "mlir/IR/Old.td"`, "mlir/IR/Old.td": strings.ReplaceAll(
			"class Constraint; class Property; class IntProp; class PropConstraint;", class, "NotYet")}
		if stderr, accepted := run(t, files, "-gen-op-decls"); accepted || !strings.Contains(stderr, want) || !strings.Contains(stderr, advice) {
			t.Errorf("want a refusal, got:\n%s", stderr)
		}
		if stderr, accepted := run(t, files, "--dump-json"); !accepted {
			t.Errorf("records need no particular version:\n%s", stderr)
		}
	}
}

func TestNewFields(t *testing.T) {
	op := edited(t, "mlir/IR/OpBase.td", `bit hasFolder = 0;`, "$0 bit isNew = 1;")
	method := edited(t, "mlir/IR/Interfaces.td", `(class InterfaceMethod<[^>]*)> \{`, "$1, bit pure = 0> { bit isNew = pure;")
	pass := edited(t, "mlir/Pass/PassBase.td", `string argument = passArg;`, "$0 list<string> isNew = [];")
	for _, c := range []struct {
		files  harness.Files
		source string
		sets   bool
	}{
		{op, `def X : Op<T, "x">;`, false},
		{op, `def X : Op<T, "x"> { bit usersOwn = 1; }`, false},
		{op, `def X : Op<T, "x"> { let isNew = 0; }`, true},
		{op, `class B : Op<T, "x"> { let isNew = 0; } def X : B;`, true},
		{method, `def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "f">]; }`, false},
		{method, `def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "f", pure = 1>]; }`, true},
		{pass, `def P : Pass<"p"> { let isNew = ["x"]; }`, true},
	} {
		files := c.files.With(harness.Files{"a.td": prologue + c.source})
		stderr, accepted := run(t, files, "-gen-op-decls")
		if accepted || !regexp.MustCompile(`(?s)mlir/\S+:\d+:\d+: error: this MLIR is newer than odsgen: field 'isNew'.*`+advice+`.*ods_conformance_test`).MatchString(stderr) {
			t.Errorf("%s\nwant a refusal with both ways on, got:\n%s", c.source, stderr)
		}
		trial := generate(t, c.files.With(harness.Files{"a.td": prologue}), "-gen-op-decls", "-mlir-profile="+mlir.TrialWord)
		word := regexp.MustCompile(mlir.TrialComment + ` (\S+)\n`).FindStringSubmatch(trial)
		if word == nil {
			t.Fatalf("the trial names no one field:\n%s", trial)
		}
		stderr, accepted = run(t, files, "-gen-op-decls", "-mlir-profile="+word[1])
		if accepted == c.sets || c.sets && !regexp.MustCompile(`(?s)^a.td:4:\d+: error: field 'isNew'.*`+advice).MatchString(stderr) {
			t.Errorf("%s\nwant refused = %v with %s, got:\n%s", c.source, c.sets, word[1], stderr)
		}
	}
	if _, accepted := run(t, op.With(harness.Files{"a.td": prologue}), "-gen-op-decls", "-mlir-profile=Op.isNew=0"); accepted {
		t.Error("a word vouches for another default")
	}
}

// Removing this field was the first change after a release.
func TestCommitBetweenReleases(t *testing.T) {
	source := harness.Files{"a.td": prologue + `def X : Op<T, "x"> { let arguments = (ins I32Attr:$a); }`}
	if harness.MLIR(t).Has(mlir.EmptyPropertiesMessage) {
		source = source.With(edited(t, "mlir/IR/Interfaces.td", "PureVirtualInterfaceMethod", "NotYet"))
	} else {
		source = source.With(edited(t, "mlir/IR/DialectBase.td", `bit usePropertiesForAttributes = 1;`, ""))
	}
	if output := generate(t, source, "-gen-op-decls"); !strings.Contains(output, "struct Properties") {
		t.Errorf("the op has no properties:\n%s", output)
	}
	if stderr, _ := run(t, source, "-gen-op-decls"); !strings.Contains(stderr, "warning: this MLIR is a commit between") {
		t.Errorf("want a warning, got:\n%s", stderr)
	}
	if stderr, _ := run(t, source, "-gen-op-decls", "-mlir-profile=llvm-23"); stderr != "" {
		t.Errorf("want no warning once it is vouched for, got:\n%s", stderr)
	}
}

func TestNewerLanguage(t *testing.T) {
	files := edited(t, "mlir/IR/OpBase.td", `bit hasFolder = 0;`, "bit hasFolder = !newoperator(0);").With(harness.Files{"a.td": prologue})
	if stderr, accepted := run(t, files, "-gen-op-decls"); accepted || !strings.Contains(stderr, advice) {
		t.Errorf("want advice, got:\n%s", stderr)
	}
}

func TestCompilingAgainstAnotherVersion(t *testing.T) {
	help, err := harness.Command("", harness.Odsgen(t), "--help")
	if err != nil {
		t.Fatal(err)
	}
	dir, both := t.TempDir(), ""
	source := prologue + `def X : Op<T, "x">; def Y : TypeDef<T, "Y"> { let mnemonic = "y"; } def Z : AttrDef<T, "Z"> { let mnemonic = "z"; }`
	if err := (harness.Files{"a.td": source}).Write(dir); err != nil {
		t.Fatal(err)
	}
	flags := regexp.MustCompile(`-gen-[a-z-]*(decls|defs|rewriters|impl)\b`).FindAllString(help, -1)
	if len(flags) < 20 {
		t.Fatalf("too few generators in:\n%s", help)
	}
	for _, flag := range flags {
		output, err := harness.Command(dir, harness.Odsgen(t), "-I", harness.MLIR(t).IncludeDir, "a.td", flag)
		if err != nil || !strings.Contains(output, "#error") {
			t.Errorf("%s has no check: %v", flag, err)
		}
		both += output
	}
	if err := (harness.Files{"all.cpp": regexp.MustCompile(`(?m)^#include.*`).ReplaceAllString(both, "")}).Write(dir); err != nil {
		t.Fatal(err)
	}
	own := harness.MLIR(t).Major
	for major, want := range map[int]int{own - 1: 1, own: 0, own + 2: 1} {
		version := strconv.Itoa(major)
		_, err := harness.Command(dir, harness.MLIR(t).Tool("clang++"), "-E", "-DLLVM_VERSION_MAJOR="+version, "all.cpp")
		if (err != nil) != (want > 0) || err != nil && strings.Count(err.Error(), `error: "odsgen generated this for MLIR `+strconv.Itoa(own)) != want {
			t.Errorf("want %d errors under MLIR %s, got: %v", want, version, err)
		}
	}
}
