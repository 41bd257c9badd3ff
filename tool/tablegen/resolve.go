package tablegen

import "github.com/rules-ods/rules_ods/tool/tablegen/syntax"

// env gives variables their values. It is one of three things: a list of
// bindings, the fields of a record, or another env less an iteration's variables.
type env struct {
	has    needs  // values that need none of this cannot change
	record *draft // the record being built, if any
	// final is set in the last pass over a def: names that are not found now never will be.
	final bool
	// keepsUnsetBits leaves a reference to an unset bit in place, as encodings need.
	keepsUnsetBits bool

	owner    *template // whose parameters the first bindings are
	bindings []binding

	ownFields bool
	resolved  []Value // the fields' values so far, by index; empty until one is needed
	renamed   int     // the number that the record takes, if it is anonymous

	outer  *env
	hiding *iteration
}

type binding struct {
	name  *syntax.Name // nil for a parameter
	value Value        // nil if it has none
	// pending is set until the value has been resolved against the other bindings.
	pending bool
}

// pushEnv returns an empty env, which is valid until the matching popEnv.
func (e *evaluator) pushEnv(record *draft) *env {
	if e.envCount == len(e.envs) {
		e.envs = append(e.envs, &env{})
	}
	r := e.envs[e.envCount]
	e.envCount++
	*r = env{record: record, bindings: r.bindings[:0], resolved: r.resolved[:0]}
	return r
}

func (e *evaluator) popEnv() { e.envCount-- }

// lookup returns the value of v, or v if r has none for it.
func (e *evaluator) lookup(v *variable, r *env) Value {
	for ; r.outer != nil; r = r.outer {
		if r.hiding.binds(v) {
			return v
		}
	}
	i := -1
	switch {
	case v.owner != nil:
		if v.owner == r.owner {
			i = int(v.index)
		}
	case r.ownFields:
		return e.lookupField(v, r)
	default:
		i = len(r.bindings) - 1
		for i >= 0 && r.bindings[i].name != v.name {
			i--
		}
	}
	if i < 0 || r.bindings[i].value == nil {
		return v
	}
	b := &r.bindings[i]
	if b.pending {
		value := b.value
		b.value, b.pending = nil, false // it cannot use itself
		b.value = e.resolve(value, r)
	}
	return b.value
}

func (e *evaluator) lookupField(v *variable, r *env) Value {
	i := r.record.layout.index(v.name)
	if i < 0 {
		return v
	}
	if len(r.resolved) > 0 && r.resolved[i] != nil {
		return r.resolved[i]
	}
	value := r.record.values[i]
	if isUnset(value) {
		return v
	}
	if !isConcrete(value) {
		if len(r.resolved) == 0 {
			r.resolved = append(r.resolved, make([]Value, len(r.record.values))...)
		}
		r.resolved[i] = v // stops a cycle
		final, keeps := r.final, r.keepsUnsetBits
		r.final, r.keepsUnsetBits = true, true
		value = e.resolve(value, r)
		r.final, r.keepsUnsetBits = final, keeps
		r.resolved[i] = value
	}
	return value
}

// resolve returns v with r's variables replaced, computed as far as it can be.
func (e *evaluator) resolve(v Value, r *env) Value {
	if v.summary().needs&r.has == 0 {
		return v
	}
	if e.depth++; e.depth > maxResolveDepth {
		e.failf(0, "evaluation recurses more deeply than the limit of %d", maxResolveDepth)
	}
	e.spendSteps(1)
	switch x := v.(type) {
	case *variable:
		v = e.lookup(x, r)
	case *operation:
		v = e.resolveOperation(x, r)
	case *selection:
		if record := e.resolve(x.record, r); record != x.record {
			v = e.selectField(record, x.field, x.typ, x.pos, r.record)
		}
	case *instance:
		v = e.resolveInstance(x, r)
	case *List:
		if elems := e.resolveAll(x.Elems, r); elems != nil {
			v = e.newList(elems, x.typ, 0)
		}
	case *Dag:
		v = e.resolveDag(x, r)
	case *iteration:
		v = e.resolveIteration(x, r)
	case *choice:
		v = e.resolveChoice(x, r)
	case *Bits:
		v = e.resolveBits(x, r)
	case *bitOf:
		if of := e.resolve(x.of, r); of != x.of {
			v = e.bit(of, x.index)
		}
	case *anonymousName:
		v = e.resolveAnonymousName(x, r)
	}
	e.depth--
	return v
}

// resolveAll returns the resolved values, or nil if none changed.
func (e *evaluator) resolveAll(values []Value, r *env) []Value {
	var changed []Value
	for i, v := range values {
		if resolved := e.resolve(v, r); resolved != v {
			if changed == nil {
				changed = e.values.Clone(values)
			}
			changed[i] = resolved
		}
	}
	e.spendSteps(len(values))
	return changed
}

func (e *evaluator) resolveDag(d *Dag, r *env) Value {
	op, args, changed := e.resolve(d.Op, r), d.Args, false
	for i := range d.Args {
		if v := e.resolve(d.Args[i].Value, r); v != d.Args[i].Value {
			if !changed {
				args, changed = e.dagArgs.Clone(args), true
			}
			args[i].Value = v
		}
	}
	if !changed && op == d.Op {
		e.spendSteps(len(args))
		return d
	}
	return e.newDag(op, d.Name, args, d.Pos)
}

func (e *evaluator) resolveBits(b *Bits, r *env) Value {
	var source, resolvedSource Value // neighbours are mostly bits of one value
	changed := false
	resolved := e.newBits(len(b.Elems), func(i int) Value {
		old := b.Elems[i]
		bit := old
		if ref, ok := old.(*bitOf); ok {
			if ref.of != source {
				source, resolvedSource = ref.of, e.resolve(ref.of, r)
			}
			if resolvedSource != source {
				bit = e.bit(resolvedSource, ref.index)
			}
		} else if bit = e.resolve(old, r); bit != old {
			bit = e.bit(bit, 0)
		}
		if r.keepsUnsetBits && isUnset(bit) {
			return old
		}
		changed = changed || bit != old
		return bit
	})
	if !changed {
		return b
	}
	return resolved
}

func (e *evaluator) resolveAnonymousName(name *anonymousName, r *env) Value {
	final := r.final
	for r.outer != nil {
		r = r.outer
	}
	if !final || !r.ownFields {
		return name
	}
	number := name.number
	if r.record.anonymousName == name {
		number = r.renamed
	}
	return e.newString(e.anonymousText(number), 0)
}

func (e *evaluator) resolveOperation(o *operation, r *env) Value {
	if o.op == syntax.OpStrConcat {
		return e.resolveConcatenation(o, r)
	}
	a, b, c := e.resolve(o.a, r), o.b, o.c
	// The operand that is not taken must not be resolved: it may never end.
	switch o.op {
	case syntax.OpIf:
		if test, ok := AsInt(a); ok && test != 0 {
			return e.resolve(b, r)
		} else if ok {
			return e.resolve(c, r)
		}
	case syntax.OpAnd, syntax.OpOr:
		if n, decided := decides(o.op, a); decided {
			return n
		}
	}
	if b != nil {
		b = e.resolve(b, r)
	}
	if c != nil {
		c = e.resolve(c, r)
	}
	if a == o.a && b == o.b && c == o.c {
		if r.final && looksUpRecords(o.site(), a) {
			if v := e.fold(o.site(), a, b, c, r); v != nil {
				return v
			}
		}
		return o
	}
	return e.apply(o.site(), a, b, c, r)
}

// decides reports whether the first operand of !and or !or is its result.
func decides(op syntax.Operator, a Value) (Int, bool) {
	n, ok := AsInt(a)
	return Int(n), ok && (op == syntax.OpAnd && n == 0 || op == syntax.OpOr && n == -1)
}

// resolveConcatenation resolves a whole chain a # (b # (c # ...)), so that its
// text is copied once.
func (e *evaluator) resolveConcatenation(o *operation, r *env) Value {
	mark, changed := len(e.stack), false
	var rest Value = o
	for link := o; link != nil && link.op == syntax.OpStrConcat && link.sum.needs&r.has != 0; link, _ = rest.(*operation) {
		part := e.resolve(link.a, r)
		e.push(part)
		changed, rest = changed || part != link.a, link.b
	}
	last := e.resolve(rest, r)
	if !changed && last == rest {
		e.stack = e.stack[:mark]
		return o
	}
	e.push(last)
	return e.popConcatenation(mark, o.site())
}

// popConcatenation concatenates the values gathered since mark.
func (e *evaluator) popConcatenation(mark int, s site) Value {
	parts := e.stack[mark:]
	e.stack = e.stack[:mark]
	known, isCode := len(parts), false
	for ; known > 0; known-- {
		text, ok := parts[known-1].(*String)
		if !ok {
			break
		}
		isCode = isCode || text.IsCode
	}
	var result Value
	if known < len(parts) {
		result = e.join(parts[known:], isCode, s.pos)
	} else {
		known--
		result = parts[known]
	}
	for i := known - 1; i >= 0; i-- {
		result = e.newOperation(s, parts[i], result, nil)
	}
	return result
}
