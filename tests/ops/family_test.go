// Package ops_test builds dialects with each generator and compares the programs.
//
// Each directory of testdata, but for common and pair, is a family of ops. Its files
// replace those of the same name in common.
package ops_test

import (
	"path/filepath"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/exercise"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

type family struct {
	dir string
	// plain turns usePropertiesForAttributes off.
	plain bool
}

var families = []family{
	{dir: "attributes"}, {dir: "attributes", plain: true},
	{dir: "operands"}, {dir: "operands", plain: true},
	{dir: "inference"}, {dir: "inference", plain: true},
	{dir: "formats"}, {dir: "formats", plain: true},
	{dir: "properties"}, {dir: "properties", plain: true},
	{dir: "hooks"}, {dir: "hooks", plain: true},
	{dir: "corners"},
}

var ours = harness.Ours(harness.OpFlags...)

func forEachFamily(t *testing.T, test func(*testing.T, family)) {
	for _, f := range families {
		name := f.dir
		if f.plain {
			name = "plain-" + name
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, f)
		})
	}
}

func (f family) outputs(files harness.Files) []harness.Output {
	var outputs []harness.Output
	add := func(name, td, generator string, options ...string) {
		if f.plain {
			options = append(options, "-DPLAIN")
		}
		outputs = append(outputs,
			harness.Output{Name: name + ".h.inc", TD: td, Flags: append([]string{generator + "-decls"}, options...)},
			harness.Output{Name: name + ".cpp.inc", TD: td, Flags: append([]string{generator + "-defs"}, options...)})
	}
	add("Ops", "Ops.td", "-gen-op")
	add("Dialect", "Base.td", "-gen-dialect", "-dialect=t")
	add("Needed", "Base.td", "-gen-dialect", "-dialect=needed")
	add("Enums", "Base.td", "-gen-enum")
	add("Attrs", "Base.td", "-gen-attrdef")
	add("Types", "Base.td", "-gen-typedef")
	if _, found := files["Interfaces.td"]; found {
		add("Interfaces", "Interfaces.td", "-gen-op-interface")
	}
	return outputs
}

// generate returns the family's files, with the generated ones.
func (f family) generate(t *testing.T, g harness.Generator) harness.Files {
	t.Helper()
	files := harness.ReadDir(t, "testdata/common").With(harness.ReadDir(t, filepath.Join("testdata", f.dir)))
	generated, err := g.Generate(files, f.outputs(files)...)
	if err != nil {
		t.Fatal(err)
	}
	return files.With(generated)
}

// build adds calls of all the methods of the classes to the files, and builds them.
func build(t *testing.T, files harness.Files, classes []*cxxapi.Class) harness.Binary {
	t.Helper()
	calls, err := exercise.Files(classes, "Ops.h")
	if err != nil {
		t.Fatal(err)
	}
	return harness.Program{Files: files.With(calls)}.Build(t, harness.Reference)
}
