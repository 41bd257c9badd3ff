// Package markdown_test compares odsgen's documentation with mlir-tblgen's.
package markdown_test

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var generators = []string{
	"-gen-dialect-doc", "-gen-op-doc", "-gen-attrdef-doc", "-gen-typedef-doc", "-gen-enum-doc", "-gen-pass-doc",
	"-gen-op-interface-docs", "-gen-attr-interface-docs", "-gen-type-interface-docs",
}

var ours = harness.Ours(generators...)

func TestSameAsReference(t *testing.T) {
	t.Parallel()
	files := harness.ReadDir(t, "testdata")
	calls := []string{
		"Plain.td -gen-dialect-doc -dialect=other",
		"Plain.td -gen-dialect-doc -dialect=d -op-exclude-regex=d.g[13] -strip-prefix=::my:: -allow-hugo-specific-features",
		"Plain.td -gen-op-doc -dialect=d -op-include-regex=^d.[ab] -strip-prefix ::my::d:: -allow-hugo-specific-features",
		"mlir/Dialect/Arith/IR/ArithOps.td -gen-dialect-doc",
		"mlir/Dialect/GPU/IR/GPUOps.td -gen-dialect-doc -dialect=gpu -allow-hugo-specific-features",
		"mlir/Dialect/LLVMIR/LLVMOps.td -gen-dialect-doc -dialect=llvm",
		"mlir/Dialect/OpenACC/OpenACCOps.td -gen-dialect-doc -dialect=acc",
		"mlir/Dialect/SparseTensor/IR/SparseTensorOps.td -gen-dialect-doc -dialect=sparse_tensor",
		"mlir/Dialect/Tosa/IR/TosaOps.td -gen-op-doc -strip-prefix=",
		"mlir/Dialect/Vector/IR/VectorOps.td -gen-op-doc -dialect=vector",
		"mlir/Dialect/LLVMIR/NVVMOps.td -gen-enum-doc -dialect=nvvm",
		"mlir/IR/BuiltinAttributes.td -gen-attrdef-doc",
		"mlir/IR/BuiltinTypes.td -gen-typedef-doc",
		"mlir/Conversion/Passes.td -gen-pass-doc",
		"mlir/Interfaces/ControlFlowInterfaces.td -gen-op-interface-docs",
		"mlir/Interfaces/DataLayoutInterfaces.td -gen-attr-interface-docs",
		"mlir/IR/BuiltinTypeInterfaces.td -gen-type-interface-docs",
	}
	if harness.MLIR(t).Has(mlir.DocsByDialect) {
		calls = append(calls, "Plain.td -dialect=d -gen-dialect-doc -keep-op-source-order", "Plain.td -dialect=d -gen-op-doc -keep-op-source-order",
			"mlir/Dialect/GPU/IR/GPUOps.td -gen-attrdef-doc -dialect=gpu")
	}
	for _, generator := range generators {
		// Here mlir-tblgen 22 ignores -dialect, which tests/cases checks that odsgen does not.
		if slices.Contains([]string{"-gen-op-doc", "-gen-attrdef-doc", "-gen-typedef-doc"}, generator) && !harness.MLIR(t).Has(mlir.DocsByDialect) {
			calls = append(calls, "Plain.td "+generator)
		} else {
			calls = append(calls, "Plain.td -dialect=d "+generator)
		}
	}
	for _, call := range calls {
		t.Run(call, func(t *testing.T) {
			want, err := generate(harness.Reference, files, call)
			if err != nil {
				t.Fatal(err)
			}
			if len(headings(want)) < 2 {
				t.Fatalf("too little to compare:\n%s", want)
			}
			compare(t, want, mustGenerate(t, files, call))
		})
	}
}

// generate takes the name of a .td file, followed by flags.
func generate(g harness.Generator, files harness.Files, call string) (string, error) {
	args := strings.Fields(call)
	generated, err := g.Generate(files, harness.Output{Name: "page", TD: args[0], Flags: args[1:]})
	return generated["page"], err
}

func mustGenerate(t *testing.T, files harness.Files, call string) string {
	t.Helper()
	page, err := generate(ours, files, call)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func compare(t *testing.T, reference, page string) {
	t.Helper()
	checkTables(t, page)
	page = additions.ReplaceAllString(page, "$1")
	if want, got := headings(reference), headings(page); !slices.Equal(want, got) {
		t.Errorf("the headings differ:\n%s", harness.FirstDifference(strings.Join(want, "\n"), strings.Join(got, "\n")))
	}
	if want, got := words(reference), words(page); want != got {
		t.Errorf("the words differ:\n%s", harness.FirstDifference(want, got))
	}
}

var (
	heading = regexp.MustCompile(`(?m)^#+ .*\S`)
	// What only odsgen's pages have. tests/cases checks it.
	additions = regexp.MustCompile(`(?m)^#+ (?:Properties|Regions):\n\n\| (?:Property|Region) \|.*\n(?:\|.*\n)+| \(default: <code>[^<]*</code>\)(</td>|</summary>)`)
	// Lines in which each generator has its own words, or which only give shape.
	layout = regexp.MustCompile("(?m)\\A<!--.*|^\\|( :?-+:? \\|)+$|^ *```|^NOTE: Implementers \\*may\\* .*")
	// The reference says this of a method with a default too. TestText tells them apart.
	mustImplement = regexp.MustCompile(`(?m)^NOTE: (This method|Implementers) \*must\* .*`)
	// In a group of ops, the reference adds a # to lines of code such as "#map = ".
	aliasInCode = regexp.MustCompile(`(?m)^#(#\w)`)
	escape      = regexp.MustCompile("\\\\+([`*<[&~|_])")
	word        = regexp.MustCompile(`\w+|\S`)
)

func headings(page string) []string { return heading.FindAllString(page, -1) }

// words lists the page's words and signs, one a line, with those that part cells. It
// leaves out the marks of emphasis.
func words(page string) string {
	page = mustImplement.ReplaceAllString(layout.ReplaceAllString(page, ""), "")
	page = escape.ReplaceAllString(aliasInCode.ReplaceAllString(page, "$1"), "$1")
	return strings.Join(word.FindAllString(strings.ReplaceAll(html.UnescapeString(page), "_", " "), -1), "\n")
}

var generatedTable = regexp.MustCompile(`(?m)^#+ \w+:\n\n((?:\|.*\n)+)(.*)`)

// checkTables makes sure that each row has the columns of the first.
func checkTables(t *testing.T, page string) {
	t.Helper()
	columns := func(row string) int { return strings.Count(row, "|") - strings.Count(row, `\|`) }
	for _, table := range generatedTable.FindAllStringSubmatch(page, -1) {
		rows := strings.Split(strings.TrimSpace(table[1]), "\n")
		if table[2] != "" || slices.ContainsFunc(rows, func(row string) bool { return columns(row) != columns(rows[0]) }) {
			t.Errorf("broken table:\n%s", table[0])
		}
	}
}
