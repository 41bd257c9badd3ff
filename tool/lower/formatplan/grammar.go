package formatplan

// This file has the rows of an op's grammar. They become a table of shared/grammar.h only
// for the few formats in which one token does not settle every choice.

import (
	"cmp"
	"iter"

	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Grammar is the text that an op's parser takes.
type Grammar = format.Grammar[Symbol]

// A Symbol is what a row of the grammar stands for.
type Symbol struct {
	// Kind is that of a Row in C++. Text of any but Opaque can be read before it is known whose it is.
	Kind string
	// Step is nil for the end, for the op's location and for most choices and jumps.
	Step *Step
	opdef.Spelling
	Flags Flags
	// Index is that of a slot, a field, a region, a successor or a choice.
	Index int
	// SameAs is one more than the first row whose attribute has the same parser, or that has as many values; or 0.
	SameAs int
	Enum   *Enum
	// Shown says when the printer takes a choice.
	Shown Test

	isAlwaysPrinted bool           // a choice that only the parser has
	counted         *opdef.Element // the values, if their number varies
	mayTake         Flags
	one             *Step // reads the location, or a single region of a list
}

// Flags are those of a Row in C++, which says what each means.
type Flags uint16

// The members of Flags.
const (
	TakesComma Flags = 1 << iota
	TakesColon
	TakesAngle
	TakesHash
	List
	Optional
	Exact
	Plain
	Fallback
	Once
	Implies
	YieldsToNextOp
	AvoidsAlias
)

var flagNames = [...]string{
	"TakesComma", "TakesColon", "TakesAngle", "TakesHash", "List", "Optional", "Exact", "Plain", "Fallback", "Once", "Implies", "YieldsToNextOp", "AvoidsAlias",
}

// FlagNames gives the symbol's flags for C++.
func (s *Symbol) FlagNames() (names Names) {
	for i, name := range flagNames {
		if flag := Flags(1) << i; s.Flags&flag != 0 || flag == Exact && s.IsExact || flag == Plain && s.IsPlain {
			names = append(names, "Row::"+name)
		}
	}
	return names
}

// Reader gives the step with which a stretch reads the row, and whether it may be asked
// to try that, and to insist on it. The shared C++ reads operands, types and successors itself.
func (s *Symbol) Reader() (step *Step, tries, insists bool) {
	if step = cmp.Or(s.one, s.Step); step == nil || s.Kind == "Operand" || s.Kind == "Type" || s.Kind == "Successor" {
		return nil, false, false
	}
	isOnlyTried := s.Flags&Optional != 0 && s.Flags&(Fallback|List) == 0
	return step, isOnlyTried || step.Kind == Literal || !step.Try.IsEmpty(), !isOnlyTried
}

func (p *planner) row(s *Step, symbol Symbol) {
	symbol.Step = s
	p.Grammar.Text(symbol.First, symbol)
}

// nextPrinted is Grammar.Next for the text that a printer writes.
func (p *planner) nextPrinted(at int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for next := range p.Grammar.Next(at) {
			if !yield(next) || next > 0 && p.Grammar[next-1].Of.isAlwaysPrinted {
				return
			}
		}
	}
}

func (p *planner) mayEndAt(at int) bool {
	for next := range p.nextPrinted(at) {
		if p.Grammar[next].Kind == format.EndStep {
			return true
		}
	}
	return false
}

// linkRows numbers the choices, and fills in SameAs.
func (p *planner) linkRows() {
	choices := 0
	for i := range p.Grammar {
		b := &p.Grammar[i].Of
		if p.Grammar[i].Kind == format.ChoiceStep {
			b.Index, choices = choices, choices+1
		}
		for j := 0; j <= i && b.SameAs == 0 && (b.Kind == "Attr" || b.counted != nil); j++ {
			if a := &p.Grammar[j].Of; b.Kind == "Attr" && haveOneParser(a, b) || j < i && p.haveSameCount(a.counted, b.counted) {
				a.SameAs, b.SameAs = j+1, j+1
			}
		}
	}
}

func haveOneParser(one, other *Symbol) bool {
	if one.Kind != "Attr" || other.Kind != "Attr" {
		return false
	}
	a, b := one.Step.Var, other.Step.Var
	return a.Attr.StorageType == b.Attr.StorageType && a.Attr.ValueTypeBuilder.Text == b.Attr.ValueTypeBuilder.Text &&
		a.Enum == b.Enum && a.IsKeywordList == b.IsKeywordList && a.Attr.IsSymbolName == b.Attr.IsSymbolName && one.IsPlain == other.IsPlain
}

func (p *planner) haveSameCount(a, b *opdef.Element) bool {
	switch {
	case a == nil || b == nil:
		return false
	case a.Var == nil || b.Var == nil:
		return a.Var == b.Var && a.All == b.All
	}
	trait := [...]string{opdef.OperandVar: "SameVariadicOperandSize", opdef.ResultVar: "SameVariadicResultSize"}[a.Var.Kind]
	return a.Var == b.Var || a.Var.Kind == b.Var.Kind && p.op.HasTrait(opdef.TraitNamespace+trait)
}
