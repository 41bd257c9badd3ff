// Package cases runs small hard inputs, each of which stands for a kind of mistake.
//
// testdata/cases.tsv gives each one's right outcome, which is model-labelled:
//
//	accept  exit 0, and the C++ compiles; a Markdown table keeps its columns
//	reject  exit 1, with an error on each listed line, and the word in a diagnostic
//	either  one of the two
//
// Files beside an accepted case say more. NAME.first.h goes before the
// declarations, and NAME.h before the definitions. NAME.cpp has a main that must
// return 0. Either of those two may define the dialect's initialize. NAME.ir has one op a line, with
// %i and %f defined: a "valid" op verifies and survives a round trip, and an
// "invalid" one fails to verify.
//
// A case that needs its own commands is a txtar file, NAME.txt: see script_test.go.
package cases

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

type testCase struct{ file, flag, right, lines, word string }

func TestCases(t *testing.T) {
	files := harness.ReadDir(t, "testdata")
	for _, row := range strings.Split(strings.TrimSpace(files["cases.tsv"]), "\n")[1:] {
		cells := strings.Split(row, "\t")
		c := testCase{cells[0], cells[1], cells[2], cells[3], cells[4]}
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			output, stderr, accepted := c.generate(t, c.flag)
			switch {
			case accepted && c.right == "reject", !accepted && c.right == "accept":
				t.Fatalf("want %s, got:\n%s", c.right, stderr)
			case !accepted:
				c.checkDiagnostics(t, stderr)
			case strings.HasSuffix(c.flag, "-doc"):
				checkTables(t, output)
			default:
				c.checkProgram(t, files)
			}
		})
	}
}

// generate runs odsgen. The deadline is there to stop a hang, not to time it.
func (c testCase) generate(t *testing.T, flag string) (output, stderr string, accepted bool) {
	path := filepath.Join(t.TempDir(), "out")
	binary := harness.Odsgen(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	odsgen := exec.CommandContext(ctx, binary, "-I", harness.MLIR(t).IncludeDir, "-I", ".", c.file, flag, "-o", path)
	odsgen.Dir = "testdata"
	printed, _ := odsgen.CombinedOutput()
	text, err := os.ReadFile(path)
	if status := odsgen.ProcessState.ExitCode(); status != 0 && status != 1 || (status == 0) != (err == nil) {
		t.Fatalf("exit status %d, output (%v), diagnostics:\n%s", status, err, printed)
	}
	return string(text), string(printed), err == nil
}

func (c testCase) checkDiagnostics(t *testing.T, stderr string) {
	for line := range strings.SplitSeq(strings.ReplaceAll(c.lines, "-", `\d+`), ",") {
		if !regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(c.file) + `:` + line + `:\d+: error: `).MatchString(stderr) {
			t.Errorf("no error on line %s:\n%s", line, stderr)
		}
	}
	if c.word != "-" && !regexp.MustCompile(`(?i)(error|note): .*`+regexp.QuoteMeta(c.word)).MatchString(stderr) {
		t.Errorf("no diagnostic has %q:\n%s", c.word, stderr)
	}
}

func checkTables(t *testing.T, markdown string) {
	columns, rows := 0, 0
	for line := range strings.Lines(markdown) {
		if !strings.HasPrefix(line, "|") {
			columns = 0
			continue
		}
		bars := strings.Count(line, "|") - strings.Count(line, `\|`)
		if rows++; columns != 0 && bars != columns {
			t.Errorf("this row has other columns than its table: %s", line)
		}
		columns = bars
	}
	if rows == 0 {
		t.Errorf("no table in:\n%s", markdown)
	}
}
