//go:build long

package patterns

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const randomSeeds, patternsPerSeed = 3, 50

// A randomPattern writes a pattern and, in step with it, IR that it nearly matches.
type randomPattern struct {
	*rand.Rand
	ops   strings.Builder
	names []string // bound to one value each
	count int
}

func (p *randomPattern) next(prefix string) string {
	p.count++
	return fmt.Sprint(prefix, p.count)
}

func (p *randomPattern) pick(options ...string) string { return options[p.IntN(len(options))] }

// bind gives a new name. No two subtrees of a pattern read the same, since
// mlir-tblgen is wrong on those.
func (p *randomPattern) bind() string {
	p.names = append(p.names, p.next("$n"))
	return p.names[len(p.names)-1]
}

func (p *randomPattern) emit(op string, operands ...string) string {
	value := p.next("%i")
	types := strings.TrimSuffix(strings.Repeat("i32, ", len(operands)), ", ")
	fmt.Fprintf(&p.ops, "%s = %q(%s) : (%s) -> i32\n", value, op, strings.Join(operands, ", "), types)
	return value
}

// operand returns a part of the source pattern and the value that fits it.
func (p *randomPattern) operand(depth int, inVariadic bool) (dag, value string) {
	switch choice := p.IntN(8); {
	case depth > 0 && choice < 5:
		return p.source(depth - 1)
	case inVariadic:
		return p.bind(), "%i"
	case choice == 5:
		return "(IsPair " + p.bind() + ", I32:" + p.bind() + ")", p.emit("p.bin", "%i", "%i")
	}
	return p.pick("", "I32:") + p.bind(), "%i"
}

func (p *randomPattern) source(depth int) (dag, value string) {
	name := ""
	if p.IntN(3) == 0 {
		name = ":" + p.bind()
	}
	kind := p.IntN(5)
	a, x := p.operand(depth, kind == 4)
	if kind < 2 {
		op := []string{"Un", "Same"}[kind]
		return "(" + op + name + " " + a + ")", p.emit("p."+strings.ToLower(op), x)
	}
	b, y := p.operand(depth, false)
	switch kind {
	case 2:
		return "(Bin" + name + " " + a + ", " + b + ")", p.emit("p.bin", x, y)
	case 3:
		return "(Bin" + name + " (either " + a + ", " + b + "))", p.emit("p.bin", y, x)
	}
	return "(List" + name + " (variadic " + a + "), " + b + ")", p.emit("p.list", x, y)
}

func (p *randomPattern) result(depth int) string {
	if depth == 0 {
		return p.pick(p.names...)
	}
	arg := func() string { return p.result(p.IntN(depth)) }
	location := p.pick("", "", `, (location "name")`, ", (location "+p.result(0)+", "+p.result(0)+")")
	switch p.IntN(4) {
	case 0:
		return "(Same " + arg() + location + ")"
	case 1:
		return "(Bin " + arg() + ", " + arg() + ", (returnType " + p.result(0) + ")" + location + ")"
	case 2:
		return "(List (variadic (Same " + arg() + ")), " + arg() + location + ")"
	}
	return `(NativeCodeCall<"logged($_builder, $0)"> ` + arg() + ")"
}

func TestRandomPatterns(t *testing.T) {
	for seed := range uint64(randomSeeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		td := `include "Ops.td"
			def IsPair : NativeCodeCall<"matchPair($_self, &$0, &$1)">;
			def Plain : Pat<(Un $x), (Same $x)>;
		`
		var seeds []string
		for range patternsPerSeed {
			p := &randomPattern{Rand: random}
			source, _ := p.source(3)
			td += fmt.Sprintf("def : Pat<%s, (Bin %s, %s)>;\n", source, p.result(3), p.result(2))
			seeds = append(seeds, p.ops.String())
		}
		p, in := program(t, "Patterns"), inputs(strings.Join(seeds, "\n"), 1)
		p.Files["Patterns.td"] = td
		compare(t, p, in, harness.Ours(rewriters))
	}
}
