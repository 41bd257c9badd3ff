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
		since, shown := fmt.Sprint(feature.since), "no"
		if feature.since == Main {
			since = "main"
		}
		if feature.isNear {
			shown = "nearly"
		} else if feature.sign != nil {
			shown = "yes"
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", Feature(f), since, shown, feature.help)
	}
	for _, part := range []string{table, TblgenSetting, ProfileSetting} {
		if !strings.Contains(string(page), part) {
			t.Errorf("docs/versions.md lacks:\n%s", part)
		}
	}
}
