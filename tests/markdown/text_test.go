package markdown_test

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestText checks whole pages, made from text that means something in Markdown.
func TestText(t *testing.T) {
	t.Parallel()
	files := harness.ReadDir(t, "testdata")
	for name, call := range map[string]string{
		"dialect.md":    "Text.td -gen-dialect-doc",
		"passes.md":     "Text.td -gen-pass-doc",
		"interfaces.md": "Text.td -gen-op-interface-docs",
	} {
		page := mustGenerate(t, files, call)
		if page != files[name] {
			t.Errorf("%s differs from testdata/%s:\n%s", call, name, harness.FirstDifference(files[name], page))
		}
		checkTables(t, page)
		saved := harness.Files{"Text.td": "\ufeff" + strings.ReplaceAll(files["Text.td"], "\n", "\r\n")}
		if other := mustGenerate(t, saved, call); other != page {
			t.Errorf("%s changes with CRLF and a byte order mark:\n%s", call, harness.FirstDifference(page, other))
		}
	}
}

func TestNoDialect(t *testing.T) {
	t.Parallel()
	_, err := generate(ours, nil, "mlir/IR/OpBase.td -gen-dialect-doc")
	if err == nil || !strings.Contains(err.Error(), "OpBase.td defines no dialect to document") {
		t.Errorf("want an error that names the file, got %v", err)
	}
}
