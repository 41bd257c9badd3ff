package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writeVerifiers(c *class) {
	c.keepOutOfLine()
	c.define(member(logicalResult, "verifyInvariantsImpl"), func() { e.writeInvariants(c) })
	c.forward(member(logicalResult, "verifyInvariants"), func() string {
		if e.HasVerifier {
			return "::llvm::failed(verifyInvariantsImpl()) ? ::llvm::failure() : verify()"
		}
		return "verifyInvariantsImpl()"
	})
	if e.HasVerifier {
		c.declare(member(logicalResult, "verify"))
	}
	if e.HasRegionVerifier {
		c.declare(member(logicalResult, "verifyRegions"))
	}
}

// writeInvariants leaves to the tables all that the op has no code for.
func (e *emitter) writeInvariants(c *class) {
	plan := e.Verification()
	if len(plan.Predicates) == 0 && len(plan.Fields) == 0 {
		c.Line("return ", e.call("verifier.h", "verifyShape", self, e.shape), ";")
		return
	}
	body := e.indented(func(w *cxx.Writer) {
		w.Line("::mlir::Operation *odsOp = ", self, ";")
		w.Line("if (::llvm::failed(", e.call("verifier.h", "verifyValues", "odsOp", e.shape+e.memberCheck(plan.Fields, false)), "))")
		w.Line("  ", returnFailure)
		for _, t := range plan.Predicates {
			w.Line("if (!(", e.expandCondition(e.ConditionOf(t), ""), "))")
			w.Line("  return ", e.prefix, "failTrait(odsOp, ", cxx.QuoteEscaped(cxxsrc.Expand(t.Predicate.Summary)), ");")
		}
		w.Line("return ", e.prefix, "verifyTargets(odsOp, ", e.shape, ");")
	})
	key := e.Namespace + " verifies " + cxx.Unmarked(body)
	if e.verifier = e.helpers[key]; e.verifier != "" {
		c.Line("return ", e.verifier, "(", self, ").verifyInvariantsImpl();")
		return
	}
	if e.verifier = e.ClassName; plan.Scope == opplan.InFirstClass {
		e.helpers[key] = e.ClassName
	}
	c.Line(body)
}

// expandCondition binds the names of the op's parts, for code that has the op in
// odsOp.
func (e *emitter) expandCondition(condition cxxsrc.Snippet, subject string) string {
	expanded := condition.ExpandFunc(func(name string) (string, bool) {
		switch v := e.Var(name); {
		case name == "_self":
			return subject, true
		case name == "_op":
			return "(*odsOp)", true
		case name == "_ctxt":
			return "odsOp->getContext()", true
		case strings.HasPrefix(name, opdef.PresencePrefix):
			return "!" + e.groupOf(e.Var(name[len(opdef.PresencePrefix):])) + ".empty()", true
		case v == nil:
			return "", false
		case v.Type != nil:
			return e.valuesOf(v), true
		default:
			return v.Getter() + "()", true
		}
	})
	return cxx.Code(expanded)
}

func (e *emitter) valuesOf(v *opdef.Var) string {
	vars, getter := e.Operands, "odsOp->getOperand("
	if v.Kind == opdef.ResultVar {
		vars, getter = e.Results, "odsOp->getResult("
	}
	if v.Arity == ods.Single && vars.VariableLength() <= 1 && vars.HasFixedIndex(e.Storage.Index(v)) {
		return getter + itoa(e.Storage.Index(v)) + ")"
	}
	return firstUnlessList(v, e.groupOf(v))
}

func (e *emitter) groupOf(v *opdef.Var) string {
	noun := v.Kind.String()
	return e.prefix + noun + "s(odsOp, " + e.call("fields.h", noun+"Span", "odsOp", e.shape, itoa(e.Storage.Index(v))) + ")"
}

func firstUnlessList(v *opdef.Var, values string) string {
	if v.Arity.IsVariadic() {
		return values
	}
	return "(*" + values + ".begin())"
}

// memberCheck gives a further argument for the verifier: a lambda with the
// conditions on fields that name other parts of the op. It is "" with none.
func (e *emitter) memberCheck(fields opdef.Vars, inAdaptor bool) string {
	var cases string
	for _, v := range fields {
		if needsOp, _ := opplan.NeedsOf(v); inAdaptor && needsOp {
			continue
		}
		subject := "odsAttr"
		if v.Kind == opdef.PropertyVar {
			subject = v.Getter() + "()"
		} else if e.Storage.InProperties {
			subject = "getProperties()." + v.Member()
		}
		var condition string
		if inAdaptor {
			condition = e.expandInAdaptor(v.Constraint.Condition, subject)
		} else {
			condition = e.expandCondition(v.Constraint.Condition, subject)
		}
		cases += "    if (odsField == " + itoa(e.Storage.Index(v)) + ")\n      return bool(" + condition + ");\n"
	}
	if cases == "" {
		return ""
	}
	return ", [&](unsigned odsField, [[maybe_unused]] ::mlir::Attribute odsAttr) {\n" + cases + "    return true;\n  }"
}

// expandInAdaptor gives "true" for a condition on parts that an adaptor lacks.
func (e *emitter) expandInAdaptor(condition cxxsrc.Snippet, subject string) string {
	if slices.ContainsFunc(cxxsrc.Placeholders(condition.Text), func(name string) bool {
		v := e.Var(name)
		return v != nil && (v.Kind == opdef.ResultVar || v.Kind == opdef.SuccessorVar)
	}) {
		return "true"
	}
	return cxx.Code(condition.ExpandFunc(func(name string) (string, bool) {
		switch v := e.Var(name); {
		case v == nil:
			return subject, name == "_self"
		case v.Kind == opdef.OperandVar:
			return firstUnlessList(v, "getODSOperands("+itoa(e.Storage.Index(v))+")"), true
		default:
			return v.Getter() + "()", true
		}
	}))
}

func (e *emitter) writeAdaptorVerifier(c *class) {
	if len(e.Storage.Fields) == 0 {
		c.Line(returnSuccess)
		return
	}
	storage := null
	if e.Storage.InProperties {
		storage = "&properties"
	}
	c.Line("return ", e.call("verifier.h", "verifyAdaptor", "loc", e.info, storage, "odsAttrs"+e.memberCheck(e.Verification().Fields, true)), ";")
}
