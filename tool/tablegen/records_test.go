package tablegen

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// The language itself is tested against llvm-tblgen, in tests/tablegen.

// memory is a file system. The main file is "main.td".
type memory map[string]string

func (m memory) load(limit budget) (*Records, *diag.FileSet, *diag.Report) {
	files, report := diag.NewFileSet(), &diag.Report{}
	opts := Options{IncludeDirs: []string{"first", "second/"}, AllowUnusedTemplateArgs: true, MissingIncludeNote: "a hint"}
	opts.ReadFile = func(path string) ([]byte, error) {
		if text, ok := m[path]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	return load(files, "main.td", opts, report, limit), files, report
}

func (m memory) mustLoad(t *testing.T) (*Records, *diag.FileSet) {
	t.Helper()
	records, files, report := m.load(defaultBudget)
	if records == nil {
		t.Fatal(render(files, report))
	}
	return records, files
}

func render(files *diag.FileSet, report *diag.Report) string {
	var text strings.Builder
	report.Render(&text, files, false)
	return text.String()
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// textAt returns the source from pos to the end of its line.
func textAt(files *diag.FileSet, pos diag.Pos) string {
	f := files.File(pos)
	if f == nil {
		return "nowhere"
	}
	line, _, _ := strings.Cut(f.Text[pos-f.Base:], "\n")
	return line
}

func TestQueries(t *testing.T) {
	rs, _ := memory{"main.td": `
class A { int a = 1; } class B : A { bits<2> b = 2; } class C;
def x10 : B, C; def x9 : A; def x010 : A; def x9a : A; def x : A; def : B; def y;
defvar alias = y;`}.mustLoad(t)
	x10 := rs.Def("x10")
	expect(t, "DerivedFrom(A)", recordNames(rs.DerivedFrom("A")), []string{"anonymous_0", "x", "x9", "x9a", "x10", "x010"})
	expect(t, "Defs", recordNames(rs.Defs()), []string{"anonymous_0", "x", "x010", "x10", "x9", "x9a", "y"})
	expect(t, "Superclasses", recordNames(x10.Superclasses()), []string{"A", "B", "C"})
	expect(t, "DirectSuperclasses", recordNames(x10.DirectSuperclasses()), []string{"B", "C"})
	expect(t, "IsA", []bool{x10.IsA("A"), x10.IsA("C"), x10.IsA("y"), x10.IsA("absent"), rs.Class("A").IsA("A")}, []bool{true, true, false, false, false})
	expect(t, "FieldNames", x10.FieldNames(), []string{"a", "b"})
	expect(t, "Anonymous", []bool{rs.Def("anonymous_0").Anonymous(), x10.Anonymous()}, []bool{true, false})
	expect(t, "the order of IDs", x10.ID() < rs.Def("x9").ID(), true)
	if n, ok := AsInt(x10.Value("b")); !ok || n != 2 {
		t.Errorf("b is %v", x10.Value("b"))
	}
	if rs.Def("alias") != nil || rs.Def("A") != nil || rs.Def("anonymous_00") != nil || rs.Class("x") != nil ||
		rs.DerivedFrom("absent") != nil || rs.Def("x9").Value("b") != nil || x10.Value("absent") != nil {
		t.Error("found something that is not there")
	}
}

func TestPositions(t *testing.T) {
	rs, files := memory{"main.td": `def ins;
class Op<string m> { string format = "<" # m # [{ $code}]; dag arguments; int kept = 1; }
multiclass M { def a : Op<"a\tb" "c"> { let arguments = (ins ins:$x); } }
multiclass N { defm n : M; }
defm d : N;`}.mustLoad(t)
	def := rs.Def("dna")
	var locs []string
	for _, pos := range def.Locs() {
		locs = append(locs, textAt(files, pos)[:2])
	}
	expect(t, "Locs", locs, []string{"a ", "M;", "N;"})
	expect(t, "a field that is set", textAt(files, def.FieldPos("arguments")), "arguments = (ins ins:$x); } }")
	expect(t, "a field that is inherited", textAt(files, def.FieldPos("kept")), "kept = 1; }")
	expect(t, "the class's field", textAt(files, rs.Class("Op").FieldPos("arguments")), "arguments; int kept = 1; }")

	dag := def.Value("arguments").(*Dag)
	expect(t, "the dag", []string{textAt(files, dag.Pos), textAt(files, dag.Args[0].Pos), textAt(files, dag.Args[0].NamePos)},
		[]string{"(ins ins:$x); } }", "ins:$x); } }", "$x); } }"})

	format := def.Value("format").(*String)
	var sources string
	for i := range len(format.Text) + 1 {
		sources += textAt(files, format.PosAt(i))[:1]
	}
	expect(t, "the text", format.Text, "<a\tbc $code")
	expect(t, "the source of each character", sources, `<a\bc $code}`)
}

// llvm-tblgen refuses each of these, though the language allows it.
func TestAcceptedBeyondTheReference(t *testing.T) {
	rs, _ := memory{"main.td": `
class Box<string s> { string text = s; }
class Named { string v = Box<NAME>.text; }
def : Named;
class Default<list<int> l, int sum = !foldl(0, l, a, b, !add(a, b))> { int v = sum; }
def default : Default<[1, 2]>;
class Sized<list<int> l> { string v = Box<"n" # !size(l)>.text; }
class Waits<int n> : Sized<[n]>;
def sized : Waits<5>;`}.mustLoad(t)
	for name, want := range map[string]string{"anonymous_0": `"anonymous_0"`, "default": "3", "sized": `"n1"`} {
		expect(t, name, rs.Def(name).Value("v").String(), want)
	}
}

func TestIncludes(t *testing.T) {
	rs, _ := memory{
		"main.td":     "include \"a.td\"\ninclude \"b.td\"\ninclude \"c.td\"\ninclude \"c.td\"\ndef main;",
		"a.td":        "def inCurrent;",
		"first/a.td":  "def hidden;",
		"first/b.td":  "def inFirst;",
		"second/b.td": "def hidden;",
		"second/c.td": "def;",
	}.mustLoad(t)
	expect(t, "Files", rs.Files(), []string{"main.td", "a.td", "first/b.td", "second/c.td"})
	expect(t, "InMainFile", []bool{rs.InMainFile(rs.Def("main").Pos()), rs.InMainFile(rs.Def("inFirst").Pos())}, []bool{true, false})
}

func TestErrorInIncludedClassPointsAtItsUse(t *testing.T) {
	_, files, report := memory{
		"main.td": `include "use.td"`,
		"use.td":  "include \"base.td\"\ndef A : Half<0>;",
		"base.td": "class Half<int n> { int v = !div(1, n); }",
	}.load(defaultBudget)
	expect(t, "the report", render(files, report), `use.td:2:9: error: division by zero
def A : Half<0>;
        ^
base.td:1:29: note: the error arises here
class Half<int n> { int v = !div(1, n); }
                            ^
main.td:1:9: note: included from here
`)
}

func TestMissingIncludeNotes(t *testing.T) {
	_, files, report := memory{"main.td": `include "dir/a.td"`, "dir/a.td": `include "b.td"`, "dir/b.td": ""}.load(defaultBudget)
	if got := render(files, report); !strings.Contains(got, "add -I dir\nnote: a hint\n") {
		t.Error(got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "#ifndef A\n#define A\n// comment\ndef A {\n\tcode c = [{a\nb}];\n}\n#endif\n"
	dump := func(text string) string {
		rs, _ := memory{"main.td": `include "a.td"`, "a.td": text}.mustLoad(t)
		var out strings.Builder
		if err := rs.WriteJSON(&out); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":             "\ufeff" + clean,
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"Latin-1":         strings.ReplaceAll(clean, "comment", "caf\xe9"),
		"no last newline": strings.TrimSpace(clean),
	} {
		expect(t, name, dump(text), dump(clean))
	}
}
