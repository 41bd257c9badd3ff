package opdef

// This file has the rules of LLVM's main for what a format leaves to its two dictionaries.

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A Key is an attribute or a property that prop-dict spells as `name = value`.
type Key struct {
	*Element
	// IsUnit is set if the name alone can stand for the value, and IsBracketed if the value has commas of its own.
	IsUnit, IsBracketed bool
}

func (r *formatReader) checkStrict() {
	if !r.op.Dialect.HasStrictFormats || r.HasPropDict {
		return
	}
	for _, v := range slices.Concat(r.op.Attributes, r.op.Properties) {
		isComputed := slices.ContainsFunc(r.op.Operands, func(operand *Var) bool { return operand.Sizes == v && r.bound[operand] })
		if !r.bound[v] && !isComputed {
			r.errorf(0, "strict properties in assembly format requires prop-dict unless all inherent attributes and properties "+
				"are bound in the custom assembly format; missing %s '%s'", v.Kind, v.Name)
			return
		}
	}
}

func (r *formatReader) listKeys() {
	m := r.model
	if r.HasKeys = r.HasPropDict && m.MLIR.Has(mlir.KeyValueParser); !r.HasKeys {
		return
	}
	r.PrintsKeys = m.MLIR.Has(mlir.KeyValuePrinter) && !m.NewerBit(mlir.KeyValuePrinter, r.op.record, "hasCustomPropertiesPrinter")
	for _, v := range slices.Concat(r.op.Properties, r.op.Attributes) {
		if r.bound[v] {
			continue
		}
		key := Key{Element: &Element{Kind: VarElement, Text: v.Name, Var: v}}
		if v.Kind == PropertyVar {
			key.IsUnit = v.Property.IsUnit && v.Property.DefaultValue.Text == "false"
		} else if base := v.Attr.Base; base.Record.IsA("EnumAttr") && ods.String(base.Record, "assemblyFormat") == "`<` $value `>`" && m.MLIR.Has(mlir.BareEnumValues) {
			v.Enum = enumOfAttr(m, base)
			v.IsKeywordList, key.IsBracketed = v.Enum.IsBitEnum, v.Enum.JoinsWithComma()
		} else {
			key.IsUnit = base.IsUnit
		}
		key.IsUnit = key.IsUnit && m.MLIR.Has(mlir.BareUnitKeys)
		r.Keys = append(r.Keys, key)
	}
}

// MayBeAttribute reports whether the value is written as an attribute, unless its C++ type has a parser of one value.
func (k Key) MayBeAttribute() bool {
	return k.Var.Kind == PropertyVar && k.Var.Property.HasDefaultParser
}
