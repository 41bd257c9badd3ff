// Package passes runs the C++ of passes and their C API.
package passes

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var (
	ours     = harness.Ours("-gen-pass-decls", "-gen-pass-capi-header", "-gen-pass-capi-impl")
	warnings = []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"}
	cHeader  = harness.Output{Name: "Passes.capi.h.inc", TD: "Passes.td", Flags: []string{"-gen-pass-capi-header", "--prefix", "Demo"}}
)

func TestSameAsReference(t *testing.T) {
	t.Parallel()
	program := harness.Program{
		Files: harness.ReadDir(t, "testdata"),
		Outputs: []harness.Output{
			{Name: "Passes.h.inc", TD: "Passes.td", Flags: []string{"-gen-pass-decls", "-name=Demo"}},
			cHeader,
			{Name: "Passes.capi.cpp.inc", TD: "Passes.td", Flags: []string{"-gen-pass-capi-impl", "-prefix=Demo"}},
		},
		Sources: []string{"Passes.cpp"},
		Flags:   warnings,
		OwnMain: true,
	}
	reference, binary := program.Build(t, harness.Reference), program.Build(t, ours)
	for _, test := range []struct{ args, reaches string }{
		{"", "speed=fast"},
		{"--help", `How "many" \`},
		{"--help-hidden", "Take care"},
		{"--tuned --any-op", "getNamespace() = c"},
		{"--custom=level=-1", "passed = 0"},
		{"--tuned=sizes=1,2,3 --tuned=speed=fast --tuned=the-names=a,{b,c}", "sizes={1,2,3}"},
		{"--pass-pipeline=builtin.module(builtin.module(custom,tuned{ratio=2}))", "inner"},
		{"--pass-pipeline=builtin.module(tuned{count=x})", "refused"},
		{"--pass-pipeline=builtin.module(tuned{names=x})", "no such option names"},
	} {
		want, got := reference.Output(t, strings.Fields(test.args)...), binary.Output(t, strings.Fields(test.args)...)
		if !strings.Contains(want, test.reaches) {
			t.Errorf("%q does not reach %q:\n%s", test.args, test.reaches, want)
		}
		if got != want {
			t.Errorf("%q:\n%s", test.args, harness.FirstDifference(want, got))
		}
	}
}

func TestHeaderIsC(t *testing.T) {
	t.Parallel()
	files, err := ours.Generate(harness.ReadDir(t, "testdata"), cHeader)
	if err != nil {
		t.Fatal(err)
	}
	files["use.c"] = "#include \"Passes.capi.h.inc\"\nMlirPass use(void) { mlirRegisterDemoPasses(); return mlirCreateDemoTuned(); }\n"
	dir, tc := t.TempDir(), harness.MLIR(t)
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	if _, err := harness.Command(dir, tc.Tool("clang"), "-std=c99", "-pedantic", "-Wall", "-Werror", "-fsyntax-only", "-isystem", tc.IncludeDir, "use.c"); err != nil {
		t.Error(err)
	}
}

func TestBeyondReference(t *testing.T) {
	t.Parallel()
	got := harness.Program{
		Files:   harness.ReadDir(t, "testdata"),
		Outputs: []harness.Output{{Name: "Beyond.h.inc", TD: "Beyond.td", Flags: []string{"-gen-pass-decls"}}},
		Sources: []string{"Beyond.cpp"},
		Flags:   warnings,
		OwnMain: true,
	}.Build(t, ours).Output(t)
	if want := `Ends a raw string: )PD" )PO" )PS"` + "\n1: 2, 3\n5: 4\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadGroupName(t *testing.T) {
	t.Parallel()
	_, err := ours.Generate(harness.ReadDir(t, "testdata"), harness.Output{TD: "Passes.td", Flags: []string{"-gen-pass-decls", "-name=my-group"}})
	if want := "error: -name=my-group goes into the names of functions"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
