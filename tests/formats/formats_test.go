// Package formats checks random formats of attributes and types, on random values.
package formats

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var seed = flag.Uint64("seed", 1, "seeds the formats")

const (
	formats         = 70
	valuesPerFormat = 48
)

// Both generators refuse this, if the struct has optional parameters.
var commaAfterStruct = regexp.MustCompile("struct\\((\\$p\\d|qualified\\(\\$p\\d\\)|, )*\\) +`,`")

// mlir-tblgen's parser swaps the branches of a group that starts with a custom directive, gives
// its absent parameter zero,
// and misses one that starts with a zero which is not the default.
var (
	swapsBranches = regexp.MustCompile(`Plus>\(\$p\d\)\^ ([^)]|\):)`)
	missesGroup   = regexp.MustCompile(`\(\$p\d\^`)
)

var ours = harness.Ours("-gen-enum-decls", "-gen-enum-defs", "-gen-attrdef-decls", "-gen-attrdef-defs", "-gen-typedef-decls", "-gen-typedef-defs")

func TestRandomFormats(t *testing.T) {
	t.Parallel()
	checkSeed(t, *seed)
}

func program(t *testing.T, defs []*def) harness.Program {
	td, rows := "include \"Base.td\"\n", ""
	for _, d := range defs {
		td, rows = td+d.td(), rows+"{"+d.draw()+",\n "+d.dump()+"},\n"
	}
	if harness.MLIR(t).Major == mlir.Oldest {
		td = strings.ReplaceAll(td, "`-`", "`+`") // it has no such literal
	}
	p := harness.Program{
		Files: harness.ReadDir(t, "testdata").With(harness.Files{"Defs.td": td, "Classes.inc": rows}),
		Flags: []string{"-DVALUES=" + strconv.Itoa(valuesPerFormat)},
	}
	for _, family := range []string{"dialect", "enum", "attrdef", "typedef"} {
		p.Outputs = append(p.Outputs, harness.Output{Name: family + ".h.inc", TD: "Defs.td", Flags: []string{"-gen-" + family + "-decls"}},
			harness.Output{Name: family + ".cpp.inc", TD: "Defs.td", Flags: []string{"-gen-" + family + "-defs"}})
	}
	return p
}

// printed gives a line for each value: "kept" or "lost", and its text.
func printed(t *testing.T, binary harness.Binary) []string {
	result := binary.RunScenarios(t)[0]
	lines := strings.Split(strings.TrimSpace(result.Text("run")), "\n")
	if result.Crash != "" || len(lines) != formats*valuesPerFormat {
		t.Fatalf("%s printed %d values\n%s", binary, len(lines), result.Crash)
	}
	return lines
}

func checkSeed(t *testing.T, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	defs := make([]*def, formats)
	for i := range defs {
		defs[i] = drawDef(random, i)
	}
	p := program(t, defs)
	reference := p.Build(t, harness.Reference)
	p.Flags = append(p.Flags, "-Wall", "-Wextra", "-Werror", "-Wno-unused-function", "-Wno-unused-parameter")
	generated := p.Build(t, ours)

	reported := map[*def]bool{}
	report := func(d *def, format string, args ...any) {
		if !reported[d] {
			t.Errorf("%s"+format, append([]any{d.td()}, args...)...)
		}
		reported[d] = true
	}
	theirs, repaired := printed(t, reference), 0
	var inputs []harness.Input
	var owners []*def
	for i, line := range printed(t, generated) {
		d := defs[i/valuesPerFormat]
		switch {
		case strings.HasPrefix(line, "lost"):
			report(d, "%s", line)
		case strings.HasPrefix(theirs[i], "lost"):
			repaired++
		case line != theirs[i] && !swapsBranches.MatchString(d.format):
			report(d, "want %s\n got %s", theirs[i], line)
		}
		if i%valuesPerFormat < 4 {
			for _, text := range append(mutate.Tokens("x.op "+line[len("kept "):], []string{",", "5", "k", ": i32"}, random, 6), "x.op "+theirs[i][len("kept "):]) {
				inputs, owners = append(inputs, harness.Input{IR: use(strings.ReplaceAll(strings.TrimPrefix(text, "x.op"), "\x00", ""))}), append(owners, d)
			}
		}
	}
	if t.Logf("mlir-tblgen's code loses %d of %d values", repaired, len(theirs)); repaired < len(theirs)/10 || repaired > len(theirs)*9/10 {
		t.Error("the formats are too easy or too hard to compare")
	}

	want := reference.Run(t, inputs)
	for i, got := range generated.RunGuarded(t, inputs) {
		isWrong := strings.Contains(owners[i].format, "Plus") || missesGroup.MatchString(owners[i].format) && want[i].LostInRoundTrip() != nil
		// It stops at a mark, and MLIR drops the rest of the text unread.
		isWrong = isWrong || strings.Contains(got.IR, "__")
		switch {
		case got.Crash != "" || got.Verified() && got.LostInRoundTrip() != nil:
			report(owners[i], "%s\n%s%s%s", got.IR, got.Crash, got.Text("custom"), got.Text("reread-custom"))
		case want[i].Parsed() && want[i].Crash == "" && !isWrong && want[i].Text("parameters") != got.Text("parameters"):
			report(owners[i], "%s\nwant %s\n got %s%s", got.IR, want[i].Text("parameters"), got.Text("parse"), got.Text("parameters"))
		}
	}
}
