package pattern

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

const operandRange = "::mlir::OperandRange"

func (b *body) match() {
	if b.CastsRoot {
		b.w.Line("[[maybe_unused]] auto castedOp0 = ", b.typed(b.Root.Symbol), ";")
	}
	for _, s := range b.Matched {
		b.declare(s)
	}
	if b.ListsOps {
		b.w.Line("::llvm::SmallVector<::mlir::Operation *, 4> tblgen_ops;")
	}
	b.recordOp(b.Root.Symbol)
	b.matchArguments(b.Root)
	for _, e := range b.Equalities {
		b.require(b.equal(e.First, e.Repeat), "op0", e.Failure)
	}
	for _, c := range b.Conditions {
		b.require(b.expr(c.Expr), "op0", c.Failure)
	}
}

// declare comes before all matching, since an either matches inside a lambda.
func (b *body) declare(s *model.Symbol) {
	const noOperands = "(nullptr, 0)"
	cppType, start := s.CppType, "{}"
	switch {
	case s.Kind == model.OpSymbol:
		cppType = "::mlir::Operation *"
	case s.Kind == model.ValueSymbol:
		cppType = "::mlir::Value"
	case s.Kind == model.OperandSymbol && s.Arity == ods.Single:
		cppType = "::mlir::OpOperand *"
	case s.Kind == model.OperandSymbol:
		cppType, start = operandRange, noOperands
	}
	if s != b.Root.Symbol {
		b.w.Line("[[maybe_unused]] ", cxx.Declare(cppType, b.local(s)), start, ";")
	}
	switch {
	case !b.IsExposed(s):
	case s.Kind == model.OpSymbol:
		b.w.Line("[[maybe_unused]] ", s.Op.QualifiedName(), " ", s.Name, ";")
	case s.Kind == model.OperandSymbol:
		b.w.Line("[[maybe_unused]] ", operandRange, " ", s.Name, noOperands, ";")
	default:
		b.w.Line("[[maybe_unused]] auto &", s.Name, " = ", b.local(s), ";")
	}
}

func (b *body) bind(s *model.Symbol, value string) {
	if s == nil {
		return
	}
	b.w.Line(b.local(s), " = ", value, ";")
	if s.Kind == model.OperandSymbol && b.IsExposed(s) {
		b.w.Line(s.Name, " = ", b.operands(s), ";")
	}
}

func (b *body) operands(s *model.Symbol) string {
	if s.Arity == ods.Single {
		return operandRange + "(" + b.local(s) + ", 1)"
	}
	return b.local(s)
}

func (b *body) equal(first, second *model.Symbol) string {
	if first.Arity == ods.Single && second.Arity == ods.Single {
		return b.local(first) + "->get() == " + b.local(second) + "->get()"
	}
	return "::llvm::equal(" + b.operands(first) + ", " + b.operands(second) + ")"
}

func (b *body) recordOp(s *model.Symbol) {
	if b.ListsOps {
		b.w.Line("tblgen_ops.push_back(", b.local(s), ");")
	} else {
		b.matchedOps = append(b.matchedOps, b.local(s))
	}
}

// require fails the match, and tells the listener why, unless the condition holds.
func (b *body) require(condition, op, failure string) {
	b.w.Line("if (!(", condition, ")) return ", b.support, "::failMatch(rewriter, ", op, ", ", cxx.Quote(failure), ");")
}

func (b *body) failIf(condition string) {
	b.w.Line("if (", condition, ") return ::mlir::failure();")
}

func (b *body) check(c *model.Check, op, subject string) {
	if c != nil && !c.AlwaysHolds() {
		b.failIf("!" + b.checker(c) + "(rewriter, " + op + ", " + subject + ", " + cxx.Quote(c.Subject) + ")")
	}
}

func (b *body) matchArguments(op *model.OpMatch) {
	if b.IsExposed(op.Symbol) {
		b.w.Line(op.Name, " = ", b.typed(op.Symbol), ";")
	}
	for _, arg := range op.Args {
		switch m := arg.(type) {
		case *model.OperandMatch:
			if producer := b.matchOperand(op, m, b.operand(op, m.Var)); producer != nil {
				b.recordOp(producer)
			}
		case *model.EitherMatch:
			b.matchEither(op, m)
		case *model.VariadicMatch:
			b.matchVariadic(op, m)
		case *model.AttrMatch:
			b.matchAttr(op, m)
		case *model.PropertyMatch:
			value := b.typed(op.Symbol) + ".getProperties()." + m.Var.Getter() + "()"
			b.check(m.Check, b.local(op.Symbol), value)
			b.bind(m.Symbol, value)
		}
	}
}

// operand gives a group of operands in the form that its local has.
func (b *body) operand(op *model.OpMatch, v *opdef.Var) string {
	index := strconv.Itoa(v.Index)
	switch {
	case v.Arity != ods.Single:
		return b.typed(op.Symbol) + ".getODSOperands(" + index + ")"
	case op.Op.Operands.HasFixedIndex(v.Index):
		return "(&" + b.local(op.Symbol) + "->getOpOperand(" + index + "))"
	}
	return b.typed(op.Symbol) + ".getODSOperands(" + index + ").getBase()"
}

// matchOperand returns the op that defines the operand, if the pattern asks for one.
func (b *body) matchOperand(owner *model.OpMatch, m *model.OperandMatch, operand string) *model.Symbol {
	b.check(m.Check, b.local(owner.Symbol), operand+"->get().getType()")
	b.bind(m.Symbol, operand)
	findProducer := func(s *model.Symbol, wanted string) {
		b.bind(s, b.support+"::findProducer(rewriter, "+operand+", "+cxx.Quote(m.NoOp)+wanted+")")
		b.failIf("!" + b.local(s))
	}
	switch {
	case m.Op != nil:
		findProducer(m.Op.Symbol, ", "+m.Op.Op.QualifiedName()+"::classof, "+cxx.Quote(m.Op.WrongOp))
		b.matchArguments(m.Op)
		return m.Op.Symbol
	case m.Native != nil:
		findProducer(m.Native.Symbol, "")
		b.matchNative(m.Native)
		return m.Native.Symbol
	}
	return nil
}

func (b *body) matchNative(m *model.NativeMatch) {
	op := b.local(m.Symbol)
	call := model.Expr{Code: m.Code, Self: &model.Expr{Code: cxxsrc.Plain(op)}}
	for _, output := range m.Outputs {
		call.Args = append(call.Args, model.Expr{Use: model.Use{Symbol: output.Symbol}})
	}
	b.require("!::mlir::failed("+b.expr(call)+")", op, m.Failure)
	for _, output := range m.Outputs {
		subject := b.local(output.Symbol)
		if output.Symbol.Kind == model.ValueSymbol {
			subject += ".getType()"
		}
		b.check(output.Check, op, subject)
	}
}

func (b *body) matchEither(op *model.OpMatch, m *model.EitherMatch) {
	attempt := b.newLocal("odsEither")
	halves := [2]string{attempt + "First", attempt + "Second"}
	const param = "[[maybe_unused]] ::mlir::OpOperand *"
	b.w.Enclose("auto "+attempt+" = [&]("+param+halves[0]+", "+param+halves[1]+") -> ::llvm::LogicalResult", "};", func() {
		var producers []*model.Symbol
		for i, half := range m.Operands {
			if producer := b.matchOperand(op, half, halves[i]); producer != nil {
				producers = append(producers, producer)
			}
		}
		for _, producer := range producers {
			b.recordOp(producer)
		}
		b.w.Line("return ::mlir::success();")
	})
	first, second := b.operand(op, m.Operands[0].Var), b.operand(op, m.Operands[1].Var)
	b.failIf(attempt + "(" + first + ", " + second + ").failed() && " + attempt + "(" + second + ", " + first + ").failed()")
}

func (b *body) matchVariadic(op *model.OpMatch, m *model.VariadicMatch) {
	group := b.newLocal("odsGroup")
	b.w.Line(operandRange, " ", group, " = ", b.operand(op, m.Var), ";")
	b.failIf(group + ".size() != " + strconv.Itoa(len(m.Elements)))
	b.bind(m.Symbol, group)
	for i, element := range m.Elements {
		if producer := b.matchOperand(op, element, "("+group+".getBase() + "+strconv.Itoa(i)+")"); producer != nil {
			b.recordOp(producer)
		}
	}
}

func (b *body) matchAttr(op *model.OpMatch, m *model.AttrMatch) {
	owner, attr := b.local(op.Symbol), m.Var.Attr
	stored := b.typed(op.Symbol) + ".getProperties()." + m.Var.Member()
	if !opplan.StorageOf(op.Op).InProperties {
		stored = owner + "->getAttrOfType<" + attr.StorageType + ">(" + cxx.Quote(m.Var.Name) + ")"
	}
	var value string
	switch {
	case m.Symbol != nil:
		value = b.local(m.Symbol)
		b.bind(m.Symbol, stored)
	case m.Check != nil || m.Missing != "":
		value = b.newLocal("odsAttr")
		b.w.Line("[[maybe_unused]] auto ", value, " = ", stored, ";")
	default:
		return
	}
	if m.Missing != "" {
		b.require(value, owner, m.Missing)
	} else if attr.HasDefault() && !attr.ConstBuilderCall.IsEmpty() {
		b.w.Line("if (!", value, ") ", value, " = ", cxx.Code(attr.BuildDefault("rewriter")), ";")
	}
	if m.NeedsValue {
		b.failIf("!" + value)
	}
	b.check(m.Check, owner, value)
}
