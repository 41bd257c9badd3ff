//go:build long

package errors

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestRealOlderVersions installs them from conda-forge, and tries each file that a dialect may start from.
func TestRealOlderVersions(t *testing.T) {
	for _, version := range []string{"19", "20", "21"} {
		dir, err := harness.Cached("mlir", []string{version}, func(dir string) error {
			_, err := harness.Command("", condaClient(t), "create", "--quiet", "--yes", "--no-deps", "--prefix", filepath.Join(dir, "env"),
				"--override-channels", "--channel", "conda-forge", "mlir="+version)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		include := filepath.Join(dir, "env", "include")
		for _, file := range []string{"OpBase.td", "AttrTypeBase.td", "EnumAttr.td", "PatternBase.td", "Interfaces.td", "CommonTypeConstraints.td"} {
			work := t.TempDir()
			if err := (harness.Files{"a.td": `include "mlir/IR/` + file + `"`}).Write(work); err != nil {
				t.Fatal(err)
			}
			_, err := harness.Command(work, harness.Odsgen(t), "-I", include, "a.td", "-gen-enum-decls")
			if err == nil || !strings.Contains(err.Error(), "from MLIR "+version) || !strings.Contains(err.Error(), advice) {
				t.Errorf("%s of MLIR %s: want a refusal, got %v", file, version, err)
			}
		}
	}
}

func condaClient(t *testing.T) string {
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("this test needs micromamba, mamba or conda")
	return ""
}
