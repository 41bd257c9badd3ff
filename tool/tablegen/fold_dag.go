package tablegen

import (
	"cmp"
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// foldDag computes the operations whose first operand is a dag.
func (e *evaluator) foldDag(s site, d *Dag, b, c Value) Value {
	switch s.op {
	case syntax.OpCon:
		if other, known := b.(*Dag); known {
			return e.concatDags(s, d, other)
		}
	case syntax.OpGetDagOp:
		if t := d.Op.valueType(); t != nil && !t.isA(s.typ) {
			e.failf(s.pos, "the dag's operator, %s, is not of type %s", describe(d.Op), s.typ)
		}
		return d.Op
	case syntax.OpSetDagOp:
		if op, known := b.(*Record); known {
			return e.newDag(op, "", d.Args, d.Pos)
		}
	case syntax.OpGetDagOpName:
		if d.Name == "" {
			return Unset{}
		}
		return e.newString(d.Name, 0)
	case syntax.OpSetDagOpName:
		if name, known := b.(*String); known {
			return e.newDag(d.Op, name.Text, d.Args, d.Pos)
		}
	case syntax.OpGetDagArg, syntax.OpGetDagName, syntax.OpSetDagArg, syntax.OpSetDagName:
		if i := e.dagArgIndex(s, d, b); i >= 0 {
			return e.foldDagArg(s, d, i, c)
		}
	}
	return nil
}

func (e *evaluator) concatDags(s site, a, b *Dag) Value {
	op := a.Op
	for _, side := range [...]Value{a.Op, b.Op} {
		if _, known := side.(*Record); known {
			if !isUnset(op) && isConcrete(op) && op != side {
				e.failf(s.pos, "!con needs dags with one operator, found '%s' and '%s'", brief(a.Op), brief(b.Op))
			}
			op = side
		} else if !isUnset(side) {
			return nil
		}
	}
	args := e.dagArgs.Make(e.checkListLength(uint64(len(a.Args)+len(b.Args)), s))
	copy(args[copy(args, a.Args):], b.Args)
	return e.newDag(op, cmp.Or(a.Name, b.Name), args, s.pos)
}

// dagArgIndex returns the argument that a number or a name picks, or -1 if the key is not known yet.
func (e *evaluator) dagArgIndex(s site, d *Dag, key Value) int {
	switch key := key.(type) {
	case Int:
		if key < 0 || key >= Int(len(d.Args)) {
			e.failf(s.pos, "%s: index %d is out of range for a dag of %d arguments", s.op, key, len(d.Args))
		}
		return int(key)
	case *String:
		e.spendSteps(len(d.Args))
		i := slices.IndexFunc(d.Args, func(arg DagArg) bool { return arg.NamePos != 0 && arg.Name == key.Text })
		if i < 0 {
			var names []string
			for _, arg := range d.Args {
				names = append(names, arg.Name)
			}
			e.failf(s.pos, "%s: the dag has no argument named '%s'%s", s.op, key.Text, diag.DidYouMean(key.Text, names))
		}
		return i
	}
	return -1
}

func (e *evaluator) foldDagArg(s site, d *Dag, i int, v Value) Value {
	arg := d.Args[i]
	switch s.op {
	case syntax.OpGetDagArg:
		if t := arg.Value.valueType(); t != nil && !t.convertsTo(s.typ) {
			return Unset{}
		}
		return arg.Value
	case syntax.OpGetDagName:
		if arg.NamePos == 0 {
			return Unset{}
		}
		return e.newString(arg.Name, 0)
	case syntax.OpSetDagArg:
		arg.Value = v
	default:
		if !arg.setName(v, s.pos) {
			return nil
		}
	}
	args := e.dagArgs.Clone(d.Args)
	args[i] = arg
	return e.newDag(d.Op, d.Name, args, d.Pos)
}

// setName names the argument, and reports whether the name is known.
func (arg *DagArg) setName(name Value, fallback diag.Pos) bool {
	if text, known := name.(*String); known {
		arg.Name, arg.NamePos = text.Text, cmp.Or(text.PosAt(0), fallback)
		return true
	}
	arg.Name, arg.NamePos = "", 0
	return isUnset(name)
}

// foldNewDag computes !dag. Either list may be unset.
func (e *evaluator) foldNewDag(s site, op, values, names Value) Value {
	valueList, hasValues := values.(*List)
	nameList, hasNames := names.(*List)
	var count int
	switch {
	case hasValues && (isUnset(names) || hasNames && len(nameList.Elems) == len(valueList.Elems)):
		count = len(valueList.Elems)
	case hasNames && isUnset(values):
		count = len(nameList.Elems)
	default:
		return nil
	}
	args := e.dagArgs.Make(count)
	for i := range args {
		args[i] = DagArg{Value: Unset{}, Pos: s.pos}
		if hasValues {
			args[i].Value = valueList.Elems[i]
		}
		if hasNames && !args[i].setName(nameList.Elems[i], s.pos) {
			return nil
		}
	}
	return e.newDag(op, "", args, s.pos)
}
