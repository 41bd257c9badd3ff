package op

// This file prints what registers an op: its OpInfo in the definitions, and in the
// declarations the specialisations through which addOperations finds that.

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

// hook names a function of the shared C++ that calls a method of an op.
func (e *emitter) hook(name, class string) string {
	return e.shared("generated_hooks.h", name+"<"+class+">")
}

var infoMembers = strings.Fields("name id shape infer printFormat keepsCustomForm traits verifyInvariants hooks enter defaultDialect")

// viaMethod gives a hook that goes through a method of the op in a build without optimisation, where
// breakpoints and backtraces need the op's name. Other builds take the shortcut.
func (e *emitter) viaMethod(hook, shortcut string) string {
	if hook = e.hook(hook, e.ClassName); shortcut == "" || hook == shortcut {
		return hook
	}
	return strings.TrimPrefix(e.library.Namespace, "::") + "_IN_DEBUG(" + hook + ", " + shortcut + ")"
}

// writeInfo defines the op's OpInfo, which is what registration and builders start from.
func (e *emitter) writeInfo() {
	typeID := "::mlir::TypeID::get<" + e.ClassName + ">"
	if e.Namespace != "" {
		typeID = "::mlir::detail::TypeIDResolver<" + e.ClassName + ">::resolveTypeID"
	}
	infer, print, check := null, null, null
	switch e.Hooks.Infer {
	case opplan.ODS:
		infer = e.ClassName + "::inferReturnTypes"
	case opplan.Compiler:
		infer = e.hook("inferHook", e.ClassName)
	case opplan.Nobody:
	}
	if e.format != nil {
		print, check = e.viaMethod("formatHook", e.printer), e.customFormCheck()
	}
	row := append(make([]string, 0, len(infoMembers)), cxx.Quote(e.Name), typeID, e.shape, infer, print, check)
	if e.Hooks.Registration != opplan.ByMLIR {
		e.use("model.h")
		traits := make([]string, len(e.Bases))
		for i, base := range e.Bases {
			traits[i] = e.traitTable(base)
		}
		invariants := null
		if e.verifier != "" {
			invariants = e.hook("invariantsHook", e.verifier)
		}
		row = append(row, e.array("Traits", "const "+e.prefix+"Trait *", traits), e.viaMethod("invariantsHook", invariants),
			e.hooksFrom(opplan.ODS), e.viaMethod("verifyOp", null))
		if check != null && e.Hooks.HasDefaultDialect {
			row = append(row, e.prefix+"defaultDialectHook<"+e.ClassName+">")
		}
	}
	// With constexpr, g++ 7 follows the table of inference back to this one for ever.
	e.local.Raw("namespace {\n[[maybe_unused]] const ", e.prefix, "OpInfo ", e.info, " = {")
	e.local.Raw(labelled(infoMembers, row...))
	e.local.Raw("};\n} // namespace\n")
}

// hooksFrom initialises a Hooks with the methods that ODS has declared, or with those that the compiler looks for.
func (e *emitter) hooksFrom(source opplan.Source) string {
	pick := func(has opplan.Source, isNeeded bool, declared, own string) string {
		switch {
		case has != source || !isNeeded:
			return null
		case source == opplan.Compiler:
			return e.shared("own_hooks.h", own+"<OdsOp>")
		case strings.HasSuffix(declared, "Hook"):
			return e.hook(declared, e.ClassName)
		}
		return e.ClassName + "::" + declared
	}
	h := &e.Hooks
	return e.braces(
		pick(h.Verify, true, "verifyHook", "ownVerify"),
		pick(h.VerifyRegions, true, "verifyRegionsHook", "ownVerifyRegions"),
		pick(h.Assembly, true, "parse", "ownParse"),
		pick(h.Assembly, e.Format == nil, "printHook", "ownPrint"),
		pick(h.Fold, e.HasOneResult(), "foldOneHook", "ownFoldOne"),
		pick(h.Fold, !e.HasOneResult() || h.Fold == opplan.Compiler, "foldHook", "ownFold"),
		pick(h.Patterns, true, "getCanonicalizationPatterns", "ownPatterns"))
}

// lateParts gives the template that the file with addOperations instantiates, or "".
func (e *emitter) lateParts() string {
	if e.Hooks.Registration != opplan.WhereAdded {
		return ""
	}
	var traits []string
	for _, base := range e.Bases {
		if base.Known != nil {
			continue
		}
		if parents, isDirect := base.Parents(); parents != "" {
			traits = append(traits, e.shared("parents.h", "parentTrait<"+base.Name+", OdsOp, "+strconv.FormatBool(isDirect)+", "+parents+">()"))
		} else {
			traits = append(traits, "&"+e.prefix+"traitOf<"+base.Name+", OdsOp>")
		}
	}
	ownModel := null
	if e.use("late_parts.h"); e.Hooks.MayNeedOwnModel {
		ownModel = e.shared("own_hooks.h", "ownModel<OdsOp, "+strconv.FormatBool(e.Storage.InProperties)+", "+
			strconv.FormatBool(e.PopulatesDefaults())+", "+strconv.FormatBool(e.Format != nil)+">()")
	}
	return "template <typename OdsOp> inline constexpr " + e.prefix + "LateParts odsLatePartsOf" + e.ClassName + " = " +
		e.braces(e.prefix+"traitList<"+strings.Join(traits, ", ")+">", e.hooksFrom(opplan.Compiler), ownModel) + ";"
}

func (e *emitter) insertSignature() string {
	return "template <> void mlir::RegisteredOperationName::insert<" + e.fromGlobalScope(e.ClassName) + ">(::mlir::Dialect &dialect)"
}

// declareRegistration writes at global scope. Either way, a specialisation of a method of
// Model<Op>, which nothing would call, does not compile.
func (e *emitter) declareRegistration(w *cxx.Writer) {
	op := e.fromGlobalScope(e.ClassName)
	switch model := "mlir::RegisteredOperationName::Model<" + op + ">"; e.Hooks.Registration {
	case opplan.WithDefinitions:
		w.Line(e.insertSignature(), ";")
		w.Line("template <> struct ", model, ";")
	case opplan.WhereAdded:
		w.Line("template <> struct ", model, " : ", e.prefix, "PendingModel { template <typename OdsOp = ", op, "> Model(::mlir::Dialect *odsDialect) : ",
			"PendingModel(odsDialect, OdsOp::odsDefinitions, ", e.fromGlobalScope("odsLatePartsOf"+e.ClassName), "<OdsOp>) {} };")
		w.Line("template <> class std::unique_ptr<::", model, "> : public ", e.prefix, "Handover<> { using Handover::Handover; };")
	case opplan.ByMLIR:
	}
}

// writeRegistration comes last in the definitions, at global scope.
func (e *emitter) writeRegistration(w *cxx.Writer) {
	if e.Hooks.Registration == opplan.WithDefinitions {
		w.Line(e.insertSignature(), " { ", e.prefix, "registerOp(dialect, ", e.fromGlobalScope(e.info), "); }")
	}
	// Nothing calls these models either.
	for _, base := range e.Bases {
		if name := base.Name; base.Known != nil && base.Known.Kind >= opplan.Bytecode && e.Hooks.Registration != opplan.ByMLIR && !e.Hooks.MayNeedOwnModel {
			w.Line("template <> class mlir::detail::", name[len("::mlir::"):len(name)-len("::Trait")], "InterfaceTraits::Model<", e.fromGlobalScope(e.ClassName), "> {};")
		}
	}
}
