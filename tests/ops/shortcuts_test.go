package ops_test

import (
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestShortcuts looks for a trace of what our code reuses from one op to the next.
func TestShortcuts(t *testing.T) {
	t.Parallel()
	f := family{dir: "shortcuts"}
	want := scenariosOf(t, f.generate(t, harness.Reference))
	harness.Compare(t, want, harness.Program{Files: f.generate(t, ours)}.Build(t, ours).RunScenarios(t))
}
