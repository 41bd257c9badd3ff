package tablegen

import (
	"fmt"
	"strings"
	"testing"
)

// lines formats the pattern with i and i+1, for i from 0 to n-1.
func lines(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, pattern+"\n", i, i+1)
	}
	return text.String()
}

func nested(n int, open, inner, closing string) string {
	return strings.Repeat(open, n) + inner + strings.Repeat(closing, n)
}

func TestLimits(t *testing.T) {
	doublingIncludes := memory{"main.td": `include "0"`, "30": ""}
	deepIncludes := memory{"main.td": `include "0"`}
	for i := range 300 {
		deepIncludes[fmt.Sprint(i)] = fmt.Sprintf(`include "%d"`, i+1)
		if i < 30 {
			doublingIncludes[fmt.Sprint(i)] = strings.Repeat(deepIncludes[fmt.Sprint(i)], 2)
		}
	}
	main := func(text string) memory { return memory{"main.td": text} }
	for _, c := range []struct {
		name  string
		input memory
		want  string
	}{
		{"nested values", main("defvar v = " + nested(30000, "[", "1", "]") + ";"), "limit of 20000"},
		{"nested types", main("deftype T = " + nested(30000, "list<", "int", ">") + ";"), "limit of 20000"},
		{"nested statements", main(nested(30000, "if 1 then ", "def A;", "")), "limit of 20000"},
		{"nested blocks", main(nested(30000, "if 1 then {", "def A;", "}")), "limit of 20000"},
		{"suffixes", main("defvar v = x" + strings.Repeat(".x", 30000) + ";"), "limit of 20000"},
		{"computed nesting", main("def op; defvar v = !foldl((op), !range(30000), d, i, (op d));"), "limit of 20000"},
		{"listsplat", main("defvar v = !listsplat(0, !shl(1, 40));"), "!listsplat would make a list of 1099511627776 elements; the limit is 1048576"},
		{"range", main("defvar v = !range(-9223372036854775808, 9223372036854775807);"), "the limit is 1048576"},
		{"foreach", main("foreach i = 0...9999999999 in def;"), "the limit is 1048576"},
		{"bits", main("def A { bits<99999999> b; }"), "limit of 65536"},
		{"doubling list", main("defvar v = !foldl([1], !range(64), l, i, l # l);"), "the limit is 1048576"},
		{"doubling string", main(`defvar v = !foldl("x", !range(64), s, i, s # s);`), "limit of 64 MiB"},
		{"doubling dag", main("def op; defvar v = !foldl((op), !range(64), d, i, (op d, d));"), "limit of 4194304 parts"},
		{"doubling classes", main("class C0;\n" + lines(64, "class L%[1]d : C%[1]d; class R%[1]d : C%[1]d; class C%[2]d : L%[1]d, R%[1]d;")), "limit of 2000 superclasses"},
		{"doubling multiclasses", main("multiclass M0 { def a; }\n" + lines(64, "multiclass M%[2]d { defm a : M%[1]d; defm b : M%[1]d; }")), "MiB of memory"},
		{"doubling includes", doublingIncludes, "limit of 100000 times"},
		{"deep includes", deepIncludes, "limit of 200"},
		{"recursion", main("class R<int n> { int v = R<!add(n, 1)>.v; } def A : R<0>;"), "limit of 5000"},
		{"deep values in recursion", main("class R<int n> { int v = " + nested(1000, "!not(", "R<!add(n, 1)>.v", ")") + "; } def A : R<0>;"), "limit of 100000"},
		{"many records", main("foreach i = 0...99999 in foreach j = 0...99999 in def;"), "MiB of memory"},
		{"many steps", main("foreach i = 0...99999 in foreach j = 0...99999 in assert 1, \"\";"), "steps"},
		{"many errors", main(lines(1000, "def A%d : B%d;")), "stopping here after 100 errors"},
		{"many syntax errors", main(lines(1000, "def A%d = %d;")), "stopping here after 100 errors"},
	} {
		t.Run(c.name, func(t *testing.T) {
			records, files, report := c.input.load(defaultBudget)
			got := render(files, report)
			if records != nil || !strings.Contains(got, c.want) || len(report.Diagnostics()) > 1 && !strings.HasSuffix(c.name, "errors") {
				t.Errorf("want one error with %q, got %d:\n%.1500s", c.want, len(report.Diagnostics()), got)
			}
		})
	}
}

// These would pass the budget if their cost grew with the square of their size.
func TestLargeInputsWithinTheLimits(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"nesting":          {"def A { int v = " + nested(10000, "!add(1, ", "0", ")") + "; }", "10000"},
		"symbolic nesting": {"class C<int n> { int v = " + nested(10000, "!add(1, ", "n", ")") + "; } def A : C<1>;", "10001"},
		"recursion":        {"class S<int n> { int v = !if(n, !add(n, S<!sub(n, 1)>.v), 0); } def A : S<4000>;", "8002000"},
		"growing list":     {"def A { int v = !size(!foldl([0], !range(200000), l, i, l # [i])); }", "200001"},
		"growing string":   {`def A { int v = !size(!foldl("", !range(200000), s, i, s # "ab")); }`, "400000"},
		"fields":           {"def A { int f0 = 0;\n" + lines(50000, "int f%[2]d = !add(f%[1]d, 1);") + "int v = f50000; }", "50000"},
		"defs":             {"class C<int n> { int v = n; } def d0 : C<0>;\n" + lines(50000, "def d%[2]d : C<!add(C<d%[1]d.v>.v, 1)>;") + "def A : C<d50000.v>;", "50000"},
	} {
		t.Run(name, func(t *testing.T) {
			rs, _ := memory{"main.td": c.text}.mustLoad(t)
			expect(t, "v", rs.Def("A").Value("v").String(), c.want)
		})
	}
}
