package ops_test

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestShortcuts looks for a trace of what our code remembers or reuses from one op to the next.
func TestShortcuts(t *testing.T) {
	t.Parallel()
	f := family{dir: "shortcuts"}
	want := scenariosOf(t, f.generate(t, harness.Reference))
	files := f.generate(t, ours)
	harness.Compare(t, want, harness.Program{Files: files}.Build(t, ours).RunScenarios(t))

	// The comparison means something only if the shortcuts are taken.
	for _, line := range strings.Split(files["Ops.cpp.inc"], "\n") {
		name, _, isField := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), `{{"`), `", `)
		if !isField || !strings.Contains(line, "offsetof(") {
			continue
		}
		remembers := strings.Contains(line, "ConstantDefault")
		if want := strings.Contains(line, "DefaultsOp::Properties") && name != "level"; remembers != want {
			t.Errorf("the default of %s is remembered: %v, want %v", name, remembers, want)
		}
		if keyed := strings.Contains(line, "sizeof("); strings.Contains(line, "NumbersOp::Properties") && !keyed || name == "serial" && keyed {
			t.Errorf("the values of %s are remembered: %v", name, keyed)
		}
	}
}
