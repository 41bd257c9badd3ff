package opplan

import (
	"cmp"
	"slices"
	"sort"

	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// MLIR's parser cannot go back or look ahead, so a generated parser takes an optional
// part whenever the next token could start it. Where that token could also start what
// follows, two things put it right. The parser reads a stretch of the text before it
// gives the values to their variables. And the printer first checks that the parser
// would read this op back, or else prints the generic form.

// Eats is a set of tokens that a value's parser takes for its own, if they come next.
type Eats uint8

// The members of Eats.
const (
	EatsComma Eats = 1 << iota
	EatsColon      // before an attribute's type
	EatsAngle      // before the parameters of a dialect's attribute or type
	EatsHash       // before a result number
)

// A Reading is the plan for the parts of a format that one token does not settle.
type Reading struct {
	// Grammar is the format's, and may have a location before its end.
	Grammar opdef.Grammar
	// The stretch is the elements From to To, which are the steps Begin to Stop. It may be empty.
	From, To, Begin, Stop int
	// Follow is what can come after the stretch.
	Follow format.Starts
	// Eats has the steps that could take a token of the next.
	Eats map[int]Eats
	// Fallbacks are the optional steps that the parser insists on where nothing else fits.
	Fallbacks []int
	// InFull are the optional attributes whose short form the parser could not find.
	InFull []*opdef.Element
	// IsChecked is set if the printer must check. Then it may need to know how each
	// attribute and type starts, and whether the next op starts with its name in quotes.
	IsChecked, InspectsValues, FearsQuote bool

	conflicts []int // the steps that a stretch would help
}

// HasStretch reports whether the parser reads some text before it assigns it.
func (r *Reading) HasStretch() bool { return r.From < r.To }

// IsOptional reports whether the parser does without an element outside the stretch.
func (r *Reading) IsOptional(e *opdef.Element) bool {
	return slices.ContainsFunc(r.Grammar, func(s format.Step[opdef.Symbol]) bool { return s.Kind == format.ChoiceStep && s.Of.Element == e })
}

// FirstReadLike finds the first step whose attribute has the same parser as that of this step.
func (r *Reading) FirstReadLike(at int) int {
	this := r.Grammar[at].Of
	a := this.Element.Var
	return slices.IndexFunc(r.Grammar, func(step format.Step[opdef.Symbol]) bool {
		if step.Kind != format.TextStep || step.Of.Kind != opdef.AttrSymbol {
			return false
		}
		b := step.Of.Element.Var
		return a.Attr.StorageType == b.Attr.StorageType && a.Attr.ValueTypeBuilder.Text == b.Attr.ValueTypeBuilder.Text &&
			a.Enum == b.Enum && a.Attr.IsSymbolName == b.Attr.IsSymbolName && this.IsPlain == step.Of.IsPlain
	})
}

func planReading(f *opdef.Format) (r Reading) {
	r.Grammar = f.Grammar
	r.addLocation()
	for i, step := range r.Grammar {
		switch {
		case step.Kind == format.ChoiceStep && !step.Of.IsAlwaysPrinted:
			r.checkChoice(i)
		case step.Kind == format.TextStep:
			r.checkTail(i)
			if s := step.Of; s.IsOptional && s.IsPlain && step.First.Starts&^s.Takes.Starts != 0 {
				r.check(true) // MLIR's optional parser does not know every attribute
			}
		}
	}
	r.placeStretch(f)
	for i, step := range r.Grammar {
		s := step.Of
		if s.IsOptional && s.OnlyReadsItself() && (i < r.Begin || i >= r.Stop || !slices.Contains(r.Fallbacks, i)) {
			r.InFull = append(r.InFull, s.Element)
		}
	}
	for i, step := range r.Grammar {
		if step.Kind == format.TextStep && slices.Contains(r.InFull, step.Of.Element) {
			r.Grammar = slices.Clone(r.Grammar)
			r.Grammar[i].Of.IsPlain, r.Grammar[i].First = true, format.First{Starts: format.StartsHash}
			r.Fallbacks = slices.DeleteFunc(r.Fallbacks, func(at int) bool { return at == i })
		}
	}
	r.checkHashes()
	for _, step := range r.Grammar[r.Begin:r.Stop] {
		// Here a reading that the printer did not mean may ask for any text.
		r.InspectsValues = r.IsChecked
		r.FearsQuote = r.FearsQuote || r.IsChecked && step.Of.Takes.Starts&r.Follow&format.StartsString != 0
	}
	return r
}

// addLocation lets the parser read the op's location, where an optional attribute would take it.
func (r *Reading) addLocation() {
	end := len(r.Grammar) - 1
	for i, step := range r.Grammar {
		if step.Kind != format.ChoiceStep {
			continue
		}
		if head := r.Grammar[i+1]; head.Of.Takes.Starts&^head.First.Starts&format.StartsLoc != 0 && head.Of.Kind == opdef.AttrSymbol && r.reaches(step.Target, end) {
			last, first := r.Grammar[end], format.First{Starts: format.StartsLoc}
			r.Grammar = slices.Clone(r.Grammar[:end])
			r.Grammar.Choose(opdef.Symbol{}, func() {
				r.Grammar.Text(first, opdef.Symbol{Kind: opdef.OpaqueSymbol, IsOptional: true, Spelling: opdef.Spelling{Takes: first, IsExact: true}})
			}, nil)
			last.First.Starts &^= format.StartsLoc
			r.Grammar.Add(last)
			return
		}
	}
}

func (r *Reading) reaches(from, to int) bool {
	for next := range opdef.NextPrinted(r.Grammar, from) {
		if next == to {
			return true
		}
	}
	return false
}

func (r *Reading) checkChoice(choice int) {
	head := r.Grammar[choice+1]
	isClear := true // every other reading starts with a token that the parser can ask for
	for at := range opdef.NextPrinted(r.Grammar, r.Grammar[choice].Target) {
		next := r.Grammar[at]
		isClear = isClear && next.Of.IsExact && !next.Of.Takes.IsZero() && next.Of.Element != nil && !next.Of.Takes.Overlaps(head.First)
		if !head.Of.Takes.Overlaps(next.First) {
			continue
		}
		if r.waitingHelps(choice+1, at) {
			r.conflicts = append(r.conflicts, choice)
		}
		r.FearsQuote = r.FearsQuote || next.Kind == format.EndStep && head.Of.Takes.Starts&next.First.Starts&format.StartsString != 0
		r.check(next.Of.IsPlain)
	}
	switch {
	case !isClear || head.Of.Element == nil:
	case head.Of.OnlyReadsItself() && !head.First.IsZero() && head.First.Sorts()&^format.StartsHash&format.AnyAttr == 0,
		head.Of.Element.IsTypeList() && head.Of.Values.VarKind() == opdef.ResultVar:
		// For the types, this keeps the error that bad text gets from mlir-tblgen's parser.
		r.conflicts, r.Fallbacks = append(r.conflicts, choice), append(r.Fallbacks, choice+1)
	}
}

// waitingHelps reports whether a stretch can give the other step its text, which the first would take.
func (r *Reading) waitingHelps(first, other int) bool {
	a, b := r.Grammar[first], r.Grammar[other]
	switch {
	case b.Kind == format.EndStep:
		return false
	case !a.Of.IsExact && b.Of.IsExact && !b.Of.Takes.Overlaps(a.First):
		return true
	case a.Of.Kind == opdef.AttrSymbol && b.Of.Kind == opdef.AttrSymbol:
		return a.Of.IsPlain && b.Of.IsPlain || r.FirstReadLike(first) == r.FirstReadLike(other)
	}
	return a.Of.Kind == b.Of.Kind && a.Of.Kind != opdef.OpaqueSymbol
}

func (r *Reading) check(inspectsValues bool) {
	r.IsChecked, r.InspectsValues = true, r.InspectsValues || inspectsValues
}

func (r *Reading) mayEat(step int, eats Eats, first format.First) bool {
	isNext := false
	for next := range opdef.NextPrinted(r.Grammar, step+1) {
		isNext = isNext || r.Grammar[next].First.Overlaps(first)
	}
	if !isNext {
		return false
	}
	if r.Eats == nil {
		r.Eats = map[int]Eats{}
	}
	r.Eats[step] |= eats
	r.check(eats != EatsComma)
	return true
}

func (r *Reading) checkTail(step int) {
	s := r.Grammar[step].Of
	isNested := s.Kind == opdef.OpaqueSymbol && s.Element != nil && s.IsExact && s.Takes.Starts == format.StartsParen
	if (s.IsList || isNested) && r.mayEat(step, EatsComma, format.Words(",")) && s.IsList {
		r.conflicts = append(r.conflicts, step)
	}
}

// checkHashes finds the text with a # or ! that would run into its neighbour.
func (r *Reading) checkHashes() {
	for i, step := range r.Grammar {
		if step.Kind != format.TextStep {
			continue
		}
		if step.Of.Kind == opdef.OperandSymbol {
			r.mayEat(i, EatsHash, format.First{Starts: format.StartsHash})
		}
		if step.Of.IsPlain && step.Of.Kind == opdef.AttrSymbol && (step.First.Starts&format.StartsHash != 0 || step.Of.Element.Var.Attr.ValueTypeBuilder.IsEmpty() && step.First.Starts&format.StartsString != 0) {
			r.mayEat(i, EatsColon, format.Words(":"))
		}
		if !step.Of.IsPlain || step.First.Starts&(format.StartsHash|format.StartsType) == 0 {
			continue
		}
		for next := range opdef.NextPrinted(r.Grammar, i+1) {
			if e := r.Grammar[next].Of.Element; e != nil && e.Kind == opdef.LiteralElement && e.Text == "<" && !e.IsSpaced {
				r.mayEat(i, EatsAngle, format.Words("<"))
			}
		}
	}
}

// placeStretch runs from the first conflict to the end, or to a directive that needs the values so far.
func (r *Reading) placeStretch(f *opdef.Format) {
	for _, conflict := range r.conflicts {
		from := sort.SearchInts(f.Offsets, conflict+1) - 1
		if from == len(f.Elements) || needsEarlierValues(f.Elements[from]) {
			continue
		}
		r.From, r.Begin = from, f.Offsets[from]
		r.To, r.Stop = len(f.Elements), len(r.Grammar)-1
		if i := slices.IndexFunc(f.Elements[from:], needsEarlierValues); i >= 0 {
			r.To, r.Stop = from+i, f.Offsets[from+i]
		}
		for next := range r.Grammar.Next(r.Stop) {
			r.Follow |= cmp.Or(r.Grammar[next].First.Sorts(), format.AnyText)
		}
		return
	}
}

func needsEarlierValues(e *opdef.Element) (needs bool) {
	e.Walk(func(part *opdef.Element) bool {
		needs = needs || part.Kind == opdef.RefElement || part != e && part.Kind == opdef.PropDictElement
		return true
	})
	return needs
}
