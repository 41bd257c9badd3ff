// Package precompiled tests, with the real compilers, that a source means the same with a precompiled header.
package precompiled

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/cc/command"
	"github.com/rules-ods/rules_ods/cc/pch"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

func guarded(name, text string) string {
	return "#ifndef " + name + "_H\n#define " + name + "_H\n" + text + "\n#endif\n"
}

var headers = harness.Files{
	"a.h":       guarded("A", "#include <cstddef>\n#ifndef MODE\n#define MODE 1\n#endif\ninline int mode() { return MODE; }\nstruct S { char c; int i; };"),
	"b.h":       guarded("B", "#include \"a.h\"\ninline int pick(int) { return 7; }"),
	"once.h":    "#pragma once\nstruct Once { static const int value = 3; };\n",
	"quiet.h":   guarded("QUIET", "#ifdef LOUD\n#define LEVEL 9\n#else\n#define LEVEL 2\n#endif"),
	"undoes.h":  guarded("UNDOES", "#undef NAME\nstruct Undoes;"),
	"sets.h":    guarded("SETS", "#define MODE 5"),
	"asks.h":    guarded("ASKS", "#ifdef A_H\nconst int asked = 1;\n#else\nconst int asked = 2;\n#endif"),
	"swaps.h":   guarded("SWAPS", "int first() {\n#ifdef A_H\nreturn 1;\n#else\nreturn 2;\n#endif\n}\nint second() {\n#ifdef A_H\nreturn 2;\n#else\nreturn 1;\n#endif\n}"),
	"wraps.h":   guarded("WRAPS", "namespace inner {\nconst char open = '}'; const int big = 1'000; const char *text = \"}\";\n#include \"once.h\"\n}"),
	"packs.h":   guarded("PACKS", "#include <cstddef>\n#pragma pack(push, 1)\n#include \"a.h\"\n#pragma pack(pop)"),
	"linksc.h":  guarded("LINKSC", "extern \"C\" {\n#include \"once.h\"\n}"),
	"leaks.h":   guarded("LEAKS", "#pragma pack(1)"),
	"early.h":   guarded("EARLY", "struct Late;\ntemplate <class T> int size() { return sizeof(T); }\ninline int lateSize() { return size<Late>(); }"),
	"special.h": guarded("SPECIAL", "template <class T> int kind() { return 1; }"),
	"limited.h": guarded("LIMITED", "#include <climits>\n#include <cstdlib>"),
	"needs.h":   guarded("NEEDS", "inline int twice() { return 2 * mode(); }"),
}

var fortified = []string{"-O2", "-D_FORTIFY_SOURCE=1"}

type meaning struct {
	name string
	// precompiled has the includes of each header, which may continue the earlier ones.
	precompiled           []string
	headerFlags, ownFlags []string
	source, result        string
	// used is the includes of the header that must be used, or "".
	used string
}

var meanings = []meaning{
	{name: "the same includes", precompiled: []string{"a.h"}, source: `#include "a.h"`, result: "mode()", used: "a.h"},
	{name: "the largest that fits", precompiled: []string{"a.h", "b.h", "b.h quiet.h"}, source: `#include "b.h"`, result: "pick(1)", used: "b.h"},
	{name: "another order", precompiled: []string{"a.h quiet.h"}, source: "#include \"quiet.h\"\n#include \"a.h\"", result: "LEVEL", used: "a.h quiet.h"},
	{name: "another order of the C library's", precompiled: []string{"limited.h"}, headerFlags: fortified, ownFlags: fortified, source: "#include <cstdlib>\n#include \"limited.h\"", result: "abs(-2)", used: "limited.h"},
	{name: "a C header first", precompiled: []string{"limited.h"}, source: "#include <fcntl.h>\n#include \"limited.h\"", result: "O_WRONLY", used: "limited.h"},
	{name: "an include with C linkage", precompiled: []string{"once.h"}, source: `#include "linksc.h"`, result: "Once::value"},
	{name: "a macro that the C library reads", precompiled: []string{"limited.h"}, source: "#define _FILE_OFFSET_BITS 64\n#include \"limited.h\"", result: "abs(-2)"},
	{name: "pragma once", precompiled: []string{"once.h"}, source: `#include "once.h"`, result: "Once::value", used: "once.h"},
	{name: "a name that was not included", precompiled: []string{"b.h"}, source: "#include \"a.h\"\nint pick(long) { return 4; }", result: "pick(1)"},
	{name: "a macro that the header ignores", precompiled: []string{"a.h"}, source: "#define OTHER 6\n#include \"a.h\"", result: "OTHER", used: "a.h"},
	{name: "a macro that the header reads", precompiled: []string{"a.h"}, source: "#define MODE 6\n#include \"a.h\"", result: "mode()"},
	{name: "a macro from an earlier header", precompiled: []string{"a.h"}, source: "#include \"sets.h\"\n#include \"a.h\"", result: "mode()"},
	{name: "a macro that only chooses a macro", precompiled: []string{"quiet.h"}, source: "#define LOUD\n#include \"quiet.h\"", result: "LEVEL"},
	{name: "a macro that the header undefines", precompiled: []string{"undoes.h"}, source: "#define NAME 8\n#include \"undoes.h\"\nconst int NAME = 3;", result: "NAME"},
	{name: "a smaller header when the largest differs", precompiled: []string{"once.h", "once.h a.h"}, source: "#define MODE 6\n#include \"a.h\"\n#include \"once.h\"", result: "mode()", used: "once.h"},
	{name: "an earlier header that asks", precompiled: []string{"a.h"}, source: "#include \"asks.h\"\n#include \"a.h\"", result: "asked"},
	{name: "the same lines in other places", precompiled: []string{"a.h"}, source: "#include \"swaps.h\"\n#include \"a.h\"", result: "first()"},
	{name: "a define that the header ignores", precompiled: []string{"a.h"}, ownFlags: []string{"-DOTHER=6"}, source: `#include "a.h"`, result: "OTHER", used: "a.h"},
	{name: "a define that the header reads", precompiled: []string{"quiet.h"}, ownFlags: []string{"-D", "LOUD"}, source: `#include "quiet.h"`, result: "LEVEL"},
	{name: "a define that the header undefines", precompiled: []string{"undoes.h"}, ownFlags: []string{"-DNAME=8"}, source: "#include \"undoes.h\"\n#ifndef NAME\n#define NAME 3\n#endif", result: "NAME"},
	{name: "a define of the header's alone", precompiled: []string{"a.h"}, headerFlags: []string{"-DOWN=1"}, source: "#include \"a.h\"\nconst int OWN = 4;", result: "OWN"},
	{name: "other warnings", precompiled: []string{"a.h"}, ownFlags: []string{"-Wall"}, source: `#include "a.h"`, result: "mode()", used: "a.h"},
	{name: "another language flag", precompiled: []string{"a.h"}, ownFlags: []string{"-fpack-struct"}, source: `#include "a.h"`, result: "sizeof(S)"},
	{name: "a forced include", precompiled: []string{"a.h"}, ownFlags: []string{"-include", "sets.h"}, source: `#include "a.h"`, result: "mode()"},
	{name: "code before the include", precompiled: []string{"b.h"}, source: "int pick(long) { return 4; }\nint before() { return pick(1); }\n#include \"b.h\"", result: "before()"},
	{name: "an include in a namespace", precompiled: []string{"once.h"}, source: "#include \"wraps.h\"\nnamespace inner { int value() { return Once::value; } }", result: "inner::value()"},
	{name: "a namespace inside the header", precompiled: []string{"wraps.h"}, source: `#include "wraps.h"`, result: "inner::Once::value", used: "wraps.h"},
	{name: "an include under a pragma", precompiled: []string{"a.h"}, source: `#include "packs.h"`, result: "sizeof(S)"},
	{name: "a header that leaves a pragma on", precompiled: []string{"leaks.h"}, source: "#include \"a.h\"\n#include \"leaks.h\"", result: "sizeof(S)"},
	{name: "a type that the source completes", precompiled: []string{"early.h"}, source: "#include \"early.h\"\nstruct Late { char c[5]; };", result: "lateSize()", used: "early.h"},
	{name: "a specialisation in the source", precompiled: []string{"special.h"}, source: "#include \"special.h\"\ntemplate <> int kind<int>() { return 5; }", result: "kind<int>()", used: "special.h"},
	{name: "a header that needs another", precompiled: []string{"needs.h"}, source: "#include \"a.h\"\n#include \"needs.h\"", result: "twice()"},
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A project is the current directory.
type project struct {
	compiler     string
	descriptions []string
}

func eachCompiler(t *testing.T, test func(*testing.T, string)) {
	for name, compiler := range map[string]string{"clang": harness.MLIR(t).Tool("clang++"), "g++": "g++"} {
		t.Run(name, func(t *testing.T) { test(t, compiler) })
	}
}

func newProject(t *testing.T, compiler, source string) *project {
	t.Chdir(t.TempDir())
	check(t, headers.With(harness.Files{"main.cpp": source}).Write("."))
	return &project{compiler: compiler}
}

func (p *project) job(t *testing.T, flags []string) pch.Job {
	c, err := command.Parse(slices.Concat([]string{p.compiler, "-std=c++17", "-iquote", "."}, flags, strings.Fields("-MD -MF main.d -c main.cpp -o main.o")), p.compiler != "g++")
	check(t, err)
	j := pch.Job{Command: c, Declared: map[string]bool{}}
	entries, err := os.ReadDir(".")
	check(t, err)
	for _, entry := range entries {
		j.Declared[entry.Name()] = true
	}
	j.Offers, err = pch.Load(p.descriptions, c)
	check(t, err)
	return j
}

func (p *project) precompile(t *testing.T, names string, flags ...string) {
	stem := "pch" + strings.Repeat("_", len(p.descriptions))
	_, _, err := p.job(t, flags).Build(stem, strings.Fields(`"`+strings.ReplaceAll(names, " ", `" "`)+`"`))
	check(t, err)
	p.descriptions = append(p.descriptions, stem+".json")
}

// run returns what the program prints, and the includes of the header that it was compiled with.
func (p *project) run(t *testing.T, flags ...string) (printed, used string) {
	messages, h, err := p.job(t, flags).Compile()
	if err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	if h != nil {
		used = strings.ReplaceAll(strings.Join(h.Includes, " "), `"`, "")
	}
	check(t, exec.Command("gcc", "main.o", "-o", "main").Run())
	printed, err = harness.Command(".", "./main")
	check(t, err)
	return printed, used
}

func program(source, result string) string {
	return source + "\nint main() { __builtin_printf(\"%d\", int(" + result + ")); }\n"
}

func TestASourceMeansTheSame(t *testing.T) {
	eachCompiler(t, func(t *testing.T, compiler string) {
		for _, m := range meanings {
			t.Run(m.name, func(t *testing.T) {
				p := newProject(t, compiler, program(m.source, m.result))
				want, _ := p.run(t, m.ownFlags...)
				for _, names := range m.precompiled {
					p.precompile(t, names, m.headerFlags...)
				}
				if got, used := p.run(t, m.ownFlags...); got != want || used != m.used {
					t.Errorf("printed %s with the header %q, want %s with %q", got, used, want, m.used)
				}
			})
		}
	})
}

func TestAMissingIncludeIsStillAnError(t *testing.T) {
	eachCompiler(t, func(t *testing.T, compiler string) {
		p := newProject(t, compiler, program(`#include "a.h"`, "pick(1)"))
		want, _, _ := p.job(t, nil).Compile()
		p.precompile(t, "a.h")
		p.precompile(t, "b.h")
		if got, _, err := p.job(t, nil).Compile(); err == nil || string(got) != string(want) {
			t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
		}
	})
}

// Bazel does not see a change to the compiler or to a system header.
func TestAStaleHeaderDoesNoHarm(t *testing.T) {
	eachCompiler(t, func(t *testing.T, compiler string) {
		p := newProject(t, compiler, program(`#include "a.h"`, "mode()"))
		p.precompile(t, "a.h")
		check(t, harness.Files{"a.h": strings.Replace(headers["a.h"], "MODE 1", "MODE 4", 1)}.Write("."))
		if got, used := p.run(t); got != "4" || used != "" {
			t.Errorf("after an edit of the same size, printed %s with the header %q", got, used)
		}
		check(t, headers.Write("."))
		for _, binary := range []string{"pch.ast", "pch.h.gch"} {
			check(t, os.WriteFile(binary, []byte("from another version of the compiler"), 0o666))
		}
		if got, _ := p.run(t); got != "1" {
			t.Errorf("with a header that the compiler refuses, printed %s", got)
		}
	})
}

// The tests above would pass if the compiler ignored the header, as g++ does one that it dislikes.
func TestTheCompilerReadsThePrecompiledForm(t *testing.T) {
	eachCompiler(t, func(t *testing.T, compiler string) {
		p := newProject(t, compiler, program(`#include "b.h"`, "pick(1)"))
		p.precompile(t, "a.h", "-H")
		p.precompile(t, "b.h", "-H")
		messages, h, err := p.job(t, []string{"-H"}).Compile()
		check(t, err)
		if h == nil || strings.Contains(string(messages), "cstddef") || len(h.Chain) == 2 != (compiler != "g++") {
			t.Errorf("with the header %+v, the compiler read:\n%s", h, messages)
		}
	})
}

// Each output of odsgen has a copy of the shared code, and a source reads whichever comes first.
func TestGeneratedHeadersFitInAnyOrder(t *testing.T) {
	files := harness.Files{}
	for _, name := range []string{"First", "Second"} {
		td := harness.Files{"Enum.td": `include "mlir/IR/EnumAttr.td" def E : I32Enum<"` + name + `", "", [I32EnumCase<"A", 0>]>;`}
		generated, err := harness.Ours("-gen-enum-decls").Generate(td, harness.Output{Name: name + ".inc", TD: "Enum.td", Flags: []string{"-gen-enum-decls"}})
		check(t, err)
		if !strings.Contains(generated[name+".inc"], "// Shared code") {
			t.Fatal("the output has no shared code, so this tests nothing")
		}
		files = files.With(generated).With(harness.Files{name + ".h": guarded(name, "#include \"llvm/ADT/DenseMapInfo.h\"\n#include \"llvm/Support/raw_ostream.h\"\n#include \"mlir/Support/LLVM.h\"\n#include \""+name+".inc\"")})
	}
	flags := []string{"-isystem", harness.MLIR(t).IncludeDir}
	eachCompiler(t, func(t *testing.T, compiler string) {
		p := newProject(t, compiler, "#include \"First.h\"\n#include \"Second.h\"\n")
		check(t, files.Write("."))
		p.precompile(t, "Second.h", flags...)
		if messages, h, err := p.job(t, flags).Compile(); err != nil || h == nil {
			t.Errorf("no header fits: %v\n%s", err, messages)
		}
	})
}
