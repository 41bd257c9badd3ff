package harness

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

//go:embed cxx
var embedded embed.FS

var ownSources = sync.OnceValues(func() (Files, error) { return ReadFS(embedded, "cxx") })

// baseFlags leave assertions on, so that MLIR's headers catch misuse.
var baseFlags = []string{"-std=c++17", "-O0", "-fno-exceptions", "-fdiagnostics-color=never"}

// A Compiler is a way to build C++.
type Compiler int

// The ways to build. Each but the first costs a reading of MLIR's headers.
const (
	Clang     Compiler = iota // at -O0
	Optimized                 // clang at -O2
	Sanitized                 // clang with ASan and UBSan, which end the process at the first finding
	GCC                       // g++ at -O0
	OldestGCC                 // the g++ that ./dev long names in $ODS_OLDEST_GXX
)

// flags are for compiling and for linking.
func (c Compiler) flags() []string {
	switch c {
	case Optimized:
		return []string{"-O2"}
	case Sanitized:
		return []string{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"}
	}
	return nil
}

var gccVersion = sync.OnceValues(func() (string, error) { return Command("", "g++", "--version") })

// Program is a C++ program, some of whose files are generated.
type Program struct {
	Files   Files    // hand-written .td and C++ files
	Outputs []Output // generated from Files, and included by their names
	Sources []string // the files to compile; by default, those that end in .cpp
	Flags   []string // more compiler flags, such as -D and -W
	OwnMain bool     // the sources define main, so the driver is left out
	// Compiler builds the sources. The driver is always built by Clang.
	Compiler Compiler
}

// Binary is the path of a built Program.
type Binary string

// Build generates, compiles and links the program. Every step but the first is
// cached by the content of its inputs.
func (p Program) Build(t testing.TB, g Generator) Binary {
	t.Helper()
	binary, err := p.TryBuild(g)
	check(t, err)
	return binary
}

// TryBuild is Build for programs that are allowed to fail.
func (p Program) TryBuild(g Generator) (Binary, error) {
	generated, err := g.Generate(p.Files, p.Outputs...)
	if err != nil {
		return "", err
	}
	files := p.Files.With(generated)
	var objects []string
	for _, source := range p.sources() {
		object, err := p.Compiler.Compile(files, source, p.Flags...)
		if err != nil {
			return "", err
		}
		objects = append(objects, object)
	}
	if !p.OwnMain {
		driver, err := Compile(nil, "Driver.cpp")
		if err != nil {
			return "", err
		}
		objects = append(objects, driver)
	}
	return p.Compiler.Link(objects...)
}

func (p Program) sources() []string {
	if p.Sources != nil {
		return p.Sources
	}
	var sources []string
	for name := range p.Files {
		if strings.HasSuffix(name, ".cpp") {
			sources = append(sources, name)
		}
	}
	slices.Sort(sources)
	return sources
}

// Compile is Clang.Compile.
func Compile(files Files, source string, flags ...string) (string, error) {
	return Clang.Compile(files, source, flags...)
}

// Compile compiles one of the files after cxx/Core.h, and returns the object's
// path. With -fsyntax-only there is no object. The files take precedence over
// MLIR's installed headers that are not in Core.h.
func (c Compiler) Compile(files Files, source string, flags ...string) (string, error) {
	own, err := ownSources()
	if err != nil {
		return "", err
	}
	inputs := own.With(files).Reachable(source)
	if len(inputs) == 0 {
		return "", fmt.Errorf("no file named %s", source)
	}
	if !slices.Contains(flags, "-fsyntax-only") {
		flags = append([]string{"-c"}, flags...)
	}
	if c == GCC || c == OldestGCC {
		return c.run("object", own.Reachable("Core.h").With(inputs), source, append([]string{"-include", "Core.h"}, flags...)...)
	}
	// Without timestamps, the cached header outlives a reinstallation of the same system headers.
	core, err := c.run("pch", own.Reachable("Core.h"), "Core.h", "-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp")
	if err != nil {
		return "", err
	}
	return c.run("object", inputs, source, append([]string{"-include-pch", core}, flags...)...)
}

// run copies the inputs into the cache and compiles them there, so that the
// result does not depend on where the checkout is.
func (c Compiler) run(kind string, inputs Files, source string, flags ...string) (string, error) {
	tc, err := FindToolchain()
	if err != nil {
		return "", err
	}
	program, identity, limit := tc.Tool("clang++"), tc.Identity, "-ferror-limit=8"
	switch c {
	case OldestGCC:
		program = os.Getenv("ODS_OLDEST_GXX")
		if identity, limit = identity+program, "-fmax-errors=8"; program == "" {
			return "", errors.New("ODS_OLDEST_GXX is not set; ./dev long installs that compiler")
		}
	case GCC:
		version, err := gccVersion()
		if err != nil {
			return "", err
		}
		program, identity, limit = "g++", identity+version, "-fmax-errors=8"
	default:
	}
	flags = slices.Concat(baseFlags, []string{limit}, c.flags(), flags)
	dir, err := Cached(kind, append([]string{identity, inputs.Digest(), source}, flags...), func(dir string) error {
		if err := inputs.Write(dir); err != nil {
			return err
		}
		paths := []string{"-I", dir, "-isystem", tc.IncludeDir, filepath.Join(dir, source), "-o", kind}
		_, err := Command(dir, program, slices.Concat(flags, paths)...)
		return err
	})
	return filepath.Join(dir, kind), err
}

// Link is Clang.Link.
func Link(objects ...string) (Binary, error) { return Clang.Link(objects...) }

// Link links objects that Compile returned against MLIR.
func (c Compiler) Link(objects ...string) (Binary, error) {
	tc, err := FindToolchain()
	if err != nil {
		return "", err
	}
	if c == Sanitized {
		options, err := Compile(nil, "Sanitizers.cpp")
		if err != nil {
			return "", err
		}
		objects = append(slices.Clip(objects), options)
	}
	dir, err := Cached("binary", objects, func(dir string) error {
		_, err := Command(dir, tc.Tool("clang++"), slices.Concat(c.flags(), objects, tc.LinkFlags(), []string{"-o", "program"})...)
		return err
	})
	return Binary(filepath.Join(dir, "program")), err
}
