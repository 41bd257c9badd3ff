package opplan

// This file plans the rows of an op's table of fields.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Field is an attribute, a property or segment sizes, as the shared C++ sees it.
type Field struct {
	*opdef.Var
	// Flags are the names of its flags in C++.
	Flags []string
	// IsWrapped is set if a builder makes the attribute from a plain value.
	IsWrapped bool
	// ComparesDefault is set if the format leaves out the default value of the property.
	ComparesDefault bool
}

// Fields plans each of Storage.Fields.
func (op *Op) Fields() []Field {
	fields := make([]Field, len(op.Storage.Fields))
	unwraps := slices.ContainsFunc(op.Builders, func(b *Builder) bool { return b.Kind == UnwrappedBuilder })
	for i, v := range op.Storage.Fields {
		field := &fields[i]
		flag := func(isSet bool, name string) {
			if isSet {
				field.Flags = append(field.Flags, name)
			}
		}
		field.Var, field.IsWrapped = v, unwraps && canWrap(v) && !v.IsSizes
		flag(v.Kind != opdef.SegmentsVar && !v.CanBeAbsent(), "Required")
		flag(isDefaulted(v) && HasDefaultAttr(v.Attr), "Defaulted")
		flag(v.IsSizes, "Computed")
		if f := op.Format; f != nil {
			inFormat := f.Binds(v) || v == op.Storage.OperandSizes && !f.AllOperands || v == op.Storage.ResultSizes && !f.AllResultTypes
			flag(inFormat, "InFormat")
			flag(!inFormat && f.HasPropDict && op.SegmentCount(v) > 0, "InPropDict")
			field.ComparesDefault = v.Kind == opdef.PropertyVar && v.CanBeAbsent() && (f.HasPropDict && !inFormat || isTrigger(v, f))
		}
	}
	return fields
}

// isTrigger reports whether a group or a clause is printed for the sake of v.
func isTrigger(v *opdef.Var, f *opdef.Format) (found bool) {
	for _, top := range f.Elements {
		top.Walk(func(e *opdef.Element) bool {
			found = found || e.Anchor != nil && slices.Contains(e.Anchor.Triggers(), v) || e.Kind == opdef.ClauseElement && slices.Contains(e.Triggers(), v)
			return !found
		})
	}
	return found
}

// SegmentCount gives the number of sizes in v, or 0 if it holds none.
func (op *Op) SegmentCount(v *opdef.Var) int {
	switch v {
	case op.Storage.OperandSizes:
		return len(op.Operands)
	case op.Storage.ResultSizes:
		return len(op.Results)
	}
	return 0
}

// NameIndex finds v among the registered attribute names. It is past their end for a field that has none.
func (op *Op) NameIndex(v *opdef.Var) int {
	if i := slices.Index(op.Storage.AttrNames, v); i >= 0 {
		return i
	}
	return len(op.Storage.AttrNames)
}

// HasDefaultAttr is false also where the default is to have no attribute.
func HasDefaultAttr(a *ods.Attr) bool {
	return a.HasDefault() && (!a.Base.IsUnit || a.DefaultValue.Text != "false")
}

// GetterSuppliesDefault reports whether getters make the default. A new op gets
// that of an attribute which is not optional.
func GetterSuppliesDefault(a *ods.Attr) bool { return a.IsOptional && HasDefaultAttr(a) }

func isDefaulted(v *opdef.Var) bool {
	return v.Attr != nil && v.Attr.HasDefault() && !v.Attr.IsOptional
}

// PopulatesDefaults reports whether the op has a hook that fills in default values.
func (op *Op) PopulatesDefaults() bool { return slices.ContainsFunc(op.Attributes, isDefaulted) }

// Layouts finds the ops that are compiled together and have Properties with the same members.
type Layouts map[string]string

// Of names the Properties of the first such op, so that their tables have the same text. Ask for the ops in their order.
func (l Layouts) Of(op *Op) string {
	own := op.ClassName + "::Properties"
	if len(op.Properties) > 0 || op.Namespace == "" {
		return own
	}
	var key strings.Builder
	key.WriteString(op.Namespace)
	for _, v := range op.Storage.Fields {
		if key.WriteString(";" + v.Name + " " + strconv.Itoa(op.SegmentCount(v))); v.Attr != nil {
			key.WriteString(v.Attr.StorageType)
		}
	}
	if l[key.String()] == "" {
		l[key.String()] = own
	}
	return l[key.String()]
}
