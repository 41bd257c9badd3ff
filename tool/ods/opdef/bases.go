package opdef

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

const opTrait = "::mlir::OpTrait::"

// The traits that change what ODS generates.
const (
	OpInvariants               = opTrait + "OpInvariants"
	BytecodeInterface          = "::mlir::BytecodeOpInterface::Trait"
	InferTypeInterface         = "::mlir::InferTypeOpInterface::Trait"
	opAsmInterface             = "::mlir::OpAsmOpInterface::Trait"
	derivedAttributeInterface  = "::mlir::DerivedAttributeOpInterface::Trait"
	SameOperandsAndResultType  = opTrait + "SameOperandsAndResultType"
	FirstAttrDerivedResultType = opTrait + "FirstAttrDerivedResultType"
)

func (op *Op) listBases() {
	op.Bases = make([]string, 0, 8+len(op.Traits))
	add := func(cppName string) {
		if !slices.Contains(op.Bases, cppName) {
			op.Bases = append(op.Bases, cppName)
		}
	}
	add(countTrait(op.Regions, "Region"))
	add(countTrait(op.Results, "Result"))
	if op.HasOneResult() {
		add(opTrait + "OneTypedResult<" + op.Results[0].Type.CppType + ">::Impl")
	}
	add(countTrait(op.Successors, "Successor"))
	add(countTrait(op.Operands, "Operand"))
	for _, t := range op.Traits {
		if t.IsStructural {
			add(t.CppName)
		}
	}
	add(OpInvariants)
	if op.Storage.HasStruct() {
		add(BytecodeInterface)
	}
	for _, t := range op.Traits {
		if t.Kind == trait.Native || t.Kind == trait.Interface {
			add(t.CppName)
		}
	}
	op.NamesResults = len(op.Results) > 1 && !op.HasTrait(opAsmInterface) &&
		slices.ContainsFunc(op.Results, func(v *Var) bool { return v.Name != "" })
	if op.NamesResults {
		add(opAsmInterface)
	}
	if len(op.DerivedAttributes) > 0 {
		add(derivedAttributeInterface)
	}
	for _, set := range op.Effects {
		add(set.Interface)
	}
}

// HasOneResult reports whether the op always has exactly one result.
func (op *Op) HasOneResult() bool { return len(op.Results) == 1 && op.Results[0].Arity == ods.Single }

// countTrait names the trait that checks how many of vars an op has.
func countTrait(vars Vars, noun string) string {
	fixed := len(vars) - vars.VariableLength()
	switch {
	case len(vars) == 0:
		return opTrait + "Zero" + noun + "s"
	case fixed == 0:
		return opTrait + "Variadic" + noun + "s"
	case fixed < len(vars):
		return opTrait + "AtLeastN" + noun + "s<" + strconv.Itoa(fixed) + ">::Impl"
	case fixed == 1:
		return opTrait + "One" + noun
	}
	return opTrait + "N" + noun + "s<" + strconv.Itoa(fixed) + ">::Impl"
}
