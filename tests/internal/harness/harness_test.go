package harness

import (
	"strings"
	"testing"
)

func TestDriver(t *testing.T) {
	binary := Program{
		Files: ReadDir(t, "testdata"),
		Outputs: []Output{
			{"Dialect.h.inc", "Tiny.td", []string{"-gen-dialect-decls"}},
			{"Dialect.cpp.inc", "Tiny.td", []string{"-gen-dialect-defs"}},
			{"Ops.h.inc", "Tiny.td", []string{"-gen-op-decls"}},
			{"Ops.cpp.inc", "Tiny.td", []string{"-gen-op-defs"}},
		},
	}.Build(t, Reference)
	results := binary.RunGuarded(t, []Input{
		{"crash", "tiny.sink 13"}, {"good", "tiny.sink 1"}, {"invalid", "tiny.sink 0"}, {"malformed", "tiny.sink ]"},
	})
	crash, good, invalid, malformed := results[0], results[1], results[2], results[3]

	if !strings.Contains(crash.Crash, "unlucky") || crash.Stages[len(crash.Stages)-1].Name != "verify" {
		t.Errorf("want a crash in the verifier, got %+v", crash)
	}
	if !good.Verified() || good.LostInRoundTrip() != nil || !strings.Contains(good.Text("reread-bytecode-4"), "count = 1") {
		t.Errorf("want a round trip, got %+v", good)
	}
	if !invalid.Parsed() || invalid.Verified() || !strings.Contains(invalid.Text("verify"), `"input":1:1): error: 'tiny.sink' op`) {
		t.Errorf("want a located error from the verifier, got %+v", invalid)
	}
	if malformed.Parsed() {
		t.Errorf("want an error from the parser, got %+v", malformed)
	}
	if got := binary.RunGuarded(t, []Input{{"overrun", "tiny.overrun"}})[0]; !strings.Contains(got.Crash, "Segmentation fault") {
		t.Errorf("want a crash in a parser that reads past the text, got %+v", got)
	}
	if got := binary.RunScenarios(t)[0]; got.Name != "name" || got.Text("run") != "tiny.sink" {
		t.Errorf("want the op's name, got %+v", got)
	}
}

// failureCounter stands in for a test that is expected to fail.
type failureCounter struct {
	testing.TB
	failures int
}

func (c *failureCounter) Errorf(string, ...any) { c.failures++ }

func TestCompare(t *testing.T) {
	good := Result{Stages: []Stage{{"parse", "success\n"}, {"verify", "success\n"}}}
	refused := Result{Stages: []Stage{{"parse", "failure\n"}}}
	crashed := Result{Stages: []Stage{{"parse", "success\n"}, {"verify", ""}}, Crash: "Aborted"}
	for name, test := range map[string]struct {
		reference, ours Result
		failures        int
	}{
		"same":                   {good, good, 0},
		"different":              {good, refused, 1},
		"ours crashes":           {good, crashed, 1},
		"both crash":             {crashed, crashed, 1},
		"reference crashes":      {crashed, good, 0},
		"differs before a crash": {crashed, refused, 1},
	} {
		counter := &failureCounter{TB: t}
		Compare(counter, []Result{test.reference}, []Result{test.ours}, ReferenceCrashes)
		if counter.failures != test.failures {
			t.Errorf("%s: %d failures, want %d", name, counter.failures, test.failures)
		}
	}
}
