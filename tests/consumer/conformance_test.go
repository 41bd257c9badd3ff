//go:build long

package consumer

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// newerMLIR returns a prefix that is the MLIR under test, with a new field in the class Dialect.
func newerMLIR(t *testing.T) string {
	prefix, mlir := t.TempDir(), harness.MLIR(t)
	check(t, os.Mkdir(filepath.Join(prefix, "include"), 0o777))
	check(t, os.Symlink(mlir.BinDir, filepath.Join(prefix, "bin")))
	check(t, os.Symlink(mlir.LibDir, filepath.Join(prefix, "lib")))
	for _, dir := range []string{"llvm", "llvm-c", "mlir", "mlir-c"} {
		must(harness.Command(prefix, "cp", "-rs", filepath.Join(mlir.IncludeDir, dir)+"/.", "include/"+dir))(t)
	}
	const path = "include/mlir/IR/DialectBase.td"
	text := strings.Replace(readFile(t, prefix, path), "bit isExtensible = 0;", "bit isExtensible = 0; bit isStrict = 0;", 1)
	check(t, os.Remove(filepath.Join(prefix, path)))
	check(t, harness.Files{path: text}.Write(prefix))
	return prefix
}

// TestConformance pastes the lines that an unknown MLIR's error gives.
func TestConformance(t *testing.T) {
	const library = `load("@rules_ods//rules:defs.bzl", "op_library")
op_library(name = "d", src = "D.td", outs = {"D.h.inc": ["-gen-dialect-decls"]}, deps = ["@llvm-project//mlir:OpBaseTdFiles"])
`
	files := exampleWithoutTargets(t)
	files["MODULE.bazel"] = `bazel_dep(name = "rules_ods", version = "0.2.0")
installed_mlir = use_repo_rule("@rules_ods//rules:repositories.bzl", "installed_mlir")
installed_mlir(name = "llvm-project", prefix = "` + newerMLIR(t) + `")`
	files["d/BUILD.bazel"], files["d/D.td"] = library, `include "mlir/IR/OpBase.td"`+"\n"+`def D : Dialect { let name = "d"; }`
	w := newWorkspace(t, files)
	pasted := func(out, start string) string {
		t.Helper()
		lines := regexp.MustCompile(`(?m)^  `+start+`.*\n`).FindAllString(out, -1)
		if lines == nil {
			t.Fatalf("no line to paste in:\n%s", out)
		}
		return strings.ReplaceAll("\n"+strings.Join(lines, ""), "\n  ", "\n")
	}

	refusal, err := w.try(t, "build", "//d")
	if wantContains(t, refusal, "field 'isStrict' of class 'Dialect'"); err == nil {
		t.Fatal("the new field is accepted")
	}
	w.write(t, ".bazelrc", files[".bazelrc"]+pasted(refusal, "build"))
	wantActions(t, w.build(t, "//d"), map[string]int{"TblGen //d:d": 1})

	w.write(t, "check/BUILD.bazel", pasted(refusal, `(load\(|ods_conformance_test)`))
	voucher := pasted(w.bazel(t, "test", "--test_output=all", "//check:all"), "build")
	wantContains(t, voucher, ",Dialect.isStrict=0\n")
	w.write(t, ".bazelrc", files[".bazelrc"]+voucher)
	wantActions(t, w.build(t, "//d"), map[string]int{"OdsGen //d:d": 1})

	out, err := w.try(t, "test", "--test_output=all", "//check:all", "--@rules_ods//rules:mlir_profile=+successor-message-quote,-computed-summaries")
	if wantContains(t, out, "DIFFERENCE in "); err == nil {
		t.Error("the test passes with another message")
	}
}
