package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// The flags of a Step in shared/grammar.h that follow those of opplan.Eats.
const (
	listStep = 1 << (iota + 4)
	optionalStep
	exactStep
	plainStep
	fallbackStep
	onceStep
	impliesStep
)

// brackets are the sorts of token that have one spelling.
const brackets = format.StartsSquare | format.StartsBrace | format.StartsParen | format.StartsAngle

// grammar names the table of the text that the op's parser takes.
func (e *emitter) grammar() string {
	r := &e.Reading
	rows, choices := make([]string, len(r.Grammar)), 0
	for i, step := range r.Grammar {
		kind := [...]string{format.ChoiceStep: "Choice", format.JumpStep: "Jump", format.EndStep: "End"}[step.Kind]
		switch row := []string{e.prefix + "Step::" + kind, "0", itoa(step.Target)}; {
		case step.Kind == format.TextStep:
			rows[i] = e.textStep(i)
		case step.Kind == format.ChoiceStep:
			rows[i] = e.braces(append(row, itoa(choices))...)
			choices++
		case step.Of.Element != nil:
			rows[i] = e.braces(row[0], itoa(impliesStep), row[2])
		default:
			rows[i] = e.braces(row...)
		}
		rows[i] = "/*" + itoa(i) + "*/ " + rows[i]
	}
	steps := e.rows("Steps", e.shared("grammar.h", "Step"), "kind, flags, index, like, starts, takes, sorts, words", rows)
	return e.table("Grammar", e.prefix+"Grammar", steps, itoa(r.Begin), itoa(r.Stop), itoa(int(r.Follow)))
}

func (e *emitter) textStep(at int) string {
	r := &e.Reading
	step := r.Grammar[at]
	s, el := step.Of, step.Of.Element
	flags := int(r.Eats[at])
	for _, flag := range [...]struct {
		isSet bool
		value int
	}{
		{s.IsList, listStep}, {s.IsOptional, optionalStep}, {s.IsExact, exactStep}, {s.IsPlain, plainStep},
		{slices.Contains(r.Fallbacks, at), fallbackStep}, {el != nil && el.Kind == opdef.ClauseElement, onceStep},
	} {
		if flag.isSet {
			flags |= flag.value
		}
	}
	index, like, keywordOf := "0", s.Tie, null
	switch {
	case s.Kind == opdef.TypeSymbol:
		index = e.slot(el.Args[0])
	case s.Kind == opdef.OperandSymbol:
		index = e.slot(el)
	case el != nil && el.Var != nil:
		index = itoa(e.Storage.Index(el.Var))
	}
	if s.Kind == opdef.AttrSymbol {
		like = r.FirstReadLike(at)
		if el.Var.IsKeywordEnum() && r.InspectsValues {
			keywordOf = e.prefix + "keywordOf<" + e.enumSyntax(el.Var) + ">"
		}
	}
	sorts := format.Words(step.First.Words...).Sorts()
	takes := s.Takes.Starts | format.Words(s.Takes.Words...).Sorts()&brackets
	kind := [...]string{"Word", "Operand", "Type", "Successor", "Attr", "Opaque"}[s.Kind]
	return e.braces(e.prefix+"Step::"+kind, itoa(flags), index, itoa(like), itoa(int(step.First.Starts)), itoa(int(takes)), itoa(int(sorts)),
		cxx.Quote(strings.Join(step.First.Words, " ")), keywordOf)
}
