package cxx

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestQuote(t *testing.T) {
	for text, want := range map[string][2]string{
		`a "b"`:     {`"a \"b\""`, `"a \"b\""`},
		`a \"b\" \`: {`"a \\\"b\\\" \\"`, `"a \"b\" \\"`},
		`\n \d \xZ`: {`"\\n \\d \\xZ"`, `"\n \\d \\xZ"`},
		"é\n\t1??/": {`"\303\251\n\0111?\?/"`, `"\303\251\n\0111?\?/"`},
	} {
		if got := [2]string{Quote(text), QuoteEscaped(text)}; got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestDocStaysAComment(t *testing.T) {
	var w Writer
	w.Doc("")
	w.Doc("  \n    one \\ \n\n      two */\rthree\n  ")
	if got, want := w.String(), "/// one \\ //\n///\n///   two */ three\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLibrary(t *testing.T) {
	files := fstest.MapFS{
		"shared/a.h": {Data: []byte("// About a.\n#pragma once\n#include \"x.h\" // the includer has it\nnamespace odsgen { int a; }\n")},
		"shared/b.h": {Data: []byte("#include \"a.h\"\n#include \"y.h\"\nint b = odsgen::a;\n")},
		"shared/c.h": {Data: []byte("int unused;\n")},
	}
	lib := NewLibrary(files, "d")
	var w Writer
	lib.Write(&w, "b.h", "a.h")
	name := strings.TrimPrefix(lib.Namespace, "::")
	got := strings.NewReplacer(name, "ns", strings.ToUpper(name), "NS").Replace(w.String())
	got = regexp.MustCompile(regexp.QuoteMeta(ifOldGCC)+`(#pragma .*\n)+#endif\n`).ReplaceAllString(got, "")
	source := func(part string) string {
		return "// Shared code. Its source, with comments, is tool/emit/d/shared/" + part + " in rules_ods.\n"
	}
	want := source("a.h") + "#ifndef NS_A\n#define NS_A\nnamespace ns { int a; }\n#endif // NS_A\n\n" +
		source("b.h") + "#ifndef NS_B\n#define NS_B\n#include \"y.h\"\nint b = ns::a;\n#endif // NS_B\n\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}

	files["shared/c.h"].Data = []byte("int changed;\n")
	if NewLibrary(files, "d").Namespace == lib.Namespace {
		t.Error("the namespace does not depend on the text")
	}
}
