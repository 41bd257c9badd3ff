// Package upstream describes the generated files of an MLIR installation, and
// writes C++ sources that use them.
package upstream

import (
	_ "embed"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// invocations has the mlir-tblgen call that made each installed file.
//
//go:embed mlir22-invocations.tsv
var invocations string

var ninjaCall = regexp.MustCompile(`COMMAND = cd \S*/tools/mlir/include/(\S+) && \S*/mlir-tblgen (.*?) -I.* \S*/mlir/include/(\S+\.td) .*?-o (\S+\.inc) `)

// table has the calls of the MLIR under test: those of its build, or else the
// ones in invocations whose files it has.
var table = sync.OnceValue(func() string {
	tc, err := harness.FindToolchain()
	if err != nil {
		return invocations
	}
	rows := invocations
	if ninja, err := os.ReadFile(filepath.Join(tc.BuildDir, "build.ninja")); err == nil {
		rows = ""
		for _, call := range ninjaCall.FindAllStringSubmatch(string(ninja), -1) {
			rows += call[1] + "/" + call[4] + "\t" + call[3] + "\t" + call[2] + "\n"
		}
	}
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(rows)), func(row string) bool {
		columns := strings.Split(row, "\t")
		_, noOutput := os.Stat(filepath.Join(tc.IncludeDir, columns[0]))
		_, noInput := os.Stat(filepath.Join(tc.IncludeDir, columns[1]))
		return noOutput != nil || noInput != nil
	}), "")
})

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
	for line := range strings.Lines(table()) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		row := harness.Output{Name: columns[0], TD: columns[1], Flags: strings.Fields(columns[2])}
		if slices.Contains(generatorFlags, row.Flags[0]) || generatorFlags == nil && strings.HasPrefix(row.Flags[0], "-") {
			rows = append(rows, row)
		}
	}
	return rows
}
