package workspace

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

var (
	namesRules = regexp.MustCompile(`(?m)^[^#\n]*\bname *= *"rules_ods"`)
	setsUp     = regexp.MustCompile(`(?m)^[^#\n]*(rules_ods//rules:extensions\.bzl"|\bods_repositories\(\s*[^)\s])`)
)

// SetUpWarning has the line that tells op_library which LLVM this is, if the workspace surely lacks it.
func (w *Workspace) SetUpWarning() string {
	root := ""
	for _, d := range w.Dirs {
		for _, name := range d.Files {
			if !isStarlark(name) || isBuildLike(name) || d.isNested {
				continue
			}
			text, _ := w.ReadText(path.Join(d.Path, name))
			if setsUp.MatchString(text) {
				return ""
			}
			// The module called rules_ods is this one, not a user of it.
			if root == "" && d.Parent == nil && namesRules.MatchString(text) && w.RepoName != "rules_ods" {
				root = name
			}
		}
	}
	if root == "" {
		return ""
	}
	edit, line := "add this line", mlir.ModuleSetUp
	if !strings.HasSuffix(root, "MODULE.bazel") {
		edit, line = "call ods_repositories like this", mlir.WorkspaceSetUp
	}
	return fmt.Sprintf("%s: warning: a bump of LLVM can break op_library targets or change their code; to fall back on mlir-tblgen then, %s:\n  %s",
		root, edit, strings.Replace(line, "@llvm-project", "@"+w.byPath[""].Config.LLVMRepo, 1))
}
