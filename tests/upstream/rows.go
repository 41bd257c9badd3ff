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

// GeneratorFlags are the generators in the table that odsgen has.
var GeneratorFlags = slices.Concat(
	harness.OpFlags,
)

// Rows returns the calls that use one of the generator flags. Their paths are
// relative to MLIR's include directory.
func Rows(generatorFlags ...string) []harness.Output {
	var rows []harness.Output
	for line := range strings.Lines(invocations) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		row := harness.Output{Name: columns[0], TD: columns[1], Flags: strings.Fields(columns[2])}
		if slices.Contains(generatorFlags, row.Flags[0]) {
			rows = append(rows, row)
		}
	}
	return rows
}
