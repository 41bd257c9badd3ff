package harness

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

const maxReportedDifferences = 12

// Exception is a stated reason for two results to differ, or for both to crash.
type Exception struct {
	Why string
	// Explains must check that our result is right, not only recognise the input.
	Explains func(reference, ours Result) bool
}

// ReferenceCrashes holds where the reference's program dies, and ours does the
// same up to that stage and survives.
var ReferenceCrashes = Exception{
	Why: "the reference crashes",
	Explains: func(reference, ours Result) bool {
		finished := len(reference.Stages) - 1
		return reference.Crash != "" && ours.Crash == "" && len(ours.Stages) > finished &&
			slices.Equal(reference.Stages[:finished], ours.Stages[:finished])
	},
}

// ReferenceCannotReread holds where only ours parses back its custom form, and
// the other stages are the same.
var ReferenceCannotReread = Exception{
	Why: "the reference cannot read what it prints, and ours can",
	Explains: func(reference, ours Result) bool {
		isCustom := func(s Stage) bool { return strings.HasSuffix(s.Name, "custom") }
		return slices.Contains(reference.LostInRoundTrip(), "reread-custom") &&
			!slices.Contains(ours.LostInRoundTrip(), "reread-custom") && ours.Crash == "" &&
			slices.Equal(slices.DeleteFunc(slices.Clone(reference.Stages), isCustom), slices.DeleteFunc(slices.Clone(ours.Stages), isCustom))
	},
}

// Needed returns the exceptions, and fails the test at its end for each that has
// explained nothing, in it or in its subtests. A run of chosen subtests is exempt.
func Needed(t testing.TB, exceptions ...Exception) []Exception {
	counted := make([]Exception, len(exceptions))
	for i, exception := range exceptions {
		var used atomic.Bool
		counted[i] = Exception{exception.Why, func(reference, ours Result) bool {
			explains := exception.Explains(reference, ours)
			used.CompareAndSwap(false, explains)
			return explains
		}}
		t.Cleanup(func() {
			if !used.Load() && !t.Failed() && !strings.Contains(flag.Lookup("test.run").Value.String(), "/") {
				t.Errorf("no result needs the exception %q", exception.Why)
			}
		})
	}
	return counted
}

// Compare fails the test for each pair of results that differ or crash, unless
// an exception explains it.
func Compare(t testing.TB, reference, ours []Result, exceptions ...Exception) {
	t.Helper()
	if len(reference) != len(ours) || len(ours) == 0 {
		t.Fatalf("cannot compare %d results of the reference with %d of ours", len(reference), len(ours))
	}
	explained := make([]int, len(exceptions))
	var failed []string
	for i, want := range reference {
		got := ours[i]
		if want.Name == got.Name && want.Crash == "" && got.Crash == "" && slices.Equal(want.Stages, got.Stages) {
			continue
		}
		if e := slices.IndexFunc(exceptions, func(e Exception) bool { return e.Explains(want, got) }); e >= 0 {
			explained[e]++
			continue
		}
		if failed = append(failed, want.Name); len(failed) <= maxReportedDifferences {
			t.Errorf("%s:\n%s\n%s", want.Name, want.IR, Difference(want, got))
		}
	}
	if len(failed) > maxReportedDifferences {
		t.Errorf("%d of %d results differ, among them: %.2000s", len(failed), len(ours), strings.Join(failed[maxReportedDifferences:], ", "))
	}
	for e, count := range explained {
		t.Logf("%d of %d results: %s", count, len(ours), exceptions[e].Why)
	}
}

// Difference describes the first point at which two results part or crash.
func Difference(reference, ours Result) string {
	for i := 0; ; i++ {
		want, wantMore := reference.describe(i)
		got, gotMore := ours.describe(i)
		if want != got || !wantMore || !gotMore {
			return FirstDifference(want, got)
		}
	}
}

// describe renders a stage after its name, and reports whether it finished.
func (r Result) describe(stage int) (text string, finished bool) {
	switch {
	case stage >= len(r.Stages):
		return "no further stage", false
	case stage == len(r.Stages)-1 && r.Crash != "":
		return fmt.Sprintf("stage %s\ncrash: %s", r.Stages[stage].Name, r.Crash), false
	}
	return fmt.Sprintf("stage %s\n%s", r.Stages[stage].Name, r.Stages[stage].Text), true
}

// FirstDifference shows the first line of two texts, and a few lines from where
// they part.
func FirstDifference(reference, ours string) string {
	const context = 4
	want, got := strings.Split(reference, "\n"), strings.Split(ours, "\n")
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	var text strings.Builder
	show := func(label string, lines []string, from, to int) {
		for _, line := range lines[min(from, len(lines)):min(to, len(lines))] {
			fmt.Fprintf(&text, "%10s %.600s\n", label, line)
		}
	}
	show("both:", want, 0, min(1, same))
	show("both:", want, max(1, same-context), max(1, same))
	show("reference:", want, same, same+context)
	show("ours:", got, same, same+context)
	return text.String()
}
