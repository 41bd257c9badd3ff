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
	place     = regexp.MustCompile(`// (\S+\):\d+)$`)
	directive = regexp.MustCompile(`^#line (\d+) "(.*)"$`)
)

// generate returns the files with the outputs that Bad.cpp includes. The inputs have absolute paths.
func generate(t *testing.T, files harness.Files, flags ...string) harness.Files {
	dir := t.TempDir()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, match := range included.FindAllStringSubmatch(files["Bad.cpp"], -1) {
		td := map[bool]string{false: "Bad.td", true: "Bytecode.td"}[match[1] == "bytecode"]
		args := []string{"-I", harness.MLIR(t).IncludeDir, filepath.Join(dir, td), "-gen-" + match[1], "-o", match[1] + ".inc"}
		if _, err := harness.Command(dir, harness.Odsgen(t), append(args, flags...)...); err != nil {
			t.Fatal(err)
		}
	}
	return harness.ReadDir(t, dir)
}

func TestErrorsNameTheSource(t *testing.T) {
	files := generate(t, harness.ReadDir(t, "testdata"))
	for compiler, noLimit := range map[harness.Compiler]string{harness.Clang: "-ferror-limit=0", harness.GCC: "-fmax-errors=0"} {
		_, err := compiler.Compile(files, "Bad.cpp", "-fsyntax-only", noLimit)
		if err == nil {
			t.Fatal("the mistakes compile")
		}
		for _, td := range []string{"Bad.td", "Bytecode.td"} {
			for i, line := range strings.Split(files[td], "\n") {
				want := fmt.Sprintf("%s:%d:", td, i+1)
				if match := place.FindStringSubmatch(line); match != nil {
					want = td + " (" + match[1] + ":"
				}
				for _, name := range mistake.FindAllString(line, -1) {
					first := regexp.MustCompile(`(?m)^.*: error: .*\b` + name + `\b.*`).FindString(err.Error())
					if !strings.HasPrefix(first, want) {
						t.Errorf("with %s, want %s at %s, got %q", noLimit, name, want, first)
					}
				}
			}
		}
	}
}

func TestOutputKeepsItsOwnLines(t *testing.T) {
	for name, text := range generate(t, harness.ReadDir(t, "testdata")) {
		current := name
		for i, line := range strings.Split(text, "\n") {
			if match := directive.FindStringSubmatch(line); match != nil {
				if current = match[2]; current == name && match[1] != fmt.Sprint(i+2) || strings.Contains(current, "/") {
					t.Errorf("%s:%d: %s", name, i+1, line)
				}
			}
		}
		if current != name || strings.Contains(text, "\x00") {
			t.Errorf("%s ends as %s, or has a mark left", name, current)
		}
	}
}

func TestCommentChangesNoDeclarations(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	commented := strings.NewReplacer("\ndef ", "\n// A comment.\ndef ", "\n  let ", "\n  // Another.\n    let ").Replace(files["Bad.td"])
	before, after := generate(t, files), generate(t, files.With(harness.Files{"Bad.td": commented}))
	for name, text := range before {
		if strings.HasSuffix(name, "-decls.inc") && after[name] != text {
			t.Errorf("%s changes:\n%s", name, harness.FirstDifference(text, after[name]))
		}
	}
	if before["attrdef-defs.inc"] == after["attrdef-defs.inc"] {
		t.Error("the definitions do not follow the lines")
	}
}

func TestWithoutDirectives(t *testing.T) {
	for name, text := range generate(t, harness.ReadDir(t, "testdata"), "-no-line-directives") {
		if strings.Contains(text, "#line") || strings.Contains(text, "\x00") {
			t.Errorf("%s has a directive or a mark", name)
		}
	}
}
