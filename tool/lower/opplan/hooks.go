package opplan

import (
	"slices"
	"strings"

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

// Hooks says how MLIR reaches the methods of an op.
type Hooks struct {
	Verify, VerifyRegions, Assembly, Patterns, Fold Source
	// Tables says who decides that tables stand in for MLIR's own Model<Op>. With Nobody, they do not.
	Tables Source
	// CompletesFields is set if type inference may read attributes that are not in their fields yet.
	CompletesFields bool
}

func (op *Op) findHooks() {
	source := func(isDeclared bool, names ...string) Source {
		switch {
		case isDeclared:
			return ODS
		case op.MayDeclare(names...):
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
		Tables:        ODS,
	}
	if op.Hooks.Fold == Nobody && slices.ContainsFunc(op.Bases, func(base string) bool { return op.KnownTrait(base) == nil }) {
		op.Hooks.Fold = Compiler
	}
	switch {
	case op.Namespace == "" || op.takesForeignOp():
		// The first may be included in any namespace, where no template of MLIR's can be specialised.
		op.Hooks.Tables = Nobody
	case op.MayDeclare("populateDefaultAttrs", "populateDefaultProperties"):
		op.Hooks.Tables = Compiler
	}
	op.Hooks.CompletesFields = slices.ContainsFunc(op.InferredResults, func(rule opdef.TypeRule) bool { return rule.Source != nil && rule.Source.Attr != nil }) ||
		op.InferredResults == nil && len(op.Attributes) > 0
}

// MayDeclare reports whether the class could have a member of one of the names that ODS does not generate.
func (op *Op) MayDeclare(names ...string) bool {
	return len(op.ExtraDeclarations) > 0 || op.HasInterfaceMethod(names...)
}

// HasInterfaceMethod reports whether the class declares, or takes over, an interface's method of one of the names.
func (op *Op) HasInterfaceMethod(names ...string) bool {
	return slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		isNamed := func(m *interfaces.Method) bool { return slices.Contains(names, m.Name) }
		return slices.ContainsFunc(t.Declared, isNamed) || slices.ContainsFunc(t.Inherited, isNamed)
	})
}

// Mentions reports whether a declaration of the class has the name outside all brackets. It
// misses what a macro declares, so it may only choose between two ways that both are right.
func (op *Op) Mentions(name string) bool {
	return op.anyName(func(n cxxsrc.Name) bool { return n.Depth == 0 && n.Text == name }) || slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		return slices.ContainsFunc(t.Declared, func(m *interfaces.Method) bool { return m.Name == name })
	})
}

// takesForeignOp looks for a parameter such as scf::ForOp. Headers often only declare another dialect's
// op. An interface that calls such a method may then compile nowhere but in the file that registers this op.
func (op *Op) takesForeignOp() bool {
	ownScope, scope := op.Namespace[strings.LastIndexByte(op.Namespace, ':')+1:], ""
	return op.anyName(func(n cxxsrc.Name) bool {
		isForeign := n.Depth == 1 && n.Qualified && !n.IsScope && strings.HasSuffix(n.Text, "Op") && scope != ownScope
		scope = n.Text
		return isForeign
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

// DeclaresInference reports whether ODS wrote the signature of inferReturnTypes,
// which then is exactly the interface's.
func (op *Op) DeclaresInference() bool {
	return len(op.InferredResults) > 0 || slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool {
		return t.CppName == opdef.InferTypeInterface && len(t.Declared) > 0
	})
}

// IsDefaulted reports whether a new op gets the default value of v.
func IsDefaulted(v *opdef.Var) bool {
	return v.Attr != nil && v.Attr.HasDefault() && !v.Attr.IsOptional
}

// PopulatesDefaults reports whether the op has a hook that fills in default values.
func (op *Op) PopulatesDefaults() bool { return slices.ContainsFunc(op.Attributes, IsDefaulted) }
