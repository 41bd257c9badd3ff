//go:build long

package conformance_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func TestAnotherVersionsProfile(t *testing.T) {
	other, want := mlir.Default, mlir.NoLeadingSpace
	if harness.MLIR(t).Major == mlir.Default {
		other, want = mlir.Oldest, mlir.ComputedSummaries
	}
	if report, passed := trial(t, strconv.Itoa(other), strings.NewReplacer()); passed || !strings.Contains(report, "DIFFERENCE in "+want.String()) {
		t.Errorf("want a difference in %s", want)
	}
}
