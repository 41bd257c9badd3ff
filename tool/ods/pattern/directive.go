package pattern

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// splitDirectives takes the trailing location and returnType, if any, off the arguments.
func (r *reader) splitDirectives(dag *tablegen.Dag) (args []tablegen.DagArg, location, returnType *tablegen.Dag) {
	take := func(arg tablegen.DagArg, name string, into **tablegen.Dag) bool {
		if !isDirective(arg.Value, name) {
			return false
		}
		if *into != nil {
			r.errorf((*into).Pos, "'%s' is given twice", name)
		}
		if *into = arg.Value.(*tablegen.Dag); (*into).Name != "" {
			r.errorf((*into).Pos, "'%s' cannot have a name", name)
		}
		return true
	}
	for args = dag.Args; len(args) > 0; args = args[:len(args)-1] {
		if last := args[len(args)-1]; !take(last, "location", &location) && !take(last, "returnType", &returnType) {
			break
		}
	}
	return args, location, returnType
}

func (r *reader) readLocation(dag *tablegen.Dag) *Location {
	if dag == nil {
		return nil
	}
	if len(dag.Args) == 0 {
		r.errorf(dag.Pos, "'location' needs a string or a bound name")
	}
	location := &Location{}
	for _, arg := range dag.Args {
		if name, ok := arg.Value.(*tablegen.String); ok {
			if location.HasName {
				r.errorf(argPos(arg), "'location' takes at most one string")
			}
			location.Name, location.HasName = name.Text, true
			continue
		}
		use := r.lookUpArg(arg, "'location'")
		if shape := (Expr{Use: use}).Shape(); shape != Opaque && shape != OneValue && shape != OptionalValue && use.Kind != OpSymbol {
			r.errorf(argPos(arg), "%s is %s, which has no location", describeArg(arg), shape)
		}
		location.Of = append(location.Of, use)
	}
	return location
}

func (r *reader) readReturnTypes(dag *tablegen.Dag) []ResultType {
	types := make([]ResultType, len(dag.Args))
	for i, arg := range dag.Args {
		switch value := arg.Value.(type) {
		case *tablegen.String:
			types[i].Expr = Expr{Code: r.adopt(r.model.Literal(r.record, value), argPos(arg), 0, "_loc")}
		case *tablegen.Dag:
			if operatorIs(value, "NativeCodeCall") {
				types[i].Expr = r.readCall(value)
			} else {
				r.errorf(argPos(arg), "a dag in 'returnType' must be a NativeCodeCall, not %s", describeArg(arg))
				r.abandon(arg)
			}
		default:
			types[i] = ResultType{Expr{Use: r.lookUpArg(arg, "'returnType'")}, true}
		}
	}
	return types
}

func (r *reader) requireValues(e Expr, pos diag.Pos, purpose string) {
	if shape := e.Shape(); shape != Opaque && !shape.IsValues() {
		r.errorf(pos, "'$%s' is %s, which cannot %s", e.Name, shape, purpose)
	}
}
