package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A cursor is a text step, or the comma after a value of a list.
type cursor struct {
	step    int
	atComma bool
}

// warnOfTwins looks for two ops with the same custom form. The printer gives one of
// them the generic form, which the author hardly meant. A verifier may rule that op out.
func (r *formatReader) warnOfTwins() {
	if r.op.HasVerifier || r.op.HasRegionVerifier || slices.ContainsFunc(r.op.Traits, func(t *trait.Trait) bool { return t.Kind == trait.Predicate }) {
		return
	}
	// A list's length is in doubt only if it is wherever it shows, so the first search finds those places.
	search := twinSearch{Grammar: r.Grammar, inDoubt: make([]bool, len(r.Grammar))}
	if _, _, found := search.find(); !found {
		return
	}
	search.settled, search.seen = map[int]bool{}, nil
	for i, step := range r.Grammar {
		if tie := step.Of.Tie; tie != 0 && (!search.inDoubt[i] || step.Of.Values.Var != r.Grammar[tie-1].Of.Values.Var) {
			search.settled[tie] = true
		}
	}
	if one, other, found := search.find(); found {
		pos := func(step int) diag.Pos {
			return ods.TextPos(r.op.record, "assemblyFormat", r.Grammar[step].Of.Element.offset)
		}
		r.model.Report.Warningf(pos(one), "ambiguous format: some ops have the same text with this part as with a later one, and print in the generic form").
			Notef(pos(other), "add a literal that tells this part from it")
	}
}

// A twinSearch follows two readings of one text, until they part or meet.
type twinSearch struct {
	Grammar
	seen    map[[2]cursor]bool
	inDoubt []bool       // by step
	settled map[int]bool // by tie
}

// find gives the steps at which the first two such readings part.
func (t *twinSearch) find() (one, other int, found bool) {
	for i, step := range slices.Backward(t.Grammar) {
		taken, instead := cursor{step: i + 1}, step.Target
		switch {
		case step.Kind == format.ChoiceStep && !step.Of.IsAlwaysPrinted:
		case step.Of.IsList:
			taken, instead = cursor{i, true}, i+1
		default:
			continue
		}
		for next := range NextPrinted(t.Grammar, instead) {
			if t.converge(taken, cursor{step: next}) {
				one, other, found = taken.step, next, true
			}
		}
	}
	return one, other, found
}

func (t *twinSearch) after(c cursor) []cursor {
	if c.atComma {
		return []cursor{{step: c.step}}
	}
	var next []cursor
	for step := range NextPrinted(t.Grammar, c.step+1) {
		next = append(next, cursor{step: step})
	}
	if t.Grammar[c.step].Of.IsList {
		next = append(next, cursor{c.step, true})
	}
	return next
}

// first is zero for a list whose length shows elsewhere too, and for the end.
func (t *twinSearch) first(c cursor) format.First {
	switch step := t.Grammar[c.step]; {
	case t.settled[step.Of.Tie] || step.Kind == format.EndStep:
		return format.First{}
	case c.atComma:
		return format.Words(",")
	default:
		return step.First
	}
}

func (t *twinSearch) isWord(c cursor) bool {
	return c.atComma || t.Grammar[c.step].Of.Kind == WordSymbol
}

func (t *twinSearch) isRegion(c cursor) bool {
	return !c.atComma && t.Grammar[c.step].Of.Element.VarKind() == RegionVar
}

func (t *twinSearch) converge(a, b cursor) bool {
	if !t.first(a).Overlaps(t.first(b)) || t.isWord(a) != t.isWord(b) || t.isRegion(a) != t.isRegion(b) {
		return false
	}
	pair := [2]cursor{a, b}
	if meets, ok := t.seen[pair]; ok {
		return meets
	}
	if t.seen == nil {
		t.seen = map[[2]cursor]bool{}
	}
	t.seen[pair] = false
	for _, x := range t.after(a) {
		for _, y := range t.after(b) {
			if x == y || t.converge(x, y) {
				t.seen[pair], t.inDoubt[a.step], t.inDoubt[b.step] = true, true, true
			}
		}
	}
	return t.seen[pair]
}
