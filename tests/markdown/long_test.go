//go:build long

package markdown_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var dialectName = regexp.MustCompile(`(?m)^  string name = "(\w+)";\n  string summary`)

// TestAllInstalledFiles runs each generator on each file on which the reference runs it.
func TestAllInstalledFiles(t *testing.T) {
	pages := 0
	err := fs.WalkDir(os.DirFS(harness.MLIR(t).IncludeDir), "mlir", func(td string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(td, ".td") {
			return err
		}
		records, err := generate(harness.Reference, nil, td+" -print-records")
		if err != nil {
			return nil // a fragment
		}
		calls := generators[1:]
		for _, name := range dialectName.FindAllStringSubmatch(records, -1) {
			calls = append([]string{"-gen-dialect-doc -allow-hugo-specific-features -dialect=" + name[1]}, calls...)
		}
		for _, flags := range calls {
			if want, err := generate(harness.Reference, nil, td+" "+flags); err == nil {
				pages++
				t.Run(td+" "+flags, func(t *testing.T) { compare(t, want, mustGenerate(t, nil, td+" "+flags)) })
			}
		}
		return nil
	})
	if t.Logf("%d pages", pages); err != nil || pages < 1000 {
		t.Errorf("too few pages, after the error %v", err)
	}
}
