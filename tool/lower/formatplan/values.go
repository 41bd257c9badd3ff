package formatplan

// This file says, for each kind of value, which functions of the shared C++ read and write
// it, and what its row of the grammar is. A new directive with a value gets a case here.

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (p *planner) value(s *Step, e *opdef.Element) {
	row := Symbol{Kind: "Opaque", Spelling: e.Spelling, Index: p.indexOf(e)}
	switch kind := e.VarKind(); {
	case e.Kind == opdef.CustomElement:
		p.custom(s, e)
	case e.Kind == opdef.FunctionalTypeElement:
		inputs, results := p.indexOf(e.Args[0]), p.indexOf(e.Args[1])
		s.Read, s.Write = parser.call("parseFunctionalType", inputs, results), printer.call("printFunctionalType", inputs, results)
		row.First.Starts = format.StartsParen
	case e.Kind == opdef.TypeElement:
		row = p.types(s, e)
	case kind == opdef.OperandVar:
		row = p.operands(s, e)
	case kind == opdef.AttrVar:
		row.Kind = "Attr"
		p.attribute(s, &row, e.InFull())
	case kind == opdef.PropertyVar:
		s.Kind, s.Read, row.Spelling = Property, p.storage(e.Var), opdef.Spelling{First: e.Spelling.First}
		p.ParserNeedsClass, p.PrinterNeedsClass = true, true
	case kind == opdef.RegionVar:
		p.regions(s, e, &row)
	default:
		row.Kind, row.Spelling = "Successor", startsWith(format.StartsBlock)
		s.Read, s.Write = bodies.call("parseSuccessor", row.Index), bodies.call("printSuccessor", row.Index)
		if e.Arity() == ods.Variadic {
			s.Read, s.Write, row.Flags = bodies.call("parseSuccessors"), bodies.call("printSuccessors", row.Index), List
		}
	}
	p.row(s, row)
}

func startsWith(sorts format.Starts) opdef.Spelling {
	return opdef.Exactly(format.First{Starts: sorts})
}

// asGuard adjusts the step that starts a group.
func (p *planner) asGuard(s *Step, row *Symbol) {
	switch s.isGuard = true; {
	case s.Kind == Custom:
		row.IsExact = true
	case s.Kind == Property:
		row.Spelling = s.element.Spelling
	case s.Var != nil && s.Var.Kind == opdef.RegionVar && s.Var.Arity == ods.Single:
		s.Try = bodies.call("parseOptionalRegion", row.Index, p.completer(s.element, true))
	}
}

// implied sets a unit attribute or property, for which its group or clause stands.
func (p *planner) implied(s *Step) {
	if s.Read = parser.call("setUnitAttr", p.index(s.Var)); s.Var.Kind == opdef.PropertyVar {
		s.Read.Function = "setUnitProperty<" + p.storageType(s.Var) + ">"
	}
	p.Grammar.Add(format.Step[Symbol]{Kind: format.JumpStep, Target: len(p.Grammar) + 1, Of: Symbol{Step: s, Flags: Implies}})
}

func (p *planner) storageType(v *opdef.Var) string {
	return p.op.ClassName + "::Properties::" + v.Name + "Ty"
}

func (p *planner) storage(v *opdef.Var) Call {
	return parser.call("property<"+p.storageType(v)+">", p.index(v))
}

func (p *planner) dictionary(s *Step, e *opdef.Element) {
	row := Symbol{Kind: "Opaque", Spelling: startsWith(format.StartsBrace)}
	switch {
	case e.Kind == opdef.AttrDictElement:
		s.Read, s.Write = parser.call("parseAttrDict", e.WithKeyword), printer.call("printAttrDict", e.WithKeyword, p.format.HasPropDict)
		if p.op.Dialect.HasStrictFormats {
			s.Read = header("strict.h").call("parseDiscardableAttrs", e.WithKeyword)
		}
		if e.WithKeyword {
			row.Spelling = opdef.Exactly(format.Words("attributes"))
		}
	case !p.op.Storage.InProperties:
		return
	default:
		s.Kind, s.Before, row.Spelling = PropDict, " ", startsWith(format.StartsAngle)
		p.ParserNeedsClass, p.PrinterNeedsClass = true, true
		if p.op.Dialect.MLIR.Has(mlir.PropDictOwnsSpace) {
			s.Before = ""
		}
		if p.alwaysHasProperties() {
			row.Spelling = opdef.Spelling{First: row.First}
		}
	}
	p.row(s, row)
}

// valuesRow is the row for the operands or the types of `of`.
func (p *planner) valuesRow(kind string, of *opdef.Element, first format.Starts) Symbol {
	if of.Arity() == ods.VariadicOfVariadic {
		return Symbol{Kind: "Opaque", Spelling: startsWith(format.StartsParen), mayTake: TakesComma}
	}
	row := Symbol{Kind: kind, Spelling: startsWith(first), Index: p.indexOf(of)}
	if row.IsPlain = kind == "Type"; of.Arity() != ods.Single {
		row.counted = of
	}
	if of.Arity() == ods.Variadic {
		row.Flags = List
	}
	return row
}

func (p *planner) operands(s *Step, e *opdef.Element) Symbol {
	slot := p.indexOf(e)
	s.Write, s.Found = printer.call("printOperands", slot), parser.call("foundOperands", slot)
	switch e.Arity() {
	case ods.Single:
		if s.Read = parser.call("parseOperand", slot); p.op.Operands.HasFixedIndex(slot) {
			s.Write.Function = "printOperand"
		}
	case ods.Optional:
		s.Read = parser.call("parseOptionalOperand", slot)
	case ods.Variadic:
		s.Read = parser.call("parseOperands", slot)
	case ods.VariadicOfVariadic:
		s.Read, s.Write = nested.call("parseNestedOperands", slot), nested.call("printNested", slot, false)
	}
	return p.valuesRow("Operand", e, format.StartsOperand)
}

func (p *planner) types(s *Step, e *opdef.Element) Symbol {
	of := e.Args[0]
	slot := p.indexOf(of)
	s.Write = printer.call("printTypes", slot)
	switch arity := of.Arity(); {
	case arity == ods.VariadicOfVariadic:
		s.Read, s.Write = nested.call("parseNestedTypes", slot), nested.call("printNested", slot, true)
	case arity == ods.Variadic:
		s.Read, s.Try = parser.call("parseTypes", slot), parser.call("parseTypesIfAny", slot)
	case arity == ods.Optional:
		s.Read = parser.call("parseOptionalType", slot)
	case e.IsPlainType():
		s.Read = parser.call("parseAnyType", slot)
	default:
		class := "<" + of.Var.Type.CppType + ">"
		s.Read, s.Write = parser.call("parseType"+class, slot), printer.call("printType"+class, slot)
		return Symbol{Kind: "Opaque", Spelling: e.Spelling}
	}
	return p.valuesRow("Type", of, format.AnyType)
}

func (p *planner) attribute(s *Step, row *Symbol, inFull bool) {
	v, field := s.Var, row.Index
	class, valueType := "<"+v.Attr.StorageType+">", TypeBuilder(v.Attr.ValueTypeBuilder)
	s.Read, s.Write = parser.call("parseAttr"+class, field, valueType), printer.call("printAttr"+class, field)
	s.Try, s.Found = parser.call("parseOptionalAttr"+class, field, valueType), parser.call("parsedAttr", field)
	if inFull {
		s.Read.Function, s.Write.Function = "parseFullAttr"+class, "printFullAttr"
	}
	switch {
	case v.IsKeywordEnum():
		row.Enum = enumOf(v)
		s.Read, s.Try = enums.call("parseEnum", field, row.Enum, false), enums.call("parseEnum", field, row.Enum, true)
		s.Write = enums.call("printEnum", field, row.Enum)
		if v.IsKeywordList {
			zero := v.Enum.ZeroText()
			s.Read = enums.call("parseBits", field, row.Enum, false, v.Enum.Separator, zero)
			s.Try = enums.call("parseBits", field, row.Enum, true, v.Enum.Separator, zero)
		}
		if v.IsKeywordList && v.Enum.JoinsWithComma() {
			row.mayTake = TakesComma
		}
	case v.Attr.IsSymbolName:
		s.Read, s.Try = parser.call("parseSymbolName", field, false), parser.call("parseSymbolName", field, true)
		s.Write.Function = "printSymbolName"
	case !v.Attr.ValueTypeBuilder.IsEmpty():
		s.Write.Function = "printAttrWithoutType"
	case v.IsDenseArray() && !inFull:
		s.Try = parser.call("parseOptionalArray"+class, field)
	}
}

// An Enum is the syntax of an attribute that is spelt as a case of its enum.
type Enum struct {
	*opdef.Var
	// Keywords are the cases that parse without quotes. If QuotesOthers is set, only those of Bare print so.
	Keywords, Bare []string
	QuotesOthers   bool
	// JoinsKeywords is set if several bits print without quotes.
	JoinsKeywords bool
	// HasEmptyText is set if no case stands for the value with no bits, which prints as "".
	HasEmptyText bool
	AllCases     string
}

func enumOf(v *opdef.Var) *Enum {
	e, isBits := &Enum{Var: v, Keywords: v.Enum.Keywords()}, v.Enum.IsBitEnum
	var all, bare []string
	for _, c := range v.Enum.Cases {
		if all = append(all, c.Text); format.IsKeyword(c.Text) && (!isBits || c.Value > 0 && c.Value&(c.Value-1) == 0) {
			bare = append(bare, c.Text)
		}
	}
	if e.QuotesOthers = len(bare) < len(all) && !v.IsKeywordList; e.QuotesOthers {
		e.Bare = bare
	}
	e.JoinsKeywords = !e.QuotesOthers && isBits && strings.TrimSpace(v.Enum.Separator) == "|"
	e.HasEmptyText = isBits && !slices.ContainsFunc(v.Enum.Cases, func(c enum.Case) bool { return c.Value == 0 })
	e.AllCases = strings.Join(all, ", ")
	return e
}

func (p *planner) regions(s *Step, e *opdef.Element, row *Symbol) {
	complete, isImplicit := p.completer(e, false), p.format.ImplicitTerminator
	if row.Spelling = startsWith(format.StartsBrace); e.Arity() == ods.Variadic {
		s.Read, s.Found = bodies.call("parseRegions", complete), bodies.call("foundRegions")
		s.Write, row.Flags = bodies.call("printRegions", row.Index, isImplicit), List
		row.one = &Step{Read: bodies.call("parseNextRegion", complete, false), Try: bodies.call("parseNextRegion", complete, true)}
		return
	}
	s.Read, s.Try = bodies.call("parseRegion", row.Index, complete), bodies.call("parseOptionalRegion", row.Index, complete)
	s.Write, s.Found = bodies.call("printRegion", row.Index, isImplicit), bodies.call("foundBlocks", row.Index)
}

// completer adds to a parsed region what its text leaves out. At the start of a group,
// "{}" is an absent region, unless no valid op has one.
func (p *planner) completer(e *opdef.Element, isGuard bool) Function {
	mayLackBlock := func(v *opdef.Var) bool { return !v.HasBlocks }
	switch {
	case p.format.ImplicitTerminator:
		return Function("ensureTerminator<" + p.op.ClassName + ">")
	case p.format.SingleBlock && !isGuard, p.format.NoTerminator && !slices.ContainsFunc(p.op.VarsOf(e), mayLackBlock):
		return "ensureBlock"
	}
	return ""
}
