package opdef

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// ElementKind tells the forms of Element apart.
type ElementKind uint8

// The forms of Element.
const (
	LiteralElement        ElementKind = iota // Text
	WhitespaceElement                        // Text
	StringElement                            // Code, an argument of a custom directive
	VarElement                               // Var
	AttrDictElement                          // WithKeyword
	PropDictElement                          //
	AllElement                               // All: operands, results, regions or successors
	TypeElement                              // Args[0]
	FunctionalTypeElement                    // Args[0] -> Args[1]
	CustomElement                            // Text(Args)
	RefElement                               // Args[0]
	GroupElement                             // Then, Else, Anchor
	OIListElement                            // Args, each a ClauseElement, and any Separator
	ClauseElement                            // Text, Then
)

// An Element is one checked part of an op's assembly format.
type Element struct {
	Kind              ElementKind
	Text              string
	Code              cxxsrc.Snippet
	Var               *Var
	All               VarKind
	Args              []*Element
	Then, Else        []*Element
	Anchor, Separator *Element
	Inverted          bool // the anchor is in Else
	Qualified         bool
	WithKeyword       bool
	// Implied marks a unit attribute or property that has no text: its group or
	// clause stands for it.
	Implied bool
	// IsSpaced marks an element right after an explicit space or line break.
	IsSpaced bool
	// Spelling is set for an attribute, a property, and a single type that its own class reads.
	Spelling Spelling

	offset int
	isEnum bool // it is in enum(...)
}

// Guard is the element of a group that tells a parser whether the group is there.
func (e *Element) Guard() *Element { return firstParsed(e.Then) }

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

// VarsOf lists what a variable, or `operands` and its like, stands for.
func (op *Op) VarsOf(e *Element) Vars {
	if e.Var != nil {
		return Vars{e.Var}
	}
	return [...]Vars{OperandVar: op.Operands, ResultVar: op.Results, RegionVar: op.Regions, SuccessorVar: op.Successors}[e.All]
}

func firstParsed(elements []*Element) *Element {
	for _, e := range elements {
		if e.Kind != WhitespaceElement {
			return e
		}
	}
	return nil
}

// A Format is a checked assemblyFormat.
type Format struct {
	Elements []*Element
	// Which of the directives for all operands, their types and so on it has.
	AllOperands, AllOperandTypes, AllResultTypes, AllRegions, AllSuccessors bool
	HasPropDict                                                             bool
	// HasKeys is set if prop-dict reads the Keys, and PrintsKeys if it writes them.
	HasKeys, PrintsKeys bool
	Keys                []Key
	// InfersResults is set where inferReturnTypes gives the result types.
	InfersResults bool
	// Rules give the types that the text leaves out.
	Rules map[*Var]TypeRule
	// What a parsed region gets if the text leaves it out.
	ImplicitTerminator, SingleBlock, NoTerminator bool

	bound map[*Var]bool
}

// Binds reports whether the format names the variable.
func (f *Format) Binds(v *Var) bool { return f.bound[v] }

// A formatReader binds the syntax of a format to the variables of an op.
type formatReader struct {
	*Format
	model       *ods.Model
	op          *Op
	typeBound   map[*Var]bool
	hasAttrDict bool
	failed      bool
}

func (r *formatReader) errorf(offset int, format string, args ...any) {
	r.failed = true
	r.model.Report.Errorf(ods.TextPos(r.op.record, "assemblyFormat", offset), format, args...)
}

func readOpFormat(m *ods.Model, op *Op) {
	text, ok := ods.OptionalString(op.record, "assemblyFormat")
	if !ok {
		return
	}
	f := &Format{bound: map[*Var]bool{}, SingleBlock: op.HasTrait(TraitNamespace + "SingleBlock"), NoTerminator: op.HasTrait(TraitNamespace + "NoTerminator")}
	r := formatReader{Format: f, model: m, op: op, typeBound: map[*Var]bool{}}
	nodes, err := format.Parse(text)
	if err != nil {
		r.errorf(err.Offset, "%s", err.Message)
		return
	}
	for _, t := range op.Traits {
		f.ImplicitTerminator = f.ImplicitTerminator || t.Record.IsA("SingleBlockImplicitTerminatorImpl")
	}
	if f.Elements = r.elements(nodes, atTop); r.failed {
		return
	}
	r.checkComplete()
	for _, e := range f.Elements {
		if e.Kind == VarElement && e.Var.Kind == AttrVar && e.Var.Attr.IsOptional && m.MLIR.Has(mlir.OptionalAttributeNeedsGroup) {
			r.errorf(e.offset, "optional attribute '%s' cannot be used outside of an optional group; write ($%[1]s^)?", e.Var.Name)
		}
	}
	r.resolveTypes()
	r.checkStrict()
	r.listKeys()
	r.checkKeywordLists(f.Elements)
	op.Format = f
	r.refuseAmbiguity(f.Elements, ahead{}, nil)
	r.checkOILists(f.Elements)
}
