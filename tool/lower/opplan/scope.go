package opplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// A Scope is where a helper is defined, which decides what the user's code in it
// can name and which ops can share it.
type Scope uint8

// The scopes.
const (
	Global      Scope = iota // where mlir-tblgen compiles constraints
	InNamespace              // the op's namespace
	// InFirstClass is inside the class of the first op that needs the helper, whose private
	// members and friends it may use. Other ops of the namespace share it.
	InFirstClass
	InClass // inside the op's class, for this op alone
)

// ScopeOf places code that mlir-tblgen compiles in the op's class. Any name in it could be a member's,
// from a trait or a macro, so it means the same for all ops only if it has none but the locals.
func ScopeOf(locals []string, snippets ...cxxsrc.Snippet) Scope {
	for _, code := range snippets {
		for name := range cxxsrc.Names(code.Text) {
			if !name.Qualified && !isNeverMember(name) && !slices.Contains(locals, name.Text) {
				return InClass
			}
		}
	}
	return InFirstClass
}

// NeedsClass reports whether code with no locals could mean something else in another op's class.
func NeedsClass(code cxxsrc.Snippet) bool { return ScopeOf(nil, code) == InClass }

func isNeverMember(name cxxsrc.Name) bool {
	switch name.Text {
	case "std", "llvm", "mlir":
		return name.IsScope
	case "size_t", "int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t":
		return true
	}
	return name.Text != "this" && cxxsrc.IsKeyword(name.Text)
}
