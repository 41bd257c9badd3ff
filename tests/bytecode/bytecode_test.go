// Package bytecode runs the generated readers and writers of attributes and types.
package bytecode

import (
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var ours = harness.Ours("-gen-bytecode")

func program(t *testing.T, td string) harness.Program {
	p := harness.Program{
		Files: harness.ReadDir(t, "testdata"),
		Outputs: []harness.Output{
			{Name: "Bytecode.cpp.inc", TD: td, Flags: []string{"-gen-bytecode", "-bytecode-dialect=Pack"}},
			{Name: "Empty.cpp.inc", TD: td, Flags: []string{"-gen-bytecode", "-bytecode-dialect=Empty"}},
		},
		Flags: []string{"-Wall", "-Wno-unused-function", "-Werror"},
	}
	for name, family := range map[string]string{"Dialect": "dialect", "Attrs": "attrdef", "Types": "typedef"} {
		p.Outputs = append(p.Outputs,
			harness.Output{Name: name + ".h.inc", TD: "Dialect.td", Flags: []string{"-gen-" + family + "-decls"}},
			harness.Output{Name: name + ".cpp.inc", TD: "Dialect.td", Flags: []string{"-gen-" + family + "-defs"}})
	}
	return p
}

// A sample is an attribute, and part of the error on reading it back, if any.
type sample struct{ attr, refusal string }

var wellFormed = []sample{
	{attr: `#pack.numbers<300, true, "é\00", 1, -2, 9223372036854775807>`},
	{attr: `#pack.numbers<0, false, "", 0>`},
	{attr: `#pack.links<"name", i32, {a = 1, b = #pack.nothing}, unit, #pack.choice<1, 2>>`},
	{attr: `#pack.links<"", !pack.row<1, f32>, {}, unit>`},
	{attr: `#pack.choice<0, 0>`},
	{attr: `#pack.choice<15, 1000>`},
	{attr: `#pack.choice<16, 3>`},
	{attr: `#pack.nothing`},
	{attr: `#pack.unlisted`},
	{attr: `!pack.row<2, i8, !pack.row<0, index>>`},
}

// raw is written as just these numbers.
func raw(numbers string) string { return `#pack.numbers<0, false, "raw", ` + numbers + `>` }

func run(t *testing.T, binary harness.Binary, samples []sample) []harness.Result {
	var inputs []harness.Input
	for _, s := range samples {
		inputs = append(inputs, harness.Input{Name: s.attr, IR: "module attributes {x.y = " + s.attr + "} {}"})
	}
	results := binary.Run(t, inputs)
	for i, r := range results {
		reread, refusal := r.Text("reread-bytecode-4"), samples[i].refusal
		if !r.Verified() || r.Crash != "" || (r.LostInRoundTrip() == nil) != (refusal == "") || !strings.Contains(reread, refusal) {
			t.Errorf("%s: want the refusal %q, got:\n%s%s%s", r.Name, refusal, r.Text("parse"), reread, r.Crash)
		}
	}
	return results
}

func TestSameAsReference(t *testing.T) {
	samples := append([]sample{
		{`#pack.numbers<1, true, "", 12, 13>`, "unlucky"},
		{raw("1"), "unknown attribute code: 1"},
		{raw("7"), "unknown attribute code: 7"},
		{raw("0, 5"), "at the end of the bytecode"},
		{raw("6, 1"), "at the end of the bytecode"},
		{raw("3, 2"), "at the end of the bytecode"},
		{raw("5, 5"), "trailing"},
		{`!pack.row<100, i1>`, "unknown attribute code: 100"},
		{`!pack.row<404, i1>`, "unknown attribute\n"},
	}, wellFormed...)
	p := program(t, "Bytecode.td")
	harness.Compare(t, run(t, p.Build(t, harness.Reference), samples), run(t, p.Build(t, ours), samples))
}

func TestBeyondReference(t *testing.T) {
	hugeList := sample{raw("0, 1, 0, 0, 4611686018427387904"), "at the end of the bytecode"}
	run(t, program(t, "Beyond.td").Build(t, ours), append([]sample{hugeList}, wellFormed...))
}

func TestNoEncodings(t *testing.T) {
	_, err := ours.Generate(harness.ReadDir(t, "testdata"), harness.Output{TD: "Dialect.td", Flags: []string{"-gen-bytecode"}})
	if want := "error: -gen-bytecode needs a def of DialectAttributes"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// wellFormedModule has all of wellFormed that there was in odsgen 0.1.0.
func wellFormedModule() harness.Input {
	var attrs []string
	for _, s := range wellFormed[:10] {
		attrs = append(attrs, s.attr)
	}
	return harness.Input{IR: "module attributes {x.y = [" + strings.Join(attrs, ", ") + "]} {}"}
}

// TestStored reads the bytecode that the code of odsgen 0.1.0 wrote.
func TestStored(t *testing.T) {
	p := program(t, "Bytecode.td")
	results := p.Build(t, ours).Run(t, []harness.Input{wellFormedModule(), {IR: harness.Bytecode(p.Files["stored.hex"])}})
	if want, got := results[0], results[1]; !got.Verified() || got.Text("generic") != want.Text("generic") {
		t.Errorf("want %s\n got %s%s", want.Text("generic"), got.Text("parse"), got.Text("generic"))
	}
}
