// Package lines checks that a compiler's error in a snippet leads back to the .td file.
package lines

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var (
	included  = regexp.MustCompile(`#include "(.*)\.inc"`)
	mistake   = regexp.MustCompile(`\bbad[A-Z]\w*`)
	record    = regexp.MustCompile(`// in (\S+)$`)
	directive = regexp.MustCompile(`^#line (\d+) "(.*)"$`)
)

var compilers = map[harness.Compiler]string{harness.Clang: "-ferror-limit=0", harness.GCC: "-fmax-errors=0"}

// A call gives the arguments with which odsgen, run in dir, makes an output.
type call func(dir, td, output string) []string

func relative(_, td, output string) []string { return []string{td, "-o", output} }

// absolute is how CMake calls a generator.
func absolute(dir, td, output string) []string {
	return []string{"-I", dir, filepath.Join(dir, td), "-o", output}
}

// generate returns the files with the outputs that Bad.cpp includes.
func generate(t *testing.T, files harness.Files, paths call) harness.Files {
	dir := t.TempDir()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, match := range included.FindAllStringSubmatch(files["Bad.cpp"], -1) {
		td := map[bool]string{false: "Bad.td", true: "Bytecode.td"}[match[1] == "bytecode"]
		args := append([]string{"-I", harness.MLIR(t).IncludeDir, "-gen-" + match[1]}, paths(dir, td, match[1]+".inc")...)
		if _, err := harness.Command(dir, harness.Odsgen(t), args...); err != nil {
			t.Fatal(err)
		}
	}
	return harness.ReadDir(t, dir)
}

func TestErrorsLeadToTheSource(t *testing.T) {
	for hasDirectives, paths := range map[bool]call{true: relative, false: absolute} {
		files := generate(t, harness.ReadDir(t, "testdata"), paths)
		for compiler, noLimit := range compilers {
			_, err := compiler.Compile(files, "Bad.cpp", "-fsyntax-only", noLimit)
			if err == nil {
				t.Fatal("the mistakes compile")
			}
			for _, td := range []string{"Bad.td", "Bytecode.td"} {
				for i, line := range strings.Split(files[td], "\n") {
					want := fmt.Sprintf(`\.inc:.*\n.* /\* %s:%d \*/`, td, i+1)
					if match := record.FindStringSubmatch(line); match != nil {
						want = fmt.Sprintf(`\.inc:.*\n.* /\* %s:%s \*/`, td, match[1])
					} else if hasDirectives {
						want = fmt.Sprintf("^%s:%d:", td, i+1)
					}
					for _, name := range mistake.FindAllString(line, -1) {
						first := regexp.MustCompile(`(?m)^.*: error: .*\b` + name + `\b.*\n.*`).FindString(err.Error())
						if !regexp.MustCompile(want).MatchString(first) {
							t.Errorf("with %s, want %s at %s, got %q", noLimit, name, want, first)
						}
					}
				}
			}
		}
	}
}

func TestDirectivesNameFilesAndTheirLines(t *testing.T) {
	files, count := generate(t, harness.ReadDir(t, "testdata"), relative), 0
	for name, text := range files {
		current := name
		for i, line := range strings.Split(text, "\n") {
			if match := directive.FindStringSubmatch(line); match != nil {
				current, count = match[2], count+1
				if files[current] == "" || current == name && match[1] != fmt.Sprint(i+2) || strings.HasSuffix(name, "-decls.inc") {
					t.Errorf("%s:%d: %s", name, i+1, line)
				}
			}
		}
		if current != name || strings.Contains(text, "\x00") {
			t.Errorf("%s ends as %s, or has a mark left", name, current)
		}
	}
	if count == 0 {
		t.Error("found no directive")
	}
}

func TestCommentChangesNoDeclarations(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	commented := strings.NewReplacer("\ndef ", "\n// A comment.\ndef ", "\n  let ", "\n  // Another.\n    let ").Replace(files["Bad.td"])
	before, after := generate(t, files, relative), generate(t, files.With(harness.Files{"Bad.td": commented}), relative)
	for name, text := range before {
		if strings.HasSuffix(name, "-decls.inc") && after[name] != text {
			t.Errorf("%s changes:\n%s", name, harness.FirstDifference(text, after[name]))
		}
	}
	if before["attrdef-defs.inc"] == after["attrdef-defs.inc"] {
		t.Error("the definitions do not follow the lines")
	}
}

// Each call has a directory of its own, so equal outputs hold no path.
func TestWithoutDirectives(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	want := generate(t, files, absolute)
	for name, text := range want {
		if strings.Contains(text, "#line") || strings.Contains(text, "\x00") {
			t.Errorf("%s has a directive or a mark", name)
		}
	}
	for way, paths := range map[string]call{
		"an absolute output":  func(dir, td, output string) []string { return relative(dir, td, filepath.Join(dir, output)) },
		"-no-line-directives": func(dir, td, output string) []string { return append(relative(dir, td, output), "-no-line-directives") },
	} {
		for name, text := range generate(t, files, paths) {
			if text != want[name] {
				t.Errorf("with %s, %s differs:\n%s", way, name, harness.FirstDifference(want[name], text))
			}
		}
	}
}

func TestFilesThatADirectiveCannotName(t *testing.T) {
	dir, files := t.TempDir(), harness.ReadDir(t, "testdata")
	if err := files.With(harness.Files{"build/Main.td": `include "Bad.td"`}).Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{`Main.td -I "$PWD/.." -o out`, `Main.td -I .. >out`, `-I .. -o out <Main.td`} {
		out, err := harness.Command(filepath.Join(dir, "build"), "sh", "-c", `"$0" -I "$1" -gen-op-defs `+args+" && cat out", harness.Odsgen(t), harness.MLIR(t).IncludeDir)
		if err != nil || strings.Contains(out, "#line") || !strings.Contains(out, "return badOpDefinition; } /* Bad.td:") {
			t.Errorf("%s gives a directive, or no comment: %v", args, err)
		}
	}
}

func TestCommentsKeepTheMeaning(t *testing.T) {
	const td = "odd*\u202e??\\\n\xff'.td"
	files := harness.ReadDir(t, "testdata")
	dir := t.TempDir()
	if err := (harness.Files{td: files["Lexing.td"]}).Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, generator := range []string{"dialect-decls", "op-decls"} {
		out, err := harness.Command(dir, harness.Odsgen(t), "-I", harness.MLIR(t).IncludeDir, td, "-gen-"+generator)
		if files[generator+".inc"] = out; err != nil || !strings.Contains(out, " /* odd") {
			t.Fatalf("-gen-%s gives no comment: %v", generator, err)
		}
	}
	for compiler := range compilers {
		if _, err := compiler.Compile(files, "Lexing.cpp", "-fsyntax-only", "-Wall", "-Wextra", "-Wcomment", "-Werror"); err != nil {
			t.Error(err)
		}
	}
}
