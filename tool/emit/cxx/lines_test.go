package cxx

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
)

func from(file, record, text string) string {
	f := diag.NewFileSet().AddFile(file, text, 0)
	return Code(cxxsrc.Snippet{Text: text, Origins: []cxxsrc.Origin{{File: f, Pos: f.Base, Record: record}}})
}

func commented(t *testing.T, text string) string {
	var out strings.Builder
	if _, err := (&LineWriter{To: &out, ByRecord: true}).Write([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// An @ is where a comment must go.
func TestWhereCommentsGo(t *testing.T) {
	for _, want := range []string{
		"a;@\n\n  b;@  \r\nc@",
		"a;@ // b\n// c\nd@ /* e\nf */ g@",
		"a;@ // b \\\nc\nd@",
		"R\"x(a\n)\"\n)x\"@\nb@",
		"\"//\" '\"'@\n1'000@\n\"what??\"@",
		"#define A \\\n  b\nc@\n /* d */ # error e\n%:error f\ng@",
		"a@ \\\nb@",
		"1'\"'@ /* a\n*/ b@",
		"a@\nb\\\nc\nd",
		"a@\n/\\\n* b\nc */",
		"a@ // b \\ \nR\"(\nc",
		"a@ // b ??/\nR\"(\n)\" c",
		"a@\n??=error b\nc",
		"a@\n'??'' /* b\nc */",
		"a@ // b\r/*\nc\n*/",
		"a@\nb \\",
	} {
		code := from("dir/a.td", "A", strings.ReplaceAll(want, "@", ""))
		if got := strings.ReplaceAll(commented(t, "\n"+code+"\n"), " /* a.td:A */", "@"); got != "\n"+want+"\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSnippetWithinALine(t *testing.T) {
	for code, want := range map[string]string{
		"1":                "f(1 /* a.td:A */);",
		"1 // one":         "f(\n1 /* a.td:A */ // one\n);",
		"#if A\n1\n#endif": "f(\n#if A\n1 /* a.td:A */\n#endif\n);",
	} {
		if got := commented(t, "f("+from("a.td", "A", code)+");"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesStayInTheComment(t *testing.T) {
	if got, want := commented(t, from("é\n??.td", `/*"*/??/\`, "a")), "a /* ____.td:/___/__/_ */"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSnippetInAPlaceholder(t *testing.T) {
	if got, want := commented(t, Code(cxxsrc.Plain("f($0)").Expand("0", from("dir/a.td", "A", `"x"`)))), `f("x" /* a.td:A */)`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, around := range []string{`"$0"`, "/* $0 */", "// $0"} {
		code := Code(cxxsrc.Plain(around).Expand("0", from("a.td", "A", "x")))
		if got, want := commented(t, code), cxxsrc.Expand(around, "0", "x"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
