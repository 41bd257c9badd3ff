package pattern

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// operatorIs reports whether the dag starts with a def of the class.
func operatorIs(dag *tablegen.Dag, class string) bool {
	rec, ok := dag.Op.(*tablegen.Record)
	return ok && rec.IsA(class)
}

// isDirective reports whether value is a dag that starts with the named def.
func isDirective(value tablegen.Value, name string) bool {
	dag, ok := value.(*tablegen.Dag)
	if !ok {
		return false
	}
	rec, ok := dag.Op.(*tablegen.Record)
	return ok && rec.Name() == name
}

// isBare reports whether an argument is only a name, or "?".
func isBare(arg tablegen.DagArg) bool {
	_, unset := arg.Value.(tablegen.Unset)
	return unset
}

func argPos(arg tablegen.DagArg) diag.Pos {
	if dag, ok := arg.Value.(*tablegen.Dag); ok {
		return ods.FirstPos(arg.Pos, dag.Pos)
	}
	return ods.FirstPos(arg.Pos, arg.NamePos)
}

func describeArg(arg tablegen.DagArg) string {
	if dag, ok := arg.Value.(*tablegen.Dag); ok {
		return ods.DescribeValue(dag.Op)
	}
	if isBare(arg) && arg.Name != "" {
		return "'$" + arg.Name + "'"
	}
	return ods.DescribeValue(arg.Value)
}

// opOf returns the op that a dag starts with, or nil if its definition has mistakes.
func (r *reader) opOf(dag *tablegen.Dag) *opdef.Op {
	op := opdef.Read(r.model, dag.Op.(*tablegen.Record))
	if op.Dialect == nil || slices.ContainsFunc(op.Arguments, func(v *opdef.Var) bool { return v.Constraint == nil }) {
		return nil
	}
	return op
}

func (r *reader) checkArgumentCount(dag *tablegen.Dag, op *opdef.Op, given int) bool {
	if given == len(op.Arguments) {
		return true
	}
	r.errorf(dag.Pos, "op '%s' takes %s, and the pattern gives it %d", op.Name, count(len(op.Arguments), "argument"), given).
		Notef(dag.Op.(*tablegen.Record).Pos(), "the op is defined here")
	return false
}

func describeVar(op *opdef.Op, v *opdef.Var) string {
	return v.Describe() + " of op '" + op.Name + "'"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
