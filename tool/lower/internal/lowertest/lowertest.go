// Package lowertest gives the unit tests of lowering a model of a few lines of TableGen.
package lowertest

import (
	"cmp"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Prelude comes before each text. It has MLIR's core classes, and the dialect D.
const Prelude = `include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
`

var includeDir = sync.OnceValues(func() ([]byte, error) {
	return exec.Command(cmp.Or(os.Getenv("LLVM_CONFIG"), "llvm-config-22"), "--includedir").Output()
})

// Read loads the text, which may include the installed MLIR's files, and gives what
// read takes from its model. Any error in the text fails the test.
func Read[T any](t testing.TB, text string, read func(*ods.Model) T) (result T) {
	t.Helper()
	dir, err := includeDir()
	if err != nil {
		t.Fatalf("cannot find MLIR: %v", err)
	}
	const main = "main.td"
	options := tablegen.Options{IncludeDirs: []string{strings.TrimSpace(string(dir))}, AllowUnusedTemplateArgs: true}
	options.ReadFile = func(path string) ([]byte, error) {
		if path == main {
			return []byte(Prelude + text), nil
		}
		return tablegen.ReadFile(path)
	}
	files, report := diag.NewFileSet(), &diag.Report{}
	if records := tablegen.Load(files, main, options, report); records != nil {
		model := ods.NewModel(records, mlir.Request{}, report)
		model.Run(func() { result = read(model) })
	}
	if report.HasErrors() {
		var errors strings.Builder
		report.Render(&errors, files, false)
		t.Fatal(errors.String())
	}
	return result
}
