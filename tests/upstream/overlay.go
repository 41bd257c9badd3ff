package upstream

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var syntaxFlags = []string{"-std=c++17", "-fno-exceptions", "-w", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"}

// An overlay gives a directory of files that replace the installed ones, with
// the core headers precompiled on top of them.
type overlay func() (string, error)

var referenceOverlay overlay = sync.OnceValues(func() (string, error) { return newOverlay(nil) })

func newOverlay(files harness.Files) (string, error) {
	tc, err := harness.FindToolchain()
	if err != nil {
		return "", err
	}
	files = files.With(harness.Files{"Core.h": Include(
		"mlir/Bytecode/BytecodeOpInterface.h", "mlir/IR/BuiltinOps.h", "mlir/IR/DialectImplementation.h",
		"mlir/IR/PatternMatch.h", "mlir/Interfaces/ControlFlowInterfaces.h", "mlir/Interfaces/InferTypeOpInterface.h",
		"mlir/Interfaces/SideEffectInterfaces.h", "mlir/Pass/Pass.h")})
	return harness.Cached("overlay", append([]string{tc.Identity, files.Digest()}, syntaxFlags...), func(dir string) error {
		if err := files.Write(dir); err != nil {
			return err
		}
		_, err := harness.Command(dir, tc.Tool("clang++"), slices.Concat(syntaxFlags,
			[]string{"-I", dir, "-I", tc.IncludeDir, "-fpch-instantiate-templates", "-x", "c++-header", "Core.h", "-o", "Core.pch"})...)
		return err
	})
}

// complaints returns the compiler's errors on a source, or "" if it has none.
func (o overlay) complaints(source string) (string, error) {
	tc, err := harness.FindToolchain()
	if err != nil {
		return "", err
	}
	include, err := o()
	if err != nil {
		return "", err
	}
	dir, err := harness.Cached("syntax", []string{include, source}, func(dir string) error {
		if err := (harness.Files{"source.cpp": source}).Write(dir); err != nil {
			return err
		}
		cmd := exec.Command(tc.Tool("clang++"), slices.Concat(syntaxFlags, []string{
			"-fsyntax-only", "-I", include, "-I", tc.IncludeDir, "-include-pch", filepath.Join(include, "Core.pch"), filepath.Join(dir, "source.cpp"),
		})...)
		complaints, err := cmd.CombinedOutput()
		if exit := new(exec.ExitError); err != nil && (!errors.As(err, &exit) || exit.ExitCode() != 1) {
			return fmt.Errorf("%s: %w\n%s", cmd, err, complaints)
		}
		return os.WriteFile(filepath.Join(dir, "complaints"), complaints, 0o644)
	})
	if err != nil {
		return "", err
	}
	complaints, err := os.ReadFile(filepath.Join(dir, "complaints"))
	return string(complaints), err
}
