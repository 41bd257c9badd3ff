package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

var traitMembers = strings.Fields("id verify verifyRegions fold attach methods")

// traitTable gives the address of the Trait table of a base class, or null if it is among the op's late parts.
func (e *emitter) traitTable(b opplan.Base) string {
	base, known := b.Name, b.Known
	if known == nil {
		return null
	}
	key := [2]string{e.Namespace, base}
	if address, ok := e.knownTraits[key]; ok {
		return address
	}
	address := "&" + e.table("Trait", e.prefix+"Trait", labelled(traitMembers, append([]string{"::mlir::TypeID::get<" + base + ">"}, e.traitHooks(base, known)...)...))
	if known.Kind < opplan.Bytecode {
		e.knownTraits[key] = address
	}
	if len(known.IfKept) == 0 {
		return address
	}
	tests := make([]string, len(known.IfKept))
	for i, method := range known.IfKept {
		tests[i] = e.prefix + "keeps" + cxxsrc.UpperCamel(method) + "<" + e.ClassName + ">"
	}
	return e.call("generated_hooks.h", "sharedTraitIf<"+strings.Join(tests, " && ")+", "+base+", "+e.ClassName+">", address)
}

// traitHooks gives the members of a Trait after its id.
func (e *emitter) traitHooks(base string, known *opplan.KnownTrait) []string {
	attach := func(verifyRegions, methods string) []string {
		return []string{null, verifyRegions, null, e.shared("generated_hooks.h", "attachMethods<"+strings.TrimSuffix(base, "::Trait")+">"), "&" + methods}
	}
	switch known.Kind {
	case opplan.Verifier:
		return []string{known.Function}
	case opplan.CountVerifier:
		return []string{e.shared("generated_hooks.h", "verifyCount<"+known.Function+", "+known.Argument+">")}
	case opplan.RegionVerifier:
		return []string{null, known.Function}
	case opplan.Folder:
		return []string{null, null, known.Function}
	case opplan.OperandSegments:
		return []string{e.shared("model.h", "verifySegments<false>")}
	case opplan.ResultSegments:
		return []string{e.shared("model.h", "verifySegments<true>")}
	case opplan.Invariants:
		return []string{e.shared("model.h", "verifyInvariants")}
	case opplan.Bytecode:
		return attach(null, e.shared("bytecode.h", "BytecodeMethods<"+e.segmentCodec()+">::table"))
	case opplan.NoMemoryEffects:
		return attach(null, e.shared("effects.h", "noMemoryEffects"))
	case opplan.Speculatable:
		return attach(null, e.shared("effects.h", "FixedSpeculatability<::mlir::Speculation::Speculatable>::table"))
	case opplan.RecursivelySpeculatable:
		return attach(null, e.shared("effects.h", "FixedSpeculatability<::mlir::Speculation::RecursivelySpeculatable>::table"))
	case opplan.Inference:
		return attach(e.inferenceMethods(known))
	default:
		return nil
	}
}

func (e *emitter) inferenceMethods(known *opplan.KnownTrait) (verifier, methods string) {
	verifier, isCompatible := "::mlir::detail::verifyInferredResultTypes", e.shared("inference.h", "sameTypes")
	if known.ComparesTypes {
		isCompatible = e.prefix + "compatibleHook<" + e.ClassName + ">"
	} else if len(e.InferredResults) > 0 {
		verifier = e.prefix + "verifyInferred"
	}
	e.local.Line("namespace { extern const ", e.prefix, "OpInfo ", e.info, "; }")
	refine := e.prefix + "refineHook<" + e.info + ", " + isCompatible + ">"
	return verifier, e.table("Inference", "::mlir::InferTypeOpInterface::Concept", e.ClassName+"::inferReturnTypes", refine, isCompatible)
}
