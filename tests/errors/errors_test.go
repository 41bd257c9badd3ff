// Package errors checks the diagnostics of the generators.
//
// The files in testdata are in the form of package chunked, and each starts with a
// line "// odsgen FLAGS". A chunk that expects no error must be accepted. One with the
// comment "// needs FEATURE" or "// lacks FEATURE" is run with that profile.
package errors

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/chunked"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func TestErrors(t *testing.T) {
	for name, text := range harness.ReadDir(t, "testdata") {
		if name != "dialect_interfaces.td" || harness.MLIR(t).Major > mlir.Oldest {
			chunked.Run(t, name, text, check)
		}
	}
}

func check(t *testing.T, chunk chunked.Chunk) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, chunk.File), []byte(chunk.Source), 0o600); err != nil {
		t.Fatal(err)
	}
	firstLine, _, _ := strings.Cut(chunk.Source, "\n")
	flags := strings.Fields(strings.TrimPrefix(firstLine, "// odsgen"))
	if only := regexp.MustCompile(`// (needs|lacks) ([a-z-]+)\n`).FindStringSubmatch(chunk.Source); only != nil {
		flags = append(flags, "-mlir-profile="+map[string]string{"needs": "+", "lacks": "-"}[only[1]]+only[2])
	}
	odsgen := exec.Command(harness.Odsgen(t), slices.Concat([]string{"-I", harness.MLIR(t).IncludeDir, chunk.File}, flags, []string{"-o", "out"})...)
	odsgen.Dir = dir
	stderr, _ := odsgen.CombinedOutput()
	got := chunked.Parse(string(stderr))
	failed := slices.ContainsFunc(got, func(d chunked.Diagnostic) bool { return d.Severity == "error" })
	_, missing := os.Stat(filepath.Join(dir, "out"))
	if status := odsgen.ProcessState.ExitCode(); status > 1 || (status != 0) != failed || (missing != nil) != failed {
		t.Errorf("exit status %d and output (%v) do not fit the diagnostics:\n%s", status, missing, stderr)
	}
	chunk.Check(t, got)
}
