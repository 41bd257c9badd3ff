package formats

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var storedDef = regexp.MustCompile(`(?m)^def (\w+) : ([AT])<.*`)

// storedProgram has the definitions of Defs.td in a directory of testdata.
func storedProgram(t *testing.T, dir string) harness.Program {
	p := program(t, nil)
	td, rows := p.Files[dir+"/Defs.td"], ""
	for _, match := range storedDef.FindAllStringSubmatch(td, -1) {
		d := &def{name: match[1], isType: match[2] == "T", parameters: make([]kind, strings.Count(match[0], ":$p"))}
		rows += fmt.Sprintf("{nullptr, %s},\n", d.dump())
	}
	p.Files = p.Files.With(harness.Files{"Defs.td": td, "Classes.inc": rows})
	// A newer MLIR has another syntax, and docs/versions.md gives this way to read the old one.
	for i := range p.Outputs {
		if ours.UsesOdsgen(p.Outputs[i]) {
			p.Outputs[i].Flags = append(p.Outputs[i].Flags, "-mlir-profile=-struct-array-brackets")
		}
	}
	return p
}

func use(text string) string { return `"x.op"() {a = ` + text + "} : () -> ()\n" }

// TestStored reads what the code of odsgen 0.1.0, and of commit c0d6ccc, wrote. A row of
// values.tsv has such a text, its parameters, and, if CHANGELOG.md has a step for it, the text after that.
// values.hex is the bytecode of all the texts that need no step.
func TestStored(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"stored", "stored-c0d6ccc"} {
		t.Run(dir, func(t *testing.T) { checkStored(t, dir) })
	}
}

func checkStored(t *testing.T, dir string) {
	t.Parallel()
	p := storedProgram(t, dir)
	p.Compiler, p.Flags = harness.GCC, append(p.Flags, "-Wall", "-Wextra", "-Werror", "-Wno-unused-function", "-Wno-unused-parameter")
	var inputs []harness.Input
	all := harness.Input{IR: harness.Bytecode(p.Files[dir+"/values.hex"])}
	for row := range strings.Lines(p.Files[dir+"/values.tsv"]) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		if len(cells) == 2 {
			all.Name += cells[1]
			inputs = append(inputs, harness.Input{Name: cells[1], IR: use(cells[0])})
		} else {
			// It must get an error, and not be read as another value.
			inputs = append(inputs, harness.Input{IR: use(cells[0])}, harness.Input{Name: cells[1], IR: use(cells[2])})
		}
	}
	for _, got := range p.Build(t, ours).RunGuarded(t, append(inputs, all)) {
		if got.Crash != "" || got.Text("parameters") != got.Name || got.LostInRoundTrip() != nil {
			t.Errorf("%.200s\nwant %s\n got %s\n%s%s", got.IR, got.Name, got.Text("parameters"), got.Text("parse"), got.Crash)
		}
	}
}
