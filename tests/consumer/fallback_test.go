package consumer

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var setUps = map[string]string{
	"MODULE.bazel": mlir.ModuleSetUp + "\n",
	"WORKSPACE":    `load("@rules_ods//rules:repositories.bzl", "ods_repositories")` + "\n" + mlir.WorkspaceSetUp + "\n",
}

const (
	fallbackNotice = "so this build uses mlir-tblgen"
	requireOdsgen  = "--@rules_ods//rules:require_odsgen"
	profileSetting = "--@rules_ods//rules:mlir_profile="
)

// newerMLIR returns a prefix that is the MLIR under test, but for its version and a new field in the class Dialect.
func newerMLIR(t *testing.T) string {
	prefix, mlir := dirForSandbox(t), harness.MLIR(t)
	check(t, os.Mkdir(filepath.Join(prefix, "include"), 0o777))
	check(t, os.Symlink(mlir.BinDir, filepath.Join(prefix, "bin")))
	check(t, os.Symlink(mlir.LibDir, filepath.Join(prefix, "lib")))
	for _, dir := range []string{"llvm", "llvm-c", "mlir", "mlir-c"} {
		must(harness.Command(prefix, "cp", "-rs", filepath.Join(mlir.IncludeDir, dir)+"/.", "include/"+dir))(t)
	}
	for path, edit := range map[string][2]string{
		"include/mlir/IR/DialectBase.td":    {"bit isExtensible = 0;", "$0 bit isStrict = 0;"},
		"include/llvm/Config/llvm-config.h": {`(LLVM_VERSION_MAJOR) \d+`, "$1 25"},
	} {
		text := regexp.MustCompile(edit[0]).ReplaceAllString(readFile(t, prefix, path), edit[1])
		check(t, os.Remove(filepath.Join(prefix, path)))
		check(t, harness.Files{path: text}.Write(prefix))
	}
	return prefix
}

func (w *workspace) fingerprint(t *testing.T) string {
	t.Helper()
	return regexp.MustCompile(`tblgen-[0-9a-f]+`).FindString(w.bazel(t, "query", "--output=build", "kind(_verdict, deps(labels(toolchain, @rules_ods//rules/private:llvm_toolchain), 3))"))
}

// wantGenerator builds the targets of some outputs, and checks who wrote them and how often the fall-back was announced.
func wantGenerator(t *testing.T, w *workspace, outputs []string, isOdsgen bool, notices int, flags ...string) {
	t.Helper()
	args := append([]string{"build"}, flags...)
	for _, output := range outputs {
		args = append(args, "//"+strings.Replace(output, "/", ":", 1))
	}
	if out := w.bazel(t, args...); strings.Count(out, fallbackNotice) != notices {
		t.Errorf("want %d notices in:\n%s", notices, out)
	}
	for _, output := range outputs {
		if strings.Contains(readFile(t, w.dir, "bazel-bin", output), "odsgen") != isOdsgen {
			t.Errorf("with %v, %s is from the wrong program", flags, output)
		}
	}
}

// wantFallback bumps the stand-in for LLVM's overlay.
func wantFallback(t *testing.T, w *workspace, outputs ...string) {
	const version, source = "llvm/vars.bzl", "llvm/mlir/tools/mlir-tblgen/Gen.cpp"
	defer w.write(t, version, readFile(t, w.dir, version))
	defer w.write(t, source, readFile(t, w.dir, source))
	wantGenerator(t, w, outputs, true, 0, requireOdsgen)

	w.write(t, version, "LLVM_VERSION_MAJOR = \"23\"\nLLVM_VERSION_MINOR = \"0\"\n")
	wantGenerator(t, w, outputs, false, 1)
	out, err := w.try(t, "build", "//ours:all", requireOdsgen)
	if wantContains(t, out, "not been tested on this LLVM (23.0.0)", "ods_conformance_test"); err == nil {
		t.Error("the fall-back is no error")
	}
	wantGenerator(t, w, outputs, false, 0, requireOdsgen, useTblgen)

	voucher := profileSetting + "llvm-23," + w.fingerprint(t)
	w.write(t, version, `LLVM_VERSION_MAJOR = "25"`)
	w.write(t, source, strings.ReplaceAll(readFile(t, w.dir, source), "\n", "\r\n"))
	wantGenerator(t, w, outputs, true, 0, voucher)
	if text := readFile(t, w.dir, "bazel-bin", outputs[0]); strings.Contains(text, "#error") {
		t.Errorf("the vouching would end with LLVM's next number:\n%s", text)
	}

	w.write(t, source, readFile(t, w.dir, source)+"// Changed.\n")
	wantGenerator(t, w, outputs, false, 1, voucher)
}

func wantFallbackWhenInstalled(t *testing.T, w *workspace, root, start string) {
	w.write(t, root, start+setUps[root]+spelled(root, `installed_mlir = use_repo_rule("@rules_ods//rules:repositories.bzl", "installed_mlir")`)+
		"\ninstalled_mlir(name = \"llvm-project\", prefix = \""+newerMLIR(t)+"\")\n")
	check(t, dialect.Write(w.dir))
	outputs := []string{"d/D.h.inc"}
	wantGenerator(t, w, outputs, false, 1)
	wantGenerator(t, w, outputs, true, 0, profileSetting+"Dialect.isStrict=0,"+w.fingerprint(t))
}

var dialect = harness.Files{
	"d/BUILD.bazel": `load("@rules_ods//rules:defs.bzl", "op_library")
op_library(name = "d", src = "D.td", outs = {"D.h.inc": ["-gen-dialect-decls"]}, deps = ["@llvm-project//mlir:OpBaseTdFiles"])
`,
	"d/D.td": `include "mlir/IR/OpBase.td"` + "\n" + `def D : Dialect { let name = "d"; }`,
}
