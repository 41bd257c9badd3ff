package opplan

import (
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// This file holds what MLIR's own traits and interfaces do. Where that is the same for every op,
// all ops share one table, and the compiler instantiates nothing for them.

// TraitKind says what a known trait does.
type TraitKind uint8

// The kinds of KnownTrait.
const (
	Marker          TraitKind = iota // nothing
	Verifier                         // it calls Function
	CountVerifier                    // it calls Function with the template's Argument
	RegionVerifier                   // it calls Function after the regions are verified
	Folder                           // it folds with Function
	OperandSegments                  // it checks the segment sizes
	ResultSegments
	Invariants // it checks what ODS declares
	Bytecode   // these are interfaces whose methods ODS or MLIR define
	NoMemoryEffects
	Speculatable
	RecursivelySpeculatable
	Inference
)

// A KnownTrait is a base class that needs no code of its own for an op.
type KnownTrait struct {
	Kind               TraitKind
	Function, Argument string
	// IfKept lists methods of the interface that the op may have replaced. If the compiler finds
	// that it has, the trait is not known after all.
	IfKept []string
	// For Inference: whether the op declares isCompatibleReturnTypes.
	ComparesTypes bool
}

// OpTraits are the known ones of mlir::OpTrait. A verifier's function is "verify" and the name.
var OpTraits = map[TraitKind][]string{
	Marker: {
		"VariadicOperands", "VariadicResults", "VariadicRegions", "VariadicSuccessors", "OneTypedResult",
		"NoTerminator", "MemRefsNormalizable", "ConstantLike", "AffineScope", "AutomaticAllocationScope",
		"Scalarizable", "Vectorizable", "Tensorizable", "HasRecursiveMemoryEffects",
		"AlwaysSpeculatableImplTrait", "RecursivelySpeculatableImplTrait",
	},
	Verifier: {
		"ZeroOperands", "ZeroResults", "ZeroRegions", "ZeroSuccessors",
		"OneOperand", "OneResult", "OneRegion", "OneSuccessor", "IsTerminator", "NoRegionArguments", "Elementwise",
		"SameTypeOperands", "SameOperandsShape", "SameOperandsElementType", "SameOperandsAndResultShape",
		"SameOperandsAndResultElementType", "SameOperandsAndResultType", "SameOperandsAndResultRank",
		"ResultsAreBoolLike", "ResultsAreFloatLike",
	},
	CountVerifier: {
		"NOperands", "NResults", "NRegions", "NSuccessors", "AtLeastNOperands", "AtLeastNResults", "AtLeastNRegions", "AtLeastNSuccessors",
	},
	RegionVerifier:  {"IsIsolatedFromAbove"},
	Folder:          {"IsCommutative"},
	OperandSegments: {"AttrSizedOperandSegments"},
	ResultSegments:  {"AttrSizedResultSegments"},
	Invariants:      {"OpInvariants"},
}

var opTraitsByName = sync.OnceValue(func() map[string]*KnownTrait {
	byName := map[string]*KnownTrait{}
	for kind, names := range OpTraits {
		for _, name := range names {
			byName[name] = &KnownTrait{Kind: kind, Function: opTrait + "impl::verify" + name}
			if kind == Folder {
				byName[name].Function = opTrait + "impl::fold" + strings.TrimPrefix(name, "Is")
			}
		}
	}
	return byName
})

// knownTrait says what a base class does for this op, or gives nil.
func (op *Op) knownTrait(base string) *KnownTrait {
	name, isOpTrait := strings.CutPrefix(base, opTrait)
	if !isOpTrait {
		return op.knownInterface(base)
	}
	name, argument, _ := strings.Cut(strings.TrimSuffix(name, ">::Impl"), "<")
	known := opTraitsByName()[name]
	if known != nil && known.Kind == CountVerifier {
		return &KnownTrait{Kind: CountVerifier, Function: known.Function, Argument: argument}
	}
	return known
}

func (op *Op) knownInterface(base string) *KnownTrait {
	unlessReplaced := func(kind TraitKind, methods ...string) *KnownTrait {
		switch {
		case op.mentions(methods[0]):
			return nil
		case len(op.ExtraDeclarations) == 0:
			methods = nil
		}
		return &KnownTrait{Kind: kind, IfKept: slices.DeleteFunc(methods, op.mentions), ComparesTypes: kind == Inference && op.mentions("isCompatibleReturnTypes")}
	}
	switch base {
	case bytecodeInterface:
		if op.Storage.HasStruct() && !op.UseCustomPropertiesEncoding {
			return &KnownTrait{Kind: Bytecode}
		}
	case "::mlir::MemoryEffectOpInterface::Trait":
		if slices.ContainsFunc(op.Effects, func(s opdef.EffectSet) bool { return s.Interface == base && len(s.Effects) == 0 }) {
			return &KnownTrait{Kind: NoMemoryEffects}
		}
	case "::mlir::ConditionallySpeculatable::Trait":
		if op.HasTrait(opTrait + "AlwaysSpeculatableImplTrait") {
			return unlessReplaced(Speculatable, "getSpeculatability")
		} else if op.HasTrait(opTrait + "RecursivelySpeculatableImplTrait") {
			return unlessReplaced(RecursivelySpeculatable, "getSpeculatability")
		}
	case opdef.InferTypeInterface:
		if op.declaresInference() {
			return unlessReplaced(Inference, "refineReturnTypes", "isCompatibleReturnTypes")
		}
	}
	return nil
}
