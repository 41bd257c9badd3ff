package cxx

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var includeCases = []struct {
	name, text string
	want       []string
}{
	{"macros go to the next generated include", "#define GET_OP_CLASSES\n#define OTHER\n#include \"a.h\"\n#include \"A.h.inc\"\n#include \"B.inc\"\n",
		[]string{"4:10 A.h.inc [GET_OP_CLASSES] ", "5:10 B.inc [] "}},
	{"spellings", "  #  include<a/A.inc.h> // why\n/* x */ #include /* y */ \"B.cc.inc\"\n#include \\\n\"C.inc\"",
		[]string{"1:13 a/A.inc.h [] ", "2:26 B.cc.inc [] ", "4:1 C.inc [] "}},
	{"comments", "// #include \"A.inc\"\n/*\n#include \"B.inc\"\n*/\n// x \\\n#include \"C.inc\"\n#include \"D.inc\"\n",
		[]string{"7:10 D.inc [] "}},
	{"literals", "auto a = R\"x(\n)\"\n#include \"A.inc\"\n)x\", b = \"/*\\\"\", c = '\"', d = 1'000;\n#include \"B.inc\"\n",
		[]string{"5:10 B.inc [] "}},
	{"if 0", "#if 0\ndon't\n#ifdef X\n#else\n#include \"A.inc\"\n#endif\n#include \"B.inc\"\n#else\n#include \"C.inc\"\n#endif\n",
		[]string{"9:10 C.inc [] "}},
	{"other conditions", "#if 0 || X\n#include \"A.inc\"\n#else\n#include \"B.inc\"\n#endif\n",
		[]string{"2:10 A.inc [] ", "4:10 B.inc [] "}},
	{"namespaces", "using namespace x;\nnamespace a::b { namespace {\nvoid f() {}\n#include \"A.inc\"\n}}\n#define M {\n#include \"B.inc\"\n",
		[]string{"4:10 A.inc [] a::b", "7:10 B.inc [] "}},
	{"not includes", "int a; #include \"A.inc\"\n#include MACRO\n#include \"B.inc\n#include\n\"C.inc\"\n#", nil},
}

func TestIncludes(t *testing.T) {
	for _, c := range includeCases {
		for _, newline := range []string{"\n", "\r\n"} {
			var got []string
			for _, i := range Scan(strings.ReplaceAll(c.text, "\n", newline)).Includes {
				got = append(got, fmt.Sprintf("%d:%d %s %v %s", i.Line, i.Column, i.Path, i.Macros, i.Namespace))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s, with %q:\n got %q\nwant %q", c.name, newline, got, c.want)
			}
		}
	}
}

func TestPassGroups(t *testing.T) {
	got := Scan(string(Relevant([]byte(`#include "Passes.h"
namespace a {
void b::registerOwnPasses() { ::mlir::toy::registerToyPasses(); return registerPasses(); }
auto notCalled = registerOtherPasses; // registerMorePasses();
}`))))
	want := File{Headers: []string{"Passes.h"}, PassGroups: []PassGroup{
		{Name: "Own", Qualifier: "b", Namespace: "a", Declared: true},
		{Name: "Toy", Qualifier: "mlir::toy", Namespace: "a"},
		{Namespace: "a"},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestMentions(t *testing.T) {
	names := map[string]bool{"Fold": true}
	if !Mentions("add<Fold>(c);", names) || Mentions("Folder f; // Fold\n\"Fold\"", names) {
		t.Error("only whole identifiers in code are mentions")
	}
}

func FuzzScan(f *testing.F) {
	for _, c := range includeCases {
		f.Add(c.text)
	}
	f.Add("void registerAPasses() { a::registerPasses(); }")
	f.Fuzz(func(t *testing.T, text string) {
		file := Scan(text)
		if short := Scan(string(Relevant([]byte(text)))); !reflect.DeepEqual(short.Includes, file.Includes) {
			t.Errorf("the relevant part has the includes %v, and the whole %v", short.Includes, file.Includes)
		}
		lines := strings.Split(text, "\n")
		for _, i := range file.Includes {
			if !strings.HasPrefix(lines[i.Line-1][i.Column:], i.Path) {
				t.Errorf("%q is not at %d:%d", i.Path, i.Line, i.Column)
			}
		}
	})
}
