// Package errors checks the diagnostics of the generators.
//
// Each file in testdata starts with a line "// odsgen FLAGS" and some records
// that its chunks share. A line "// ---" starts a chunk, which is run on its own
// after that start. Under each line with an error stands a comment whose caret
// is in the error's column, followed by part of the message:
//
//	def A : Op<T, "a"> { let arguments = (ins 1); }
//	//                                        ^ expected a type
//
// A chunk with no such comment must be accepted.
package errors

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var (
	expectation = regexp.MustCompile(`^(// *)\^ (.*)`)
	reported    = regexp.MustCompile(`(?m)^(.*?): error: (.*)$`)
)

func TestErrors(t *testing.T) {
	for name, text := range harness.ReadDir(t, "testdata") {
		chunks := strings.Split(text, "// ---\n")
		firstLine, _, _ := strings.Cut(text, "\n")
		flags := strings.Fields(strings.TrimPrefix(firstLine, "// odsgen"))
		skipped := 0
		for _, chunk := range chunks[1:] {
			// Blank lines keep the line numbers those of the file.
			skipped++
			source := chunks[0] + strings.Repeat("\n", skipped) + chunk
			t.Run(fmt.Sprintf("%s:%d", name, strings.Count(chunks[0], "\n")+skipped), func(t *testing.T) { check(t, name, source, flags) })
			skipped += strings.Count(chunk, "\n")
		}
	}
}

func check(t *testing.T, name, source string, flags []string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	odsgen := exec.Command(harness.Odsgen(t), slices.Concat([]string{"-I", harness.MLIR(t).IncludeDir, name}, flags, []string{"-o", "out"})...)
	odsgen.Dir = dir
	stderr, _ := odsgen.CombinedOutput()
	errs := reported.FindAllStringSubmatch(string(stderr), -1)
	_, missing := os.Stat(filepath.Join(dir, "out"))
	if status, failed := odsgen.ProcessState.ExitCode(), len(errs) > 0; status > 1 || (status != 0) != failed || (missing != nil) != failed {
		t.Errorf("exit status %d and output (%v) do not fit the diagnostics:\n%s", status, missing, stderr)
	}

	subject := 0
	for i, line := range strings.Split(source, "\n") {
		want := expectation.FindStringSubmatch(line)
		if want == nil {
			subject = i + 1
			continue
		}
		where := fmt.Sprintf("%s:%d:%d", name, subject, len(want[1])+1)
		at := slices.IndexFunc(errs, func(e []string) bool { return e[1] == where && strings.Contains(e[2], want[2]) })
		if at < 0 {
			t.Errorf("%s: missing error %q", where, want[2])
			continue
		}
		errs = slices.Delete(errs, at, at+1)
	}
	for _, e := range errs {
		t.Errorf("unexpected: %s", e[0])
	}
}
