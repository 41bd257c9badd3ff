package markdown_test

import (
	"maps"
	"os"
	"regexp"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var (
	generatorInHelp = regexp.MustCompile(`(?m)^ +--?((?:gen|verify|print)-[\w-]+) `)
	generatorRow    = regexp.MustCompile(`(?m)^\| (.*?) \| (yes|no) \|`)
	generatorInRow  = regexp.MustCompile("`-([\\w-]+)`")
)

// TestTableOfGenerators keeps docs/generators.md true.
func TestTableOfGenerators(t *testing.T) {
	t.Parallel()
	want := map[string]string{}
	for _, tool := range []struct{ path, answer string }{{harness.MLIR(t).Tool("mlir-tblgen"), "no"}, {harness.Odsgen(t), "yes"}} {
		help, err := harness.Command("", tool.path, "--help")
		if err != nil {
			t.Fatal(err)
		}
		for _, flag := range generatorInHelp.FindAllStringSubmatch(help, -1) {
			want[flag[1]] = tool.answer
		}
	}
	page, err := os.ReadFile("../../docs/generators.md")
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, row := range generatorRow.FindAllStringSubmatch(string(page), -1) {
		for _, flag := range generatorInRow.FindAllStringSubmatch(row[1], -1) {
			got[flag[1]] += row[2]
		}
	}
	all := maps.Clone(got)
	maps.Copy(all, want)
	for flag := range all {
		if got[flag] != want[flag] {
			t.Errorf("for -%s, docs/generators.md says %q and should say %q", flag, got[flag], want[flag])
		}
	}
}
