package opdef

import (
	"iter"
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// SymbolKind says what a text step of an op's grammar reads.
type SymbolKind uint8

// The kinds of Symbol. Text of the first five can be read before it is known whose it is.
const (
	WordSymbol SymbolKind = iota
	OperandSymbol
	TypeSymbol
	SuccessorSymbol
	AttrSymbol
	OpaqueSymbol
)

// A Symbol is what a step of an op's grammar stands for. A choice has only the
// Element that may be absent, and a jump one that it implies.
type Symbol struct {
	Kind    SymbolKind
	Element *Element
	Spelling
	IsList bool // with commas between the values
	// IsOptional marks the step after a choice, whose text decides it.
	IsOptional bool
	// IsAlwaysPrinted marks a choice that only the parser has.
	IsAlwaysPrinted bool
	// Values is the variable, `operands` or `results` of a step whose number of values varies.
	Values *Element
	// Tie is one more than the index of the first step with as many values as this one, or 0.
	Tie int
}

// OnlyReadsItself reports whether just the attribute's own parser, which cannot decline, reads its text.
func (s Symbol) OnlyReadsItself() bool {
	return s.Kind == AttrSymbol && !s.IsPlain && !s.IsExact && !s.Element.Var.IsDenseArray()
}

// A Grammar is the text that an op's parser takes.
type Grammar = format.Grammar[Symbol]

// NextPrinted is Grammar.Next for the text that a printer writes.
func NextPrinted(g Grammar, at int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for next := range g.Next(at) {
			if !yield(next) || next > 0 && g[next-1].Of.IsAlwaysPrinted {
				return
			}
		}
	}
}

type grammarBuilder struct {
	Grammar
	model *ods.Model
	op    *Op
	// asReference leaves out the choices that mlir-tblgen's checks do not see.
	asReference bool
}

// build also gives the first step of each element, and then that of the end.
func (g grammarBuilder) build(elements []*Element) (Grammar, []int) {
	g.Grammar = make(Grammar, 0, 2*len(elements)+1)
	offsets := make([]int, len(elements)+1)
	for i := range elements {
		g.sequence(elements[i:i+1], nil, false)
		offsets[i+1] = len(g.Grammar)
	}
	// A location may follow; then the next op, or after a terminator the next block.
	next := format.StartsLoc | format.StartsBlock
	if len(g.op.Successors) == 0 && !g.op.HasTrait(TraitNamespace+"IsTerminator") {
		next = format.StartsLoc | format.StartsOperand | format.StartsString
	}
	g.Add(format.Step[Symbol]{Kind: format.EndStep, First: starts(next)})
	g.tie()
	return g.Grammar, offsets
}

func (g *grammarBuilder) tie() {
	for i := range g.Grammar {
		for j := 0; j < i && g.Grammar[i].Of.Values != nil; j++ {
			if a, b := &g.Grammar[j].Of, &g.Grammar[i].Of; a.Values != nil && g.op.haveSameCount(a.Values, b.Values) {
				a.Tie, b.Tie = j+1, j+1
				break
			}
		}
	}
}

func (op *Op) haveSameCount(a, b *Element) bool {
	if a.Var == nil || b.Var == nil {
		return a.Var == b.Var && a.All == b.All
	}
	trait := map[VarKind]string{OperandVar: "SameVariadicOperandSize", ResultVar: "SameVariadicResultSize"}[a.Var.Kind]
	return a.Var == b.Var || a.Var.Kind == b.Var.Kind && op.HasTrait(TraitNamespace+trait)
}

func (g *grammarBuilder) text(kind SymbolKind, e *Element, s Spelling) *Symbol {
	return &g.Grammar[g.Text(s.First, Symbol{Kind: kind, Element: e, Spelling: s})].Of
}

func (g *grammarBuilder) choose(of Symbol, then, otherwise func()) {
	choice := g.Choose(of, then, otherwise)
	g.Grammar[choice+1].Of.IsOptional = true
}

// sequence adds elements. The printer gives text to those that show the variables `present`.
func (g *grammarBuilder) sequence(elements []*Element, present []*Var, inGroup bool) {
	for _, e := range elements {
		isPrinted := len(present) > 0 && slices.Equal(e.Triggers(), present)
		if e.Kind == AllElement {
			isPrinted = slices.ContainsFunc(g.op.VarsOf(e), func(v *Var) bool { return v.Arity == ods.Single })
		}
		if g.isOptional(e, inGroup) && (!isPrinted || !g.cannotDecline(e)) {
			g.choose(Symbol{Element: e, IsAlwaysPrinted: isPrinted}, func() { g.element(e) }, nil)
		} else {
			g.element(e)
		}
	}
}

func (g *grammarBuilder) cannotDecline(e *Element) bool {
	return e.IsTypeList() || e.Var != nil && e.Var.Kind == AttrVar && Symbol{Kind: AttrSymbol, Element: e, Spelling: attrSpelling(g.model, e)}.OnlyReadsItself()
}

// IsTypeList reports whether e is a list of types, which MLIR's parser takes to have at least one.
func (e *Element) IsTypeList() bool {
	return e.Kind == TypeElement && e.Args[0].Arity() == ods.Variadic
}

// isOptional reports whether the parser does without e's text.
func (g *grammarBuilder) isOptional(e *Element, inGroup bool) bool {
	switch v := e.Var; {
	case e.Implied:
		return false
	case v != nil && v.Kind == AttrVar:
		return v.Attr.IsOptional && !inGroup
	case v != nil:
		return v.Arity != ods.Single
	case e.Kind == AttrDictElement:
		return true
	case g.asReference:
		return false
	case e.Kind == PropDictElement:
		return g.op.InProperties() && !g.op.Format.alwaysHasProperties(g.op)
	case e.Kind == TypeElement && e.Args[0].Var == nil:
		vars := g.op.VarsOf(e.Args[0])
		return vars.VariableLength() == len(vars)
	case e.Kind == TypeElement:
		return e.Args[0].Arity() != ods.Single
	}
	return e.Kind == AllElement
}

// alwaysHasProperties reports whether prop-dict prints something for every op.
func (f *Format) alwaysHasProperties(op *Op) bool {
	return op.HasTrait(OperandSegments) && f.AllOperands || op.HasTrait(ResultSegments) && f.AllResultTypes ||
		slices.ContainsFunc(slices.Concat(op.Attributes, op.Properties), func(v *Var) bool { return !f.Binds(v) && !v.CanBeAbsent() })
}

// VarsOf lists what a variable, or `operands` and its like, stands for.
func (op *Op) VarsOf(arg *Element) Vars {
	if arg.Var != nil {
		return Vars{arg.Var}
	}
	return [...]Vars{OperandVar: op.Operands, ResultVar: op.Results, RegionVar: op.Regions, SuccessorVar: op.Successors}[arg.All]
}

// Arity is that of a variable, and Variadic for `operands` and its like.
func (e *Element) Arity() ods.Arity {
	if e.Var == nil {
		return ods.Variadic
	}
	return e.Var.Arity
}

// VarKind is that of a variable, or of those that `operands` and its like stand for.
func (e *Element) VarKind() VarKind {
	if e.Var == nil {
		return e.All
	}
	return e.Var.Kind
}

func (g *grammarBuilder) element(e *Element) {
	if e.Implied {
		g.Add(format.Step[Symbol]{Kind: format.JumpStep, Target: len(g.Grammar) + 1, Of: Symbol{Element: e}})
		return
	}
	switch e.Kind {
	case LiteralElement:
		g.text(WordSymbol, e, exactly(format.Words(e.Text)))
	case AttrDictElement:
		first := starts(format.StartsBrace)
		if e.WithKeyword {
			first = format.Words("attributes")
		}
		g.text(OpaqueSymbol, e, exactly(first))
	case PropDictElement:
		if !g.op.InProperties() {
			return
		}
		s := exactly(starts(format.StartsAngle))
		if g.op.Format.alwaysHasProperties(g.op) {
			s = Spelling{First: s.First}
		}
		g.text(OpaqueSymbol, e, s)
	case FunctionalTypeElement:
		g.text(OpaqueSymbol, e, Spelling{First: starts(format.StartsParen)})
	case TypeElement:
		if arg := e.Args[0]; arg.Arity() == ods.Single && !e.IsPlainType() {
			g.text(OpaqueSymbol, e, typeSpelling(g.model, arg.Var.Type))
		} else {
			g.values(TypeSymbol, e, arg, format.AnyType)
		}
	case CustomElement:
		g.text(OpaqueSymbol, e, Spelling{})
	case GroupElement:
		g.group(e)
	case OIListElement:
		g.oilist(e)
	case VarElement, AllElement:
		g.variable(e)
	default:
	}
}

func (g *grammarBuilder) variable(e *Element) {
	switch e.VarKind() {
	case AttrVar:
		g.text(AttrSymbol, e, attrSpelling(g.model, e))
	case PropertyVar:
		g.text(OpaqueSymbol, e, Spelling{First: propertySpelling(g.model, e.Var.Property.Record).First})
	case RegionVar:
		g.text(OpaqueSymbol, e, exactly(starts(format.StartsBrace))).IsList = e.Arity() == ods.Variadic
	case SuccessorVar:
		g.text(SuccessorSymbol, e, exactly(starts(format.StartsBlock))).IsList = e.Arity() == ods.Variadic
	default:
		g.values(OperandSymbol, e, e, format.StartsOperand)
	}
}

// values adds the step for e, which shows the variable `of` or its types.
func (g *grammarBuilder) values(kind SymbolKind, e, of *Element, first format.Starts) {
	if of.Arity() == ods.VariadicOfVariadic {
		g.text(OpaqueSymbol, e, exactly(starts(format.StartsParen)))
		return
	}
	symbol := g.text(kind, e, exactly(starts(first)))
	symbol.IsPlain, symbol.IsList = kind == TypeSymbol, of.Arity() == ods.Variadic
	if of.Arity() != ods.Single {
		symbol.Values = of
	}
}

func (g *grammarBuilder) group(e *Element) {
	var present [2][]*Var
	if triggers := e.Anchor.Triggers(); len(triggers) == 1 && e.Inverted {
		present[1] = triggers
	} else if len(triggers) == 1 {
		present[0] = triggers
	}
	var otherwise func()
	if len(e.Else) > 0 {
		otherwise = func() { g.sequence(e.Else, present[1], true) }
	}
	guard := e.Guard()
	g.choose(Symbol{Element: e}, func() {
		g.element(guard)
		if symbol := &g.Grammar[len(g.Grammar)-1].Of; guard.Kind == CustomElement {
			symbol.IsExact = true
		} else if guard.Var != nil && guard.Var.Kind == PropertyVar {
			symbol.Spelling = propertySpelling(g.model, guard.Var.Property.Record)
		}
		g.sequence(e.Then[slices.Index(e.Then, guard)+1:], present[0], true)
	}, otherwise)
}

func (g *grammarBuilder) oilist(e *Element) {
	if g.asReference {
		g.text(OpaqueSymbol, e, Spelling{})
		return
	}
	start := len(g.Grammar)
	for _, clause := range e.Args {
		present := clause.Triggers()
		if len(present) > 1 {
			present = nil
		}
		g.choose(Symbol{Element: clause}, func() {
			g.text(WordSymbol, clause, exactly(format.Words(clause.Text)))
			g.sequence(clause.Then, present, false)
			g.Add(format.Step[Symbol]{Kind: format.JumpStep, Target: start})
		}, nil)
	}
}
