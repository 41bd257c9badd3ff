// Package chunked reads test files that hold many inputs, each with its diagnostics.
//
// A line "// ---" starts a chunk, which is run on its own after the text above the
// first such line. Under each line with a diagnostic stands a comment whose caret
// is in its column, followed by part of the message:
//
//	def A : Op<T, "a"> { let arguments = (ins 1); }
//	//                                        ^ expected a type
//
// The message is an error's unless it starts with "warning: " or "note: ". Every
// error and warning must be expected.
package chunked

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Chunk is one input. Its lines have the numbers that they have in the file.
type Chunk struct{ File, Source string }

// Run runs each chunk of a file as a subtest.
func Run(t *testing.T, file, text string, test func(*testing.T, Chunk)) {
	chunks := strings.Split(text, "// ---\n")
	skipped := 0
	for _, chunk := range chunks[1:] {
		skipped++
		c := Chunk{file, chunks[0] + strings.Repeat("\n", skipped) + chunk}
		t.Run(fmt.Sprintf("%s:%d", file, strings.Count(chunks[0], "\n")+skipped), func(t *testing.T) { test(t, c) })
		skipped += strings.Count(chunk, "\n")
	}
}

// A Diagnostic is an error, a warning or a note.
type Diagnostic struct {
	File              string
	Line, Column      int
	Severity, Message string
}

var (
	expectation = regexp.MustCompile(`^(// *)\^ (?:(warning|note): )?(.*)`)
	rendered    = regexp.MustCompile(`(?m)^(.*?)(?::(\d+):(\d+))?: (error|warning|note): (.*)$`)
)

// Parse reads the diagnostics that odsgen printed.
func Parse(stderr string) []Diagnostic {
	var all []Diagnostic
	for _, match := range rendered.FindAllStringSubmatch(stderr, -1) {
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		all = append(all, Diagnostic{match[1], line, column, match[4], match[5]})
	}
	return all
}

// Check fails the test unless the diagnostics are those that the chunk expects.
func (c Chunk) Check(t *testing.T, got []Diagnostic) {
	t.Helper()
	got, subject := slices.Clone(got), 0
	for i, line := range strings.Split(c.Source, "\n") {
		match := expectation.FindStringSubmatch(line)
		if match == nil {
			subject = i + 1
			continue
		}
		want := Diagnostic{c.File, subject, len(match[1]) + 1, cmp.Or(match[2], "error"), match[3]}
		at := slices.IndexFunc(got, func(d Diagnostic) bool {
			return Diagnostic{d.File, d.Line, d.Column, d.Severity, want.Message} == want && strings.Contains(d.Message, want.Message)
		})
		if at < 0 {
			t.Errorf("missing %v", want)
			continue
		}
		got = slices.Delete(got, at, at+1)
	}
	for _, d := range got {
		if d.Severity != "note" {
			t.Errorf("unexpected %v", d)
		}
	}
}

func (d Diagnostic) String() string {
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, d.Severity, d.Message)
}
