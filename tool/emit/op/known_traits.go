package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// This file holds what MLIR 22's own traits and interfaces do. Where that is the
// same for every op, all ops share one table, and the compiler instantiates
// nothing for them. Any other trait goes through traitOf in shared/hooks.h.

const traitImpl = "::mlir::OpTrait::impl::"

// knownTrait gives the address of the shared Trait table of a base class, or "".
func (e *emitter) knownTrait(cppName string) string {
	table := func(hooks []string, ok bool) string {
		if !ok {
			return ""
		}
		return "&" + e.table("Trait", e.prefix+"Trait", append([]string{"::mlir::TypeID::get<" + cppName + ">"}, hooks...)...)
	}
	name, isOpTrait := strings.CutPrefix(cppName, "::mlir::OpTrait::")
	if !isOpTrait {
		return table(e.knownInterface(cppName))
	}
	key := [2]string{e.Namespace, cppName}
	address, ok := e.knownTraits[key]
	if !ok {
		address = table(e.knownOpTrait(name))
		e.knownTraits[key] = address
	}
	return address
}

// knownOpTrait gives the members of a Trait after its id.
func (e *emitter) knownOpTrait(name string) (hooks []string, ok bool) {
	name, arguments, _ := strings.Cut(strings.TrimSuffix(name, ">::Impl"), "<")
	switch name {
	case "VariadicOperands", "VariadicResults", "VariadicRegions", "VariadicSuccessors", "OneTypedResult",
		"NoTerminator", "MemRefsNormalizable", "ConstantLike", "AffineScope", "AutomaticAllocationScope",
		"Scalarizable", "Vectorizable", "Tensorizable", "HasRecursiveMemoryEffects",
		"AlwaysSpeculatableImplTrait", "RecursivelySpeculatableImplTrait":
		return nil, true
	case "ZeroOperands", "ZeroResults", "ZeroRegions", "ZeroSuccessors",
		"OneOperand", "OneResult", "OneRegion", "OneSuccessor", "IsTerminator", "NoRegionArguments", "Elementwise",
		"SameTypeOperands", "SameOperandsShape", "SameOperandsElementType", "SameOperandsAndResultShape",
		"SameOperandsAndResultElementType", "SameOperandsAndResultType", "SameOperandsAndResultRank",
		"ResultsAreBoolLike", "ResultsAreFloatLike":
		return []string{traitImpl + "verify" + name}, true
	case "NOperands", "NResults", "NRegions", "NSuccessors",
		"AtLeastNOperands", "AtLeastNResults", "AtLeastNRegions", "AtLeastNSuccessors":
		return []string{e.shared("hooks.h", "verifyCount<"+traitImpl+"verify"+name+", "+arguments+">")}, true
	case "AttrSizedOperandSegments":
		return []string{e.shared("model.h", "verifySegments<false>")}, true
	case "AttrSizedResultSegments":
		return []string{e.shared("model.h", "verifySegments<true>")}, true
	case "OpInvariants":
		return []string{e.shared("model.h", "verifyInvariants")}, true
	case "IsIsolatedFromAbove":
		return []string{null, traitImpl + "verifyIsIsolatedFromAbove"}, true
	case "IsCommutative":
		return []string{null, null, traitImpl + "foldCommutative"}, true
	}
	return nil, false
}

// knownInterface is knownOpTrait for an interface whose methods the op leaves as
// ODS or MLIR define them.
func (e *emitter) knownInterface(cppName string) (hooks []string, ok bool) {
	verifyRegions, methods := null, ""
	switch cppName {
	case "::mlir::BytecodeOpInterface::Trait":
		if e.Storage.HasStruct() && !e.UseCustomPropertiesEncoding {
			methods = e.shared("bytecode.h", "BytecodeMethods<"+e.segmentCodec()+">::table")
		}
	case "::mlir::MemoryEffectOpInterface::Trait":
		if slices.ContainsFunc(e.Effects, func(s opdef.EffectSet) bool { return s.Interface == cppName && len(s.Effects) == 0 }) {
			methods = e.shared("effects.h", "noMemoryEffects")
		}
	case "::mlir::ConditionallySpeculatable::Trait":
		methods = e.speculationMethods()
	case opdef.InferTypeInterface:
		verifyRegions, methods = "::mlir::detail::verifyInferredResultTypes", e.inferenceMethods()
		if len(e.InferredResults) > 0 && !e.overrides("isCompatibleReturnTypes") {
			verifyRegions = e.shared("inference.h", "verifyInferred")
		}
	}
	if methods == "" {
		return nil, false
	}
	attach := e.shared("hooks.h", "attachMethods<"+strings.TrimSuffix(cppName, "::Trait")+">")
	return []string{null, verifyRegions, null, attach, "&" + methods}, true
}

func (e *emitter) speculationMethods() string {
	for _, fixed := range [...][2]string{{"Always", ""}, {"Recursively", "Recursively"}} {
		if e.HasTrait("::mlir::OpTrait::"+fixed[0]+"SpeculatableImplTrait") && !e.mayDeclare("getSpeculatability") {
			return e.shared("effects.h", "FixedSpeculatability<::mlir::Speculation::"+fixed[1]+"Speculatable>::table")
		}
	}
	return ""
}

func (e *emitter) inferenceMethods() string {
	if !e.declaresInference() || e.overrides("refineReturnTypes") {
		return ""
	}
	isCompatible := e.shared("inference.h", "sameTypes")
	if e.overrides("isCompatibleReturnTypes") {
		isCompatible = e.prefix + "compatibleHook<" + e.ClassName + ">"
	}
	e.local.Line("namespace { extern const ", e.prefix, "OpInfo ", e.info, "; }")
	refine := e.prefix + "refineHook<" + e.info + ", " + isCompatible + ">"
	return e.table("Inference", "::mlir::InferTypeOpInterface::Concept", e.ClassName+"::inferReturnTypes", refine, isCompatible)
}
