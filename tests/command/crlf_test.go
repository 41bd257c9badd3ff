package command

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

// buildWithCRLF builds odsgen with the embedded files that a checkout on Windows has.
func buildWithCRLF(t *testing.T) string {
	list, err := harness.Command("../..", "go", "list", "-f", "{{range .EmbedFiles}}{{$.Dir}}/{{.}}\n{{end}}", "./tool/...")
	if err != nil || list == "" {
		t.Fatalf("found no embedded files: %v", err)
	}
	dir, copies, replace := t.TempDir(), harness.Files{}, map[string]string{}
	for i, file := range strings.Split(strings.TrimSpace(list), "\n") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := strconv.Itoa(i)
		copies[name], replace[file] = strings.ReplaceAll(string(text), "\n", "\r\n"), filepath.Join(dir, name)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		t.Fatal(err)
	}
	if err := copies.With(harness.Files{"overlay": string(overlay)}).Write(dir); err != nil {
		t.Fatal(err)
	}
	odsgen := filepath.Join(dir, "odsgen")
	if _, err := harness.Command("../..", "go", "build", "-buildvcs=false", "-overlay", filepath.Join(dir, "overlay"), "-o", odsgen, "./tool/odsgen"); err != nil {
		t.Fatal(err)
	}
	return odsgen
}

func TestCheckoutWithCRLFWritesTheSame(t *testing.T) {
	withCRLF, include, dir := buildWithCRLF(t), harness.MLIR(t).IncludeDir, t.TempDir()
	const pattern = `include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
def : Pat<(Arith_NegFOp (Arith_NegFOp $x, $_), $_), (replaceWithValue $x)>;`
	if err := (harness.Files{"a.td": pattern}).Write(dir); err != nil {
		t.Fatal(err)
	}
	calls := [][]string{{"a.td", "-gen-rewriters"}}
	for _, row := range upstream.Rows() {
		if td := filepath.Join(include, row.TD); strings.HasPrefix(row.TD, "mlir/Dialect/GPU/") {
			calls = append(calls, append([]string{td, "-I", filepath.Dir(td)}, row.Flags...))
		}
	}
	if len(calls) == 1 {
		t.Fatal("found no outputs of the GPU dialect")
	}
	for _, args := range calls {
		args = append(args, "-I", include)
		want, err := harness.Command(dir, harness.Odsgen(t), args...)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := harness.Command(dir, withCRLF, args...); err != nil || got != want {
			t.Errorf("%s: %v\n%s", args, err, harness.FirstDifference(want, got))
		}
	}
}
