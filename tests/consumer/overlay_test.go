package consumer

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// overlayRoots gives the root file of each kind of workspace, up to where it makes @llvm-project.
func overlayRoots(t *testing.T) map[string]string {
	return map[string]string{
		"MODULE.bazel": `bazel_dep(name = "rules_ods", version = "0.2.0")
bazel_dep(name = "rules_cc", version = "0.2.14")
llvm_configure = use_repo_rule("//:llvm.bzl", "llvm_configure")
`,
		"WORKSPACE": `local_repository(name = "rules_ods", path = "` + must(filepath.Abs(checkout))(t) + `")
load("//:llvm.bzl", "llvm_configure")
load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")
` + documented(t, "WORKSPACE, from source"),
	}
}

var useRepoRule = regexp.MustCompile(`\w+ = use_repo_rule\(`)

// spelled turns lines of MODULE.bazel into those of the root file, as docs/rules.md says to.
func spelled(root, lines string) string {
	if root == "WORKSPACE" {
		return useRepoRule.ReplaceAllString(lines, "load(")
	}
	return lines
}

func overlayWorkspace(t *testing.T) *workspace {
	files := harness.ReadDir(t, "testdata/overlay")
	files["BUILD.bazel"] = "# gazelle:exclude llvm\n"
	files["prebuilt/BUILD.bazel"] = readFile(t, "testdata/rules/prebuilt/BUILD.bazel")
	files[".bazelrc"] = "build --extra_toolchains=//prebuilt:toolchain\n"
	w, mlir := newWorkspace(t, files), harness.MLIR(t)
	check(t, os.Mkdir(filepath.Join(w.dir, "llvm/mlir/include"), 0o777))
	for link, target := range map[string]string{
		"llvm/mlir/include/mlir": filepath.Join(mlir.IncludeDir, "mlir"),
		"llvm/mlir/tblgen":       mlir.Tool("mlir-tblgen"),
		"prebuilt/odsgen":        harness.Odsgen(t),
	} {
		check(t, os.Symlink(target, filepath.Join(w.dir, link)))
	}
	return w
}

// wantPrograms checks which program LLVM's rules run for each output.
func wantPrograms(t *testing.T, spawns []spawn, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, s := range spawns {
		if s.Mnemonic == "TdGenerate" {
			got[filepath.Base(s.CommandArgs[len(s.CommandArgs)-1])] = filepath.Base(s.CommandArgs[0])
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("the programs are %v, want %v", got, want)
	}
}

// The subtests of one workspace share a Bazel server, and each builds on the state before it.
func TestOverlay(t *testing.T) {
	for root, start := range overlayRoots(t) {
		t.Run(root, func(t *testing.T) {
			w := overlayWorkspace(t)
			const plain = "llvm_configure(name = \"llvm-project\")\n"
			w.write(t, root, start+plain)
			t.Run("Gazelle's deps suffice", func(t *testing.T) { wantSufficientDeps(t, w) })

			t.Run("their rules under ours", func(t *testing.T) {
				w.build(t, "//ours:all")
				wantContains(t, readFile(t, w.dir, "bazel-bin/ours/User.h.inc"), "enum class Mode")
				wantContains(t, readFile(t, w.dir, "bazel-bin/ours/Bare.txt"), "class Pass<")
			})

			t.Run("the edit for a macro", func(t *testing.T) { wantMacroEdit(t, w) })

			t.Run("an unknown LLVM", func(t *testing.T) {
				w.write(t, root, start+plain+setUps[root])
				wantFallback(t, w, "ours/Modes.h.inc")
				wantFallbackWhenInstalled(t, w, root, start)
			})

			interop := spelled(root, documented(t, "MODULE.bazel, to mix rules"))
			t.Run("ours under theirs", func(t *testing.T) {
				w.write(t, root, start+plain+interop)
				w.build(t, "//theirs:all")
				for _, output := range []string{"User.h.inc", "Other.h.inc", "Selected.h.inc"} {
					wantContains(t, readFile(t, w.dir, "bazel-bin/theirs", output), "enum class Mode")
				}
			})

			t.Run("the switch", func(t *testing.T) {
				w.write(t, root, start+spelled(root, documented(t, "MODULE.bazel, to switch"))+interop)
				wantSwitch(t, w)
			})

			t.Run("an unknown LLVM under the switch", func(t *testing.T) {
				w.write(t, root, readFile(t, w.dir, root)+setUps[root])
				wantOtherOptions(t, w)
				wantFallback(t, w, "theirs/User.h.inc", "ours/Modes.h.inc")
				wantOtherRules(t, w)
			})
		})
	}
}

func wantSufficientDeps(t *testing.T, w *workspace) {
	for name, text := range sourceFiles(t, "examples/toy/toy") {
		if name != "BUILD.bazel" {
			w.write(t, "toy/"+name, text)
		}
	}
	// One library lacks its deps, and the other file has no library.
	w.write(t, "new/BUILD.bazel", "# gazelle:ods_out Enum.inc Enum.td -gen-enum-decls\n# gazelle:ods_out Layout.inc Layout.td -gen-attrdef-decls -attrdefs-dialect=dlti\n")
	w.write(t, "new/Enum.td", `include "mlir/IR/EnumAttr.td" def Color : I32Enum<"Color", "", [I32EnumCase<"Red", 0>]>;`)
	w.write(t, "new/Layout.td", `include "mlir/Dialect/DLTI/DLTIAttrs.td"`)
	gazelle := filepath.Join(t.TempDir(), "gazelle")
	must(harness.Command(checkout, "go", "build", "-o", gazelle, "./release/gazelle"))(t)
	must(harness.Command(w.dir, gazelle))(t)
	w.build(t, "//toy:all", "//new:all")
	wantContains(t, readFile(t, w.dir, "bazel-bin/toy/ToyOps.h.inc"), "class AddOp")
	wantContains(t, readFile(t, w.dir, "bazel-bin/new/Enum.inc"), "enum class Color")
	wantContains(t, readFile(t, w.dir, "bazel-bin/new/Layout.inc"), "class MapAttr")
}

func wantSwitch(t *testing.T, w *workspace) {
	targets := []string{"//theirs:all", "@llvm-project//mlir:EnumsIncGen"}
	w.bazel(t, "clean")
	wantPrograms(t, w.build(t, targets...), map[string]string{
		"User.h.inc": "odsgen", "Enums.h.inc": "odsgen",
		"Availability.inc": "mlir-tblgen", "Selected.h.inc": "mlir-tblgen", "Other.h.inc": "other-tblgen",
	})
	wantContains(t, readFile(t, w.dir, "bazel-bin/theirs/User.h.inc"), "enum class Mode", "odsgen")

	w.bazel(t, "build", "--@rules_ods//rules:mlir_profile=21", "//theirs:all")
	wantContains(t, readFile(t, w.dir, "bazel-bin/theirs/User.h.inc"), "for MLIR 21;")

	wantContains(t, w.bazel(t, "aquery", "--output=summary", "@llvm-project//mlir:Support"), "OdsCompile")

	// The editor's file covers LLVM's rules too.
	tool := filepath.Join(t.TempDir(), "compile_commands")
	must(harness.Command(checkout, "go", "build", "-o", tool, "./editor/compile_commands"))(t)
	must(harness.Command(w.dir, "env", "BAZEL="+w.command, "BUILD_WORKSPACE_DIRECTORY="+w.dir, tool, "//theirs:all"))(t)
	wantContains(t, readFile(t, w.dir, "tablegen_compile_commands.yml"), filepath.Join(w.dir, "theirs/User.td"), filepath.Join(w.dir, "ours/base")+";")

	wantPrograms(t, w.build(t, append(targets, useTblgen)...), map[string]string{"User.h.inc": "mlir-tblgen", "Enums.h.inc": "mlir-tblgen"})
}

func wantOtherOptions(t *testing.T, w *workspace) {
	spawns := w.build(t, "//options:all")
	wantPrograms(t, spawns, map[string]string{"Their.h.inc": "mlir-tblgen", "Their.cpp.inc": "mlir-tblgen", "TheirKept.h.inc": "odsgen", "Their.md": "mlir-tblgen"})
	wantActions(t, slices.DeleteFunc(spawns, func(s spawn) bool { return s.Mnemonic == "TdGenerate" }),
		map[string]int{"TblGen //options:our_classes": 2, "OdsGen //options:our_manual": 1, "TblGen //options:our_manual": 1})
}

func wantOtherRules(t *testing.T, w *workspace) {
	const rules = "llvm/mlir/tblgen.bzl"
	w.write(t, rules, strings.ReplaceAll(readFile(t, w.dir, rules), "gentbl_rule", "renamed_rule"))
	wantContains(t, w.bazel(t, "build", "@llvm-project//mlir:EnumsIncGen"), "does not define gentbl_rule")
}
