// Package python_test runs the Python of odsgen and of mlir-tblgen on a stand-in for MLIR's runtime.
package python_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

const opFlag, enumFlag = "-gen-python-op-bindings", "-gen-python-enum-bindings"

var ours = harness.Ours(opFlag, enumFlag)

// python runs a script of testdata in a directory that has the modules.
func python(t *testing.T, script string, modules harness.Files) string {
	t.Helper()
	dir := t.TempDir()
	if err := modules.Write(dir); err != nil {
		t.Fatal(err)
	}
	script, err := filepath.Abs(filepath.Join("testdata", script))
	if err != nil {
		t.Fatal(err)
	}
	out, err := harness.Command(dir, "python3", append([]string{"-B", "-W", "error", script}, slices.Sorted(maps.Keys(modules))...)...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// describe returns the facts of each module, by their subjects.
func describe(t *testing.T, modules harness.Files) (facts map[string]map[string]string) {
	t.Helper()
	if err := json.Unmarshal([]byte(python(t, "describe.py", modules)), &facts); err != nil {
		t.Fatal(err)
	}
	return facts
}

func generate(t *testing.T, g harness.Generator, outputs []harness.Output) harness.Files {
	t.Helper()
	modules, err := g.Generate(harness.ReadDir(t, "testdata"), outputs...)
	if err != nil {
		t.Fatal(err)
	}
	return modules
}

// compare returns the number of classes with a constructor.
func compare(t *testing.T, outputs []harness.Output) (ops int) {
	t.Helper()
	sources, reference := harness.ReadDir(t, "testdata"), harness.Files{}
	for _, output := range outputs {
		// The reference refuses a file with an enum attribute in any but two formats. Ours must still load.
		module, err := harness.Reference.Generate(sources, output)
		if err != nil && !strings.Contains(err.Error(), "unsupported assembly format") {
			t.Fatal(err)
		}
		maps.Copy(reference, module)
	}
	want := describe(t, reference)
	for name, got := range describe(t, generate(t, ours, outputs)) {
		if !strings.HasPrefix(got["import"], "[") {
			t.Errorf("%s: %s", name, got["import"])
		}
		if want[name] == nil {
			t.Logf("%s has no reference", name)
			continue
		}
		subjects := maps.Clone(got)
		maps.Copy(subjects, want[name])
		for subject := range subjects {
			if strings.HasSuffix(subject, ".__init__") {
				ops++
			}
			if a, b := want[name][subject], got[subject]; a != b {
				t.Errorf("%s: %s differs:\n%s", name, subject, harness.FirstDifference(a, b))
			}
		}
	}
	return ops
}

func TestParts(t *testing.T) {
	t.Parallel()
	var outputs []harness.Output
	for name, flags := range map[string]string{
		"ops.py":       opFlag + " -bind-dialect=base",
		"extension.py": opFlag + " -bind-dialect=base -dialect-extension=more",
		"enums.py":     enumFlag,
		"own_enums.py": enumFlag + " -bind-dialect=other",
	} {
		outputs = append(outputs, harness.Output{Name: name, TD: "Parts.td", Flags: strings.Fields(flags)})
	}
	if ops := compare(t, outputs); ops != 2*14 {
		t.Errorf("compared %d ops", ops)
	}
}

var opName = regexp.MustCompile(`getOperationName\(\) \{\s*return ::llvm::StringLiteral\("([^".]+)\.`)

func TestInstalledDialects(t *testing.T) {
	t.Parallel()
	var outputs []harness.Output
	for _, row := range upstream.Rows("-gen-op-decls") {
		header, err := os.ReadFile(filepath.Join(harness.MLIR(t).IncludeDir, row.Name))
		if err != nil {
			t.Fatal(err)
		}
		dialects := map[string]bool{}
		for _, match := range opName.FindAllSubmatch(header, -1) {
			dialects[string(match[1])] = true
		}
		if len(dialects) == 0 && strings.Contains(string(header), "getOperationName") {
			t.Errorf("%s shows no op's name", row.Name)
		}
		for dialect := range dialects {
			for _, flag := range []string{opFlag, enumFlag} {
				outputs = append(outputs, harness.Output{Name: row.Name + "." + dialect + flag, TD: row.TD, Flags: []string{flag, "-bind-dialect=" + dialect}})
			}
		}
	}
	for _, row := range upstream.Rows("-gen-enum-decls") {
		outputs = append(outputs, harness.Output{Name: row.Name + ".py", TD: row.TD, Flags: []string{enumFlag}})
	}
	ops := compare(t, outputs)
	if t.Logf("%d ops in %d modules", ops, len(outputs)); ops < 2000 {
		t.Error("too few ops")
	}
}
