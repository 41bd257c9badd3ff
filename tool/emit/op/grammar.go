package op

// This file prints the table of a format's grammar, and the printer's check: the tests for
// the ops that the format would lose, and then a call that replays the parser on the table.

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// brackets are the sorts of token that have one spelling.
const brackets = format.StartsSquare | format.StartsBrace | format.StartsParen | format.StartsAngle

func (e *emitter) grammar() string {
	plan := e.format
	rows := make([]string, len(plan.Grammar))
	for i, row := range plan.Grammar {
		s := row.Of
		kind := [...]string{format.TextStep: s.Kind, format.ChoiceStep: "Choice", format.JumpStep: "Jump", format.EndStep: "End"}[row.Kind]
		values := []string{e.prefix + "Row::" + kind, e.flags(s.FlagNames()), itoa(s.Index), itoa(row.Target)}
		if row.Kind == format.TextStep {
			takes := s.Takes.Starts | format.Words(s.Takes.Words...).Sorts()&brackets
			values = append(values, itoa(s.SameAs), row.First.Starts.Spell(e.prefix), takes.Spell(e.prefix),
				format.Words(row.First.Words...).Sorts().Spell(e.prefix), cxx.Quote(strings.Join(row.First.Words, " ")))
		}
		if s.Enum != nil && plan.InspectsValues {
			values = append(values, e.prefix+"keywordOf<"+e.enumTable(s.Enum)+">")
		}
		rows[i] = "/*" + itoa(i) + "*/ " + e.braces(values...)
	}
	table := e.rows("Rows", e.shared("grammar.h", "Row"), "kind, flags, index, target, same as, starts, takes, sorts of words, words", rows)
	return e.table("Grammar", e.prefix+"Grammar", table, itoa(plan.Stretch.Begin), itoa(plan.Stretch.Stop), plan.Stretch.Follow.Spell(e.prefix))
}

// customFormCheck names the function that says whether an op keeps its custom form.
func (e *emitter) customFormCheck() string {
	plan := e.format
	if !plan.IsChecked() {
		return null
	}
	var lines []string
	for _, loss := range plan.Losses {
		tests := make([]string, len(loss))
		for i, t := range loss {
			tests[i] = e.condition(t)
		}
		if line := "if (" + strings.Join(tests, " && ") + ")\n    return false;"; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if plan.Replays {
		lines = append(lines, e.replay()...)
	} else {
		lines = append(lines, "return true;")
	}
	return e.function(opplan.InNamespace, "KeepsCustomForm", "bool", e.prefix+"Printer &odsOut", lines...)
}

func (e *emitter) replay() []string {
	shown, inspect, stretch := "", null, null
	for _, row := range e.format.Grammar {
		if row.Kind == format.ChoiceStep {
			shown += "bool(" + e.condition(row.Of.Shown) + ")" + onOwnLine
		}
	}
	if e.format.InspectsValues {
		inspect = e.shared("check_values.h", "inspect")
	}
	if !e.format.Stretch.IsEmpty() {
		stretch = e.shared("check_stretch.h", "replayStretch")
	}
	return []string{"bool odsShown[] = {" + shown + "false};", "return " + e.call("check.h", "readsBack", "odsOut", e.grammar(), "odsShown", inspect, stretch) + ";"}
}
