package mlir

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestManualListsTheFeatures(t *testing.T) {
	page, err := os.ReadFile("../../docs/versions.md")
	if err != nil {
		t.Fatal(err)
	}
	table := ""
	for f, feature := range features {
		shown := "no"
		if feature.sign != nil {
			shown = "yes"
		}
		table += fmt.Sprintf("| `%s` | %d | %s | %s |\n", Feature(f), feature.since, shown, feature.help)
	}
	for _, part := range []string{table, TblgenSetting, ProfileSetting} {
		if !strings.Contains(string(page), part) {
			t.Errorf("docs/versions.md lacks:\n%s", part)
		}
	}
}
