// Package conformance_test runs what ods_conformance_test does, without Bazel, on the MLIR under test.
package conformance_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/conformance/verdict"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

// trial builds both programs, with the profile and after an edit of odsgen's outputs.
func trial(t *testing.T, profile string, edit *strings.Replacer) (report string, passed bool) {
	t.Helper()
	shipped := harness.ReadDir(t, "../../conformance")
	files := harness.ReadDir(t, "../../conformance/probe")
	generate := func(g func(flag string) harness.Generator, more ...string) harness.Files {
		all := harness.Files{}
		for _, row := range regexp.MustCompile(`"(\S+)": \["(\S+)", "(.*)"\]`).FindAllStringSubmatch(shipped["outputs.bzl"], -1) {
			flags := strings.Split(row[3], `", "`)
			generated, err := g(flags[0]).Generate(files, harness.Output{Name: row[1], TD: row[2], Flags: slices.Concat(flags, more)})
			if err != nil {
				t.Fatal(err)
			}
			all = all.With(generated)
		}
		return all
	}
	reference := generate(func(string) harness.Generator { return harness.Reference })
	ours := generate(func(flag string) harness.Generator { return harness.Ours(flag) }, "-mlir-profile="+profile+","+mlir.TrialWord)
	generated := ""
	for name, text := range ours {
		ours[name], generated = edit.Replace(text), generated+text
	}
	files["Members.cpp.inc"] = cxxapi.Report(cxxapi.Parse(reference["Dialect.h.inc"] + reference["Attrs.h.inc"] + reference["Types.h.inc"] + reference["Ops.h.inc"]))
	build := func(generated harness.Files) string {
		return string(harness.Program{Files: files.With(generated), OwnMain: true, Flags: []string{"-w"}}.Build(t, harness.Reference))
	}
	var out strings.Builder
	_, err := verdict.Trial{Cases: files["cases.mlir"], Reference: build(reference), Ours: build(ours), Profile: profile, Generated: generated}.Run(&out)
	if err != nil {
		out.WriteString(err.Error())
	}
	t.Log(&out)
	return out.String(), err == nil
}

func TestVouches(t *testing.T) {
	major, _, _ := strings.Cut(harness.MLIR(t).Version, ".")
	report, passed := trial(t, "llvm-99,Op.old=1", strings.NewReplacer())
	if !passed || !strings.HasSuffix(report, mlir.ProfileSetting+mlir.MajorWord+major+"\n") || !regexp.MustCompile(`on \d{3,} members and \d{3,} inputs`).MatchString(report) {
		t.Error("want the line that vouches")
	}
}

// TestNamesDifferences turns round each feature that the probe shows, and changes a message.
func TestNamesDifferences(t *testing.T) {
	var words []string
	want := []string{"a failed constraint", "members"}
	for _, f := range []mlir.Feature{
		mlir.AdaptorChecksProperties, mlir.ComputedSummaries, mlir.EnumCompoundAssignment, mlir.EnumParameterTakesString,
		mlir.IndentedNewlines, mlir.AbsentOperandIgnoresType,
		mlir.EmptyPropertiesMessage, mlir.NoLeadingSpace, mlir.PropertyErrorPrefix, mlir.StructArrayBrackets, mlir.SuccessorMessageQuote,
	} {
		sign := "+"
		if harness.MLIR(t).Has(f) {
			sign = "-"
		} else if f == mlir.IndentedNewlines {
			continue // it needs a method that this MLIR lacks
		}
		words, want = append(words, sign+f.String()), append(want, f.String())
	}
	report, passed := trial(t, strings.Join(words, ","), strings.NewReplacer("failed to satisfy constraint", "breaks", "odsIndex_left", "odsIndex_other"))
	if passed || strings.Contains(report, mlir.ProfileSetting) {
		t.Error("the test vouches for another profile")
	}
	for _, title := range want {
		if !strings.Contains(report, "DIFFERENCE in "+title+"\n") {
			t.Errorf("no difference in %s", title)
		}
	}
}
