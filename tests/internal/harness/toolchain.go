// Package harness builds the same C++ program from mlir-tblgen's output and
// from odsgen's, runs both, and compares what they do.
//
// A test describes a [Program], builds it with [Reference] and with [Ours],
// and passes the results of [Binary.Run] to [Compare]. cxx/Driver.h is the C++
// side of the interface.
package harness

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const mlirMajorVersion = "22"

// Toolchain is an installation of MLIR, with the clang and lld beside it.
type Toolchain struct {
	Version                    string
	BinDir, IncludeDir, LibDir string
	// Identity changes when the compiler or MLIR is replaced.
	Identity string
}

// Tool returns the path of one of the installation's programs.
func (tc *Toolchain) Tool(name string) string { return filepath.Join(tc.BinDir, name) }

// LinkFlags make clang++ link a program against MLIR.
func (tc *Toolchain) LinkFlags() []string {
	return []string{"-fuse-ld=lld", "-L" + tc.LibDir, "-Wl,-rpath," + tc.LibDir, "-lMLIR", "-lLLVM"}
}

// FindToolchain asks $LLVM_CONFIG, or the llvm-config on the PATH, where MLIR is.
var FindToolchain = sync.OnceValues(func() (*Toolchain, error) {
	for _, config := range []string{os.Getenv("LLVM_CONFIG"), "llvm-config-" + mlirMajorVersion, "llvm-config"} {
		out, err := exec.Command(config, "--version", "--bindir", "--includedir", "--libdir").Output()
		lines := strings.Split(strings.TrimSpace(string(out)), "\n")
		if err != nil || len(lines) != 4 || !strings.HasPrefix(lines[0], mlirMajorVersion+".") {
			continue
		}
		tc := &Toolchain{Version: lines[0], BinDir: lines[1], IncludeDir: lines[2], LibDir: lines[3], Identity: string(out)}
		for _, name := range []string{"clang++", "ld.lld", "mlir-tblgen"} {
			info, err := os.Stat(tc.Tool(name))
			if err != nil {
				return nil, fmt.Errorf("incomplete MLIR installation: %w", err)
			}
			tc.Identity += fmt.Sprintln(name, info.Size(), info.ModTime().Unix())
		}
		return tc, nil
	}
	return nil, errors.New("no llvm-config of version " + mlirMajorVersion + " found; install MLIR or set LLVM_CONFIG")
})

// MLIR returns the installed toolchain, and fails the test if there is none.
func MLIR(t testing.TB) *Toolchain {
	t.Helper()
	tc, err := FindToolchain()
	check(t, err)
	return tc
}

// Command runs a program in dir and returns its standard output. An error
// carries the command line and its standard error.
func Command(dir, program string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return stdout.String(), nil
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
