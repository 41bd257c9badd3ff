package workspace

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

// llvmVersion is a major version of LLVM, and the place that shows it.
type llvmVersion struct {
	major  int
	source string
}

// LLVMWarning describes an LLVM that odsgen refuses. It is empty if .bazelrc already has one of the ways on.
func (w *Workspace) LLVMWarning() string {
	version := w.declaredLLVM()
	if version.major == 0 {
		version = w.fetchedLLVM()
	}
	if version.major == 0 || mlir.SupportsMajor(version.major) {
		return ""
	}
	bazelrc, _ := w.ReadText(".bazelrc")
	for line := range strings.Lines(bazelrc) {
		line, _, _ = strings.Cut(line, "#")
		if strings.Contains(line, "//rules:tblgen=") || strings.Contains(line, "//rules:mlir_profile=") && strings.Contains(line, mlir.MajorWord+strconv.Itoa(version.major)) {
			return ""
		}
	}
	return fmt.Sprintf("%s: warning: this is LLVM %d, and odsgen supports MLIR %s; %s", version.source, version.major, mlir.Supported, mlir.TblgenAdvice)
}

var (
	release      = regexp.MustCompile(`^(\d\d)\.\d+\.\d+|llvmorg-(\d\d)\b|llvm-project-(\d\d)\.\d+\.\d+`)
	versionMacro = regexp.MustCompile(`LLVM_VERSION_MAJOR[ ="]+(\d+)`)
	// versionFiles are those of a checkout, an installation, and Bazel's copies of the two.
	versionFiles = []string{"cmake/Modules/LLVMVersion.cmake", "llvm/CMakeLists.txt", "include/llvm/Config/llvm-config.h", "vars.bzl", "llvm/include/llvm/Config/llvm-config.h"}
)

// declaredLLVM reads the calls that make LLVM's repository. A commit alone shows no version.
func (w *Workspace) declaredLLVM() (found llvmVersion) {
	names := []string{w.byPath[""].Config.LLVMRepo, "llvm-project", "llvm-raw", "llvm-project-overlay"}
	var dependency llvmVersion
	isOverridden := false
	for _, scope := range w.repositoryFiles() {
		bzl.Walk(scope.File, func(expr bzl.Expr, _ []bzl.Expr) {
			call, isCall := expr.(*bzl.CallExpr)
			if !isCall {
				return
			}
			switch r := scope.File.Rule(call); {
			case r.Kind() == "bazel_dep" && slices.Contains(names, r.AttrString("name")):
				dependency = w.versionIn(scope, call)
			case found.major == 0 && slices.Contains(names, r.AttrString("name")+r.AttrString("module_name")):
				found = w.versionIn(scope, call)
				isOverridden = isOverridden || r.Attr("module_name") != nil && r.Kind() != "single_version_override"
			}
		})
	}
	if found.major == 0 && !isOverridden {
		return dependency
	}
	return found
}

// repositoryFiles returns the Starlark files that may declare LLVM's repository.
func (w *Workspace) repositoryFiles() []*buildfile.Scope {
	var scopes []*buildfile.Scope
	for _, d := range w.Dirs {
		// A nested workspace has its own LLVM.
		isNested := false
		for at := d; at.Parent != nil && !isNested; at = at.Parent {
			isNested = slices.Contains(at.Files, "MODULE.bazel") || slices.Contains(at.Files, "WORKSPACE")
		}
		for _, name := range d.Files {
			if isNested || !isStarlark(name) || isBuildLike(name) {
				continue
			}
			file := path.Join(d.Path, name)
			if text, _ := w.ReadText(file); strings.Contains(text, `name = "llvm`) || strings.Contains(text, `name="llvm`) || d.Parent == nil {
				if scope := w.scope(w.packageOf(file), file); scope != nil {
					scopes = append(scopes, scope)
				}
			}
		}
	}
	return scopes
}

func (w *Workspace) versionIn(scope *buildfile.Scope, call *bzl.CallExpr) (found llvmVersion) {
	r := scope.File.Rule(call)
	if dir := strings.TrimSuffix(r.AttrString("path")+r.AttrString("prefix"), "/utils/bazel"); filepath.IsAbs(dir) {
		return w.versionAt(dir)
	} else if dir != "" {
		return w.versionAt(w.Abs(dir))
	}
	read := func(text string) {
		if match := release.FindStringSubmatch(text); match != nil {
			found.major, _ = strconv.Atoi(strings.Join(match[1:], ""))
			found.source = Position(scope.Path, call)
		}
	}
	v := buildfile.Visitor{Name: func(text *bzl.StringExpr, _ []bzl.Expr) { read(text.Value) }, Template: read}
	v.Walk(scope, &bzl.ListExpr{List: call.List})
	return found
}

func (w *Workspace) versionAt(dir string) llvmVersion {
	for _, name := range versionFiles {
		file := filepath.Join(dir, name)
		text, _ := os.ReadFile(file)
		if match := versionMacro.FindSubmatch(text); match != nil {
			major, _ := strconv.Atoi(string(match[1]))
			return llvmVersion{major, strings.TrimPrefix(file, w.Root+string(filepath.Separator))}
		}
	}
	return llvmVersion{}
}

// fetchedLLVM looks at the copy that Bazel last built with.
func (w *Workspace) fetchedLLVM() llvmVersion {
	out, err := filepath.EvalSymlinks(w.Abs("bazel-out"))
	if err != nil {
		return llvmVersion{}
	}
	external := filepath.Join(out, "../../../external")
	entries, _ := os.ReadDir(external)
	var found llvmVersion
	for _, entry := range entries {
		if name := strings.TrimRight(entry.Name(), "~+"); !strings.HasSuffix(name, "llvm-project") && !strings.HasSuffix(name, "llvm-raw") {
			continue
		}
		// Of several, some are left over, so one that is supported settles it.
		if version := w.versionAt(filepath.Join(external, entry.Name())); version.major != 0 && (found.major == 0 || mlir.SupportsMajor(version.major)) {
			found = version
		}
	}
	return found
}
