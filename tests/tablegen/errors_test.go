package tablegen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// The files in testdata/errors hold cases, separated by lines of "// -----".
// A comment of the form
//
//	// error at `text`: message
//
// expects a diagnostic on its line, with the caret on the first occurrence of
// the text, whose message contains the given one. So do "warning" and "note".
// Every error and warning must be expected. llvm-tblgen must refuse a case that
// we refuse, unless it holds the comment "// unlike llvm-tblgen".
var expectationPattern = regexp.MustCompile("(error|warning|note) at `([^`]*)`: ([^|]*)")

type message struct {
	severity     string
	line, column int
	text         string
}

func expectations(chunk string) []message {
	var wanted []message
	for i, line := range strings.Split(chunk, "\n") {
		for _, m := range expectationPattern.FindAllStringSubmatch(line, -1) {
			wanted = append(wanted, message{m[1], i + 1, strings.Index(line, m[2]) + 1, strings.TrimSpace(m[3])})
		}
	}
	return wanted
}

func checkChunk(t *testing.T, chunk string) {
	path := writeFile(t, filepath.Join(t.TempDir(), "case.td"), chunk)
	opts := tablegen.Options{IncludeDirs: []string{"testdata/language/include", filepath.Dir(path)}}
	files, report := diag.NewFileSet(), &diag.Report{}
	records := tablegen.Load(files, path, opts, report)

	wanted := expectations(chunk)
	if len(wanted) == 0 {
		t.Fatalf("the case expects nothing:\n%s", chunk)
	}
	match := func(severity diag.Severity, pos diag.Pos, text string) bool {
		at := files.Position(pos)
		i := slices.IndexFunc(wanted, func(m message) bool {
			return m.severity == severity.String() && m.line == at.Line && m.column == at.Column && strings.Contains(text, m.text)
		})
		if i >= 0 {
			wanted = slices.Delete(wanted, i, i+1)
		}
		return i >= 0
	}
	for _, d := range report.Diagnostics() {
		if !match(d.Severity, d.Pos, d.Message) {
			t.Errorf("unexpected %s at %v: %s", d.Severity, files.Position(d.Pos), d.Message)
		}
		for _, note := range d.Notes {
			match(diag.Remark, note.Pos, note.Message)
		}
	}
	for _, m := range wanted {
		t.Errorf("missing %s at %d:%d: %s", m.severity, m.line, m.column, m.text)
	}
	if !strings.Contains(chunk, "// unlike llvm-tblgen") {
		if _, accepted := reference(t, path, "--null-backend", opts); accepted != (records != nil) {
			t.Errorf("llvm-tblgen accepts it: %v; we do: %v", accepted, records != nil)
		}
	}
	if t.Failed() {
		t.Log(chunk)
	}
}

func TestErrors(t *testing.T) {
	for _, path := range glob(t, "testdata/errors/*.td") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for chunk := range strings.SplitSeq(string(text), "// -----\n") {
			t.Run(filepath.Base(path), func(t *testing.T) { checkChunk(t, chunk) })
		}
	}
}
