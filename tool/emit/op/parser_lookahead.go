package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// grammar names the table of what the op's printer writes.
func (p *parserWriter) grammar() string {
	if p.grammarTable != "" {
		return p.grammarTable
	}
	rows := make([]string, len(p.Format.Grammar))
	for i, step := range p.Format.Grammar {
		kind := [...]string{"Word", "Value", "List", "Region", "Choice", "Jump", "Unknown", "End"}[step.Kind]
		words, takes := null, null
		if step.Takes != 0 {
			takes = itoa(int(step.Takes))
		}
		if step.Words != nil || step.Takes != 0 {
			words = wordList(step.Words)
		}
		cells := []string{p.prefix + "Step::" + kind, itoa(int(step.Starts) + step.Target), words, takes}
		if step.Tie != 0 {
			cells = append(cells[:2], `""`, itoa(int(step.Takes)), itoa(step.Tie), p.slot(step.Counts))
		}
		rows[i] = p.braces(cells...)
	}
	p.grammarTable = p.array("Grammar", p.shared("lookahead.h", "Step"), onOwnLine, rows)
	return p.grammarTable
}

func wordList(words []string) string { return cxx.Quote(" " + strings.Join(words, " ") + " ") }

// unlessAbsent keeps a step, or the test for a group, from taking the start of
// what comes after el.
func (p *parserWriter) unlessAbsent(el *opdef.Element, code string) string {
	if el.Choice == 0 {
		return code
	}
	first := el
	if el.Kind == opdef.GroupElement {
		first = el.Guard()
	}
	test, args := "isAbsent", []string{p.grammar(), itoa(el.Choice - 1)}
	if first.Kind == opdef.AllElement && first.All == opdef.OperandVar || first.Kind == opdef.VarElement && first.Var.Kind == opdef.OperandVar {
		test, args = "lacksOperands", append(args, p.slot(first))
	}
	return "(!" + p.on("lookahead.h", test, args...) + " && " + code + ")"
}

// guardLastStep applies unlessAbsent to the step that has just been added.
func (p *parserWriter) guardLastStep(el *opdef.Element) {
	if last := len(p.steps) - 1; el.Choice != 0 {
		p.steps[last] = p.unlessAbsent(el, p.steps[last])
	}
}

// listStep adds the step for a list, which stops early if a comma comes after it.
func (p *parserWriter) listStep(el *opdef.Element, part, function, slot string) {
	if el.List == 0 {
		p.step(part, function, slot)
	} else {
		p.step("lookahead.h", "parseList", p.grammar(), itoa(el.List-1), slot, p.shared(part, function))
	}
}
