package diag

import (
	"strings"
	"testing"
)

func render(r *Report, files *FileSet, color bool) string {
	var out strings.Builder
	r.Render(&out, files, color)
	return out.String()
}

func TestRender(t *testing.T) {
	files := NewFileSet()
	outer := files.AddFile("a.td", "// a\ninclude \"b.td\"\n", 0)
	inner := files.AddFile("b.td", "class A;\n\t/*é*/def B : C;", outer.Base+5)
	var report, other Report
	report.Errorf(inner.Base+24, "no class %s", "C").Notef(inner.Base+6, "nearest")
	other.Errorf(inner.Base+24, "no class C")
	other.Warningf(0, "nowhere")
	report.Merge(&other)

	want := "b.td:2:16: error: no class C\n\t/*é*/def B : C;\n\t             ^\n" +
		"b.td:1:7: note: nearest\nclass A;\n      ^\n" +
		"a.td:2:1: note: included from here\n" +
		"warning: nowhere\n"
	if got := render(&report, files, false); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if got := render(&report, files, true); !strings.Contains(got, "\x1b[1;31merror: \x1b[0m") {
		t.Errorf("no colour in %q", got)
	}
}

func TestRenderTamesLines(t *testing.T) {
	files := NewFileSet()
	f := files.AddFile("a.td", strings.Repeat("x", 5000)+"\x1b[2J"+strings.Repeat("y", 5000), 0)
	var report Report
	report.Errorf(f.Base+5000, "here")
	report.Errorf(f.Base+Pos(len(f.Text)), "at the end")
	got := render(&report, files, false)
	if len(got) > 1000 || strings.Contains(got, "\x1b") || !strings.Contains(got, "a.td:1:10005: error: at the end") {
		t.Errorf("got %q", got)
	}
}

func TestOnlyErrorsFail(t *testing.T) {
	var report Report
	report.Warningf(0, "w")
	report.Remarkf(0, "r")
	if report.HasErrors() {
		t.Error("a warning and a remark count as errors")
	}
	report.Errorf(0, "e")
	if !report.HasErrors() {
		t.Error("an error does not count")
	}
}

func TestDidYouMean(t *testing.T) {
	candidates := []string{"arguments", "results", "SI32", "I32", "lhs", "rhs"}
	for name, want := range map[string]string{
		"argumnets": "arguments", "Results": "results", "i32": "I32", "Int32": "I32",
		"xhs": "lhs", "summary": "", "x": "", "": "",
	} {
		if want != "" {
			want = "; did you mean '" + want + "'?"
		}
		if got := DidYouMean(name, candidates); got != want {
			t.Errorf("DidYouMean(%q) = %q, want %q", name, got, want)
		}
	}
}
