// Package cmake builds a project with cmake/odsgen.cmake.
package cmake

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// A project has its sources in dir, and is built in dir/build.
type project struct {
	*testing.T
	dir string
}

func (p project) try(program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = p.dir
	out, err := cmd.CombinedOutput()
	// CMake wraps its messages.
	return strings.Join(strings.Fields(string(out)), " "), err
}

func (p project) run(program string, args ...string) string {
	p.Helper()
	out, err := p.try(program, args...)
	if err != nil {
		p.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return out
}

func (p project) want(got, part string) {
	p.Helper()
	if !strings.Contains(got, part) {
		p.Errorf("want %q in:\n%s", part, got)
	}
}

func (p project) wantFromOdsgen(output string, want bool) {
	p.Helper()
	text, err := os.ReadFile(filepath.Join(p.dir, "build/lib", output))
	if got := strings.Contains(string(text), "by odsgen"); err != nil || got != want {
		p.Errorf("whether odsgen made %s: got %v, want %v (%v)", output, got, want, err)
	}
}

// The steps share a build directory, since the first configuration takes seconds.
func TestProject(t *testing.T) {
	p, tc, files := project{t, t.TempDir()}, harness.MLIR(t), harness.ReadDir(t, "testdata")
	include, err := filepath.Abs("../../cmake/odsgen.cmake")
	if err == nil {
		err = files.Write(p.dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(harness.Odsgen(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("CC", tc.Tool("clang"))
	t.Setenv("CXX", tc.Tool("clang++"))
	t.Setenv("LDFLAGS", "-fuse-ld=lld")

	out := p.run("cmake", "-G", "Ninja", "-B", "build", "-DMLIR_DIR="+filepath.Join(tc.LibDir, "cmake/mlir"), "-DCMAKE_PROJECT_INCLUDE="+include)
	p.want(out, "odsgen: using "+harness.Odsgen(t))
	p.want(out, "odsgen: mlir-tblgen makes Availability.h.inc")
	p.run("ninja", "-C", "build")
	p.want(p.run("build/lib/note"), "note.play at 440")
	for _, output := range []string{"Note.h.inc", "Note.cpp.inc", "NoteDialect.h.inc", "Enums.h.inc", "Note.md"} {
		p.wantFromOdsgen(output, true)
	}
	p.wantFromOdsgen("Availability.h.inc", false)
	p.want(p.run("ninja", "-C", "build"), "no work to do")

	// A comment in an included file reruns the generators, and compiles nothing.
	if err := (harness.Files{"lib/Base.td": files["lib/Base.td"] + "// Edited.\n"}).Write(p.dir); err != nil {
		t.Fatal(err)
	}
	if out := p.run("ninja", "-C", "build"); !strings.Contains(out, "Building Note.h.inc") || strings.Contains(out, "Main.cpp") {
		t.Errorf("after an edit to a comment: %s", out)
	}
	p.want(p.run("ninja", "-C", "build"), "no work to do")

	for _, c := range []struct {
		variation, profile, message string
		usesOdsgen                  bool
	}{
		{"set(LLVM_VERSION_MAJOR 99)", "", "not tested on LLVM 99,", false},
		{"set(LLVM_VERSION_SUFFIX git)", "", "git, so the build uses mlir-tblgen", false},
		{"set(LLVM_VERSION_MAJOR 99)", "llvm-99", "odsgen: using", true},
		{"set(MLIR_TABLEGEN_EXE mlir-pdll)", "", "not used where MLIR_TABLEGEN_EXE is 'mlir-pdll'", false},
	} {
		p.want(p.run("cmake", "build", "-DVARIATION="+c.variation, "-DODSGEN_MLIR_PROFILE="+c.profile), c.message)
		command := p.run("ninja", "-C", "build", "-t", "commands", "lib/Note.h.inc")
		if strings.Contains(command, harness.Odsgen(t)) != c.usesOdsgen || strings.Contains(command, "-mlir-profile="+c.profile) != c.usesOdsgen {
			t.Errorf("%+v gives the command %s", c, command)
		}
	}

	out, err = p.try("cmake", "build", "-DVARIATION=", "-DODSGEN="+filepath.Join(p.dir, "absent"))
	if p.want(out, "Cannot run odsgen"); err == nil {
		t.Error("CMake went on without odsgen")
	}

	p.run("cmake", "build", "-UCMAKE_PROJECT_INCLUDE")
	p.run("ninja", "-C", "build", "lib/Note.h.inc")
	p.wantFromOdsgen("Note.h.inc", false)
}
