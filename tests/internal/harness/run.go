package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Input is a piece of IR for the driver. It may use unregistered dialects.
type Input struct{ Name, IR string }

// Bytecode gives the IR of an Input that is bytecode, from its digits in hexadecimal.
func Bytecode(hex string) string { return "bytecode " + strings.Join(strings.Fields(hex), "") }

// Stage is one thing that the driver did, with its output and diagnostics.
type Stage struct{ Name, Text string }

// Result is what the driver did with one input or scenario.
//
// The stages of an input are "parse"; if that succeeds, "generic" and
// "verify"; if that succeeds, "custom", "reread-custom", "reread-generic", and
// "bytecode-N" and "reread-bytecode-N" for several versions N. Each "reread"
// stage prints the generic form. The stages of the program's inspectors follow.
type Result struct {
	Input
	Stages []Stage
	// Crash says how the process died during the last stage, if it did.
	Crash string
}

// Text returns the output of a stage, or "" if it did not run.
func (r Result) Text(stage string) string {
	if i := slices.IndexFunc(r.Stages, func(s Stage) bool { return s.Name == stage }); i >= 0 {
		return r.Stages[i].Text
	}
	return ""
}

// Parsed reports whether the input reached the verifier.
func (r Result) Parsed() bool { return strings.HasSuffix(r.Text("parse"), "success\n") }

// Verified reports whether the input is valid IR.
func (r Result) Verified() bool { return strings.HasSuffix(r.Text("verify"), "success\n") }

var noOps = regexp.MustCompile(`\{\n( *\^bb0:\n)? *\}`)

// LostInRoundTrip returns the stages that read back other IR than was written. The custom
// form does not tell one empty block from none.
func (r Result) LostInRoundTrip() []string {
	var lost []string
	for _, stage := range r.Stages {
		read, written := stage.Text, r.Text("generic")
		if stage.Name == "reread-custom" {
			read, written = noOps.ReplaceAllString(read, "{}"), noOps.ReplaceAllString(written, "{}")
		}
		if strings.HasPrefix(stage.Name, "reread-") && !strings.HasSuffix(read, written) {
			lost = append(lost, stage.Name)
		}
	}
	return lost
}

// Run gives the inputs to the driver, and returns a result for each.
func (b Binary) Run(t testing.TB, inputs []Input) []Result {
	t.Helper()
	return b.run(t, inputs)
}

// RunGuarded is Run with each text, given or printed, in a buffer that ends at
// an unreadable page. A parser that reads past the end crashes.
func (b Binary) RunGuarded(t testing.TB, inputs []Input) []Result {
	t.Helper()
	return b.run(t, inputs, "guarded")
}

func (b Binary) run(t testing.TB, inputs []Input, options ...string) []Result {
	t.Helper()
	var text strings.Builder
	for _, input := range inputs {
		text.WriteString(input.IR + "\x00")
	}
	file := filepath.Join(t.TempDir(), "inputs")
	check(t, os.WriteFile(file, []byte(text.String()), 0o644))
	results := b.drive(t, append([]string{file}, options...)...)
	if len(results) != len(inputs) {
		t.Fatalf("%s gave %d results for %d inputs", b, len(results), len(inputs))
	}
	for i := range results {
		results[i].Input = inputs[i]
	}
	return results
}

// RunScenarios runs the program's scenarios, in the order of their names.
// Each result has one stage, "run".
func (b Binary) RunScenarios(t testing.TB) []Result {
	t.Helper()
	results := b.drive(t)
	if len(results) == 0 {
		t.Fatalf("%s has no scenarios", b)
	}
	return results
}

// Output runs a program that has its own main, which must succeed, and returns
// its standard output.
func (b Binary) Output(t testing.TB, args ...string) string {
	t.Helper()
	out, err := Command("", string(b), args...)
	check(t, err)
	return out
}

// drive decodes the records that Driver.cpp writes.
func (b Binary) drive(t testing.TB, args ...string) []Result {
	t.Helper()
	var results []Result
	for rest := b.Output(t, args...); rest != ""; {
		header, body, _ := strings.Cut(rest, "\n")
		var kind string
		var size int
		if _, err := fmt.Sscan(header, &kind, &size); err != nil || size > len(body) {
			t.Fatalf("%s wrote %q, which is no record", b, header)
		}
		text := body[:size]
		rest = body[size:]
		if kind == "job" {
			results = append(results, Result{Input: Input{Name: text}})
			continue
		}
		switch last := &results[len(results)-1]; kind {
		case "stage":
			last.Stages = append(last.Stages, Stage{Name: text})
		case "text":
			last.Stages[len(last.Stages)-1].Text = text
		case "crash":
			last.Crash = text
		}
	}
	return results
}

// IsLost reports whether a round trip changes the IR. Bytecode of version 4, which
// has no place for native properties, does not count.
func (r Result) IsLost() bool {
	return slices.ContainsFunc(r.LostInRoundTrip(), func(stage string) bool { return stage != "reread-bytecode-4" })
}
