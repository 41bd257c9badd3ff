//go:build long

package ops_test

import (
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestOldestGCC checks that g++ 7.5 takes the definitions of every family, with no warning.
func TestOldestGCC(t *testing.T) {
	t.Parallel()
	forEachFamily(t, func(t *testing.T, f family) {
		flags := []string{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-deprecated-declarations", "-Werror", "-fsyntax-only"}
		if _, err := harness.OldestGCC.Compile(f.generate(t, ours), "Ops.cpp", flags...); err != nil {
			t.Error(err)
		}
	})
}
