package choose

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func scan(t testing.TB, files map[string]string) *Scanner {
	t.Chdir(t.TempDir())
	declared := map[string]bool{}
	for name, text := range files {
		declared[name] = true
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return NewScanner(declared, []string{".", "include"}, []string{"include"})
}

func includes(names string) (text string) {
	for _, name := range strings.Fields(names) {
		text += fmt.Sprintf("#include %q\n", name)
	}
	return text
}

func header(kilobytes int, more string) string {
	return "// A comment.\n#ifndef GUARD\n#define GUARD\n" + more + strings.Repeat(strings.Repeat("x", 1000)+"\n", kilobytes) + "#endif\n"
}

func TestPlan(t *testing.T) {
	headers := map[string]string{
		"include/core.h":  header(1000, ""),
		"include/left.h":  header(500, includes("core.h")),
		"include/right.h": header(800, includes("core.h")),
		"small.h":         header(10, ""),
		"table.def":       header(900, ""),
		"optional.h":      header(1, "#if X\n"+includes("right.h")+"#endif\n"),
	}
	repeat := func(text string, count int) (texts []string) {
		for range count {
			texts = append(texts, text)
		}
		return texts
	}
	for _, c := range []struct {
		name     string
		sources  []string
		existing [][]string
		isGCC    bool
		want     string
	}{
		{name: "what all include", sources: []string{includes("left.h"), includes("small.h right.h"), includes("core.h")}, want: `"include/core.h"`},
		{name: "one for each group", sources: append(repeat(includes("left.h"), 6), repeat(includes("right.h"), 6)...), want: `"include/core.h"; "left.h"; "right.h"`},
		{name: "nothing that a dependency has", sources: repeat(includes("core.h"), 9), existing: [][]string{{`"core.h"`}}},
		{name: "more than a dependency has", sources: repeat(includes("right.h"), 3), existing: [][]string{{`"core.h"`}}, want: `"right.h"`},
		{name: "g++ pays for the whole", sources: repeat(includes("right.h"), 3), existing: [][]string{{`"core.h"`}}, isGCC: true},
		{name: "too little to gain", sources: repeat(includes("small.h"), 9)},
		{name: "not a table", sources: repeat(includes("table.def"), 9)},
		{name: "not under a condition", sources: repeat(includes("optional.h"), 9)},
		{name: "not after code", sources: repeat("int x;\n"+includes("core.h"), 9)},
		{name: "as people save files", sources: repeat("\ufeff/* A\r\nlicence. */\r\n#\tinclude\t<core.h> // why", 9), want: "<core.h>"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := scan(t, headers)
			var sources, got []string
			for i, text := range c.sources {
				sources = append(sources, fmt.Sprint(i, ".cpp"))
				if err := os.WriteFile(sources[i], []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			for _, list := range s.Plan(sources, c.existing, 3, !c.isGCC) {
				got = append(got, strings.Join(list, " "))
			}
			if got := strings.Join(got, "; "); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestOpHeader(t *testing.T) {
	const ops = "#define GET_OP_CLASSES\n"
	s := scan(t, map[string]string{"include/d/Few.h": header(1, ops), "include/d/Ops.h": header(1, includes("d/Few.h")+ops), "include/d/Utils.h": header(9, "")})
	if got := s.OpHeader([]string{"include/d/Few.h", "include/d/Ops.h", "include/d/Utils.h"}); !reflect.DeepEqual(got, []string{`"d/Ops.h"`}) {
		t.Errorf("got %q", got)
	}
	if got := s.OpHeader([]string{"include/d/Utils.h"}); got != nil {
		t.Errorf("with no ops, got %q", got)
	}
}

func FuzzPlan(f *testing.F) {
	f.Add(includes("b.h a.h"), header(400, includes("a.h")+"#include <vector>\n#include \"\n#include <>\n#endif\n"))
	f.Fuzz(func(t *testing.T, a, b string) {
		s := scan(t, map[string]string{"a.h": a, "b.h": b, "1.cpp": a, "2.cpp": a, "3.cpp": includes("b.h")})
		for _, list := range s.Plan([]string{"1.cpp", "2.cpp", "3.cpp"}, nil, 2, true) {
			for _, spelling := range list {
				if spellingOf("include"+spelling) != spelling {
					t.Errorf("%q is not one include", spelling)
				}
			}
		}
	})
}
