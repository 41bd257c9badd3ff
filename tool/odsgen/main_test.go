package main

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rules-ods/rules_ods/tool/generators"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

var sources = map[string]string{
	"a.td":       "include \"b.td\"\ndef A : B;\n#ifdef X\ndef X;\n#endif\n#ifdef BAD\ndef Y : Nope;\n#endif\n",
	"inc/b.td":   "class B;\n",
	"a $#/b.td":  "class B;\n",
	"inc/not.td": "",
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enter moves the test into a new directory that holds the sources and more.
func enter(t *testing.T, more map[string]string) {
	t.Chdir(t.TempDir())
	for _, files := range []map[string]string{sources, more} {
		for name, text := range files {
			check(t, os.MkdirAll(filepath.Dir(name), 0o755))
			check(t, os.WriteFile(name, []byte(text), 0o644))
		}
	}
}

func tree(t *testing.T) map[string]string {
	files := map[string]string{}
	check(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		files[path] = string(text)
		return err
	}))
	return files
}

func odsgen(t *testing.T, wantCode int, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if code := run(splitWords(line), strings.NewReader(sources["a.td"]), &out, &errs); code != wantCode {
		t.Fatalf("odsgen %s: exit code %d, want %d\n%s", line, code, wantCode, &errs)
	}
	return out.String(), errs.String()
}

func wantContains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("no %q in:\n%s", part, text)
	}
}

func TestEachGeneratorHasAReader(t *testing.T) {
	for _, g := range generators.All {
		if readers[g.Flag] == nil {
			t.Errorf("-%s has no reader", g.Flag)
		}
	}
	if len(readers) != len(generators.All) {
		t.Errorf("%d readers for %d generators", len(readers), len(generators.All))
	}
}

func addGenerator(t *testing.T, flag string, read readFunc) {
	before := generators.All
	t.Cleanup(func() {
		generators.All = before
		delete(readers, flag)
	})
	generators.All = append(slices.Clip(before), generators.Generator{Flag: flag, Output: generators.Markdown})
	readers[flag] = read
}

func TestErrorsTouchNothing(t *testing.T) {
	addGenerator(t, "gen-panic", func(*ods.Model, options) text {
		return func(io.Writer) error { panic("oops") }
	})
	enter(t, map[string]string{"old": "old text", "loop": "@loop", "list": "a.td\n"})
	before := tree(t)
	for _, c := range []struct{ args, want string }{
		{"-print-record", "unknown flag '-print-record'; did you mean '-print-records'?"},
		{"--dialet toy", "did you mean '-dialect'?"},
		{"-gen-spirv-serialization", "odsgen does not have mlir-tblgen's generator -gen-spirv-serialization"},
		{"-gen-my-own", "tblgen attribute"},
		{"-dump-json=1", "-dump-json takes no value"},
		{"-I", "-I needs a value"},
		{"-o=", "expected a file name"},
		{"-op-shard-count=-1", "invalid value '-1' for -op-shard-count"},
		{"-op-include-regex=(", "missing closing )"},
		{"-on-deprecated=loud", "expected none, warn or error"},
		{"-write-if-changed=perhaps", "expected true or false"},
		{"-DX=1", "X=1"},
		{"b.td", "expected one input file, found 'a.td' and 'b.td'"},
		{"@loop", "the response file 'loop' includes itself"},
		{"@inc", "cannot read the response file 'inc'"},
		{"-d deps", "-d needs an -o"},
		{"-o old -d ./old", "-d and -o both name"},
		{"-dump-json -print-records -o new", "-dump-json has no -o"},
		{"-dump-json -o new -print-records -o ./new", "two generators write './new'"},
		{"-unused-inputs new", "needs -declared-inputs"},
		{"-declared-inputs absent", "cannot read 'absent'"},
		{"-declared-inputs list", "run Gazelle"},
		{"-o inc/../a.td", "the output 'inc/../a.td' is also an input"},
		{"-o new -d inc/b.td", "the output 'inc/b.td' is also an input"},
		{"-dump-json -o old -dump-json -o new -DBAD", "a.td:7:9: error:"},
		{"-dump-json -o old -dump-json -o inc", "cannot write 'inc': is a directory"},
		{"-dump-json -o old -dump-json -o - -dump-json -o no/dir", "cannot write 'no/dir': no such file or directory"},
		{"-dump-json -o old -gen-panic -o new", "internal error: oops"},
		{"-gen-panic -o old -dump-json -o new", "internal error: oops"},
	} {
		stdout, stderr := odsgen(t, 1, "-Iinc a.td "+c.args)
		wantContains(t, stderr, c.want)
		if after := tree(t); stdout != "" || !maps.Equal(before, after) {
			t.Fatalf("%s wrote %q and left %q", c.args, stdout, after)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestFailedWriteKeepsOtherOutputs(t *testing.T) {
	enter(t, map[string]string{"old": "old text"})
	before := tree(t)
	var stderr strings.Builder
	code := run(splitWords("a.td -Iinc -dump-json -o old -print-records -o -"), nil, fullDisk{}, &stderr)
	wantContains(t, stderr.String(), "no space left")
	if after := tree(t); code != 1 || !maps.Equal(before, after) {
		t.Errorf("exit code %d, files %q", code, after)
	}
}

func TestGroups(t *testing.T) {
	parses := map[*tablegen.Records]bool{}
	addGenerator(t, "gen-probe", func(m *ods.Model, opts options) text {
		parses[m.Records] = true
		seen := opts["dialect"] + " " + m.Records.Files()[1]
		if m.Records.Def("X") != nil {
			seen += " X"
		}
		return whole(func() []byte { return []byte(seen) })
	})
	enter(t, nil)
	odsgen(t, 0, `-dialect=all -DA -d deps a.td
		-gen-probe -o 1 -Iinc
		-gen-probe -o 2 -Iinc -dialect two -DA
		-gen-probe -o 3 -Iinc -DX -d deps3
		-gen-probe -o '4 4' -I 'a $#'`)
	want := map[string]string{
		"1": "all inc/b.td", "2": "two inc/b.td", "3": "all inc/b.td X", "4 4": "all a $#/b.td",
		"deps":  "1: inc/b.td\n2: inc/b.td\n4\\ 4: a\\ $$\\#/b.td\n",
		"deps3": "3: inc/b.td\n",
	}
	maps.Copy(want, sources)
	if got := tree(t); !maps.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if len(parses) != 3 {
		t.Errorf("%d parses, want 3", len(parses))
	}
}

func TestWriteIfChanged(t *testing.T) {
	enter(t, nil)
	past := time.Now().Add(-time.Hour).Truncate(time.Second)
	for _, c := range []struct {
		args   string
		writes bool
	}{{"", true}, {"-write-if-changed", false}, {"-write-if-changed=false", true}, {"-write-if-changed -DX", true}} {
		odsgen(t, 0, "a.td -Iinc -o out")
		check(t, os.Chtimes("out", past, past))
		odsgen(t, 0, "a.td -Iinc -o out "+c.args)
		info, err := os.Stat("out")
		check(t, err)
		if wrote := !info.ModTime().Equal(past); wrote != c.writes {
			t.Errorf("%q: wrote is %v", c.args, wrote)
		}
	}
}

func TestOutputKeepsLinkAndMode(t *testing.T) {
	enter(t, map[string]string{"real": ""})
	check(t, os.Chmod("real", 0o600))
	check(t, os.Symlink("real", "link"))
	odsgen(t, 0, "a.td -Iinc -o link")
	wantContains(t, tree(t)["real"], "def A")
	info, err := os.Stat("real")
	check(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestUnusedInputs(t *testing.T) {
	enter(t, map[string]string{"list": "inc/not.td\na.td\ninc/b.td\n"})
	odsgen(t, 0, "a.td -I 'a $#' -I ./inc -declared-inputs list -unused-inputs unused")
	if got := tree(t)["unused"]; got != "inc/not.td\n" {
		t.Errorf("unused: %q", got)
	}
}

func TestListsHaveSlashesOnWindows(t *testing.T) {
	toSlash = strings.NewReplacer(`\`, "/").Replace
	t.Cleanup(func() { toSlash = filepath.ToSlash })
	enter(t, map[string]string{"list": "inc\\not.td\r\na.td\r\nmy dir/inc/b.td\r\n", "my dir/inc/b.td": sources["inc/b.td"]})
	odsgen(t, 0, `a.td -I 'my dir\\inc' -declared-inputs list -unused-inputs unused -o 'bin\\out' -d deps`)
	if got, want := tree(t), [2]string{"inc/not.td\n", "bin/out: my\\ dir/inc/b.td\n"}; [2]string{got["unused"], got["deps"]} != want {
		t.Errorf("got %q and %q, want %q", got["unused"], got["deps"], want)
	}
}

func TestStandardInputServesEveryParse(t *testing.T) {
	enter(t, nil)
	stdout, _ := odsgen(t, 0, "-Iinc -print-records -o out -print-records -DX -o -")
	wantContains(t, stdout, "def X")
	wantContains(t, tree(t)["out"], "def A")
	_, stderr := odsgen(t, 1, "-Iinc -DBAD")
	wantContains(t, stderr, "<stdin>:7:9: error:")
}

func TestColor(t *testing.T) {
	for args, want := range map[string]bool{"": false, "-color": true, "-color=false": false} {
		if _, stderr := odsgen(t, 1, args+" absent.td"); strings.Contains(stderr, "\x1b[") != want {
			t.Errorf("%q gives %q", args, stderr)
		}
	}
}

func TestHelpAndVersionAreCurrent(t *testing.T) {
	help, _ := odsgen(t, 0, "-h")
	for _, gen := range generators.All {
		wantContains(t, help, "-"+gen.Flag+" ")
	}

	module, err := os.ReadFile("../../MODULE.bazel")
	check(t, err)
	stdout, _ := odsgen(t, 0, "--version")
	wantContains(t, string(module), `    version = "`+strings.TrimSuffix(strings.Fields(stdout)[1], ",")+`"`)
}

func TestAFieldThatIsNotThereIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("own.td", []byte("class Dialect { string name = \"d\"; }\ndef D : Dialect;\n"), 0o644))
	_, stderr := odsgen(t, 1, "-gen-dialect-decls own.td")
	wantContains(t, stderr, "own.td:2:5: error: internal error: 'D' has no field 'cppNamespace'")
}
