package gazelle

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

var unsupported = regexp.MustCompile(`(?m)^(.*): warning: this is (LLVM \d+), and odsgen supports`)

func TestUnsupportedLLVM(t *testing.T) {
	const old = `bazel_dep(name = "llvm-project", version = "17.0.3.bcr.4")` + "\n"
	for name, test := range map[string]struct {
		files tree
		want  string
	}{
		"the registry": {tree{"MODULE.bazel": old}, "MODULE.bazel:1:1 LLVM 17"},
		"an override":  {tree{"MODULE.bazel": old + `git_override(module_name = "llvm-project", commit = "1234abcd")`}, ""},
		"supported":    {tree{"MODULE.bazel": `bazel_dep(name = "llvm-project", version = "22.1.0")`}, ""},
		"a way on":     {tree{"MODULE.bazel": old, ".bazelrc": "build --@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen"}, ""},
		"a compiler":   {tree{"WORKSPACE": `http_archive(name = "clang", url = "releases/llvmorg-17.0.6/clang.tar.xz")`}, ""},
		"an archive": {tree{"deps/llvm.bzl": "V = \"19.1.7\"\ndef deps():\n    http_archive(name = \"llvm-raw\", strip_prefix = \"llvm-project-%s.src\" % V)"},
			"deps/llvm.bzl:3:5 LLVM 19"},
		"a checkout": {tree{"WORKSPACE": `new_local_repository(name = "llvm-raw", path = "llvm")`, "llvm/cmake/Modules/LLVMVersion.cmake": "set(LLVM_VERSION_MAJOR 31)"},
			"llvm/cmake/Modules/LLVMVersion.cmake LLVM 31"},
		"an installation": {tree{"WORKSPACE": `installed_mlir(name = "llvm-project", prefix = "usr")`, "usr/include/llvm/Config/llvm-config.h": "#define LLVM_VERSION_MAJOR 20"},
			"usr/include/llvm/Config/llvm-config.h LLVM 20"},
		"fetched": {tree{"base/external/_main~llvm~llvm-project/vars.bzl": `LLVM_VERSION_MAJOR = "20"`, "base/execroot/_main/bazel-out/file": ""},
			"base/external/_main~llvm~llvm-project/vars.bzl LLVM 20"},
	} {
		t.Run(name, func(t *testing.T) {
			test.files["A.td"] = "class A;"
			root := test.files.write(t)
			if err := os.Symlink("base/execroot/_main/bazel-out", filepath.Join(root, "bazel-out")); err != nil {
				t.Fatal(err)
			}
			for _, args := range [][]string{nil, {"-ods_migrate"}} {
				got, messages := "", gazelle(t, root, args...)
				if match := unsupported.FindStringSubmatch(messages); match != nil {
					got = match[1] + " " + match[2]
				}
				if got != test.want {
					t.Errorf("gazelle %v warns of %q, want %q:\n%s", args, got, test.want, messages)
				}
			}
		})
	}
}
