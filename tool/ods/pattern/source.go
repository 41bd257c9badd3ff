package pattern

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// readSource reports whether the root op is known.
func (r *reader) readSource(dag *tablegen.Dag) bool {
	if !operatorIs(dag, "Op") {
		r.errorf(dag.Pos, "a source pattern must start with an op, not %s", ods.DescribeValue(dag.Op))
		return false
	}
	r.Root = r.matchOp(dag, label{name: "op0"})
	return r.Root != nil
}

func (r *reader) matchOp(dag *tablegen.Dag, at label) *OpMatch {
	r.OpCount++
	op := r.opOf(dag)
	if op == nil {
		r.abandon(tablegen.DagArg{Value: dag})
		return nil
	}
	at = r.shared.relabel(dag, at)
	m := &OpMatch{
		Symbol:  r.defineMatched(&Symbol{Kind: OpSymbol, Op: op}, dag.Name, dag.Pos),
		WrongOp: at.castedOp() + " is not " + op.QualifiedName() + " type",
	}
	given := len(dag.Args)
	for _, arg := range dag.Args {
		if isDirective(arg.Value, "either") {
			given++
		}
	}
	if !r.checkArgumentCount(dag, op, given) {
		r.abandon(tablegen.DagArg{Value: dag})
		return m
	}
	vars := op.Arguments
	for _, arg := range dag.Args {
		switch v := vars[0]; {
		case isDirective(arg.Value, "either"):
			m.Args = append(m.Args, r.matchEither(op, [2]*opdef.Var(vars), arg, at)...)
			vars = vars[1:]
		case v.Kind == opdef.AttrVar:
			m.Args = append(m.Args, r.matchAttr(op, v, arg))
		case v.Kind == opdef.PropertyVar:
			m.Args = append(m.Args, r.matchProperty(op, v, arg))
		case isDirective(arg.Value, "variadic"):
			m.Args = append(m.Args, r.matchVariadic(op, v, arg, at))
		default:
			m.Args = append(m.Args, r.matchOperand(operand{op, v, v.Arity, v.Constraint, at, at.child()}, arg))
		}
		vars = vars[1:]
	}
	return m
}

// An operand is the place where a pattern meets one group of operands, or one value of it.
type operand struct {
	op    *opdef.Op
	v     *opdef.Var
	arity ods.Arity
	// verified is a constraint that the op's verifier has checked already.
	verified        *ods.Constraint
	owner, producer label
}

func (r *reader) matchOperand(place operand, arg tablegen.DagArg) *OperandMatch {
	op, index := place.op, strconv.Itoa(place.v.Index)
	m := &OperandMatch{Var: place.v}
	dag, nested := arg.Value.(*tablegen.Dag)
	switch {
	case !nested:
		m.Check = r.readCheck(arg, opdef.OperandVar, "operand "+index+" of op '"+op.Name+"'")
		if m.Check != nil && m.Check.Constraint == place.verified {
			m.Check = nil
		}
		if m.Check != nil && place.arity != ods.Single {
			r.errorf(argPos(arg), "cannot constrain %s, which is not a single value; use 'variadic', or a constraint after the result patterns", describeVar(op, place.v))
		}
		m.Symbol = r.capture(arg, Symbol{Kind: OperandSymbol, Arity: place.arity})
		return m
	case place.arity != ods.Single:
		r.errorf(argPos(arg), "cannot match %s against %s, which is not a single value; use 'variadic'", describeArg(arg), describeVar(op, place.v))
		r.abandon(arg)
	case operatorIs(dag, "Op"):
		m.Op = r.matchOp(dag, place.producer)
	case operatorIs(dag, "NativeCodeCall"):
		m.Native = r.matchNative(dag, place.producer)
	default:
		r.errorf(argPos(arg), "expected an op or a NativeCodeCall for %s, not %s", describeVar(op, place.v), describeArg(arg))
		r.abandon(arg)
	}
	m.Symbol = r.capture(arg, Symbol{Kind: OperandSymbol})
	m.NoOp = "There's no operation that defines operand " + index + " of " + place.owner.castedOp()
	return m
}

func (r *reader) matchEither(op *opdef.Op, vars [2]*opdef.Var, arg tablegen.DagArg, at label) []Match {
	dag := arg.Value.(*tablegen.Dag)
	if len(dag.Args) != 2 {
		r.errorf(argPos(arg), "'either' takes 2 arguments, not %d", len(dag.Args))
		r.abandon(arg)
		return nil
	}
	for _, v := range vars {
		if v.Kind != opdef.OperandVar {
			r.errorf(argPos(arg), "'either' swaps operands, and cannot take %s", describeVar(op, v))
			r.abandon(arg)
			return nil
		}
	}
	m := &EitherMatch{}
	canSwap := vars[0].Arity == ods.Single && vars[1].Arity == ods.Single
	for i, v := range vars {
		place := operand{op, v, v.Arity, v.Constraint, at, at.element(i)}
		if canSwap && vars[0].Constraint != vars[1].Constraint {
			place.verified = nil
		}
		m.Operands[i] = r.matchOperand(place, dag.Args[i])
	}
	if canSwap {
		return []Match{m}
	}
	for _, half := range m.Operands {
		if half.Var.Arity == ods.Single && (half.Check != nil || half.NoOp != "") {
			r.errorf(argPos(arg), "'either' cannot swap a single operand with an optional or variadic one")
		}
	}
	// Nothing can fail, so the order given always wins.
	return []Match{m.Operands[0], m.Operands[1]}
}

func (r *reader) matchVariadic(op *opdef.Op, v *opdef.Var, arg tablegen.DagArg, at label) *VariadicMatch {
	dag := arg.Value.(*tablegen.Dag)
	if v.Arity == ods.Single {
		r.errorf(argPos(arg), "'variadic' cannot match %s, which is a single value", describeVar(op, v))
	}
	whole := tablegen.DagArg{Name: dag.Name, NamePos: dag.Pos}
	m := &VariadicMatch{Var: v, Symbol: r.capture(whole, Symbol{Kind: OperandSymbol, Arity: v.Arity})}
	for i, child := range dag.Args {
		element := r.matchOperand(operand{op, v, ods.Single, v.Constraint, at, at.element(i)}, child)
		element.NoOp = "There's no operation that defines variadic operand " + strconv.Itoa(v.Index) +
			" (variadic sub-opearnd #" + strconv.Itoa(i) + ") of " + at.castedOp()
		m.Elements = append(m.Elements, element)
	}
	return m
}

func (r *reader) matchAttr(op *opdef.Op, v *opdef.Var, arg tablegen.DagArg) *AttrMatch {
	m := &AttrMatch{Var: v}
	m.Check = r.readCheck(arg, opdef.AttrVar, "op '"+op.Name+"' attribute '"+v.Name+"'")
	m.Symbol = r.capture(arg, Symbol{Kind: AttrSymbol, CppType: v.Attr.StorageType, Attr: v.Attr})
	if v.Attr.IsRequired() {
		m.Missing = "expected op '" + op.Name + "' to have attribute '" + v.Name + "' of type '" + v.Attr.StorageType + "'"
	} else if m.Check != nil && v.Attr.IsOptional {
		// A constraint that tests for null itself gets to see an absent attribute.
		m.NeedsValue = strings.Contains(m.Check.Condition.Text, "$_self") && !strings.Contains(m.Check.Condition.Text, "!$_self")
	}
	return m
}

func (r *reader) matchProperty(op *opdef.Op, v *opdef.Var, arg tablegen.DagArg) *PropertyMatch {
	return &PropertyMatch{v, Leaf{
		Check:  r.readCheck(arg, opdef.PropertyVar, "op '"+op.Name+"' property '"+v.Name+"'"),
		Symbol: r.capture(arg, Symbol{Kind: PropertySymbol, CppType: v.Property.InterfaceType}),
	}}
}

func constraintClass(kind opdef.VarKind) string {
	switch kind {
	case opdef.AttrVar:
		return "AttrConstraint"
	case opdef.PropertyVar:
		return "PropConstraint"
	default:
		return "TypeConstraint"
	}
}

// readCheck gives nil for an argument with no constraint.
func (r *reader) readCheck(arg tablegen.DagArg, kind opdef.VarKind, subject string) *Check {
	if isBare(arg) {
		return nil
	}
	rec, ok := arg.Value.(*tablegen.Record)
	if class := constraintClass(kind); !ok || !rec.IsA(class) {
		r.errorf(argPos(arg), "expected a name or a def of class %s for %s, not %s", class, subject, describeArg(arg))
		r.abandon(arg)
		return nil
	}
	cppType := ""
	if kind == opdef.PropertyVar {
		cppType = ods.Code(rec, "interfaceType")
	}
	return &Check{r.model.Constraint(rec), kind, cppType, subject}
}

func (r *reader) matchNative(dag *tablegen.Dag, at label) *NativeMatch {
	at = r.shared.relabel(dag, at)
	if !isIgnored(dag.Name) {
		r.errorf(dag.Pos, "a NativeCodeCall in a source pattern cannot have a name; name its arguments")
		r.abandon(tablegen.DagArg{Name: dag.Name})
	}
	m := &NativeMatch{
		Symbol: r.defineMatched(&Symbol{Kind: OpSymbol}, "", dag.Pos),
		Code:   r.adopt(r.model.Snippet(dag.Op.(*tablegen.Record), "expression"), dag.Pos, len(dag.Args), "_self", "_loc"),
	}
	// Messages have the code as it is written.
	written := ods.String(dag.Op.(*tablegen.Record), "expression")
	if !m.Code.IsEmpty() && !slices.Contains(cxxsrc.Placeholders(written), "_self") {
		r.errorf(dag.Pos, "a NativeCodeCall in a source pattern needs '$_self', the op to match")
	}
	for i, arg := range dag.Args {
		output, kind := &Symbol{Kind: ValueSymbol}, opdef.OperandVar
		if rec, ok := arg.Value.(*tablegen.Record); ok && rec.IsA("AttrConstraint") {
			output, kind = &Symbol{Kind: AttrSymbol, CppType: "::mlir::Attribute"}, opdef.AttrVar
		} else if ok && rec.IsA("PropConstraint") {
			output, kind = &Symbol{Kind: PropertySymbol, CppType: ods.Code(rec, "interfaceType")}, opdef.PropertyVar
			if output.CppType == "" {
				r.errorf(argPos(arg), "%s needs an 'interfaceType' to be the argument of a NativeCodeCall", describeArg(arg))
			}
		}
		check := r.readCheck(arg, kind, "operand "+strconv.Itoa(i)+" of native code call '"+written+"'")
		m.Outputs = append(m.Outputs, Leaf{r.defineMatched(output, arg.Name, arg.NamePos), check})
	}
	call := cxxsrc.Expand(written, "_self", at.name, "_builder", "rewriter", "_loc", "odsLoc")
	m.Failure = cxxsrc.ExpandFunc(call, func(name string) (string, bool) { return at.outputs(name, len(dag.Args)) }) + " return ::mlir::failure"
	return m
}
