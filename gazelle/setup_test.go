package gazelle

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

var setUpWarning = regexp.MustCompile(`(\S+): warning: a bump of LLVM.*\n  (.*)`)

func TestTheLineThatSetsUpLLVM(t *testing.T) {
	const (
		module    = `bazel_dep(name = "rules_ods", version = "0.2.0")` + "\n"
		workspace = "http_archive(\n    name = \"rules_ods\",\n)\n"
	)
	for name, test := range map[string]struct {
		files tree
		want  string
	}{
		"a module":        {tree{"MODULE.bazel": module}, "MODULE.bazel " + mlir.ModuleSetUp},
		"a WORKSPACE":     {tree{"WORKSPACE": workspace + "ods_repositories()\n"}, "WORKSPACE " + mlir.WorkspaceSetUp},
		"in a comment":    {tree{"MODULE.bazel": module + "# " + mlir.ModuleSetUp}, "MODULE.bazel " + mlir.ModuleSetUp},
		"in a nested one": {tree{"MODULE.bazel": module, "example/MODULE.bazel": mlir.ModuleSetUp}, "MODULE.bazel " + mlir.ModuleSetUp},
		"another name": {tree{"MODULE.bazel": module + `bazel_dep(name = "llvm-project", repo_name = "llvm")`},
			"MODULE.bazel " + strings.Replace(mlir.ModuleSetUp, "llvm-project", "llvm", 1)},
		"set up":            {tree{"MODULE.bazel": module + mlir.ModuleSetUp}, ""},
		"in an include":     {tree{"MODULE.bazel": module, "deps/llvm.MODULE.bazel": mlir.ModuleSetUp}, ""},
		"in a macro":        {tree{"WORKSPACE": workspace, "deps.bzl": "def deps():\n    ods_repositories(\n        tblgen = TBLGEN,\n    )"}, ""},
		"from a dependency": {tree{"WORKSPACE": "their_deps()"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			test.files["A.td"] = "class A;"
			root := test.files.write(t)
			for _, args := range [][]string{nil, {"-ods_migrate"}} {
				got, messages := "", gazelle(t, root, args...)
				if match := setUpWarning.FindStringSubmatch(messages); match != nil {
					got = match[1] + " " + match[2]
				}
				if got != test.want {
					t.Errorf("gazelle %v warns of %q, want %q:\n%s", args, got, test.want, messages)
				}
			}
		})
	}
}
