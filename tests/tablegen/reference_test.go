// Package tablegen_test compares tool/tablegen with llvm-tblgen.
package tablegen_test

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// reference runs llvm-tblgen, and returns its output, or its messages if it fails.
func reference(t *testing.T, path, action string, opts tablegen.Options) (output string, accepted bool) {
	t.Helper()
	args := []string{action, path}
	if opts.AllowUnusedTemplateArgs {
		args = append(args, "--no-warn-on-unused-template-args")
	}
	for _, dir := range opts.IncludeDirs {
		args = append(args, "-I"+dir)
	}
	for _, macro := range opts.Defines {
		args = append(args, "-D"+macro)
	}
	var stderr strings.Builder
	cmd := exec.Command(harness.MLIR(t).Tool("llvm-tblgen"), args...)
	cmd.Stderr, cmd.Env = &stderr, []string{"LLVM_DISABLE_SYMBOLIZATION=1"}
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	} else if err != nil {
		return stderr.String(), false
	}
	return string(out), true
}

func load(path string, opts tablegen.Options) (records *tablegen.Records, messages string) {
	files, report, text := diag.NewFileSet(), &diag.Report{}, &strings.Builder{}
	records = tablegen.Load(files, path, opts, report)
	report.Render(text, files, false)
	return records, text.String()
}

// compare checks that both tools refuse a file, or that both dump the same
// bytes. If the reference refuses it, compare returns its messages.
func compare(t *testing.T, path string, opts tablegen.Options) (refusal string) {
	t.Helper()
	opts.ShortCircuitCond = func(*tablegen.Records) bool { return harness.MLIR(t).Has(mlir.ShortCircuitCond) }
	records, messages := load(path, opts)
	for _, action := range []string{"--print-records", "--dump-json"} {
		want, accepted := reference(t, path, action, opts)
		if !accepted {
			if records != nil {
				t.Errorf("%s is accepted, but llvm-tblgen says:\n%s", path, want)
			}
			return want
		}
		if records == nil {
			t.Fatalf("%s is refused:\n%s", path, messages)
		}
		write, lineEnd := records.Print, "\n"
		if action == "--dump-json" {
			write, lineEnd = records.WriteJSON, `,"`
		}
		var got bytes.Buffer
		if err := write(&got); err != nil {
			t.Fatal(err)
		}
		if got.String() != want {
			t.Fatalf("%s %s: %s", action, path,
				harness.FirstDifference(strings.ReplaceAll(want, lineEnd, "\n"), strings.ReplaceAll(got.String(), lineEnd, "\n")))
		}
	}
	return ""
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return paths
}

func TestLanguage(t *testing.T) {
	for _, path := range glob(t, "testdata/language/*.td") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			opts := tablegen.Options{IncludeDirs: []string{"testdata/language/include"}, Defines: []string{"FROM_FLAG", harness.MLIR(t).Macro()}}
			if refusal := compare(t, path, opts); refusal != "" {
				t.Errorf("llvm-tblgen refuses it:\n%s", refusal)
			}
		})
	}
}

// TestNewestLanguage runs files that check themselves with assert, since only
// the newest llvm-tblgen can read them.
func TestNewestLanguage(t *testing.T) {
	for _, path := range glob(t, "testdata/newest/*.td") {
		opts := tablegen.Options{ShortCircuitCond: func(*tablegen.Records) bool { return true }}
		if records, messages := load(path, opts); records == nil {
			t.Errorf("%s is refused:\n%s", path, messages)
		} else if harness.MLIR(t).Major == mlir.Newest {
			if refusal := compare(t, path, opts); refusal != "" {
				t.Errorf("llvm-tblgen refuses %s:\n%s", path, refusal)
			}
		}
	}
}

func TestInstalledFiles(t *testing.T) {
	root := harness.MLIR(t).IncludeDir
	found, accepted := 0, 0
	for _, dir := range []string{"mlir/", "llvm/"} {
		// With the slash, the walk enters a directory that is a link.
		err := filepath.WalkDir(root+"/"+dir, func(path string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(path, ".td") {
				found++
				t.Run(strings.TrimPrefix(path, root+"/"), func(t *testing.T) {
					if compare(t, path, tablegen.Options{IncludeDirs: []string{root, filepath.Dir(path)}}) == "" {
						accepted++
					}
				})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("llvm-tblgen accepts %d of %d files", accepted, found)
	if found < 250 {
		t.Errorf("only %d .td files are installed under %s", found, root)
	}
}
