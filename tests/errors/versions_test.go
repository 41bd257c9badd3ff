package errors

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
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

func TestOlderVersion(t *testing.T) {
	files := edited(t, "mlir/IR/Interfaces.td", `\bDialectInterface\b`, "NotYet").With(harness.Files{"a.td": prologue})
	if stderr, accepted := run(t, files, "-gen-dialect-decls"); accepted || !strings.Contains(stderr, "from MLIR 21") || !strings.Contains(stderr, advice) {
		t.Errorf("want a refusal, got:\n%s", stderr)
	}
	if stderr, accepted := run(t, files, "--dump-json"); !accepted {
		t.Errorf("records need no particular version:\n%s", stderr)
	}
}

func TestNewerVersion(t *testing.T) {
	op := edited(t, "mlir/IR/OpBase.td", `bit hasFolder = 0;`, "$0 bit isNew = 1;")
	method := edited(t, "mlir/IR/Interfaces.td", `(class InterfaceMethod<[^>]*)> \{`, "$1, bit pure = 0> { bit isNew = pure;")
	pass := edited(t, "mlir/Pass/PassBase.td", `string argument = passArg;`, "$0 list<string> isNew = [];")
	for _, c := range []struct {
		files   harness.Files
		source  string
		refused bool
	}{
		{op, `def X : Op<T, "x">;`, false},
		{op, `def X : Op<T, "x"> { bit usersOwn = 1; }`, false},
		{op, `def X : Op<T, "x"> { let isNew = 0; }`, true},
		{op, `class B : Op<T, "x"> { let isNew = 0; } def X : B;`, true},
		{method, `def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "f">]; }`, false},
		{method, `def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "f", pure = 1>]; }`, true},
		{pass, `def P : Pass<"p"> { let isNew = ["x"]; }`, true},
	} {
		stderr, accepted := run(t, c.files.With(harness.Files{"a.td": prologue + c.source}), "-gen-op-decls")
		if accepted == c.refused || c.refused && !regexp.MustCompile(`(?s)^a.td:4:\d+: error: field 'isNew'.*`+advice).MatchString(stderr) {
			t.Errorf("%s\nwant refused = %v, got:\n%s", c.source, c.refused, stderr)
		}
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
	for version, want := range map[string]int{"21": 1, "22": 0, "23": 1} {
		_, err := harness.Command(dir, harness.MLIR(t).Tool("clang++"), "-E", "-DLLVM_VERSION_MAJOR="+version, "all.cpp")
		if (err != nil) != (want > 0) || err != nil && strings.Count(err.Error(), `error: "odsgen generated this for MLIR 22`) != want {
			t.Errorf("want %d errors under MLIR %s, got: %v", want, version, err)
		}
	}
}
