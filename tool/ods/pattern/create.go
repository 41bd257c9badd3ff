package pattern

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func (r *reader) readCreate(dag *tablegen.Dag, offset int) Expr {
	op := r.opOf(dag)
	args, location, returnType := r.splitDirectives(dag)
	if op == nil || !r.checkArgumentCount(dag, op, len(args)) {
		r.abandon(tablegen.DagArg{Value: dag})
		return Expr{}
	}
	r.GeneratedOps = append(r.GeneratedOps, op.Name)
	step := &Create{Symbol: &Symbol{Kind: OpSymbol, Op: op}, Form: Typed, Args: r.readArgs(args)}
	_, index := splitIndex(dag.Name)
	replaces := offset != auxiliary && index == AllResults
	switch {
	case returnType != nil:
	case op.HasTrait(opdef.SameOperandsAndResultType) || op.HasTrait(opdef.FirstAttrDerivedResultType):
		step.Form = Collective
	case !replaces:
		step.Form = Separate
	}
	for i, v := range op.Arguments {
		step.Args[i] = r.fitArgument(step, v, step.Args[i], args[i])
	}
	switch {
	case returnType != nil:
		step.Types = r.readReturnTypes(returnType)
		r.checkReturnTypes(returnType, op, step.Types, replaces)
	case step.Form == Typed:
		step.Types = r.typesOfRoot(op, offset)
	case step.Form == Separate && !buildsWithoutTypes(op):
		r.errorf(dag.Pos, "op '%s' cannot infer its result types, and has no builder of its own; add (returnType ...)", op.Name)
	}
	step.Location = r.readLocation(location)
	r.Steps = append(r.Steps, step)
	return r.defineMade(step.Symbol, dag)
}

// typesOfRoot gives the types of the results that op replaces.
func (r *reader) typesOfRoot(op *opdef.Op, offset int) []ResultType {
	typeOf := func(index int) ResultType { return ResultType{Expr{Use: Use{r.Root.Symbol, index}}, true} }
	if len(op.Results) == len(r.Root.Op.Results) && !op.HasTrait(opdef.ResultSegments) {
		return []ResultType{typeOf(AllResults)}
	}
	types := make([]ResultType, len(op.Results))
	for i := range types {
		types[i] = typeOf(offset + i)
	}
	return types
}

func (r *reader) checkReturnTypes(dag *tablegen.Dag, op *opdef.Op, types []ResultType, replaces bool) {
	isOne := func(t ResultType) bool { return t.Shape() == OneValue }
	isCounted := op.Results.VariableLength() == 0 && !slices.ContainsFunc(types, func(t ResultType) bool { return !isOne(t) })
	switch {
	case len(op.Results) == 0:
	case replaces:
		r.errorf(dag.Pos, "op '%s' takes its result types from the op that it replaces, so it cannot have 'returnType'", op.Name)
	case (isCounted || op.HasTrait(opdef.ResultSegments)) && len(types) != len(op.Results):
		r.errorf(dag.Pos, "op '%s' has %s, and 'returnType' gives %d", op.Name, count(len(op.Results), "result"), len(types))
	}
}

// hasOwnBuilders reports whether the op may be created from other arguments than it declares.
func hasOwnBuilders(op *opdef.Op) bool {
	return len(op.CustomBuilders) > 0 ||
		slices.ContainsFunc(op.ExtraDeclarations, func(code cxxsrc.Snippet) bool { return strings.Contains(code.Text, "create") })
}

func buildsWithoutTypes(op *opdef.Op) bool {
	// An op has no builders at all only after a mistake, which is reported already.
	return len(op.Results) == 0 || !op.HasDefaultBuilders || hasOwnBuilders(op) || op.BuildsWithoutTypes()
}

// fitArgument checks that e can be the argument v, and converts it if need be.
func (r *reader) fitArgument(step *Create, v *opdef.Var, e Expr, arg tablegen.DagArg) Expr {
	shape := e.Shape()
	// Where each argument is passed by itself, overloading finds the builder.
	overloads := step.Form == Separate
	fits := true
	switch {
	case shape == Opaque:
	case v.Kind == opdef.OperandVar:
		fits = shape.IsValues() && (shape != ValueList || v.Arity.IsVariadic())
	case shape.IsValues():
		fits = overloads && hasOwnBuilders(step.Op)
	case v.Kind == opdef.PropertyVar && shape == Attribute:
		if a := e.Attr; a != nil && a.ReturnType != a.StorageType && !strings.Contains(v.Property.InterfaceType, "Attr") {
			e = Expr{Code: a.ConvertFromStorage, Self: &Expr{Use: e.Use}}
		}
	case v.Kind == opdef.AttrVar && shape == Property && !overloads && !strings.Contains(e.CppType, "Attr"):
		fits = v.Attr.ConstBuilderCall.Text != ""
		e = Expr{Code: v.Attr.Wrap("$_builder", "$_self"), Self: &Expr{Use: e.Use}}
	}
	if !fits {
		r.errorf(argPos(arg), "%s is %s, which cannot be %s", describeArg(arg), shape, describeVar(step.Op, v))
	}
	if v.Kind == opdef.OperandVar || v.Kind == opdef.AttrVar && !overloads {
		return r.evaluateNow(e)
	}
	return e
}
