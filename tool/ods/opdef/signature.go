package opdef

import (
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// ReadSignature reads as much of an op as it takes to build one and find its parts:
// its names, variables and traits. It returns nil after an error.
func ReadSignature(m *ods.Model, rec *tablegen.Record) *Op {
	defer m.About("op", rec).End()
	before := m.Report.ErrorCount()
	c := opChecker{Op: newOp(m, rec), model: m}
	if !readVars(m, c.Op) {
		return nil
	}
	names := m.NewScope("name")
	for _, vars := range c.allVars() {
		for _, v := range vars {
			if v.Name != "" {
				names.Declare(v.Name, v.pos)
			} else if v.Kind == AttrVar || v.Kind == PropertyVar {
				c.errorf(v.pos, "this %s needs a name", v.Kind)
			}
		}
	}
	if c.Operands.VariableLength() > 1 {
		c.checkGroups(c.Operands, "Operand")
	}
	if c.Results.VariableLength() > 1 {
		c.checkGroups(c.Results, "Result")
	}
	c.checkOnlyLastIsVariadic(c.Regions)
	if c.HasTrait(FirstAttrDerivedResultType) && len(c.Attributes) == 0 {
		c.errorf(rec.Pos(), "FirstAttrDerivedResultType needs an attribute, and op '%s' has none", c.Name)
	}
	if inferResults(m, c.Op); m.Report.ErrorCount() > before {
		return nil
	}
	return c.Op
}
