// Package harness builds the same C++ program from mlir-tblgen's output and
// from odsgen's, runs both, and compares what they do.
//
// A test describes a [Program], builds it with [Reference] and with [Ours],
// and passes the results of [Binary.Run] to [Compare]. cxx/Driver.h is the C++
// side of the interface.
package harness

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

// Toolchain is an MLIR, with a clang and an lld.
type Toolchain struct {
	Version string
	// Major is the version whose profile it has.
	Major                      int
	BinDir, IncludeDir, LibDir string
	// BuildDir is empty for an installed MLIR.
	BuildDir string
	// Identity changes when the compiler or MLIR is replaced.
	Identity string

	compilerDir string
	libraries   []string
}

// Has reports whether this MLIR's generator has a feature.
func (tc *Toolchain) Has(f mlir.Feature) bool { return f.Since() <= tc.Major }

// Macro lets a test's .td file say `#ifdef MLIR21`.
func (tc *Toolchain) Macro() string { return "MLIR" + strconv.Itoa(tc.Major) }

// Tool returns the path of one of MLIR's generators, or of a program beside clang.
func (tc *Toolchain) Tool(name string) string {
	if !strings.HasSuffix(name, "-tblgen") && !strings.HasPrefix(name, "mlir-") {
		return filepath.Join(tc.compilerDir, name)
	}
	path := filepath.Join(tc.BinDir, name)
	if name == "llvm-tblgen" && !exists(path) {
		return filepath.Join(tc.BinDir, "llvm-min-tblgen") // which any build of MLIR has
	}
	return path
}

// LinkFlags make clang++ link a program against MLIR.
func (tc *Toolchain) LinkFlags() []string {
	return append([]string{"-fuse-ld=lld", "-L" + tc.LibDir, "-Wl,-rpath," + tc.LibDir}, tc.libraries...)
}

// FindToolchain takes the MLIR at $ODS_MLIR, a prefix or a CMake build directory.
// The compiler, and by default MLIR too, is the one beside $LLVM_CONFIG or the llvm-config on the PATH.
var FindToolchain = sync.OnceValues(func() (*Toolchain, error) {
	prefix, err := compilerPrefix()
	if err != nil {
		return nil, err
	}
	root := cmp.Or(os.Getenv("ODS_MLIR"), prefix)
	if !filepath.IsAbs(root) {
		return nil, fmt.Errorf("ODS_MLIR must be an absolute path, not %s", root)
	}
	tc := &Toolchain{
		BinDir: filepath.Join(root, "bin"), IncludeDir: filepath.Join(root, "include"), LibDir: filepath.Join(root, "lib"),
		compilerDir: filepath.Join(prefix, "bin"),
	}
	if exists(filepath.Join(root, "CMakeCache.txt")) {
		tc.BuildDir = root
		if tc.IncludeDir, err = mergedIncludes(root); err != nil {
			return nil, err
		}
	}
	tc.libraries = slices.Concat(libraries(tc.LibDir, "libMLIR"), libraries(tc.LibDir, "libLLVM"))
	for _, path := range []string{tc.Tool("clang++"), tc.Tool("ld.lld"), tc.Tool("mlir-tblgen"), tc.IncludeDir} {
		info, err := os.Stat(path)
		if err != nil {
			return nil, fmt.Errorf("incomplete MLIR installation: %w", err)
		}
		if tc.Identity += path + "\n"; !info.IsDir() {
			tc.Identity += fmt.Sprintln(info.Size(), info.ModTime().Unix())
		}
	}
	config, err := os.ReadFile(filepath.Join(tc.IncludeDir, "llvm/Config/llvm-config.h"))
	version := regexp.MustCompile(`LLVM_VERSION_STRING "((\d+)[^"]*)"`).FindSubmatch(config)
	if version == nil {
		return nil, errors.Join(fmt.Errorf("%s shows no version of LLVM", tc.IncludeDir), err)
	}
	major, err := strconv.Atoi(string(version[2]))
	tc.Version, tc.Major = string(version[1]), min(major, mlir.Newest)
	return tc, err
})

func compilerPrefix() (string, error) {
	named := "llvm-config-" + strconv.Itoa(mlir.Default)
	for _, config := range []string{os.Getenv("LLVM_CONFIG"), named, "llvm-config"} {
		if out, err := exec.Command(config, "--prefix").Output(); err == nil {
			return strings.TrimSpace(string(out)), nil
		}
	}
	return "", errors.New("found no " + named + " or llvm-config; install MLIR or set LLVM_CONFIG")
}

// libraries returns the one shared library of that name, or else all its parts, which lld takes in any order.
func libraries(dir, name string) []string {
	if whole, _ := filepath.Glob(filepath.Join(dir, name+".so*")); whole != nil {
		return whole[:1]
	}
	archives, _ := filepath.Glob(filepath.Join(dir, name+"*.a"))
	shared, _ := filepath.Glob(filepath.Join(dir, name+"*.so"))
	return append(archives, shared...)
}

// mergedIncludes links the written and the generated headers of a build into one
// directory, as if they were installed.
func mergedIncludes(build string) (string, error) {
	cache, err := os.ReadFile(filepath.Join(build, "CMakeCache.txt"))
	source := regexp.MustCompile(`(?m)^LLVM_SOURCE_DIR:\w+=(.*)$`).FindSubmatch(cache)
	if source == nil {
		return "", errors.Join(fmt.Errorf("%s is not a build of LLVM", build), err)
	}
	llvm := string(source[1])
	var paths, names []string
	for _, dir := range []string{llvm + "/include", llvm + "/../mlir/include", build + "/include", build + "/tools/mlir/include"} {
		if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			if slices.Contains([]string{".h", ".inc", ".def", ".td"}, filepath.Ext(name)) {
				paths, names = append(paths, filepath.Join(dir, name)), append(names, name)
			}
			return err
		}); err != nil {
			return "", err
		}
	}
	// Building more adds links, and leaves what was compiled against the others in the cache.
	merged, err := Cached("include", []string{build}, func(string) error { return nil })
	for i := 0; i < len(paths) && err == nil; i++ {
		if link := filepath.Join(merged, names[i]); !exists(link) {
			if err = errors.Join(os.MkdirAll(filepath.Dir(link), 0o755), os.Symlink(paths[i], link)); errors.Is(err, fs.ErrExist) {
				err = nil // another test was quicker
			}
		}
	}
	return merged, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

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
