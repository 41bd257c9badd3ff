package patterns

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var locations = regexp.MustCompile(` loc\(.*`)

// TestCorrected applies the patterns for which mlir-tblgen is no reference. In the
// printed IR, %i is %arg0 and %l is %arg1.
func TestCorrected(t *testing.T) {
	const (
		un     = `%0 = "p.un"(%i) : (i32) -> i32` + "\n"
		groups = `%g = "p.groups"(%i, %i, %i, %l) <{operandSegmentSizes = array<i32: `
	)
	tests := []struct {
		pattern, ops string
		want         string // empty if the pattern must not match
	}{
		{"EitherChecksSwapped", `%0 = "p.same"(%i) : (i32) -> i32
			%1 = "p.narrow"(%l, %0) <{kind = 0 : i32}> : (i64, i32) -> i32`, ""},
		{"EitherChecksSwapped", `%0 = "p.same"(%i) : (i32) -> i32
			%1 = "p.narrow"(%i, %0) <{kind = 0 : i32}> : (i32, i32) -> i32`, `"p.bin"(%arg0, %arg0)`},
		{"RepeatedSubtree", un + `%1 = "p.bin"(%0, %0) : (i32, i32) -> i32`, `"p.same"(%arg0)`},
		{"RepeatedSubtree", un + `%1 = "p.un"(%l) : (i64) -> i32
			%2 = "p.bin"(%0, %1) : (i32, i32) -> i32`, ""},
		{"RepeatedRange", groups + `2, 0, 2>}> : (i32, i32, i32, i64) -> i32`, ""},
		{"RepeatedRange", `%0 = "p.groups"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> i32`, `{n = 0 : i32}`},
		{"AbsentOptional", groups + `1, 0, 3>}> : (i32, i32, i32, i64) -> i32`,
			`"p.groups"(%arg0, %arg0, %arg1, %arg0) <{operandSegmentSizes = array<i32: 3, 0, 1>}>`},
		{"ElementConstraint", `%0 = "p.list"(%l, %i) : (i64, i32) -> i32`, `"p.bin"(%arg1, %arg0)`},
		{"ElementConstraint", `%0 = "p.list"(%i, %l) : (i32, i64) -> i32`, ""},
		{"NativeElement", un + `%1 = "p.list"(%0, %l) : (i32, i64) -> i32`, `"p.bin"(%arg0, %arg1)`},
		{"AttributeIntoProperty", `%0 = "p.attrs"(%i) <{req = 1 : i32, level = 1 : i32, def = 8}> : (i32) -> i32`, `"p.props"(%arg0) <{n = 8 : i64`},
		{"PropertyIntoAttribute", `%0 = "p.props"(%i) <{n = 7, text = ""}> : (i32) -> i32`, `"p.own"(%arg0) <{n = 7 : i32}>`},
		{"ResultSegments", `%0:2 = "p.split"(%i) <{resultSegmentSizes = array<i32: 2, 0>}> : (i32) -> (i32, i64)`,
			`"p.split"(%0) <{resultSegmentSizes = array<i32: 2, 0>}> : (i32) -> (i32, i64)`},
		{"AllResults", `%0:2 = "p.two"(%i) : (i32) -> (i32, i64)
			%1:2 = "p.two"(%0#1) : (i64) -> (i32, i64)
			"use"(%1#1, %1#0) : (i64, i32) -> ()`, `"use"(%0#1, %0#0)`},
		{"ResultsAsOperands", `"p.sink"(%i) : (i32) -> ()`, `"p.sink"(%0#0, %0#1)`},
		{"ClashingNames", `%0 = "p.bin"(%i, %l) : (i32, i64) -> f32
			%1 = "p.own"(%0) <{n = 1 : i32}> : (f32) -> i32`, `"p.bin"(%arg1, %arg0) : (i64, i32) -> f32`},
	}
	var in []harness.Input
	for _, test := range tests {
		in = append(in, wrap(test.pattern, test.ops))
	}
	p := program(t, "Corrected")
	for i, result := range p.Build(t, harness.Ours(rewriters)).Run(t, in) {
		test, log := tests[i], locations.ReplaceAllString(result.Text("patterns"), "")
		_, rewritten, matched := strings.Cut(log, "matched "+test.pattern+"\n")
		rewritten, _, _ = strings.Cut(rewritten, "\ntry ")
		switch {
		case !result.Verified() || result.Crash != "" || !strings.Contains(log, "try "+test.pattern+"\n"):
			t.Errorf("%s was not tried on valid IR: %+v", test.pattern, result)
		case matched != (test.want != ""):
			t.Errorf("%s: matched is %v for\n%s", test.pattern, matched, test.ops)
		case matched && (!strings.Contains(rewritten, test.want) || strings.Contains(rewritten, "invalid")):
			t.Errorf("%s: want valid IR with %s, got\n%s", test.pattern, test.want, rewritten)
		}
	}
}
