package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

type constraintKey struct {
	*ods.Constraint
	kind opdef.VarKind
}

// constraint gives the initialiser of the Constraint on v.
func (e *emitter) constraint(v *opdef.Var) string {
	key := constraintKey{v.Constraint, v.Kind}
	text, ok := e.constraints[key]
	if !ok {
		text = e.newConstraint(v)
		e.constraints[key] = text
	}
	return text
}

func (e *emitter) newConstraint(v *opdef.Var) string {
	c := v.Constraint
	if c.Condition.IsEmpty() {
		return "{}"
	}
	const params = "const void *odsSubject, [[maybe_unused]] ::mlir::Operation *op"
	subject, declaration := e.subjectOf(v)
	expand := func(code cxxsrc.Snippet) string {
		context := "op->getContext()"
		if v.Type != nil {
			context = "type.getContext()" // a parser checks types before there is an op
		}
		return cxx.Code(code.Expand("_self", subject, "_op", "(*op)", "_ctxt", context))
	}
	needsOp, needsMembers := opplan.NeedsOf(v)
	row := []string{cxx.Quote(c.Summary), null, null}
	if !c.AlwaysHolds() && !needsMembers {
		row[1] = e.function(opplan.Global, "Holds", "bool", params, declaration, "return bool("+expand(c.Condition)+");")
	}
	if message, ok := interpolate(c.Summary, expand); ok && e.Dialect.MLIR.Has(mlir.ComputedSummaries) {
		row[2] = e.function(opplan.Global, "Describe", "void", "::mlir::InFlightDiagnostic &odsDiag, "+params, declaration, "odsDiag"+message+";")
	}
	switch {
	case needsOp && needsMembers:
		row = append(row, e.prefix+"Needs::OpAndMembers")
	case needsMembers:
		row = append(row, e.prefix+"Needs::Members")
	case needsOp:
		row = append(row, e.prefix+"Needs::Op")
	}
	return e.braces(row...)
}

// subjectOf declares the local that $_self stands for.
func (e *emitter) subjectOf(v *opdef.Var) (name, declaration string) {
	const unused = "[[maybe_unused]] "
	switch v.Kind {
	case opdef.AttrVar:
		return "attr", unused + "::mlir::Attribute attr = ::mlir::Attribute::getFromOpaquePointer(odsSubject);"
	case opdef.PropertyVar:
		p := v.Property
		return "prop", "auto &propStorage = " + e.prefix + "as<::std::add_const_t<" + p.StorageType + ">>(odsSubject);\n  " +
			unused + p.InterfaceType + " prop = " + expandProperty(p.ConvertFromStorage) + ";"
	case opdef.RegionVar:
		return "region", unused + "::mlir::Region &region = " + e.prefix + "as<::mlir::Region>(odsSubject);"
	case opdef.SuccessorVar:
		return "successor", unused + "::mlir::Block *successor = &" + e.prefix + "as<::mlir::Block>(odsSubject);"
	default:
		return "type", unused + "::mlir::Type type = ::mlir::Type::getFromOpaquePointer(odsSubject);"
	}
}

// interpolate turns a summary with {{expressions}} in it into a chain of <<.
func interpolate(summary string, expand func(cxxsrc.Snippet) string) (chain string, ok bool) {
	for {
		text, rest, opened := strings.Cut(summary, "{{")
		code, rest, closed := strings.Cut(rest, "}}")
		if !opened || !closed {
			return chain + " << " + cxx.Quote(summary), chain != ""
		}
		chain += " << " + cxx.Quote(text) + " << (" + expand(cxxsrc.Plain(code)) + ")"
		summary = rest
	}
}
