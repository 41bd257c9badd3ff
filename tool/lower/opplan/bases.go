package opplan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

const (
	opTrait                   = opdef.TraitNamespace
	opAsmInterface            = "::mlir::OpAsmOpInterface::Trait"
	derivedAttributeInterface = "::mlir::DerivedAttributeOpInterface::Trait"
	bytecodeInterface         = "::mlir::BytecodeOpInterface::Trait"
)

// A Base is one of the traits in the op's list of bases.
type Base struct {
	Name string
	// Known is nil if the trait's code must be instantiated for the op.
	Known *KnownTrait
}

// Parents gives the arguments of HasParent or HasAncestor, and whether it is the first. They are "" for any other trait.
func (b Base) Parents() (classes string, isDirect bool) {
	name, classes, _ := strings.Cut(strings.TrimSuffix(b.Name, ">::Impl"), "<")
	if isDirect = name == opTrait+"HasParent"; isDirect || name == opTrait+"HasAncestor" {
		return classes, isDirect
	}
	return "", false
}

func (op *Op) hasBase(name string) bool {
	return slices.ContainsFunc(op.Bases, func(b Base) bool { return b.Name == name })
}

func (op *Op) listBases() {
	op.Bases = make([]Base, 0, 8+len(op.Traits))
	add := func(name string) {
		if !op.hasBase(name) {
			op.Bases = append(op.Bases, Base{name, op.knownTrait(name)})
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
	add(opTrait + "OpInvariants")
	if op.Storage.HasStruct() {
		add(bytecodeInterface)
	}
	for _, t := range op.Traits {
		if t.Kind == trait.Native || t.Kind == trait.Interface {
			add(t.CppName)
		}
	}
	if op.Dialect.MLIR.Has(mlir.TokenTraits) {
		isToken := func(v *opdef.Var) bool { return v.Type.CppType == "::mlir::TokenType" }
		if slices.ContainsFunc(op.Operands, isToken) {
			add(opTrait + "TokenConsumerTrait")
		}
		if slices.ContainsFunc(op.Results, isToken) {
			add(opTrait + "TokenProducerTrait")
		}
	}
	op.NamesResults = len(op.Results) > 1 && !op.HasTrait(opAsmInterface) &&
		slices.ContainsFunc(op.Results, func(v *opdef.Var) bool { return v.Name != "" })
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

// countTrait names the trait that checks how many of vars an op has.
func countTrait(vars opdef.Vars, noun string) string {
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
