package ods

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Constraint is a condition on a type, attribute, property, region or successor.
type Constraint struct {
	// Condition is a C++ expression over $_self. It is empty with no predicate.
	Condition cxxsrc.Snippet
	Summary   string

	// Members are the placeholders that only the parts of an op could fill.
	Members []string
	Record  *tablegen.Record
}

// AlwaysHolds reports whether there is nothing to check.
func (c *Constraint) AlwaysHolds() bool {
	bare := strings.Trim(c.Condition.Text, "() ")
	return bare == "" || bare == "true"
}

// Constraint reads any record of class Constraint.
func (m *Model) Constraint(rec *tablegen.Record) *Constraint {
	return m.constraints.get(rec, func(rec *tablegen.Record) *Constraint {
		summary, ok := OptionalString(rec, "summary")
		if !ok {
			summary = rec.Name()
		}
		c := &Constraint{Summary: summary, Record: rec}
		if pred := Def(rec, "predicate"); pred != nil {
			c.Condition = m.Condition(pred)
		}
		if strings.Count(c.Condition.Text, "$") > strings.Count(c.Condition.Text, "$_self") {
			for _, name := range cxxsrc.LivePlaceholders(c.Condition.Text) {
				if name != "_self" && name != "_op" && name != "_ctxt" && name != "_builder" {
					c.Members = append(c.Members, name)
				}
			}
		}
		return c
	})
}

// Arity says how many values an operand, result, region or successor stands for.
type Arity uint8

// The arities.
const (
	Single Arity = iota
	Optional
	Variadic
	VariadicOfVariadic
)

// IsVariadic reports whether the values form a list.
func (a Arity) IsVariadic() bool { return a >= Variadic }

// A Type constrains the type of an operand or result.
type Type struct {
	*Constraint
	Arity   Arity
	CppType string
	// BuilderCall makes the one type that fits from $_builder, if there is one.
	BuilderCall cxxsrc.Snippet
	// SegmentAttr names the attribute with the sizes of a VariadicOfVariadic.
	SegmentAttr string
}

// Type reads a record of class TypeConstraint.
func (m *Model) Type(rec *tablegen.Record) *Type {
	return m.types.get(rec, func(rec *tablegen.Record) *Type {
		t := &Type{Constraint: m.Constraint(rec), CppType: String(rec, "cppType")}
		switch {
		case rec.IsA("VariadicOfVariadic"):
			t.Arity, t.SegmentAttr = VariadicOfVariadic, String(rec, "segmentAttrName")
		case rec.IsA("Variadic"):
			t.Arity = Variadic
		case rec.IsA("Optional"):
			t.Arity = Optional
		}
		if t.Arity != Single {
			rec = cmp.Or(Def(rec, "baseType"), rec)
		}
		if Has(rec, "builderCall") { // Type and BuildableType declare it
			t.BuilderCall = m.Snippet(rec, "builderCall")
		}
		return t
	})
}
