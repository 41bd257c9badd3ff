package syntax

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rules-ods/rules_ods/tool/diag"
)

func parse(text string, defines ...string) (*File, *diag.FileSet, *diag.Report) {
	files, report := diag.NewFileSet(), &diag.Report{}
	return ParseFile(files.AddFile("t.td", Decode(text), 0), defines, report), files, report
}

// outline lists the classes and defs of a file.
func outline(file *File) string {
	var names []string
	Walk(file.Stmts, func(s Stmt) bool {
		switch s := s.(type) {
		case *Class:
			names = append(names, s.Name.Text)
		case *Def:
			names = append(names, s.Name.Name.Text)
		}
		return true
	})
	return strings.Join(names, " ")
}

func TestIncludesAreListed(t *testing.T) {
	file, files, report := parse(`#ifndef GUARD
#define GUARD
include "a.td"
#ifdef EXTRA
  include "b.td" // why
  def Hidden;
#else
let x = 1 in { include "c.td" def Shown; }
#endif
// include "comment.td"
defvar s = [{
include "code.td"
}];
#endif`)
	var got []string
	for _, include := range file.Includes {
		got = append(got, fmt.Sprint(include.Path, " ", files.Position(include.Pos), " ", include.Skipped))
	}
	want := []string{"a.td t.td:3:9 false", "b.td t.td:5:11 true", "c.td t.td:8:24 false"}
	if report.HasErrors() || !reflect.DeepEqual(got, want) || outline(file) != "Shown" {
		t.Errorf("includes %q, records %q, errors %v", got, outline(file), report.HasErrors())
	}
}

func TestDefines(t *testing.T) {
	file, _, _ := parse("#ifdef A\ndef X;\n#ifndef B\ndef Y;\n#endif\n#else\ndef Z;\n#endif\n", "A", "B")
	if got := outline(file); got != "X" {
		t.Errorf("got %q", got)
	}
}

func TestTree(t *testing.T) {
	file, _, report := parse(`def A : Op<D, "a\n" "b", traits = [P]> { let arguments = (ins I32:$x); }`)
	if report.HasErrors() {
		t.Fatal(report.Diagnostics()[0].Message)
	}
	def := file.Stmts[0].(*Def)
	parent, dag := def.Parents[0], def.Body[0].(*Binding).Value
	got := []string{
		parent.Name.Text, parent.Args[0].Name.Text, parent.Args[1].Text, parent.Args[2].Label.Text,
		dag.Args[0].Name.Text, dag.Args[1].Name.Text, dag.Args[1].Label.Text,
	}
	if want := []string{"Op", "D", "a\nb", "traits", "ins", "I32", "x"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRecoveryKeepsLaterStatements(t *testing.T) {
	file, _, report := parse(`def A { int x = ; int y = 1 }
def B = C;
let z = 1 in { def D : ; def E; }
class F { int w;
def G;`)
	if got := outline(file); got != "A E F G" || report.ErrorCount() != 5 {
		t.Errorf("records %q, %d errors", got, report.ErrorCount())
	}
}

func TestUnterminatedString(t *testing.T) {
	file, files, report := parse("def A { string s = \"open;\n}\ndef B;")
	errors := report.Diagnostics()
	if len(errors) != 1 || files.Position(errors[0].Pos).String() != "t.td:1:20" || outline(file) != "A B" {
		t.Errorf("records %q, errors %v", outline(file), errors)
	}
}

func TestDecode(t *testing.T) {
	const clean = "// é\ndef A { code c = [{𝄞\n}]; }"
	saved := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune(saved)) {
		little = append(little, byte(unit), byte(unit>>8))
		big = append(big, byte(unit>>8), byte(unit))
	}
	for _, contents := range []string{clean, saved, string(little), string(big)} {
		if got := Decode(contents); got != clean {
			t.Errorf("Decode(%q) = %q", contents, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("#ifndef A\n#define A\ninclude \"x.td\"\n#else\n/* /* */ */\n#endif")
	f.Add(`class A<bits<2> b = {0, 1}> : B<x = 1> { let c{1-0} = !cond(1: [{a}], 0b1: "\n" # d.e[1...2,]); }`)
	f.Add(`multiclass M<dag d = (a:$b ?, $c)> { foreach i = {0-3} in if i then def x#i; else defm : N; }`)
	f.Add(`defset list<A> S = { let a<1> = -0x1 in def; } deftype T = int; assert 1, "x"; dump []<int>;`)
	f.Fuzz(func(t *testing.T, text string) {
		file, files, report := parse(text)
		for _, d := range report.Diagnostics() {
			if files.Position(d.Pos).Line == 0 {
				t.Errorf("%q has no position", d.Message)
			}
		}
		for _, include := range file.Includes {
			if f := files.File(include.Pos); f.Text[include.Pos-f.Base] != '"' {
				t.Errorf("the include of %q is not at a quote", include.Path)
			}
		}
	})
}
