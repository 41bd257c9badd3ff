// Package conformance_test runs what ods_conformance_test does, without Bazel, on the MLIR under test.
package conformance_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/conformance/signs"
	"github.com/rules-ods/rules_ods/conformance/verdict"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

// probe returns the probe's files, for an MLIR with these in place of its own.
func probe(t *testing.T, edited harness.Files) harness.Files {
	var tableGen strings.Builder
	for name, text := range harness.ReadDir(t, harness.MLIR(t).IncludeDir+"/mlir/IR").With(edited) {
		if strings.HasSuffix(name, ".td") {
			tableGen.WriteString(text)
		}
	}
	files := harness.ReadDir(t, "../../conformance/probe").With(edited)
	files["Signs.inc"], files["op_flags"] = signs.Of(tableGen.String())
	return files
}

// generate makes the probe's outputs with mlir-tblgen, or with odsgen if there is a profile.
func generate(t *testing.T, files harness.Files, profile string) harness.Files {
	t.Helper()
	dir, all := t.TempDir(), harness.Files{}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile(`"(\S+)": \["(.*)"\]`).FindAllStringSubmatch(harness.ReadDir(t, "../../conformance")["outputs.bzl"], -1) {
		tool, args := harness.MLIR(t).Tool("mlir-tblgen"), append(strings.Split(row[2], `", "`), "-I", ".", "-I", harness.MLIR(t).IncludeDir)
		if profile != "" {
			tool, args = harness.Odsgen(t), append(args, "-mlir-profile="+profile)
		}
		if strings.HasPrefix(row[1], "Ops.") {
			args = append(args, "@op_flags")
		}
		var err error
		if all[row[1]], err = harness.Command(dir, tool, args...); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// trial builds both programs, with the profile and after an edit of odsgen's outputs.
func trial(t *testing.T, profile string, edit *strings.Replacer) (report string, passed bool) {
	t.Helper()
	files := probe(t, nil)
	reference, ours := generate(t, files, ""), generate(t, files, profile+","+mlir.TrialWord)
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

func TestTheProbeIsValidOnMain(t *testing.T) {
	outputs := generate(t, probe(t, harness.LikeMain(t)), mlir.TrialWord)
	for _, want := range []string{"registerProbeOperationsAllOps", "class SeparatedOp", `#include "Included.h"`} {
		if !strings.Contains(outputs["Ops.h.inc"], want) {
			t.Errorf("the ops' declarations lack %s", want)
		}
	}
}
