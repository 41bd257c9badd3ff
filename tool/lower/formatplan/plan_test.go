package formatplan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func planOf(t *testing.T, arguments, format string) *formatplan.Plan {
	t.Helper()
	text := fmt.Sprintf(`def X : Op<D, "x", [AttrSizedOperandSegments]> { let arguments = (ins %s); let assemblyFormat = %q; }`, arguments, format)
	if strings.Count(arguments, "Variadic<")+strings.Count(arguments, "Optional<") < 2 {
		text = strings.Replace(text, "AttrSizedOperandSegments", "", 1)
	}
	return formatplan.Of(opplan.Of(lowertest.Read(t, text, func(m *ods.Model) *opdef.Op { return opdef.All(m, nil, nil)[0] })))
}

// remedies names what the plan does so that text comes back.
func remedies(p *formatplan.Plan) string {
	var names []string
	for name, isUsed := range map[string]bool{
		"stretch": !p.Stretch.IsEmpty(),
		"replay":  p.Replays,
		"loss":    len(p.Losses) > 0,
	} {
		if isUsed {
			names = append(names, name)
		}
	}
	for _, row := range p.Grammar {
		if row.Of.Flags&formatplan.YieldsToNextOp != 0 {
			names = append(names, "yield")
		}
		if row.Of.Flags&formatplan.AvoidsAlias != 0 {
			names = append(names, "no-alias")
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func TestRemedies(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, arguments, format, want string }{
		{"plain", "I32:$a, I32:$b", "$a `,` $b attr-dict", ""},
		{"closed list", "Variadic<I32>:$a", "`(` $a `)` attr-dict", ""},
		{"closed group", "Optional<I32>:$a", "(`(` $a^ `)`)? attr-dict", ""},
		{"list at the end", "Variadic<I32>:$a", "$a attr-dict", "yield"},
		{"list before its comma", "Variadic<I32>:$a, I32:$b", "$a `,` $b attr-dict", "replay stretch yield"},
		{"groups that start alike", "Optional<I32>:$a, Optional<I32>:$b", "(`,` $a^)? (`,` $b^)? attr-dict", "replay stretch yield"},
		{"hidden by the anchor", "Optional<I32>:$a, Optional<I32>:$b", "(`(` $a^ `,` $b `)`)? attr-dict", "loss"},
		{"property not shown", "I64Prop:$p", "attr-dict", "loss"},
		{"property in prop-dict", "I64Prop:$p", "`(` prop-dict `)` attr-dict", ""},
		{"attribute after an operand", "I32:$a, AnyAttr:$m", "$a $m `end` attr-dict", "no-alias replay"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if got := remedies(planOf(t, c.arguments, c.format)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestSteps(t *testing.T) {
	t.Parallel()
	p := planOf(t, "I32:$a, Optional<I32>:$b", "`(` $a (`,` $b^)? `)` custom<Rest>(attr-dict)")
	var got []string
	for _, s := range p.Steps {
		got = append(got, fmt.Sprintf("%d%q", s.Kind, s.Before))
	}
	want := []string{
		fmt.Sprintf(`%d"("`, formatplan.Literal), fmt.Sprintf(`%d""`, formatplan.Value), fmt.Sprintf(`%d""`, formatplan.Group),
		fmt.Sprintf(`%d")"`, formatplan.Literal), fmt.Sprintf(`%d" "`, formatplan.Custom),
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %s, want %s", got, want)
	}
	if group := p.Steps[2]; group.Guard != group.Then[0] || group.Guard.Text != "," || len(group.Shown.AnyOf) != 1 {
		t.Errorf("want a group that the comma guards and one test shows, got %+v", group)
	}
	if !p.ParserNeedsClass || !p.PrinterNeedsClass {
		t.Error("a custom directive must be compiled in the op's class")
	}
	if p := planOf(t, "I32:$a", "$a attr-dict"); p.ParserNeedsClass || p.PrinterNeedsClass || p.IsChecked() {
		t.Errorf("a plain format needs neither its class nor a check: %+v", p)
	}
}
