package gazelle

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

func TestDirectiveReference(t *testing.T) {
	page, err := os.ReadFile("../docs/gazelle.md")
	if err != nil {
		t.Fatal(err)
	}
	var documented, defined []string
	for _, row := range regexp.MustCompile("(?m)^\\| `# gazelle:(.*?)` \\|").FindAllStringSubmatch(string(page), -1) {
		documented = append(documented, strings.ReplaceAll(row[1], `\|`, "|"))
	}
	for _, directive := range workspace.Directives {
		defined = append(defined, directive.Name+" "+directive.Usage)
	}
	if !slices.Equal(documented, defined) {
		t.Errorf("docs/gazelle.md lists\n%s\nbut the directives are\n%s", strings.Join(documented, "\n"), strings.Join(defined, "\n"))
	}
}

func TestShippedLabels(t *testing.T) {
	labels, err := upstream.ParseLabels("llvm_td_labels.tsv", llvmLabels)
	if err != nil {
		t.Error(err)
	}
	for include := range upstream.MLIR().Files {
		if labels[include] == nil {
			t.Errorf("the table has no label for %s", include)
		}
	}
}
