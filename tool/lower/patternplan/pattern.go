// Package patternplan decides which locals the C++ of a rewrite pattern has.
//
// Snippets may name rewriter, op0, castedOp0, odsLoc, tblgen_ops and the pattern's
// symbols. All other locals start with "ods", and a symbol gets its own name only
// where a snippet uses it, so that no name in a pattern can clash with C++.
package patternplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/pattern"
)

// A Plan is the C++ of one pattern.
type Plan struct {
	*pattern.Pattern
	// CastsRoot is set if there is a castedOp0.
	CastsRoot bool
	// ListsOps is set if the matched ops are collected at run time, in tblgen_ops.
	ListsOps bool

	mentioned map[string]bool
}

// Of plans a pattern.
func Of(p *pattern.Pattern) *Plan {
	mentioned := map[string]bool{}
	for _, code := range p.Snippets {
		for name := range cxxsrc.Names(code) {
			if !name.Qualified && !name.IsScope {
				mentioned[name.Text] = true
			}
		}
	}
	return &Plan{
		Pattern:   p,
		CastsRoot: mentioned["castedOp0"] || len(p.Root.Op.Results) == 0,
		ListsOps:  mentioned["tblgen_ops"] || retries(p.Root, false),
		mentioned: mentioned,
	}
}

// IsExposed reports whether the symbol needs a local with its own name.
func (p *Plan) IsExposed(s *pattern.Symbol) bool {
	switch s.Name {
	case "rewriter", "op0", "castedOp0", "odsLoc", "tblgen_ops":
		return false
	}
	return p.mentioned[s.Name] && !cxxsrc.IsKeyword(s.Name)
}

// retries reports whether an either holds ops below its own two. Those of an
// attempt that fails count towards the default location.
func retries(op *pattern.OpMatch, inEither bool) bool {
	holds := func(inEither, isHalf bool) func(*pattern.OperandMatch) bool {
		return func(m *pattern.OperandMatch) bool {
			return inEither && (m.Op != nil || m.Native != nil) || m.Op != nil && retries(m.Op, inEither || isHalf)
		}
	}
	return slices.ContainsFunc(op.Args, func(arg pattern.Match) bool {
		switch m := arg.(type) {
		case *pattern.OperandMatch:
			return holds(inEither, false)(m)
		case *pattern.VariadicMatch:
			return slices.ContainsFunc(m.Elements, holds(inEither, false))
		case *pattern.EitherMatch:
			return slices.ContainsFunc(m.Operands[:], holds(inEither, true))
		}
		return false
	})
}
