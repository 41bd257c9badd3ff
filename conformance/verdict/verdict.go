// Package verdict compares the probe program that mlir-tblgen's output makes with the one that odsgen's does.
package verdict

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

// A Trial is one run of the conformance test.
type Trial struct {
	Cases           string // the text of probe/cases.mlir
	Reference, Ours string // the programs
	Profile         string // the user's, which may be empty
	Fingerprint     string // of mlir-tblgen, if the workspace is set up to know it
	Generated       string // the text of odsgen's outputs
}

// Run writes each difference and returns an error, or else writes and returns the line that vouches for the commit.
func (t Trial) Run(out io.Writer) (line string, err error) {
	all := inputs(t.Cases)
	want, err := results(t.Reference, all)
	got, otherErr := results(t.Ours, all)
	if err = errors.Join(err, otherErr); err != nil {
		return "", err
	}
	steps := len(want) - len(all)
	if len(got) != len(want) || steps < 1 || want[steps-1].step != "version" {
		return "", fmt.Errorf("the programs gave %d and %d results for %d inputs", len(want), len(got), len(all))
	}
	var text strings.Builder
	var titles []string
	for i := range want {
		in := input{title: want[i].step}
		if i >= steps {
			in = all[i-steps]
		}
		// Where mlir-tblgen's code crashes, there is nothing to match.
		if want[i].crashed && in.isMutant || want[i].text == got[i].text || in.isMutant && slices.Contains(titles, in.title) {
			continue
		}
		titles = append(titles, in.title)
		describe(&text, in, want[i].text, got[i].text)
	}
	if titles == nil {
		line = mlir.ProfileSetting + t.voucher(want[steps-1].text)
		fmt.Fprintf(&text, "odsgen and mlir-tblgen agree on %d members and %d inputs. This line of .bazelrc vouches for this commit:\n  %s\n",
			strings.Count(want[0].text, "yes: "), len(all), line)
	} else {
		fmt.Fprintf(&text, "%s\n", mlir.TblgenAdvice)
		err = fmt.Errorf("odsgen differs from mlir-tblgen in: %s", strings.Join(slices.Compact(titles), "; "))
	}
	_, writeErr := io.WriteString(out, text.String())
	return line, cmp.Or(err, writeErr)
}

func describe(out *strings.Builder, in input, want, got string) {
	fmt.Fprintf(out, "DIFFERENCE in %s\n", in.title)
	for line := range strings.Lines(in.text) {
		fmt.Fprintf(out, "  input:       %s", line)
	}
	wanted, gotten := strings.Split(want, "\n"), strings.Split(got, "\n")
	only := func(lines, others []string) []string {
		return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
	}
	// Lines that differ only in order or number are all shown.
	if a, b := only(wanted, gotten), only(gotten, wanted); len(a)+len(b) > 0 {
		wanted, gotten = a, b
	}
	for _, line := range wanted {
		fmt.Fprintf(out, "  mlir-tblgen: %s\n", line)
	}
	for _, line := range gotten {
		fmt.Fprintf(out, "  odsgen:      %s\n", line)
	}
	if _, isFeature := mlir.FeatureNamed(in.title); isFeature {
		fmt.Fprintf(out, "  odsgen can do this either way: add +%s or -%[1]s to --@rules_ods//rules:mlir_profile\n", in.title)
	}
	fmt.Fprintln(out)
}

// voucher keeps the user's choices of version and features, and replaces what vouched for another commit.
func (t Trial) voucher(major string) string {
	words := slices.DeleteFunc(mlir.Words(t.Profile), mlir.Vouches)
	var fields []string
	for line := range strings.Lines(t.Generated) {
		if rest, ok := strings.CutPrefix(line, mlir.TrialComment); ok {
			fields = append(fields, strings.Fields(rest)...)
		}
	}
	slices.Sort(fields)
	return strings.Join(slices.Concat(words, []string{mlir.MajorWord + strings.TrimSpace(major)}, mlir.Words(t.Fingerprint), slices.Compact(fields)), ",")
}
