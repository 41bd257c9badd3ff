package ops_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

// repairs correct the places where mlir-tblgen's definitions do not compile, so
// that what they mean can still be compared. Ours are never repaired.
var repairs = []struct {
	why         string
	broken      *regexp.Regexp
	replacement string
}{
	{
		"without properties, the message about segment sizes has a stray quote",
		regexp.MustCompile(`(op |\(")"('\w+SegmentSizes' attribute for specifying)`), "$1$2",
	},
	{
		"the constraint of a single successor calls a getter that does not exist",
		regexp.MustCompile(`::llvm::MutableArrayRef\(unparameterized\(\)\)`), "{getUnparameterized()}",
	},
	{
		"an oilist tests a region as if it were a pointer",
		regexp.MustCompile(`\(false \|\| getBody\(\)\)`), "(!getBody().empty())",
	},
	{
		"an optional enum with a default is printed as if its getter gave an optional",
		regexp.MustCompile(`= \*getAccess\(\);`), "= getAccess();",
	},
}

func repair(definitions string) string {
	// The oldest mlir-tblgen does not forward an rvalue.
	definitions = strings.ReplaceAll(definitions, ", owned, input)", ", std::move(owned), input)")
	for _, r := range repairs {
		definitions = r.broken.ReplaceAllString(definitions, r.replacement)
	}
	return definitions
}

func TestEachRepairIsNeeded(t *testing.T) {
	t.Parallel()
	var definitions string
	for _, f := range families {
		definitions += f.generate(t, harness.Reference)["Ops.cpp.inc"]
	}
	for _, r := range repairs {
		if !r.broken.MatchString(definitions) && harness.MLIR(t).Major == mlir.Default {
			t.Errorf("no longer true of mlir-tblgen: %s", r.why)
		}
	}
}
