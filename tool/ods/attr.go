package ods

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An Attr describes the attributes that an op can hold under one name.
type Attr struct {
	*Constraint
	StorageType, ReturnType string
	// ConvertFromStorage turns $_self into the return type.
	ConvertFromStorage string
	// ConstBuilderCall makes the attribute from $_builder and $0, if it can be made.
	ConstBuilderCall string
	DefaultValue     string
	IsOptional       bool
	// ValueTypeBuilder makes the attribute's type from $_builder, if that is fixed.
	ValueTypeBuilder string
	// Description is the attribute's own, or that of the one that it wraps.
	Description string
	// Base is the attribute inside all wrappers such as OptionalAttr, or this one.
	Base *Attr
	// Enum is set for an EnumAttrInfo.
	Enum *Enum
	// IsDerived marks an attribute that DerivedBody computes.
	IsDerived   bool
	DerivedBody string

	IsUnit, IsSymbolName, IsSymbolRef, IsTypeAttr bool

	strippedStarts []string
}

// Attr reads a record of class Attr.
func (m *Model) Attr(rec *tablegen.Record) *Attr { return m.attrs.get(rec, m.readAttr) }

func (m *Model) readAttr(rec *tablegen.Record) *Attr {
	a := &Attr{
		Constraint:         m.Constraint(rec),
		StorageType:        cmp.Or(Code(rec, "storageType"), "::mlir::Attribute"),
		ReturnType:         Code(rec, "returnType"),
		ConvertFromStorage: Code(rec, "convertFromStorage"),
		ConstBuilderCall:   Code(rec, "constBuilderCall"),
		DefaultValue:       Code(rec, "defaultValue"),
		Description:        String(rec, "description"),
		IsOptional:         Bool(rec, "isOptional"),
		IsDerived:          rec.IsA("DerivedAttr"),
		IsUnit:             rec.Name() == "UnitAttr",
		IsSymbolName:       rec.Name() == "SymbolNameAttr",
		IsSymbolRef:        rec.Name() == "SymbolRefAttr" || rec.Name() == "FlatSymbolRefAttr",
		IsTypeAttr:         rec.IsA("TypeAttrBase"),
	}
	a.Base = a
	if base := Def(rec, "baseAttr"); base != nil && m.descend(rec) {
		a.Base = m.Attr(base).Base
		m.ascend()
		a.Description = cmp.Or(a.Description, a.Base.Description)
		a.IsSymbolName, a.IsSymbolRef = a.Base.IsSymbolName, a.Base.IsSymbolRef
		a.IsUnit = a.Base.IsUnit && rec.Anonymous()
	}
	if valueType := Def(rec, "valueType"); valueType != nil {
		a.ValueTypeBuilder = m.Type(valueType).BuilderCall
	}
	if rec.IsA("EnumAttrInfo") {
		a.Enum = m.Enum(rec)
	}
	if rec.IsA("AttrDef") {
		a.strippedStarts = m.strippedStarts(rec)
	} else if strings.HasPrefix(a.StorageType, "::mlir::Dense") && strings.HasSuffix(a.StorageType, "ArrayAttr") {
		a.strippedStarts = []string{"["}
	}
	if a.IsDerived {
		a.DerivedBody = String(rec, "body")
	}
	return a
}

// strippedStarts lists the tokens that can start an AttrDef's text after its
// mnemonic, as far as its format tells.
func (m *Model) strippedStarts(rec *tablegen.Record) []string {
	nodes, _ := format.Parse(String(rec, "assemblyFormat")) // its own generator reports mistakes
	for len(nodes) > 0 && nodes[0].Kind == format.Whitespace {
		nodes = nodes[1:]
	}
	switch enum := Def(rec, "enum"); {
	case len(nodes) == 0:
	case nodes[0].Kind == format.Literal:
		return []string{nodes[0].Text}
	case nodes[0].Kind == format.Variable && enum != nil && rec.IsA("EnumAttr"):
		return m.Enum(enum).Keywords()
	}
	return nil
}

// IsKeywordEnum reports whether a format spells the attribute as a case of its enum.
func (a *Attr) IsKeywordEnum() bool {
	return a.Base.Enum != nil && a.Base.Enum.UnderlyingType != "" && a.Base.ConstBuilderCall != ""
}

// Keywords lists the cases whose text needs no quotes.
func (e *Enum) Keywords() []string {
	var keywords []string
	for _, c := range e.Cases {
		if format.IsKeyword(c.Text) {
			keywords = append(keywords, c.Text)
		}
	}
	return keywords
}

// HasDefault reports whether the attribute has a default value.
func (a *Attr) HasDefault() bool { return a.DefaultValue != "" }

// IsRequired reports whether an op is invalid without the attribute.
func (a *Attr) IsRequired() bool { return !a.IsOptional && !a.HasDefault() && !a.IsDerived }

// CanWrap reports whether the attribute can be made from a plain C++ value.
func (a *Attr) CanWrap() bool { return a.ReturnType != a.StorageType && a.ConstBuilderCall != "" }

// Wrap gives the C++ that makes the attribute from the expression value.
func (a *Attr) Wrap(builder, value string) string {
	// A call may quote its argument, which suits constants only.
	return cxxsrc.Expand(strings.ReplaceAll(a.ConstBuilderCall, `"$0"`, "$0"), "_builder", builder, "0", value)
}

// BuildDefault gives the C++ that makes the attribute with its default value.
func (a *Attr) BuildDefault(builder string) string {
	value := cxxsrc.Expand(a.DefaultValue, "_builder", builder, "_ctxt", builder+".getContext()")
	return cxxsrc.Expand(a.ConstBuilderCall, "_builder", builder, "0", value)
}
