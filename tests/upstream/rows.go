// Package upstream describes the generated files of an MLIR installation, and
// writes C++ sources that use them.
package upstream

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// invocations has the mlir-tblgen call that made each installed file.
//
//go:embed mlir22-invocations.tsv
var invocations string

// GeneratorFlags are all the generators in the table.
var GeneratorFlags = slices.Concat(harness.OpFlags, []string{
	"-gen-enum-decls", "-gen-enum-defs", "-gen-attrdef-decls", "-gen-attrdef-defs", "-gen-typedef-decls", "-gen-typedef-defs",
	"-gen-op-interface-decls", "-gen-op-interface-defs", "-gen-attr-interface-decls", "-gen-attr-interface-defs",
	"-gen-type-interface-decls", "-gen-type-interface-defs", "-gen-dialect-interface-decls",
	"-gen-pass-decls", "-gen-pass-capi-header", "-gen-pass-capi-impl",
})

// Rows returns the calls that use one of the generator flags, or with none
// all calls. Their paths are relative to MLIR's include directory.
func Rows(generatorFlags ...string) []harness.Output {
	var rows []harness.Output
	for line := range strings.Lines(invocations) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		row := harness.Output{Name: columns[0], TD: columns[1], Flags: strings.Fields(columns[2])}
		if slices.Contains(generatorFlags, row.Flags[0]) || generatorFlags == nil && strings.HasPrefix(row.Flags[0], "-") {
			rows = append(rows, row)
		}
	}
	return rows
}
