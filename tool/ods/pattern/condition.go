package pattern

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Condition is a constraint over matched symbols.
type Condition struct {
	Expr
	// Failure says why the match failed if it does not hold.
	Failure string
}

func (r *reader) readCondition(dag *tablegen.Dag) {
	if !operatorIs(dag, "Constraint") {
		r.errorf(dag.Pos, "expected a Constraint, not %s", ods.DescribeValue(dag.Op))
		return
	}
	var c Condition
	var names []string
	for _, arg := range dag.Args {
		c.Args = append(c.Args, Expr{Use: r.lookUpArg(arg, "a constraint")})
		names = append(names, arg.Name)
	}
	named, subject := []string{"_loc", "_self"}, "entities '"
	switch {
	case operatorIs(dag, "TypeConstraint"):
		if len(c.Args) != 1 {
			r.errorf(dag.Pos, "a type constraint takes one argument, not %d", len(c.Args))
			return
		}
		c.Self, subject = &Expr{Code: cxxsrc.Plain("($0.getType())"), Args: c.Args}, "value entity '"
	case dag.Name != "":
		c.Self = &Expr{Use: r.lookUp(dag.Name, dag.Pos)}
	case len(c.Args) == 1:
		c.Self = &c.Args[0]
	default:
		named = named[:1]
	}
	if constraint := r.model.Constraint(dag.Op.(*tablegen.Record)); !constraint.AlwaysHolds() {
		c.Code = r.adopt(constraint.Condition, dag.Pos, len(c.Args), named...)
		c.Failure = subject + strings.Join(names, ", ") + "' failed to satisfy constraint: '" + constraint.Summary + "'"
		r.Conditions = append(r.Conditions, c)
	}
}
