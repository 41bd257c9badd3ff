package pattern

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// auxiliary is the offset of a result pattern that replaces none of the root's
// results. Any other offset is the first group of results that it replaces.
const auxiliary = -1

// readResults lines the last result patterns up with the root's results.
func (r *reader) readResults(dags []*tablegen.Dag) {
	root := r.Root.Op
	offsets := make([]int, len(dags))
	missing := len(root.Results)
	for i, dag := range slices.Backward(dags) {
		gives := r.countValues(dag)
		if 0 < missing && missing < gives {
			r.errorf(dag.Pos, "this gives %s, and only %d of op '%s' can be replaced here; pick one with a name such as '$x__0'",
				count(gives, "value"), missing, root.Name)
		}
		missing -= gives
		offsets[i] = max(missing, auxiliary)
	}
	if missing > 0 {
		r.errorf(0, "op '%s' has %s, and the result patterns give only %d", root.Name, count(len(root.Results), "result"), len(root.Results)-missing)
	}
	for i, dag := range dags {
		values := r.readTopLevel(dag, offsets[i])
		if offsets[i] == auxiliary || values.Symbol == nil || values.Kind == OpSymbol && len(values.Op.Results) == 0 {
			continue
		}
		if len(root.Results) > 0 {
			r.requireValues(values, dag.Pos, "replace a result")
			r.Steps = append(r.Steps, &Replace{values})
		}
	}
}

// countValues counts the groups of results that a result pattern gives.
func (r *reader) countValues(dag *tablegen.Dag) int {
	if _, index := splitIndex(dag.Name); index != AllResults {
		return 1
	}
	switch {
	case operatorIs(dag, "Op"):
		return len(opdef.Read(r.model, dag.Op.(*tablegen.Record)).Results)
	case operatorIs(dag, "NativeCodeCall"):
		return max(0, int(ods.Int(dag.Op.(*tablegen.Record), "numReturns")))
	case isDirective(dag, "replaceWithValue") && len(dag.Args) == 1 && r.Root.Op.Results.VariableLength() == 0:
		name := dag.Args[0].Name
		if s := r.scope[name]; s != nil && s.Kind == OpSymbol && s.Op.Results.VariableLength() == 0 {
			return len(s.Op.Results)
		}
	}
	return 1
}

func (r *reader) readTopLevel(dag *tablegen.Dag, offset int) Expr {
	e := r.readNode(dag, offset)
	if !e.Code.IsEmpty() {
		r.Steps = append(r.Steps, &Call{Expr: e})
	}
	return e
}

// readNode adds the steps for a dag, and returns what it gives. That has Code only
// for a call that returns nothing, which is made where it is used.
func (r *reader) readNode(dag *tablegen.Dag, offset int) Expr {
	switch {
	case operatorIs(dag, "Op"):
		return r.readCreate(dag, offset)
	case operatorIs(dag, "NativeCodeCall"):
		return r.readCall(dag)
	case isDirective(dag, "variadic"):
		return r.readGather(dag)
	case !isDirective(dag, "replaceWithValue"):
		r.errorf(dag.Pos, "expected an op, a NativeCodeCall, 'variadic' or 'replaceWithValue', not %s", ods.DescribeValue(dag.Op))
	case dag.Name != "":
		r.errorf(dag.Pos, "'replaceWithValue' cannot have a name")
	case len(dag.Args) != 1:
		r.errorf(dag.Pos, "'replaceWithValue' takes 1 argument, not %d", len(dag.Args))
	default:
		return Expr{Use: r.lookUpArg(dag.Args[0], "'replaceWithValue'")}
	}
	r.abandon(tablegen.DagArg{Value: dag})
	return Expr{}
}

// readArgs reads nested dags first, so that a leaf can use the names in any of them.
func (r *reader) readArgs(args []tablegen.DagArg) []Expr {
	exprs := make([]Expr, len(args))
	for i, arg := range args {
		if dag, nested := arg.Value.(*tablegen.Dag); nested {
			exprs[i] = r.readNode(dag, auxiliary)
		}
	}
	for i, arg := range args {
		if _, nested := arg.Value.(*tablegen.Dag); !nested {
			exprs[i] = r.readLeaf(arg)
		}
	}
	return exprs
}

func (r *reader) readLeaf(arg tablegen.DagArg) Expr {
	rec, isDef := arg.Value.(*tablegen.Record)
	pos := argPos(arg)
	switch {
	case isDef && rec.IsA("ConstantAttr") && ods.Def(rec, "attr") != nil:
		return r.constantAttr(r.model.Attr(ods.Def(rec, "attr")), r.model.Snippet(rec, "value"), pos)
	case isDef && rec.IsA("EnumCase") && rec.IsA("Attr"):
		return r.constantAttr(r.model.Attr(rec), cxxsrc.Plain(rec.Value("value").String()), pos)
	case isDef && rec.IsA("ConstantProp"):
		return Expr{Code: r.adopt(r.model.Snippet(rec, "value"), pos, 0)}
	case isDef && rec.IsA("NativeCodeCall"):
		code := r.model.Snippet(rec, "expression")
		if arg.Name == "" {
			return Expr{Code: r.adopt(code, pos, 0, "_loc")}
		}
		return Expr{Code: r.adopt(code, pos, 0, "_loc", "_self"), Self: &Expr{Use: r.lookUp(arg.Name, arg.NamePos)}}
	case arg.Name != "" && (isBare(arg) || isDef && rec.IsA("Constraint")):
		return Expr{Use: r.lookUp(arg.Name, arg.NamePos)}
	}
	r.errorf(pos, "expected a bound name, a constant such as ConstantAttr<...>, a NativeCodeCall or a dag, not %s", describeArg(arg))
	return Expr{}
}

// defineMade binds what a dag makes, and returns the part that its name picks.
func (r *reader) defineMade(s *Symbol, dag *tablegen.Dag) Expr {
	name, index := splitIndex(dag.Name)
	return Expr{Use: r.pick(r.define(s, name, dag.Pos), index, dag.Pos)}
}

func (r *reader) readCall(dag *tablegen.Dag) Expr {
	rec := dag.Op.(*tablegen.Record)
	args, location, returnType := r.splitDirectives(dag)
	if returnType != nil {
		r.errorf(returnType.Pos, "'returnType' is for ops, and a NativeCodeCall cannot take it")
	}
	e := Expr{Code: r.adopt(r.model.Snippet(rec, "expression"), dag.Pos, len(args), "_loc"), Args: r.readArgs(args)}
	for i, arg := range args {
		_, nested := arg.Value.(*tablegen.Dag)
		e.Args[i].Itself = nested && e.Args[i].Index == AllResults && !isDirective(arg.Value, "replaceWithValue")
	}
	e.Location = r.readLocation(location)
	s := &Symbol{Kind: NativeSymbol, Returns: int(ods.Int(rec, "numReturns"))}
	if s.Returns > 0 {
		r.Steps = append(r.Steps, &Call{s, e})
		return r.defineMade(s, dag)
	}
	if !isIgnored(dag.Name) {
		r.errorf(dag.Pos, "%s returns nothing, so it cannot have a name", ods.Describe(rec))
		r.abandon(tablegen.DagArg{Name: dag.Name})
	}
	return e
}

// evaluateNow makes a step of an expression with code, which fixes the order of
// its side effects.
func (r *reader) evaluateNow(e Expr) Expr {
	if e.Code.IsEmpty() {
		return e
	}
	s := r.define(&Symbol{Kind: NativeSymbol, Returns: 1}, "", 0)
	r.Steps = append(r.Steps, &Call{s, e})
	return Expr{Use: Use{s, AllResults}}
}

func (r *reader) readGather(dag *tablegen.Dag) Expr {
	step := &Gather{&Symbol{Kind: ListSymbol}, r.readArgs(dag.Args)}
	for i, e := range step.Values {
		r.requireValues(e, argPos(dag.Args[i]), "be part of a 'variadic'")
	}
	r.Steps = append(r.Steps, step)
	return r.defineMade(step.Symbol, dag)
}
