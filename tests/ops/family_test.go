// Package ops_test builds dialects with each generator and compares the programs.
//
// Each directory of testdata, but for common, pair, shortcuts, spellings and stored, is a family of ops.
// Its files replace those of the same name in common.
package ops_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/exercise"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

type family struct {
	dir string
	// plain turns usePropertiesForAttributes off.
	plain bool
	// compiler builds our definitions.
	compiler harness.Compiler
}

var families = []family{
	{dir: "attributes", compiler: harness.GCC}, {dir: "attributes", plain: true},
	{dir: "operands"}, {dir: "operands", plain: true},
	{dir: "inference"}, {dir: "inference", plain: true},
	{dir: "formats", compiler: harness.Sanitized}, {dir: "formats", plain: true},
	{dir: "properties", compiler: harness.Optimized}, {dir: "properties", plain: true},
	{dir: "hooks"}, {dir: "hooks", plain: true},
	{dir: "corners"},
}

var ours = harness.Ours(harness.OpFlags...)

func forEachFamily(t *testing.T, test func(*testing.T, family)) {
	for _, f := range families {
		name := f.dir
		if f.plain {
			if harness.MLIR(t).Has(mlir.EmptyPropertiesMessage) {
				continue // every dialect has properties
			}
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
func build(t *testing.T, files harness.Files, classes []*cxxapi.Class, compiler harness.Compiler) harness.Binary {
	t.Helper()
	calls, err := exercise.Files(classes, "Ops.h")
	if err != nil {
		t.Fatal(err)
	}
	files = files.With(calls)
	driver, err := harness.Compile(nil, "Driver.cpp")
	objects := []string{driver}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if with := harness.Clang; err == nil && strings.HasSuffix(name, ".cpp") {
			// Only the definitions are worth another compiler's time.
			if name == "Ops.cpp" {
				with = compiler
			}
			objects = append(objects, "")
			objects[len(objects)-1], err = with.Compile(files, name)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	binary, err := compiler.Link(objects...)
	if err != nil {
		t.Fatal(err)
	}
	return binary
}
