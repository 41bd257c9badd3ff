package tablegen_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/chunked"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// TestErrors runs the chunks in testdata/errors. llvm-tblgen must refuse one that
// we refuse, unless it holds the comment "// unlike llvm-tblgen".
func TestErrors(t *testing.T) {
	for name, text := range harness.ReadDir(t, "testdata/errors") {
		chunked.Run(t, name, text, checkChunk)
	}
}

func checkChunk(t *testing.T, chunk chunked.Chunk) {
	path := writeFile(t, filepath.Join(t.TempDir(), "case.td"), chunk.Source)
	opts := tablegen.Options{IncludeDirs: []string{"testdata/language/include", filepath.Dir(path)}}
	files, report := diag.NewFileSet(), &diag.Report{}
	records := tablegen.Load(files, path, opts, report)

	var got []chunked.Diagnostic
	add := func(severity diag.Severity, pos diag.Pos, message string) {
		at := files.Position(pos)
		got = append(got, chunked.Diagnostic{File: chunk.File, Line: at.Line, Column: at.Column, Severity: severity.String(), Message: message})
	}
	for _, d := range report.Diagnostics() {
		add(d.Severity, d.Pos, d.Message)
		for _, note := range d.Notes {
			add(diag.Remark, note.Pos, note.Message)
		}
	}
	if got == nil {
		t.Error("the chunk has no diagnostic")
	}
	chunk.Check(t, got)
	if !strings.Contains(chunk.Source, "// unlike llvm-tblgen") {
		if _, accepted := reference(t, path, "--null-backend", opts); accepted != (records != nil) {
			t.Errorf("llvm-tblgen accepts it: %v; we do: %v", accepted, records != nil)
		}
	}
}
