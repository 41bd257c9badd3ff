package opdef

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A parser takes an optional part whenever the next token could start it. That is
// wrong if the part is absent and what follows starts the same way. For such
// places, a format carries the grammar of what its printer writes, and the parser
// first tries that on the text ahead.

// Starts is a set of the ways in which a value's text can start.
type Starts uint16

// The members of Starts. shared/lookahead.h in the op emitter has the same.
const (
	startsOperand Starts = 1 << iota
	startsBlock
	startsSymbol
	startsNumber
	startsString
	startsHash   // a dialect's attribute, or an alias
	startsType   // a dialect's or a builtin type
	startsAttr   // a builtin attribute's keyword
	startsSquare // [
	startsBrace  // {
	startsParen  // (, of a function type
	startsGroup  // (, of a nested group
	startsAngle  // <
	startsRegion // with startsBrace
	startsOther

	anyType = startsType | startsParen
	anyAttr = anyType | startsSymbol | startsNumber | startsString | startsHash | startsAttr | startsSquare | startsBrace
	anyText = startsOther<<1 - 1
)

// StepKind tells the forms of Step apart.
type StepKind uint8

// The forms of Step.
const (
	WordStep    StepKind = iota // one of Words
	ValueStep                   // a value that has one of Starts
	ListStep                    // such values, with commas between them
	RegionStep                  // a region; nothing is known after its start
	ChoiceStep                  // the next step, or else Target
	JumpStep                    // Target
	UnknownStep                 // text that only the user's code can read
	EndStep                     // the end of the op
)

// A Step is one instruction of a format's grammar.
type Step struct {
	Kind   StepKind
	Starts Starts
	Words  []string
	Target int
	// Counts is set where the number of values varies: it is the variable, or
	// `operands` or `results`. Steps with the same Tie, unless that is 0, have the
	// same number.
	Counts *Element
	Tie    int
	// Takes and Words are, for a choice, all that the parser takes the part on. Both
	// are empty if that is any text.
	Takes Starts
}

// A greed is a place where the parser takes any text that starts like `takes`.
type greed struct {
	element *Element
	step    int
	takes   Step
}

type grammarBuilder struct {
	op     *Op
	steps  []Step
	greeds []greed
}

// planLookahead marks the elements that need the grammar, and keeps it if any do.
func (f *Format) planLookahead(op *Op) {
	g := grammarBuilder{op: op, steps: make([]Step, 0, 24), greeds: make([]greed, 0, 4)}
	g.sequence(f.Elements, nil, false)
	g.add(Step{Kind: EndStep})
	for _, greed := range g.greeds {
		switch step := g.steps[greed.step]; {
		case step.Kind == ChoiceStep && g.canStart(step.Target, greed.takes, nil):
			greed.element.Choice, f.Grammar = greed.step+1, g.steps
			if greed.takes.Starts != anyText {
				g.steps[greed.step].Takes, g.steps[greed.step].Words = greed.takes.Starts, greed.takes.Words
			}
		case step.Kind == ListStep && g.canStart(greed.step+1, greed.takes, nil):
			greed.element.List, f.Grammar = greed.step+1, g.steps
		}
	}
	for i := range f.Grammar {
		for j := range i {
			if a, b := &f.Grammar[j], &f.Grammar[i]; b.Tie == 0 && op.haveSameCount(a.Counts, b.Counts) {
				a.Tie, b.Tie = j+1, j+1
			}
		}
	}
}

func (op *Op) haveSameCount(a, b *Element) bool {
	if a == nil || b == nil {
		return false
	}
	if a.Var == nil || b.Var == nil {
		return a.Var == b.Var && a.All == b.All
	}
	return a.Var == b.Var || op.areSameSize(a.Var, b.Var)
}

// areSameSize reports whether a trait gives two groups of variable length one size.
func (op *Op) areSameSize(a, b *Var) bool {
	return a.Kind == b.Kind && (a.Kind == OperandVar && op.HasTrait(TraitNamespace+"SameVariadicOperandSize") ||
		a.Kind == ResultVar && op.HasTrait(TraitNamespace+"SameVariadicResultSize"))
}

func (g *grammarBuilder) add(step Step) int {
	g.steps = append(g.steps, step)
	return len(g.steps) - 1
}

func word(words ...string) Step { return Step{Kind: WordStep, Words: words} }
func value(starts Starts) Step  { return Step{Kind: ValueStep, Starts: starts} }

// optional adds steps that may be left out. If e is not nil, its parser takes them
// on seeing `takes`.
func (g *grammarBuilder) optional(e *Element, takes Step, body func()) {
	choice := g.add(Step{Kind: ChoiceStep})
	if e != nil {
		g.greeds = append(g.greeds, greed{e, choice, takes})
	}
	body()
	g.steps[choice].Target = len(g.steps)
}

// sequence adds elements, of which `present` is known to have text.
func (g *grammarBuilder) sequence(elements []*Element, present []*Element, inGroup bool) {
	for _, e := range elements {
		if takes, isOptional := g.takes(e, inGroup); isOptional && !slices.Contains(present, e) {
			g.optional(e, takes, func() { g.element(e) })
		} else {
			g.element(e)
		}
	}
}

// takes says what the parser of e takes for its start, and whether e can be absent.
func (g *grammarBuilder) takes(e *Element, inGroup bool) (takes Step, isOptional bool) {
	v := e.Var
	switch {
	case e.Implied:
	case e.Kind == LiteralElement:
		return word(e.Text), false
	case e.Kind == AttrDictElement && e.WithKeyword:
		return word("attributes"), true
	case e.Kind == AttrDictElement:
		return value(startsBrace), true
	case e.Kind == PropDictElement:
		return value(startsAngle), true
	case e.Kind == TypeElement && e.Args[0].Arity() == ods.Variadic:
		return value(anyText), g.canHaveNoValues(e.Args[0]) // MLIR's list of types is never empty
	case e.Kind == TypeElement && e.Args[0].Arity() == ods.Optional:
		return value(anyType), true
	case e.Kind == TypeElement || v != nil && v.Arity == ods.VariadicOfVariadic:
		return value(startsGroup), e.Kind != TypeElement || e.Args[0].Arity() != ods.Single
	case v != nil && v.Kind == AttrVar:
		return attrTakes(e, inGroup)
	case e.Kind == AllElement && e.All == OperandVar:
		return value(startsOperand), g.canHaveNoValues(e)
	case e.Kind == AllElement || v != nil && v.Kind != PropertyVar:
		return value(itemStarts(e)), e.Arity() != ods.Single
	}
	return Step{}, false
}

// canHaveNoValues takes a variadic variable, `operands` or `results`.
func (g *grammarBuilder) canHaveNoValues(e *Element) bool {
	all := g.op.Operands
	if e.All == ResultVar {
		all = g.op.Results
	}
	return e.Var != nil || all.VariableLength() == len(all)
}

// Arity is that of a variable, and Variadic for `operands` and its like.
func (e *Element) Arity() ods.Arity {
	if e.Var == nil {
		return ods.Variadic
	}
	return e.Var.Arity
}

func itemStarts(e *Element) Starts {
	kind := e.All
	if e.Var != nil {
		kind = e.Var.Kind
	}
	return [...]Starts{OperandVar: startsOperand, RegionVar: startsBrace, SuccessorVar: startsBlock}[kind]
}

func attrTakes(e *Element, inGroup bool) (takes Step, isOptional bool) {
	a := e.Var.Attr
	isOptional = a.IsOptional && (!e.Var.IsKeywordEnum() || !a.HasDefault())
	switch {
	case inGroup:
		return value(anyText), isOptional
	case e.Var.IsKeywordEnum():
		return Step{Starts: startsString, Words: e.Var.Enum.Keywords()}, isOptional
	case a.IsSymbolName:
		return value(startsSymbol), isOptional
	}
	return Step{Starts: anyAttr, Words: e.StrippedStarts()}, isOptional
}

func (g *grammarBuilder) element(e *Element) {
	switch v := e.Var; {
	case e.Implied || e.Kind == WhitespaceElement:
	case e.Kind == LiteralElement:
		g.add(word(e.Text))
	case e.Kind == AttrDictElement:
		if e.WithKeyword {
			g.add(word("attributes"))
		}
		g.add(value(startsBrace))
	case e.Kind == PropDictElement:
		g.steps = append(g.steps, word("<"), value(startsBrace), word(">"))
	case e.Kind == FunctionalTypeElement:
		g.add(value(startsParen))
	case e.Kind == TypeElement:
		g.types(e)
	case e.Kind == GroupElement:
		g.group(e)
	case e.Kind == OIListElement:
		g.oilist(e)
	case e.Kind == CustomElement || v != nil && v.Kind == PropertyVar:
		g.add(Step{Kind: UnknownStep})
	case v != nil && v.Kind == AttrVar:
		g.attribute(e)
	case itemStarts(e) == startsBrace && e.Arity() == ods.Variadic:
		g.greeds = append(g.greeds, greed{e, g.add(Step{Kind: ListStep, Starts: startsBrace | startsRegion}), word(",")})
	case itemStarts(e) == startsBrace:
		g.add(Step{Kind: RegionStep, Starts: startsBrace})
	default:
		g.values(e, e, itemStarts(e))
	}
}

// values adds the step for e, which shows the variable `of` or its types.
func (g *grammarBuilder) values(e, of *Element, starts Starts) {
	switch of.Arity() {
	case ods.Single:
		g.add(value(starts))
	case ods.Optional:
		g.add(Step{Kind: ValueStep, Starts: starts, Counts: of})
	case ods.Variadic:
		g.greeds = append(g.greeds, greed{e, g.add(Step{Kind: ListStep, Starts: starts, Counts: of}), word(",")})
	case ods.VariadicOfVariadic:
		g.add(Step{Kind: ListStep, Starts: startsGroup})
	}
}

func (g *grammarBuilder) types(e *Element) {
	if arg := e.Args[0]; arg.Arity() == ods.Single && !e.IsPlainType() {
		g.add(value(anyType | startsAngle))
	} else {
		g.values(e, arg, anyType)
	}
}

// IsPlainType reports whether the text of a single type does not depend on its C++ class.
func (e *Element) IsPlainType() bool {
	return e.Qualified || e.Args[0].Var.Type.CppType == "::mlir::Type"
}

func (g *grammarBuilder) attribute(e *Element) {
	switch a, stripped := e.Var.Attr, e.StrippedStarts(); {
	case e.Var.IsKeywordEnum():
		step := word(e.Var.Enum.Keywords()...)
		if mayBeQuoted(e.Var.Enum) {
			step.Starts = startsString
		}
		g.add(step)
	case a.IsSymbolName:
		g.add(value(startsSymbol))
	case len(stripped) == 1 && (stripped[0] == "<" || stripped[0] == "["):
		g.add(value(wordStarts(stripped)&^startsOther | startsHash))
	case stripped != nil:
		g.steps = append(g.steps, Step{Kind: WordStep, Starts: startsHash, Words: stripped}, Step{Kind: UnknownStep})
	case attrStarts(a.StorageType) == 0 && !e.InFull() && a.ValueTypeBuilder.IsEmpty():
		g.add(Step{Kind: UnknownStep})
	default:
		if starts := attrStarts(a.StorageType); starts != 0 {
			g.add(value(starts | startsHash))
		} else {
			g.add(value(anyAttr))
		}
		if a.ValueTypeBuilder.IsEmpty() {
			g.optional(nil, Step{}, func() { g.steps = append(g.steps, word(":"), value(anyType)) })
		}
	}
}

// mayBeQuoted reports whether an op's printer writes some value of the enum as a string.
func mayBeQuoted(e *enum.Enum) bool { return e.IsBitEnum || len(e.Keywords()) < len(e.Cases) }

// attrStarts knows how the builtin attributes with a fixed start print.
func attrStarts(storageType string) Starts {
	switch strings.TrimPrefix(storageType, "::mlir::") {
	case "IntegerAttr":
		return startsNumber | startsAttr
	case "FloatAttr":
		return startsNumber
	case "StringAttr":
		return startsString
	case "ArrayAttr":
		return startsSquare
	case "DictionaryAttr":
		return startsBrace
	case "SymbolRefAttr", "FlatSymbolRefAttr":
		return startsSymbol
	case "TypeAttr":
		return anyType
	case "BoolAttr", "UnitAttr", "AffineMapAttr", "IntegerSetAttr", "DenseElementsAttr", "DenseIntElementsAttr":
		return startsAttr
	}
	return 0
}

// StrippedStarts lists the tokens that can start an attribute which prints without
// its dialect's prefix. It is nil for other attributes, and if they are not known.
func (e *Element) StrippedStarts() []string {
	if a := e.Var.Attr; a.ValueTypeBuilder.IsEmpty() && !e.InFull() {
		return e.Var.strippedStarts
	}
	return nil
}

func (g *grammarBuilder) group(e *Element) {
	guard := e.Guard()
	takes, _ := g.takes(guard, false)
	if guard.Var != nil && guard.Var.Kind == RegionVar {
		takes = value(startsBrace)
	}
	present, jump := []*Element{guard, e.Anchor}, -1
	if anchor := e.Anchor; anchor.Kind == VarElement || anchor.Kind == TypeElement {
		// The values and the types of the anchor are there together.
		triggers := anchor.Triggers()
		for _, other := range slices.Concat(e.Then, e.Else) {
			if (other.Kind == VarElement || other.Kind == TypeElement) && len(triggers) > 0 && slices.Equal(other.Triggers(), triggers) {
				present = append(present, other)
			}
		}
	}
	g.optional(e, takes, func() {
		g.sequence(e.Then, present, true)
		if len(e.Else) > 0 {
			jump = g.add(Step{Kind: JumpStep})
		}
	})
	if jump >= 0 {
		g.sequence(e.Else, present, true)
		g.steps[jump].Target = len(g.steps)
	}
}

func (g *grammarBuilder) oilist(e *Element) {
	start := len(g.steps)
	for _, clause := range e.Args {
		g.optional(clause, word(clause.Text), func() {
			g.add(word(clause.Text))
			var present []*Element
			if len(clause.Triggers()) == 1 {
				present = clause.Then
			}
			g.sequence(clause.Then, present, false)
			g.add(Step{Kind: JumpStep, Target: start})
		})
	}
}

// canStart reports whether the text from a step on can start like `takes`.
func (g *grammarBuilder) canStart(at int, takes Step, seen []int) bool {
	switch step := g.steps[at]; step.Kind {
	case ChoiceStep:
		return g.canStart(at+1, takes, seen) || g.canStart(step.Target, takes, seen)
	case JumpStep:
		return !slices.Contains(seen, at) && g.canStart(step.Target, takes, append(seen, at))
	case UnknownStep:
		return takes.Starts == anyText
	case EndStep:
		// A location may follow; then the next op, or after a terminator the next block.
		next := startsOperand | startsString
		if g.op.HasTrait(TraitNamespace + "IsTerminator") {
			next = 0
		}
		return takes.Starts&(next|startsBlock|startsAttr) != 0
	default:
		return takes.Starts&(step.Starts|wordStarts(step.Words)) != 0 || step.Starts&wordStarts(takes.Words)&^startsOther != 0 ||
			slices.ContainsFunc(step.Words, func(w string) bool { return slices.Contains(takes.Words, w) })
	}
}

// wordStarts gives the values that literal tokens could be taken for.
func wordStarts(words []string) Starts {
	var starts Starts
	for _, w := range words {
		starts |= startsOther
		if i := strings.Index("-[{(<", w); i >= 0 {
			starts |= [...]Starts{startsNumber, startsSquare, startsBrace, startsParen | startsGroup, startsAngle}[i]
		} else if format.IsKeyword(w) {
			starts |= keywordStarts(w)
		}
	}
	return starts
}

func keywordStarts(keyword string) Starts {
	switch keyword {
	case "true", "false", "unit", "dense", "dense_resource", "sparse", "array", "affine_map", "affine_set", "strided", "distinct", "loc":
		return startsAttr
	case "index", "none", "tensor", "memref", "vector", "complex", "tuple":
		return startsType
	}
	if width := strings.TrimLeft(keyword, "bfistu"); width != "" && len(keyword)-len(width) <= 2 && '0' <= width[0] && width[0] <= '9' {
		return startsType
	}
	return 0
}
