// Package command compares odsgen's command line with mlir-tblgen's.
package command

import (
	"debug/elf"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var sources = harness.Files{
	"a.td":     "include \"z.td\"\ninclude \"b.td\"\ndef A : B;\n#ifdef X\ndef X;\n#endif\n",
	"inc/b.td": "class B;\n",
	"inc/z.td": "class Z;\n",
	"two/b.td": "class B { int two = 2; }\n",
	"-dash.td": "def Dash;\n",
	"@at.td":   "def At;\n",
	"args":     "-I 'inc'\r\n\t\"a\".t\\d @more",
	"more":     `-o "o\"u 't" -DX`,
	"loop":     "@loop",
	"warn.td":  "class C<int unused>;\n",
	"old.td": `class Deprecated<string why> { string odsDeprecated = why; }
def Old : Deprecated<"use New">;
class Box<Deprecated d> { Deprecated inside = d; }
def op;
def Direct { Deprecated a = Old; Deprecated b = Old; }
def InList { list<Deprecated> a = [Old]; }
def InDag { dag a = (op (op Old)); }
def AsOperator { dag a = (Old); }
def InAnonymous { Box a = Box<Old>; }
def Named : Box<Old>;
def ThroughNamed { Box a = Named; }
def Made { Deprecated a = Deprecated<"never">; }
`,
}

type outcome struct {
	failed bool
	stdout string
	files  harness.Files
	// warnings are the places of the warnings, in order of their text.
	warnings []string
}

func runIn(t *testing.T, program, args string) outcome {
	dir := t.TempDir()
	if err := sources.Write(dir); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	cmd := exec.Command(program, strings.Fields(args)...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(sources["a.td"]), &stdout, &stderr
	failed := cmd.Run() != nil
	if code := cmd.ProcessState.ExitCode(); code != 0 && code != 1 {
		t.Fatalf("%s: exit code %d\n%s", cmd, code, &stderr)
	}
	if failed {
		return outcome{failed: true}
	}
	warnings := regexp.MustCompile(`(?m)^\S+ warning:`).FindAllString(stderr.String(), -1)
	slices.Sort(warnings)
	written := harness.ReadDir(t, dir)
	maps.DeleteFunc(written, func(name, text string) bool { return text == sources[name] })
	return outcome{false, stdout.String(), written, warnings}
}

func TestSameAsTblgen(t *testing.T) {
	for _, args := range []string{
		"a.td -Iinc", "a.td --Iinc --DX", "-I=inc -D=X a.td -o=out", "--I inc --D X a.td --o out",
		"-Itwo -Iinc a.td", "-Iinc -Itwo a.td", "-Iinc/ -I absent a.td --print-records",
		"-o out a.td -print-records -Iinc", "-o first -o last a.td -Iinc", "a.td -Iinc -o -", "a.td -Iinc -o " + os.DevNull,
		"-Iinc", "-Iinc -", "-Iinc -o out -d deps", "a.td -Iinc -o out -d deps", "a.td -Iinc -o out -d -",
		"-- -dash.td", "@at.td", "@args", "@loop",
		"a.td -Iinc -o out --write-if-changed", "a.td -Iinc --write-if-changed=0", "a.td -Iinc --write-if-changed=x",
		"a.td -Iinc -dialect a -dialect=b -name=x -bind-dialect q -typedefs-dialect=t -op-shard-count=0x2",
		"a.td -Iinc -asmformat-error-is-fatal=false -long-string-literals=0",
		"warn.td", "warn.td -no-warn-on-unused-template-args",
		"old.td", "old.td --on-deprecated=none", "old.td -on-deprecated warn", "old.td --on-deprecated=error",
		"a.td", "absent.td", "a.td a.td -Iinc", "a.td -I", "a.td -Iinc -oout", "a.td -Iinc -d deps", "a.td -Iinc -o - -d deps",
		"a.td -Iinc -DX=1", "a.td -Iinc -D1x", "a.td -Iinc -print-records=1", "a.td -Iinc -op-shard-count=x",
		"a.td -Iinc -on-deprecated=x", "a.td -Iinc -o no/dir", "a.td -Iinc ---print-records",
	} {
		profile := fmt.Sprintf("-mlir-profile=%d ", harness.MLIR(t).Major) // these files show none
		want, got := runIn(t, harness.MLIR(t).Tool("mlir-tblgen"), args), runIn(t, harness.Odsgen(t), profile+args)
		if got.failed != want.failed || got.stdout != want.stdout || !maps.Equal(got.files, want.files) || !slices.Equal(got.warnings, want.warnings) {
			t.Errorf("%s:\nodsgen      %+v\nmlir-tblgen %+v", args, got, want)
		}
	}
}

func TestKnowsEveryGenerator(t *testing.T) {
	help, err := harness.Command(".", harness.MLIR(t).Tool("mlir-tblgen"), "--help")
	flags := regexp.MustCompile(`(?m)^ {6}(--[\w-]+)`).FindAllStringSubmatch(help, -1)
	if err != nil || len(flags) == 0 {
		t.Fatalf("found no generators: %v\n%s", err, help)
	}
	for _, flag := range flags {
		if _, err := harness.Command(".", harness.Odsgen(t), flag[1], "absent.td"); err == nil || strings.Contains(err.Error(), "unknown flag") {
			t.Errorf("%s: %v", flag[1], err)
		}
	}
}

func TestInstalledBinaryStandsAlone(t *testing.T) {
	bin := t.TempDir()
	t.Setenv("GOBIN", bin)
	if _, err := harness.Command("../..", "go", "install", "./tool/odsgen"); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(filepath.Join(bin, "odsgen"))
	cmd.Dir, cmd.Env, cmd.Stdin = bin, []string{}, strings.NewReader("def Alone;")
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "def Alone {") {
		t.Errorf("%v\n%s", err, out)
	}
	binary, err := elf.Open(cmd.Path)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if libraries, err := binary.ImportedLibraries(); err != nil || len(libraries) > 0 {
		t.Errorf("odsgen needs the libraries %v (%v)", libraries, err)
	}
}
