package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) resolveIteration(it *iteration, r *env) Value {
	next := *it
	if it.start != nil {
		next.start = e.resolve(it.start, r)
	}
	next.over = e.resolve(it.over, r)
	inner := e.pushEnv(r.record)
	inner.has, inner.final, inner.outer, inner.hiding = r.has, r.final, r, it
	next.body = e.resolve(it.body, inner)
	e.popEnv()
	if next.start == it.start && next.over == it.over && next.body == it.body {
		return it
	}
	return e.iterate(&next, r.record)
}

// iterate runs an iteration if its sequence is known, and returns a copy of it otherwise.
func (e *evaluator) iterate(it *iteration, record *draft) Value {
	r := e.pushEnv(record)
	r.has = nameNeed(it.item.name)
	r.bindings = append(r.bindings, binding{name: it.item.name})
	var result Value
	switch over := it.over.(type) {
	case *List:
		result = e.iterateList(it, over, r)
	case *Dag:
		if it.op == syntax.OpForeach {
			result = e.mapDag(over, it.body, r)
		}
	}
	e.popEnv()
	if result != nil {
		return result
	}
	sum := it.over.summary().with(it.body.summary())
	if it.start != nil {
		sum = sum.with(it.start.summary())
	}
	waiting := e.iterations.New()
	*waiting = *it
	waiting.header = symbolic(e.seal(sum, it.pos), it.typ)
	return waiting
}

// withItem resolves body with r's first variable bound to item.
func (e *evaluator) withItem(item, body Value, r *env) Value {
	e.spendSteps(1)
	r.bindings[0].value = item
	return e.resolve(body, r)
}

func (e *evaluator) iterateList(it *iteration, over *List, r *env) Value {
	switch it.op {
	case syntax.OpFoldl:
		r.has |= nameNeed(it.total.name)
		r.bindings = append(r.bindings, binding{name: it.total.name, value: it.start})
		for _, item := range over.Elems {
			r.bindings[1].value = e.withItem(item, it.body, r)
		}
		return r.bindings[1].value
	case syntax.OpSort:
		return e.sortList(it, over, r)
	case syntax.OpFilter:
		mark := len(e.stack)
		for _, item := range over.Elems {
			keep, known := AsInt(e.withItem(item, it.body, r))
			if !known {
				e.stack = e.stack[:mark]
				return nil
			}
			if keep != 0 {
				e.push(item)
			}
		}
		return e.popList(mark, it.typ, site{op: it.op, pos: it.pos})
	}
	if it.typ.kind != listKind {
		return nil
	}
	elems := e.values.Make(len(over.Elems))
	for i, item := range over.Elems {
		elems[i] = e.withItem(item, it.body, r)
	}
	return e.newList(elems, it.typ, it.pos)
}

// sortList computes !sort if the keys are known, and are all numbers or all strings.
func (e *evaluator) sortList(it *iteration, over *List, r *env) Value {
	type keyed struct{ key, item Value }
	items := make([]keyed, len(over.Elems))
	for i, item := range over.Elems {
		items[i] = keyed{e.withItem(item, it.body, r), item}
	}
	for _, x := range items {
		if _, known := compare(items[0].key, x.key); !known || x.key.valueType().is(recordKind) {
			return nil
		}
	}
	slices.SortStableFunc(items, func(a, b keyed) int {
		e.spendSteps(1)
		order, _ := compare(a.key, b.key)
		return order
	})
	elems := e.values.Make(len(items))
	for i, x := range items {
		elems[i] = x.item
	}
	return e.newList(elems, it.typ, it.pos)
}

func (e *evaluator) mapDag(d *Dag, body Value, r *env) Value {
	op, args := e.withItem(d.Op, body, r), e.dagArgs.Clone(d.Args)
	for i := range args {
		if inner, ok := args[i].Value.(*Dag); ok {
			args[i].Value = e.mapDag(inner, body, r)
		} else {
			args[i].Value = e.withItem(args[i].Value, body, r)
		}
	}
	return e.newDag(op, d.Name, args, d.Pos)
}

func (e *evaluator) resolveChoice(c *choice, r *env) Value {
	cases := c.cases
	if e.shortCircuitsCond() {
		cases = e.values.Clone(cases)
		for i := 0; i < len(cases); i += 2 {
			cases[i], cases[i+1] = e.resolve(cases[i], r), e.resolve(cases[i+1], r)
			if test, known := AsInt(cases[i]); known && test != 0 {
				cases = cases[:i+2]
			}
		}
		if slices.Equal(cases, c.cases) {
			return c
		}
	} else if cases = e.resolveAll(cases, r); cases == nil {
		return c
	}
	return e.choose(cases, c.typ, c.pos)
}

// shortCircuitsCond asks the caller again when there are more classes to go by.
func (e *evaluator) shortCircuitsCond() bool {
	if ask := e.options.ShortCircuitCond; ask != nil && e.askedAt != len(e.classes)+1 {
		e.askedAt, e.shortCircuits = len(e.classes)+1, ask(e.Records)
	}
	return e.shortCircuits
}

// choose computes !cond if its tests are known. It keeps cases otherwise.
func (e *evaluator) choose(cases []Value, typ *valueType, pos diag.Pos) Value {
	for i := 0; i < len(cases); i += 2 {
		test, known := AsInt(cases[i])
		if known && test == 0 {
			continue
		}
		if known {
			if v := e.convert(cases[i+1], typ); v != nil {
				return v
			}
			if v := e.coerce(cases[i+1], typ); v != nil {
				return v
			}
		}
		c := e.choices.New()
		*c = choice{symbolic(e.summarize(cases, pos), typ), pos, cases}
		return c
	}
	e.failf(pos, "no test of this !cond is true")
	return nil
}

// selectField computes record.field if the record and its field are known.
func (e *evaluator) selectField(record Value, field *syntax.Name, typ *valueType, pos diag.Pos, current *draft) Value {
	if def, ok := record.(*Record); ok {
		i := def.layout.index(field)
		switch {
		case current != nil && def == current.Record:
			e.failf(pos, "'%s' cannot read its own field '%s' through its name; write the field's name alone", def.name, field.Text)
		case i < 0:
			e.failNoField(pos, def, field)
		case isConcrete(def.values[i]):
			return def.values[i]
		}
	}
	s := e.selections.New()
	*s = selection{symbolic(e.seal(record.summary(), pos), typ), pos, record, field}
	return s
}
