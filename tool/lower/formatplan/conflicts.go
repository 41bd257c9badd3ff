package formatplan

// MLIR's parser cannot go back or look ahead, so a generated parser takes an optional part
// whenever the next token could start it. There is a conflict where that token could also
// start what follows. This file finds them, and picks a remedy for each:
//
//   - The parser reads a stretch of the text first, and then shares its values out.
//   - The parser leaves alone a line that starts where the next op's would.
//   - The printer writes an attribute in full, or without its alias.
//   - The printer replays the parser's choices, and prints the generic form if they go wrong.

import (
	"cmp"
	"slices"
	"sort"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Stretch is the Steps From to To, which are the rows Begin to Stop.
type Stretch struct {
	From, To, Begin, Stop int
	// Follow is what can come after it.
	Follow format.Starts
}

// IsEmpty reports whether the parser gives each value to its variable at once.
func (s Stretch) IsEmpty() bool { return s.From == s.To }

func (p *planner) resolveConflicts() {
	p.addLocation()
	for i := range p.Grammar {
		if p.needsStretch(i) && p.Stretch.IsEmpty() {
			p.placeStretch(i)
		}
	}
	for i := range p.Grammar {
		// Only in a stretch can a parser find out that an optional short form is there.
		row, inStretch := &p.Grammar[i], p.Stretch.Begin <= i && i < p.Stretch.Stop
		if s := &row.Of; s.Flags&Optional != 0 && s.Kind == "Attr" && s.Step.element.HasShortForm() && (!inStretch || s.Flags&Fallback == 0) {
			p.attribute(s.Step, s, true)
			s.IsPlain, s.Flags, row.First = true, s.Flags&^Fallback, format.First{Starts: format.StartsHash}
		}
	}
	for i, row := range p.Grammar {
		if row.Kind == format.TextStep {
			p.checkEnding(i)
		}
	}
	p.yieldToNextOp()
	if p.Replays || !p.Stretch.IsEmpty() {
		p.linkRows()
	}
	// In a stretch, a reading that the printer did not mean may ask for any text.
	p.InspectsValues = p.InspectsValues || p.Replays && !p.Stretch.IsEmpty()
}

// addLocation lets the parser read the op's location, where an optional attribute would take it.
func (p *planner) addLocation() {
	for i, row := range p.Grammar {
		if row.Of.Flags&Optional == 0 || row.Of.Kind != "Attr" || row.Of.Takes.Starts&^row.First.Starts&format.StartsLoc == 0 || !p.mayEndAt(p.Grammar[i-1].Target) {
			continue
		}
		end := p.Grammar[len(p.Grammar)-1]
		p.Grammar = p.Grammar[:len(p.Grammar)-1]
		location := Symbol{Kind: "Opaque", Spelling: startsWith(format.StartsLoc), one: &Step{Read: header("parser_stretch.h").call("parseLocation")}}
		p.choose(Symbol{}, func() { p.row(nil, location) }, nil)
		end.First.Starts &^= format.StartsLoc
		p.Grammar.Add(end)
		return
	}
}

func (p *planner) needsReplay(inspectsValues bool) {
	p.Replays, p.InspectsValues = true, p.InspectsValues || inspectsValues
}

// needsStretch looks for a conflict at a row, and reports whether a stretch would resolve it.
func (p *planner) needsStretch(at int) bool {
	switch row := p.Grammar[at]; {
	case row.Kind == format.ChoiceStep:
		return !row.Of.isAlwaysPrinted && p.checkChoice(at)
	case row.Of.Flags&Optional != 0 && row.Of.IsPlain && row.First.Starts&^row.Of.Takes.Starts != 0:
		p.needsReplay(true) // MLIR's optional parser does not know every attribute
	}
	s := p.Grammar[at].Of
	return (s.Flags&List != 0 || s.mayTake != 0) && p.mayTake(at, TakesComma, format.Words(",")) && s.Flags&List != 0
}

func (p *planner) checkChoice(choice int) (needsStretch bool) {
	part := &p.Grammar[choice+1]
	othersDecline := true // each other reading starts with a token that the parser can ask for
	for at := range p.nextPrinted(p.Grammar[choice].Target) {
		next := &p.Grammar[at]
		othersDecline = othersDecline && next.Of.IsExact && !next.Of.Takes.IsZero() && next.Of.Step != nil && !next.Of.Takes.Overlaps(part.First)
		if next.Kind != format.EndStep && part.Of.Takes.Overlaps(next.First) {
			needsStretch = needsStretch || canBeToldLater(part, next)
			p.needsReplay(next.Of.IsPlain || next.First.Starts == format.StartsNumber)
		}
	}
	if !othersDecline || part.Of.Step == nil {
		return needsStretch
	}
	// For result types, this keeps the error that bad text gets from mlir-tblgen's parser.
	if e := part.Of.Step.element; isTypeList(e) && e.Args[0].VarKind() == opdef.ResultVar ||
		e.HasShortForm() && !part.First.IsZero() && part.First.Sorts()&^format.StartsHash&format.AnyAttr == 0 {
		part.Of.Flags |= Fallback
		return true
	}
	return needsStretch
}

// canBeToldLater reports whether a stretch can give b its text, which a would take.
func canBeToldLater(a, b *format.Step[Symbol]) bool {
	switch {
	case !a.Of.IsExact && b.Of.IsExact && !b.Of.Takes.Overlaps(a.First):
		return true
	case a.Of.Kind == "Attr" && b.Of.Kind == "Attr":
		return a.Of.IsPlain && b.Of.IsPlain || haveOneParser(&a.Of, &b.Of)
	}
	return a.Of.Kind == b.Of.Kind && a.Of.Kind != "Opaque"
}

// placeStretch runs from a conflict to the end, or to a directive that needs the values so far.
func (p *planner) placeStretch(conflict int) {
	elements, from := p.format.Elements, sort.SearchInts(p.offsets, conflict+1)-1
	if from == len(elements) || needsEarlierValues(elements[from]) {
		return
	}
	p.Stretch = Stretch{From: from, To: len(elements), Begin: p.offsets[from], Stop: len(p.Grammar) - 1}
	if i := slices.IndexFunc(elements[from:], needsEarlierValues); i >= 0 {
		p.Stretch.To, p.Stretch.Stop = from+i, p.offsets[from+i]
	}
	for next := range p.Grammar.Next(p.Stretch.Stop) {
		p.Stretch.Follow |= cmp.Or(p.Grammar[next].First.Sorts(), format.AnyText)
	}
}

func needsEarlierValues(e *opdef.Element) (needs bool) {
	e.Walk(func(part *opdef.Element) bool {
		needs = needs || part.Kind == opdef.RefElement || part != e && part.Kind == opdef.PropDictElement
		return true
	})
	return needs
}

// mayTake reports whether a token that the row's parser takes for its own can come next.
func (p *planner) mayTake(at int, flag Flags, token format.First) bool {
	for next := range p.nextPrinted(at + 1) {
		if p.Grammar[next].First.Overlaps(token) {
			p.Grammar[at].Of.Flags |= flag
			p.needsReplay(flag != TakesComma)
			return true
		}
	}
	return false
}

// checkEnding finds the text that would run into its neighbour's.
func (p *planner) checkEnding(at int) {
	s, first := p.Grammar[at].Of, p.Grammar[at].First.Starts
	if s.Kind == "Operand" && p.mayTake(at, TakesHash, format.First{Starts: format.StartsHash}) && s.Step.element.Arity() == ods.Single {
		p.avoidAlias(at)
	}
	if s.IsPlain && s.Kind == "Attr" && (first&format.StartsHash != 0 || s.Step.Var.Attr.ValueTypeBuilder.IsEmpty() && first&format.StartsString != 0) {
		p.mayTake(at, TakesColon, format.Words(":"))
	}
	if !s.IsPlain || first&(format.StartsHash|format.StartsType) == 0 {
		return
	}
	for next := range p.nextPrinted(at + 1) {
		switch step := p.Grammar[next].Of.Step; {
		case step == nil:
		case step.Before == "<" && !step.element.IsSpaced:
			p.mayTake(at, TakesAngle, format.Words("<"))
		case step.Before == " " && !step.isGuard:
			return // the space is printed even if the value is absent
		}
	}
}

// avoidAlias is for the attribute that comes right after an operand, where # would start a result number.
func (p *planner) avoidAlias(operand int) {
	at := operand + 1
	for p.Grammar[at].Kind == format.ChoiceStep {
		at++
	}
	if s := &p.Grammar[at].Of; s.Kind == "Attr" && p.Grammar[at].First.Starts&format.StartsHash != 0 {
		s.Flags |= AvoidsAlias
		s.Step.Write = header("format_aliases.h").call("printAfterOperand<"+s.Step.Var.Attr.StorageType+">",
			s.Index, p.Grammar[operand].Of.Index, !s.IsPlain, Function(s.Step.Write.Function))
	}
}

// yieldToNextOp marks the rows that would take the start of the next op or block.
func (p *planner) yieldToNextOp() {
	next, mayTakeName := p.Grammar[len(p.Grammar)-1].First.Starts&^format.StartsLoc, false
	for i := range p.Grammar {
		s := &p.Grammar[i].Of
		// With no space before it, a value may be printed where a line starts.
		if s.Takes.Starts&next == 0 || s.Step.Before == "" {
			continue
		}
		// A stretch knows only as it reads whether it could end.
		if i >= p.Stretch.Begin && i < p.Stretch.Stop && p.mayEndAt(p.Stretch.Stop) || s.Flags&Optional != 0 && p.mayEndAt(p.Grammar[i-1].Target) {
			s.Flags, s.Step.YieldsToNextOp = s.Flags|YieldsToNextOp, true
			mayTakeName = mayTakeName || s.Takes.Starts&next&format.StartsString != 0
		}
	}
	if mayTakeName {
		p.then(nextOp.call("refuseGenericOp"))
	}
}
