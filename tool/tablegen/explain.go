package tablegen

import (
	"fmt"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) undefinedValue(x *syntax.Expr) {
	e.tainted = true
	name := x.Name.Text
	if e.isLost(x.Name) || e.lostAnyDef || e.record != nil && e.record.incomplete {
		return
	}
	if class := e.symbols.peek(x.Name).class; class != nil {
		e.errorf(x.Pos, "'%s' is a class, not a value; write %s<...> to make a record of it", name, name).
			Notef(class.pos, "it is declared here")
		return
	}
	candidates := e.globalNames()
	for _, l := range e.locals {
		candidates = append(candidates, l.name.Text)
	}
	if e.record != nil {
		candidates = append(candidates, e.record.FieldNames()...)
	}
	e.errorf(x.Pos, "'%s' is not defined%s", name, diag.DidYouMean(name, candidates))
}

func (e *evaluator) globalNames() []string {
	var names []string
	for name := range e.symbols.names.All {
		if e.symbols.peek(name).global != nil {
			names = append(names, name.Text)
		}
	}
	return names
}

func (e *evaluator) failUndefinedRecord(pos diag.Pos, name string) {
	if e.tainted || e.lostAnyDef || e.isLost(e.symbols.names.Lookup(name)) {
		panic(failure{})
	}
	e.failf(pos, "there is no record named '%s'%s", name, diag.DidYouMean(name, recordNames(e.defs)))
}

func (e *evaluator) undefinedClass(name *syntax.Name, pos diag.Pos) {
	e.tainted = true
	switch def := e.symbols.def(name.Text); {
	case e.isLost(name):
	case e.multiclasses[name] != nil:
		e.errorf(pos, "'%s' is a multiclass, not a class; use it with 'defm'", name.Text)
	case def != nil:
		e.errorf(pos, "'%s' is a def, not a class", name.Text).Notef(def.pos, "it is declared here")
	default:
		e.errorf(pos, "there is no class named '%s'%s", name.Text, diag.DidYouMean(name.Text, recordNames(e.classes)))
	}
}

func (e *evaluator) undefinedMulticlass(x *syntax.Expr) {
	switch {
	case e.isLost(x.Name):
	case e.symbols.peek(x.Name).class != nil:
		e.errorf(x.Pos, "'%s' is a class, not a multiclass; use it with 'def'", x.Name.Text)
	default:
		var names []string
		for name := range e.multiclasses {
			names = append(names, name.Text)
		}
		e.errorf(x.Pos, "there is no multiclass named '%s'%s", x.Name.Text, diag.DidYouMean(x.Name.Text, names))
	}
}

func (e *evaluator) failNoField(pos diag.Pos, record Value, field *syntax.Name) {
	var names []string
	for _, class := range record.valueType().classes {
		e.tainted = e.tainted || class.template.body.incomplete
		names = append(names, class.FieldNames()...)
	}
	if def, ok := record.(*Record); ok {
		names = def.FieldNames()
	}
	e.failf(pos, "%s has no field '%s'%s", describe(record), field.Text, diag.DidYouMean(field.Text, names))
}

// reportUnresolved explains why v, which is needed at pos, has no value.
func (e *evaluator) reportUnresolved(pos diag.Pos, v Value, problem string) {
	causePos, cause := explain(innermostCause(v))
	if causePos == 0 {
		causePos = pos
	}
	e.errorf(causePos, "%s: %s", problem, cause)
}

// innermostCause returns the part of v that waits although what it needs is known.
func innermostCause(v Value) Value {
	for {
		switch v := v.(type) {
		case *iteration:
			if isConcrete(v.over) {
				return v
			}
		case *operation:
			if v.op == syntax.OpIf && isConcrete(v.a) {
				return v
			}
		}
		if eachPart(v, func(part Value) bool {
			if !isConcrete(part) {
				v = part
			}
			return isConcrete(part)
		}) {
			return v
		}
	}
}

func explain(v Value) (diag.Pos, string) {
	switch v := v.(type) {
	case *variable:
		if v.owner != nil {
			return 0, "'" + v.name.Text + "' has no value here"
		}
		return v.pos, "it uses '" + v.name.Text + "', which is unset or depends on itself"
	case *selection:
		return v.pos, "field '" + v.field.Text + "' of " + describe(v.record) + " has no known value"
	case *iteration:
		return v.pos, fmt.Sprintf("%s over %s has no value", v.op, describe(v.over))
	case *choice:
		return v.pos, "a test of !cond is not a number"
	case *operation:
		list, isList := v.a.(*List)
		switch {
		case isList && v.op == opIndex:
			return v.pos, fmt.Sprintf("index %s is out of range for a list of %d elements", v.b, len(list.Elems))
		case isList && v.op == opSlice:
			return v.pos, fmt.Sprintf("an index in %s is out of range for a list of %d elements", brief(v.b), len(list.Elems))
		case v.op == syntax.OpCast:
			return v.pos, fmt.Sprintf("%s does not fit type %s", describe(v.a), v.typ)
		case v.op == syntax.OpIf:
			return v.pos, "the test is " + describe(v.a) + ", not a number"
		}
		return v.pos, brief(v) + " has no value"
	}
	return 0, "found " + describe(v)
}

// briefLength is how much of a value a message shows.
const briefLength = 60

func brief(v Value) string {
	text, _, cut := strings.Cut(v.String(), "\n")
	if cut || len(text) > briefLength {
		return strings.ToValidUTF8(text[:min(len(text), briefLength)], "") + "..."
	}
	return text
}

// describe names a value and its type for a message.
func describe(v Value) string {
	if def, ok := v.(*Record); ok && def.anonymous {
		return "a record of type " + def.valueType().String()
	}
	if isUnset(v) {
		return "'?'"
	}
	return fmt.Sprintf("'%s' of type %s", brief(v), v.valueType())
}

func (d *draft) describe() string {
	switch {
	case d.template != nil:
		return "class '" + d.name + "'"
	case d.name == "" || d.anonymous:
		return "the record"
	}
	return "'" + d.name + "'"
}
