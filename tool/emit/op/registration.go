package op

import (
	"cmp"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

// hooks are what the members of an op hand to its OpInfo.
type hooks struct {
	invariants, print string
	infers            bool // a builder or the parser calls inferReturnTypes
}

// hook names a function of the shared C++ that calls a method of this op.
func (e *emitter) hook(name string) string { return e.shared("hooks.h", name+"<"+e.ClassName+">") }

// registersFromTables reports whether the tables can stand in for MLIR's own
// Model<Op>. They cannot if the user may replace a hook that ODS does not declare.
func (e *emitter) registersFromTables() bool {
	hasAssembly := e.Format != nil || e.HasCustomAssemblyFormat
	for _, hook := range [...]struct {
		name      string
		generated bool
	}{
		{"parse", hasAssembly},
		{"print", hasAssembly},
		{"getCanonicalizationPatterns", e.HasCanonicalizer || e.HasCanonicalizeMethod},
		{"Properties", e.Storage.InProperties},
		{"populateDefaultProperties", e.Storage.InProperties && e.populatesDefaults()},
		{"populateDefaultAttrs", !e.Storage.InProperties && e.populatesDefaults()},
		{"getInterfaceMap", false},
		{"getFoldHookFn", false},
		{"getHasTraitFn", false},
		{"getPrintAssemblyFn", false},
		{"getVerifyInvariantsFn", false},
		{"getVerifyRegionInvariantsFn", false},
	} {
		if !hook.generated && e.mayDeclare(hook.name) {
			return false
		}
	}
	// Headers often only declare another dialect's op. An interface that calls such a
	// method may then compile nowhere but in the file that registers this op.
	return !e.ownNames.takesForeignOp
}

// writeInfo defines the op's OpInfo, which is what registration and builders start from.
func (e *emitter) writeInfo(fromTables bool) {
	typeID := "::mlir::TypeID::get<" + e.ClassName + ">"
	if e.Namespace != "" {
		typeID = "::mlir::detail::TypeIDResolver<" + e.ClassName + ">::resolveTypeID"
	}
	infer := null
	if e.declaresInference() {
		infer = e.ClassName + "::inferReturnTypes"
	} else if e.hooks.infers {
		infer = e.hook("inferHook")
	}
	row := append(make([]string, 0, 13), cxx.Quote(e.Name), typeID, e.shape, infer)
	if fromTables {
		e.use("model.h")
		row = append(row, e.hookTable()...)
	}
	e.local.Raw("namespace {\n[[maybe_unused]] constexpr ", e.prefix, "OpInfo ", e.info, " = {")
	writeJoined(&e.local, ", ", trimNulls(row))
	e.local.Raw("};\n} // namespace\n")
}

// hookTable lists the members of an OpInfo that only registration uses.
func (e *emitter) hookTable() []string {
	traits, allKnown := make([]string, len(e.Bases)), true
	for i, base := range e.Bases {
		if traits[i] = e.knownTrait(base); traits[i] == "" {
			e.use("hooks.h")
			traits[i], allKnown = "&"+e.prefix+"traitOf<"+base+", "+e.ClassName+">", false
		}
	}
	when := func(condition bool, hook func() string) string {
		if condition {
			return hook()
		}
		return null
	}
	named := func(name string) func() string { return func() string { return e.hook(name) } }
	own := func(name string) func() string { return func() string { return e.ClassName + "::" + name } }

	foldOne, fold := when(e.HasFolder && e.HasOneResult(), named("foldOneHook")), when(e.HasFolder && !e.HasOneResult(), named("foldHook"))
	if !e.HasFolder && (!allKnown || e.mayDeclare("fold")) {
		foldOne, fold = when(e.HasOneResult(), func() string { return e.hook("findFoldOne") + "(0)" }), e.hook("findFold")+"(0)"
	}
	hasAssembly := e.Format != nil || e.HasCustomAssemblyFormat
	return []string{
		e.array("Traits", "const "+e.prefix+"Trait *", onOneLine, traits),
		cmp.Or(e.hooks.invariants, null),
		when(e.HasVerifier || e.mayDeclare("verify"), named("verifyHook")),
		when(e.HasRegionVerifier || e.mayDeclare("verifyRegions"), named("verifyRegionsHook")),
		when(hasAssembly, own("parse")),
		cmp.Or(e.hooks.print, when(hasAssembly, named("printHook"))),
		foldOne,
		fold,
		when(e.HasCanonicalizer || e.HasCanonicalizeMethod, own("getCanonicalizationPatterns")),
	}
}
