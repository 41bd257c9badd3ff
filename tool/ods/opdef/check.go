package opdef

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// An opChecker finds the mistakes in one op's variables and traits.
type opChecker struct {
	*Op
	model  *ods.Model
	failed bool
}

func (c *opChecker) errorf(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	return c.model.Report.Errorf(pos, format, args...)
}

// failf reports a mistake that later steps would repeat or trip over.
func (c *opChecker) failf(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	c.failed = true
	return c.errorf(pos, format, args...)
}

// checkOp reports whether the op is fit for the steps that build on it.
func checkOp(m *ods.Model, op *Op) bool {
	c := opChecker{Op: op, model: m}
	if op.record.Anonymous() {
		c.errorf(op.record.Pos(), "the def of op '%s' needs a name, for its C++ class", op.Name)
	} else if !cxxsrc.IsIdentifier(op.ClassName) || cxxsrc.IsKeyword(op.ClassName) {
		c.errorf(op.record.Pos(), "'%s' cannot be the name of a C++ class", op.ClassName)
	}
	if op.Namespace != op.Dialect.Namespace {
		m.CheckNamespace(op.record)
	}
	trait.CheckInterfaceKinds(m, op.record, op.Traits, interfaces.OpInterface)
	c.checkNames()
	c.checkGroups(op.Operands, "Operand")
	c.checkGroups(op.Results, "Result")
	c.checkOnlyLastIsVariadic(op.Regions)
	c.checkOnlyLastIsVariadic(op.Successors)
	c.linkNestedGroups()
	for _, v := range op.Attributes {
		c.checkAttribute(v)
	}
	c.checkTraits()
	return !c.failed
}

func (c *opChecker) checkNames() {
	byAccessor := map[string]*Var{}
	for _, vars := range c.allVars() {
		for _, v := range vars {
			other := byAccessor[v.Accessor]
			switch {
			case v.Name == "":
				if v.Kind == AttrVar || v.Kind == PropertyVar || v.Kind == RegionVar && v.Arity == ods.Variadic {
					c.failf(v.pos, "this %s needs a name", v.Kind)
				}
			case !cxxsrc.IsIdentifier(v.Name):
				c.errorf(v.pos, "'%s' is not a C++ identifier, and cannot be the name of this %s", v.Name, v.Kind)
			case other != nil && other.Name == v.Name:
				c.failf(v.pos, "the name '%s' is used twice in op '%s'", v.Name, c.Name).Notef(other.pos, "first used here")
			case other != nil:
				c.errorf(v.pos, "'%s' and '%s' would both have the accessor %s()", other.Name, v.Name, v.Getter())
			case c.hidesOpMethod(v):
				c.errorf(v.pos, "the %s name '%s' clashes with the method %s() of every op; choose another", v.Kind, v.Name, v.Getter())
			}
			byAccessor[v.Accessor] = v
			c.checkDerivedNames(v)
			c.checkPlaceholders(v)
		}
	}
}

// checkDerivedNames refuses a name that is the same as one generated for another variable.
func (c *opChecker) checkDerivedNames(v *Var) {
	for _, suffix := range [...]string{"Attr", "AttrName", "Mutable"} {
		stem, found := strings.CutSuffix(v.Accessor, suffix)
		if !found || stem == "" {
			continue
		}
		owners := slices.Concat(c.Attributes, c.DerivedAttributes)
		if suffix == "Mutable" {
			owners = c.Operands
		}
		for _, owner := range owners {
			if owner.Accessor == stem && (suffix != "Attr" || !owner.Attr.IsDerived) {
				c.errorf(v.pos, "'%s' and '%s' would both have the accessor %s()", owner.Name, v.Name, v.Getter())
			}
		}
	}
	if stem, found := strings.CutSuffix(v.Name, "Ty"); found && c.isInProperties(v) && c.isInProperties(c.Var(stem)) {
		c.errorf(v.pos, "'%s' is the name that Properties gives to the type of '%s'; choose another", v.Name, stem)
	}
}

func (c *opChecker) checkPlaceholders(v *Var) {
	for _, name := range v.Constraint.Members {
		if c.Var(name) == nil && (v.Attr == nil || !v.Attr.IsDerived) {
			c.errorf(ods.FirstPos(c.model.MentionPos(v.Constraint.Record, name), v.pos), "'$%s' has no meaning in the constraint on %s%s",
				name, v.Describe(), diag.DidYouMean("$"+name, []string{"$_self", "$_op", "$_ctxt"}))
		}
	}
}

func (c *opChecker) isInProperties(v *Var) bool {
	return v != nil && (v.Kind == PropertyVar || v.Kind == AttrVar && !v.Attr.IsDerived && c.Dialect.UsePropertiesForAttributes)
}

// hidesOpMethod reports whether v's getter would stand in for a method of all
// ops that means something else.
func (c *opChecker) hidesOpMethod(v *Var) bool {
	isField := v.Kind == AttrVar || v.Kind == PropertyVar
	switch v.Accessor {
	case "AttributeNames", "Attributes", "Operation", "OperationName", "Properties":
		return true
	case "OperandSegmentSizes":
		return v.Type == nil && c.HasTrait(OperandSegments)
	case "ResultSegmentSizes":
		return v.Type == nil && c.HasTrait(ResultSegments)
	case "Operands":
		return !isField && (len(c.Operands) != 1 || c.Operands.VariableLength() != 1)
	case "Regions":
		return !isField && (len(c.Regions) != 1 || c.Regions.VariableLength() != 1)
	}
	return false
}

// checkGroups makes sure that operands or results can be split into their groups.
func (c *opChecker) checkGroups(vars Vars, noun string) {
	sized, same := "AttrSized"+noun+"Segments", "SameVariadic"+noun+"Size"
	isSized, isSame := c.HasTrait(TraitNamespace+sized), c.HasTrait(TraitNamespace+same)
	switch count := vars.VariableLength(); {
	case isSized && isSame:
		c.errorf(c.record.Pos(), "op '%s' cannot have both %s and %s", c.Name, sized, same)
	case isSized && count < 2:
		c.errorf(c.record.Pos(), "%s needs at least two optional or variadic groups, and op '%s' has %d", sized, c.Name, count)
	case !isSized && !isSame && count > 1:
		c.errorf(c.record.Pos(), "op '%s' has %d optional or variadic %ss; add the trait %s or %s to tell their sizes",
			c.Name, count, vars[0].Kind, sized, same)
	}
}

func (c *opChecker) checkOnlyLastIsVariadic(vars Vars) {
	for i, v := range vars {
		if v.Arity == ods.Variadic && i < len(vars)-1 {
			c.errorf(v.pos, "only the last %s can be variadic", v.Kind)
		}
	}
}

func (c *opChecker) linkNestedGroups() {
	for _, v := range slices.Concat(c.Operands, c.Results) {
		if v.Arity != ods.VariadicOfVariadic {
			continue
		}
		switch sizes := c.Var(v.Type.SegmentAttr); {
		case v.Kind == ResultVar:
			c.failf(v.pos, "a result cannot be a VariadicOfVariadic")
		case sizes == nil || sizes.Kind != AttrVar:
			c.failf(v.pos, "operand '%s' keeps its sizes in the attribute '%s', which the op does not have%s",
				v.Name, v.Type.SegmentAttr, c.suggestVar(v.Type.SegmentAttr))
		default:
			v.Sizes, sizes.IsSizes = sizes, true
		}
	}
}

func (c *opChecker) checkAttribute(v *Var) {
	switch a := v.Attr; {
	case a.IsDerived:
		c.failf(v.pos, "a derived attribute goes in a field of the op, not in its arguments")
	case a.Base.ReturnType == "" && (a.ReturnType == "" || a.IsOptional):
		c.errorf(v.pos, "attribute '%s' needs a returnType for its getter", v.Name)
	case a.HasDefault() && a.ConstBuilderCall.IsEmpty():
		c.errorf(v.pos, "attribute '%s' has a default value, but no constBuilderCall to make it with", v.Name)
	}
}

func (c *opChecker) checkTraits() {
	pos := c.record.Pos()
	for i, t := range c.Traits {
		for _, needed := range t.Needs {
			if !slices.ContainsFunc(c.Traits[:i], func(earlier *trait.Trait) bool { return earlier.Record == needed }) {
				c.errorf(pos, "trait %s needs %s before it in the list of traits", ods.Describe(t.Record), ods.Describe(needed))
			}
		}
		if t.Kind != trait.Predicate {
			continue
		}
		for _, name := range cxxsrc.Placeholders(t.Predicate.Condition.Text) {
			if name != "_op" && name != "_ctxt" && c.Var(name) == nil {
				c.hasBadTrait = true
				c.errorf(ods.FirstPos(c.model.MentionPos(t.Record, name), pos), "trait %s refers to '%s', which op '%s' does not have%s", ods.Describe(t.Record), name, c.Name, c.suggestVar(name))
				break
			}
		}
	}
	if c.HasTrait(FirstAttrDerivedResultType) && len(c.Attributes) == 0 {
		c.failf(pos, "FirstAttrDerivedResultType needs an attribute, and op '%s' has none", c.Name)
	}
}

// checkOpsAreDistinct refuses two ops that C++ or an MLIRContext would confuse.
func checkOpsAreDistinct(m *ods.Model, ops []*Op) {
	taken := make(map[[2]string]*Op, 2*len(ops))
	for _, op := range ops {
		for _, key := range [...][2]string{{"name", op.Name}, {"C++ class", op.QualifiedName()}} {
			first, second := taken[key], op
			if first == nil {
				taken[key] = op
				continue
			}
			if first.record.ID() > second.record.ID() {
				first, second = second, first
			}
			m.Report.Errorf(ods.DefinedAt(second.record), "two ops have the %s '%s'", key[0], key[1]).
				Notef(ods.DefinedAt(first.record), "the other is defined here")
		}
	}
}
