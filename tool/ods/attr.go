package ods

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An Attr describes the attributes that an op can hold under one name.
type Attr struct {
	*Constraint
	StorageType, ReturnType string
	// ConvertFromStorage turns $_self into the return type.
	ConvertFromStorage cxxsrc.Snippet
	// ConstBuilderCall makes the attribute from $_builder and $0, if it can be made.
	ConstBuilderCall cxxsrc.Snippet
	DefaultValue     cxxsrc.Snippet
	IsOptional       bool
	// ValueTypeBuilder makes the attribute's type from $_builder, if that is fixed.
	ValueTypeBuilder cxxsrc.Snippet
	// Description is the attribute's own, or that of the one that it wraps.
	Description string
	// Base is the attribute inside all wrappers such as OptionalAttr, or this one.
	Base *Attr
	// IsDerived marks an attribute that DerivedBody computes.
	IsDerived   bool
	DerivedBody cxxsrc.Snippet

	IsUnit, IsSymbolName, IsSymbolRef, IsTypeAttr bool
}

// Attr reads a record of class Attr.
func (m *Model) Attr(rec *tablegen.Record) *Attr { return m.attrs.get(rec, m.readAttr) }

func (m *Model) readAttr(rec *tablegen.Record) *Attr {
	a := &Attr{
		Constraint:         m.Constraint(rec),
		StorageType:        cmp.Or(Code(rec, "storageType"), "::mlir::Attribute"),
		ReturnType:         Code(rec, "returnType"),
		ConvertFromStorage: m.Snippet(rec, "convertFromStorage"),
		ConstBuilderCall:   m.Snippet(rec, "constBuilderCall"),
		DefaultValue:       m.Snippet(rec, "defaultValue"),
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
	if a.IsDerived {
		a.DerivedBody = m.Snippet(rec, "body")
	}
	return a
}

// HasDefault reports whether the attribute has a default value.
func (a *Attr) HasDefault() bool { return !a.DefaultValue.IsEmpty() }

// IsRequired reports whether an op is invalid without the attribute.
func (a *Attr) IsRequired() bool { return !a.IsOptional && !a.HasDefault() && !a.IsDerived }

// CanWrap reports whether the attribute can be made from a plain C++ value.
func (a *Attr) CanWrap() bool { return a.ReturnType != a.StorageType && !a.ConstBuilderCall.IsEmpty() }

// Wrap gives the C++ that makes the attribute from the expression value.
func (a *Attr) Wrap(builder, value string) cxxsrc.Snippet {
	// A call may quote its argument, which suits constants only.
	unquoted := a.ConstBuilderCall.Map(func(call string) string { return strings.ReplaceAll(call, `"$0"`, "$0") })
	return unquoted.Expand("_builder", builder, "0", value)
}

// BuildDefault gives the C++ that makes the attribute with its default value.
func (a *Attr) BuildDefault(builder string) cxxsrc.Snippet {
	value := a.DefaultValue.Expand("_builder", builder, "_ctxt", builder+".getContext()")
	return a.ConstBuilderCall.Expand("_builder", builder, "0", value.Text).At(value)
}
