package random

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
)

// mutantsPerKind bounds the time that a seed takes to run.
const mutantsPerKind = 500

// drawMutants changes the valid inputs, given how the reference prints them.
func drawMutants(d *Dialect, valid []harness.Result, random *rand.Rand) []harness.Input {
	const edits, pairs = 30, 20
	var structural, custom, values []string
	for i, c := range d.Ops {
		op := mutate.FindOps(valid[i].Text("generic"), Name)[0]
		structural = append(structural, op.Structure(c.Scope, random, pairs)...)
		phrases := []string{", %arg0", ", i32"}
		for _, attribute := range slices.Concat(op.Properties, op.Attributes) {
			phrases = append(phrases, attribute.Value, "{"+attribute.Name+" = "+attribute.Value+"}")
		}
		before, text, after := splitScope(valid[i].Text("custom"))
		for _, mutant := range mutate.Tokens(text, phrases, random, edits) {
			custom = append(custom, before+mutant+after)
		}
	}
	for _, value := range d.Values {
		const kept = "x.kept " // Tokens changes what follows an op's name
		for _, mutant := range mutate.Tokens(kept+value, nil, random, edits) {
			values = append(values, holder(strings.TrimPrefix(mutant, strings.TrimSpace(kept))))
		}
	}
	some := func(kind string, texts []string) []harness.Input {
		texts = slices.Compact(slices.Sorted(slices.Values(texts)))
		random.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
		return inputs(kind, texts[:min(len(texts), mutantsPerKind)])
	}
	return slices.Concat(some("structural", structural), some("custom", custom), some("value", values))
}

// splitScope finds the op in a printed case. It ends where the scope's next
// block starts, or the scope does.
func splitScope(printed string) (before, op, after string) {
	start := strings.Index(printed, "):\n") + len("):\n")
	end := start + strings.Index(printed[start:], "\n  }) : () -> ()")
	if next := strings.Index(printed[start:], "\n  ^bb1"); next >= 0 {
		end = start + next
	}
	return printed[:start], printed[start:end], printed[end:]
}
