package opdef

// This file knows how MLIR writes attributes, types and properties, as far as a parser's
// choices depend on it: which token their text starts with, and which their parser takes.

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Spelling says how a format writes a value, and what MLIR's parser can do with that text.
type Spelling struct {
	// First is zero where only the user's code knows the text.
	First format.First
	// Takes is what the parser consumes if it is asked for a value that may be absent.
	// It is zero if it cannot be asked that.
	Takes format.First
	// IsExact is set if that parser leaves all other text alone, even if Takes is not known.
	IsExact bool
	// IsPlain is set for the text that MLIR gives an attribute or type anywhere.
	IsPlain bool
}

func starts(sorts format.Starts) format.First { return format.First{Starts: sorts} }

// Exactly is the spelling of text whose parser leaves all other text alone.
func Exactly(first format.First) Spelling { return Spelling{First: first, Takes: first, IsExact: true} }

// IsKeywordEnum reports whether a format spells the attribute as a case of its enum.
func (v *Var) IsKeywordEnum() bool {
	return v.Enum != nil && v.Enum.UnderlyingType != "" && !v.Attr.Base.ConstBuilderCall.IsEmpty()
}

// IsDenseArray reports whether the attribute's short form is a list in square brackets.
func (v *Var) IsDenseArray() bool {
	class := builtinClass(v.Attr.StorageType)
	return strings.HasPrefix(class, "Dense") && strings.HasSuffix(class, "ArrayAttr") && class != "DenseArrayAttr"
}

// InFull reports whether an attribute's text has its dialect prefix.
func (e *Element) InFull() bool { return e.Qualified || e.Var.Attr.StorageType == "::mlir::Attribute" }

// HasShortForm reports whether e is an attribute whose text only its own parser reads, which cannot decline.
func (e *Element) HasShortForm() bool {
	return e.VarKind() == AttrVar && !e.Spelling.IsPlain && !e.Spelling.IsExact && !e.Var.IsDenseArray()
}

// IsPlainType reports whether the text of a single type does not depend on its C++ class.
func (e *Element) IsPlainType() bool {
	return e.Qualified || e.Args[0].Var.Type.CppType == "::mlir::Type"
}

// builtinClass gives the name of a class of MLIR's own namespace, or "".
func builtinClass(cppType string) string {
	if name, found := strings.CutPrefix(cppType, "::mlir::"); found && cxxsrc.IsIdentifier(name) {
		return name
	}
	return ""
}

func (r *formatReader) spell(e *Element) {
	switch {
	case r.failed:
	case e.VarKind() == AttrVar:
		e.Spelling = attrSpelling(r.model, e)
	case e.VarKind() == PropertyVar:
		e.Spelling = propertySpelling(r.model, e.Var.Property.Record)
	case e.Kind == TypeElement && e.Args[0].Arity() == ods.Single && !e.IsPlainType():
		e.Spelling = typeSpelling(r.model, e.Args[0].Var.Type)
	}
}

func attrSpelling(m *ods.Model, e *Element) Spelling {
	v, a := e.Var, e.Var.Attr
	s := Spelling{Takes: starts(format.AnyAttr), IsPlain: true}
	isDef, isShort := a.Base.Record.IsA("AttrDef"), a.ValueTypeBuilder.IsEmpty() && !e.InFull()
	switch class := builtinClass(a.StorageType); {
	case v.IsKeywordEnum():
		s = Exactly(format.First{Starts: format.StartsString, Words: v.Enum.Keywords()})
		if v.IsKeywordList || !v.Enum.IsBitEnum && len(s.First.Words) == len(v.Enum.Cases) {
			s.First.Starts = 0
		}
	case a.IsSymbolName:
		s = Exactly(starts(format.StartsSymbol))
	case isShort && v.IsDenseArray():
		s.First, s.IsPlain = starts(format.StartsSquare), false
	case builtinStarts(class) != 0:
		s.First = starts(builtinStarts(class))
		if s.IsExact = s.First.Starts&^(format.StartsString|format.StartsSquare|format.StartsSymbol) == 0; s.IsExact {
			s.Takes = s.First
		}
	case isDef && isShort && hasShortForm(a.Base.Record):
		s.First, s.IsPlain = ods.Once(m, a.Base.Record, shortFirst), false
	case isDef && class == "":
		s.First = starts(format.StartsHash)
	case isShort && (class == "" || !strings.HasSuffix(class, "Attr")):
		s.IsPlain = false // the class may have a parser of its own
	default:
		s.First = starts(format.AnyAttr | format.StartsName)
	}
	return s
}

// builtinStarts knows how the builtin attributes with a fixed start print.
func builtinStarts(class string) format.Starts {
	switch class {
	case "IntegerAttr":
		return format.StartsNumber | format.StartsBool
	case "BoolAttr":
		return format.StartsBool
	case "FloatAttr":
		return format.StartsNumber
	case "StringAttr":
		return format.StartsString
	case "ArrayAttr":
		return format.StartsSquare
	case "DictionaryAttr":
		return format.StartsBrace
	case "SymbolRefAttr", "FlatSymbolRefAttr":
		return format.StartsSymbol
	case "TypeAttr":
		return format.AnyType
	case "UnitAttr", "DenseElementsAttr", "DenseIntElementsAttr", "DenseFPElementsAttr":
		return format.StartsAttr
	case "ElementsAttr":
		return format.StartsAttr | format.StartsHash
	case "TypedAttr":
		return format.StartsNumber | format.StartsBool | format.StartsString | format.StartsAttr | format.StartsHash
	case "AffineMapAttr", "IntegerSetAttr":
		return format.StartsAttr | format.StartsHash
	}
	return 0
}

// hasShortForm reports whether an AttrDef or TypeDef has text without its dialect and mnemonic.
func hasShortForm(def *tablegen.Record) bool {
	return ods.Code(def, "assemblyFormat") != "" || ods.Bool(def, "hasCustomAssemblyFormat")
}

// shortFirst is the start of that text, as far as the def's format tells.
func shortFirst(m *ods.Model, def *tablegen.Record) (first format.First) {
	nodes, _ := format.Parse(ods.String(def, "assemblyFormat")) // its own generator reports mistakes
	for len(nodes) > 0 && nodes[0].Kind == format.Whitespace {
		nodes = nodes[1:]
	}
	switch {
	case len(nodes) == 0:
		return first
	case nodes[0].Kind == format.Literal:
		first = format.Words(nodes[0].Text)
	case nodes[0].Kind == format.Variable && def.IsA("EnumAttr"):
		first = enumFirst(enum.Read(m, ods.Def(def, "enum")))
	default:
		return first
	}
	if def.IsA("AttrDef") && (!def.IsA("EnumAttr") || ods.Bool(def, "genMnemonicAlias")) {
		first.Starts |= format.StartsHash // an alias
	}
	return first
}

func enumFirst(e *enum.Enum) format.First {
	first := format.Words(e.Keywords()...)
	if len(first.Words) < len(e.Cases) || e.IsBitEnum && !e.IsKeywordList {
		first.Starts = format.StartsString
	}
	return first
}

// typeSpelling is for a single type that its own class reads.
func typeSpelling(m *ods.Model, t *ods.Type) Spelling {
	switch isDef := t.Record.IsA("TypeDef"); {
	case isDef && hasShortForm(t.Record) && builtinClass(t.CppType) == "":
		return Spelling{First: ods.Once(m, t.Record, shortFirst)}
	case isDef || builtinClass(t.CppType) != "":
		return Spelling{First: starts(format.AnyType)}
	}
	return Spelling{}
}

// propertySpelling knows MLIR's own properties, while they keep their printers and parsers.
func propertySpelling(m *ods.Model, rec *tablegen.Record) Spelling {
	is := func(class string) bool { return m.Inherits(rec, class, "printer") }
	s := Spelling{IsExact: true}
	switch base := ods.Def(rec, "baseProperty"); {
	case (is("DefaultValuedProp") || is("ConfinedProp")) && base != nil:
		return propertySpelling(m, base)
	case is("IntProp"):
		s.First, s.Takes = starts(format.StartsNumber), starts(format.StartsNumber|format.StartsBool)
	case is("_cls_BoolProp"):
		s.First, s.Takes = starts(format.StartsBool), starts(format.StartsNumber|format.StartsBool)
	case is("_cls_StringProp"):
		s = Exactly(starts(format.StartsString))
	case is("_cls_UnitProp"):
		s = Exactly(format.Words("unit", "unit_absent"))
	case is("ArrayProp"):
		s = Exactly(starts(format.StartsSquare))
	case rec.IsA("EnumProp") && is("Property"):
		s.First, s.Takes = enumFirst(enum.Read(m, ods.Def(rec, "enum"))), starts(format.AnyKeyword|format.StartsString)
	}
	return s
}
