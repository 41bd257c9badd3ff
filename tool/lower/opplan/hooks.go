package opplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A Source says who gives the op's class one of MLIR's hooks.
type Source uint8

// The sources.
const (
	Nobody   Source = iota
	ODS             // it declares the hook
	Compiler        // the user may have, in ways that only the compiler can see
)

// Registration says where the code that registers an op is compiled.
type Registration uint8

// The ways to register.
const (
	// ByMLIR leaves an op with no namespace to MLIR's own Model<Op>. It may be included in
	// any namespace, where no template of MLIR's can be specialised.
	ByMLIR Registration = iota
	// WithDefinitions is for an op that is all tables and declared methods.
	WithDefinitions
	// WhereAdded is for one with templates, which may need classes that are complete only where addOperations is called.
	WhereAdded
)

// Hooks says how MLIR reaches the methods of an op.
type Hooks struct {
	Registration                                    Registration
	Verify, VerifyRegions, Assembly, Patterns, Fold Source
	// Infer is Compiler if generated code calls an inferReturnTypes whose signature ODS did not write.
	Infer Source
	// MayNeedOwnModel is set if the op may replace what no table holds.
	MayNeedOwnModel bool
	// DeclaresPrintHook is set if the class itself leads MLIR's model to the printer's check.
	DeclaresPrintHook bool
	// HasDefaultDialect is set if the ops in its regions may be printed without their dialect.
	HasDefaultDialect bool
	// CompletesFields is set if type inference may read attributes that are not in their fields yet.
	CompletesFields bool
}

// AsksCompiler reports whether any hook is found by the compiler.
func (h *Hooks) AsksCompiler() bool {
	return h.MayNeedOwnModel || slices.Contains([]Source{h.Verify, h.VerifyRegions, h.Assembly, h.Patterns, h.Fold}, Compiler)
}

func (op *Op) findHooks() {
	source := func(isDeclared bool, names ...string) Source {
		switch {
		case isDeclared:
			return ODS
		case op.mayDeclare(names...):
			return Compiler
		}
		return Nobody
	}
	op.Hooks = Hooks{
		Verify:        source(op.HasVerifier, "verify"),
		VerifyRegions: source(op.HasRegionVerifier, "verifyRegions"),
		Assembly:      source(op.Format != nil || op.HasCustomAssemblyFormat, "parse", "print"),
		Patterns:      source(op.HasCanonicalizer || op.HasCanonicalizeMethod, "getCanonicalizationPatterns"),
		Fold:          source(op.HasFolder, "fold"),

		MayNeedOwnModel:   op.mayDeclare("populateDefaultAttrs", "populateDefaultProperties"),
		DeclaresPrintHook: op.Namespace == "" && op.Format != nil && !op.mentions("getPrintAssemblyFn"),
		HasDefaultDialect: len(op.Regions) > 0 && op.hasBase(opAsmInterface),
	}
	if op.Hooks.Fold == Nobody && slices.ContainsFunc(op.Bases, isUnknown) {
		op.Hooks.Fold = Compiler
	}
	switch {
	case op.Namespace == "":
	case op.Hooks.AsksCompiler() || slices.ContainsFunc(op.Bases, isUnknown):
		op.Hooks.Registration = WhereAdded
	default:
		op.Hooks.Registration = WithDefinitions
	}
	if op.declaresInference() {
		op.Hooks.Infer = ODS
	} else if op.Format != nil && op.Format.InfersResults || slices.ContainsFunc(op.Builders, func(b *Builder) bool { return b.Results == InferredTypes }) {
		op.Hooks.Infer = Compiler
	}
	op.Hooks.CompletesFields = slices.ContainsFunc(op.InferredResults, func(rule opdef.TypeRule) bool { return rule.Source != nil && rule.Source.Attr != nil }) ||
		op.InferredResults == nil && len(op.Attributes) > 0
}

func isUnknown(b Base) bool { return b.Known == nil }

// mayDeclare reports whether the class could have a member of one of the names that ODS does not generate.
func (op *Op) mayDeclare(names ...string) bool {
	return len(op.ExtraDeclarations) > 0 || op.hasInterfaceMethod(names...)
}

// hasInterfaceMethod reports whether the class declares, or takes over, an interface's method of one of the names.
func (op *Op) hasInterfaceMethod(names ...string) bool {
	return slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		isNamed := func(m *interfaces.Method) bool { return slices.Contains(names, m.Name) }
		return slices.ContainsFunc(t.Declared, isNamed) || slices.ContainsFunc(t.Inherited, isNamed)
	})
}

// mentions reports whether a declaration of the class has the name outside all brackets. It
// misses what a macro declares, so it may only choose between two ways that both are right.
func (op *Op) mentions(name string) bool {
	return op.anyName(func(n cxxsrc.Name) bool { return n.Depth == 0 && n.Text == name }) || slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		return slices.ContainsFunc(t.Declared, func(m *interfaces.Method) bool { return m.Name == name })
	})
}

func (op *Op) anyName(matches func(cxxsrc.Name) bool) bool {
	for _, code := range op.ExtraDeclarations {
		for name := range cxxsrc.Names(code.Text) {
			if matches(name) {
				return true
			}
		}
	}
	return false
}

// declaresInference reports whether ODS wrote the signature of inferReturnTypes,
// which then is exactly the interface's.
func (op *Op) declaresInference() bool {
	return len(op.InferredResults) > 0 || slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		return t.CppName == opdef.InferTypeInterface && len(t.Declared) > 0
	})
}
