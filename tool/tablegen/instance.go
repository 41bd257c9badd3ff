package tablegen

import (
	"hash/maphash"
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// instance is Class<args> used as a value. Equal instances are one, so each
// makes one anonymous record, at the place where it was first written.
type instance struct {
	header
	class *template
	args  []Value
	// named holds, for the last len(*named) arguments, the index of the parameter that each names.
	named   *[]int
	record  *Record
	next    *instance // in its hash bucket
	hash    uint32
	pos     diag.Pos
	started bool
}

// paramIndex returns the parameter that the i-th of n arguments is for.
func paramIndex(i, n int, named *[]int) int {
	if named != nil && i >= n-len(*named) {
		return (*named)[i-(n-len(*named))]
	}
	return i
}

type instanceTable struct {
	buckets []*instance // the length is a power of two
	count   int
}

func (t *instanceTable) bucket(hash uint32) **instance {
	return &t.buckets[hash&uint32(len(t.buckets)-1)]
}

func (t *instanceTable) reserve() {
	if t.count < len(t.buckets) {
		return
	}
	old := t.buckets
	t.buckets = make([]*instance, max(1024, 4*len(old)))
	for _, in := range old {
		for in != nil {
			next, bucket := in.next, t.bucket(in.hash)
			in.next, *bucket = *bucket, in
			in = next
		}
	}
}

// popInstance returns class<args> for the arguments gathered since mark: a
// record if they are known.
func (e *evaluator) popInstance(mark int, class *template, named *[]int, pos diag.Pos) Value {
	args := e.stack[mark:]
	e.stack = e.stack[:mark]
	in := e.internInstance(class, args, named, pos)
	if in.record != nil {
		return in.record
	}
	if e.tainted || slices.ContainsFunc(in.args, func(arg Value) bool { return hasFreeVariable(arg, nil) }) {
		return in
	}
	return e.instantiate(in)
}

func (e *evaluator) internInstance(class *template, args []Value, named *[]int, pos diag.Pos) *instance {
	hash := uint32(e.hashAll(uint64(class.body.id), args) >> 32)
	e.instances.reserve()
	bucket := e.instances.bucket(hash)
	for in := *bucket; in != nil; in = in.next {
		if in.hash == hash && in.class == class && slices.EqualFunc(in.args, args, e.equal) &&
			(in.named == named || in.named != nil && named != nil && slices.Equal(*in.named, *named)) {
			return in
		}
	}
	in := e.calls.New()
	*in = instance{
		header: symbolic(e.summarize(args, pos), class.asParent.typ),
		class:  class, args: e.values.Clone(args), named: named, next: *bucket, hash: hash, pos: pos,
	}
	*bucket = in
	e.instances.count++
	return in
}

func (e *evaluator) resolveInstance(in *instance, r *env) Value {
	// The arguments belong to another record, so the last pass over this one is not theirs.
	final, keeps := r.final, r.keepsUnsetBits
	r.final, r.keepsUnsetBits = false, false
	mark, changed := len(e.stack), false
	for _, arg := range in.args {
		resolved := e.resolve(arg, r)
		if final && resolved.summary().needs&needsFinalPass != 0 && hasFreeVariable(resolved, nil) {
			r.final = true
			resolved = e.resolve(resolved, r) // for an anonymous NAME
			r.final = false
		}
		changed = changed || resolved != arg
		e.push(resolved)
	}
	r.final, r.keepsUnsetBits = final, keeps
	if !changed {
		e.stack = e.stack[:mark]
		return in
	}
	return e.popInstance(mark, in.class, in.named, in.pos)
}

func (e *evaluator) instantiate(in *instance) *Record {
	class := in.class.body.Record
	if len(e.frames) > maxInstanceDepth {
		e.failf(in.pos, "class '%s' recurses more deeply than the limit of %d", class.name, maxInstanceDepth)
	}
	if in.started && slices.ContainsFunc(e.frames, func(f frame) bool { return f.instance == in }) {
		e.failf(in.pos, "infinite recursion: %s needs itself", brief(in))
	}
	in.started = true
	e.frames = append(e.frames, frame{pos: in.pos, instance: in})

	number := e.nextAnonymousNumber()
	d := e.pushDraft(in.pos)
	d.name, d.anonymous = e.anonymousText(number), true
	e.copyFields(d, &in.class.body, 0)
	r := e.bindArguments(d, in.class, nil, in.args, in.named)
	e.resolveDraft(d, r)
	e.popEnv()
	d.lineage = &in.class.asParent
	e.finalPass(d, number)
	e.symbols.setAnonymous(number, d.Record)
	e.defs = append(e.defs, d.Record)
	e.runChecks(d.checks...)
	in.record = d.Record
	e.popDraft()

	e.frames = e.frames[:len(e.frames)-1]
	return in.record
}

func mix(h, x uint64) uint64 {
	h = (h ^ x) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}

func (e *evaluator) hashAll(h uint64, values []Value) uint64 {
	for _, v := range values {
		h = e.hash(h, v)
	}
	return mix(h, uint64(len(values)))
}

// hash mixes v into h. Values that are equal have the same hash.
func (e *evaluator) hash(h uint64, v Value) uint64 {
	e.spendSteps(1)
	switch v := v.(type) {
	case *Record:
		return mix(h, uint64(v.id))
	case *String:
		e.spendSteps(len(v.Text) / 256)
		return mix(h, maphash.String(e.seed, v.Text))
	case Int:
		return mix(h, uint64(v))
	case Bit:
		return mix(h, uint64(boolInt(bool(v))))
	case *List:
		return e.hashAll(h, v.Elems)
	case *variable:
		if v.owner != nil {
			h = mix(h, uint64(v.pos))
		}
		return mix(h, uint64(v.name.ID))
	case *instance:
		return mix(h, uint64(v.hash))
	case *anonymousName:
		return mix(h, uint64(v.number))
	case *operation:
		h = mix(h, uint64(v.op))
	case *selection:
		h = mix(h, uint64(v.field.ID))
	case *bitOf:
		h = mix(h, uint64(v.index))
	case *Dag:
		for i := range v.Args {
			h = mix(h, maphash.String(e.seed, v.Args[i].Name))
		}
	}
	eachPart(v, func(part Value) bool {
		h = e.hash(h, part)
		return true
	})
	return mix(h, 1)
}

// equal reports whether a and b are the same value of the same type, wherever they were written.
func (e *evaluator) equal(a, b Value) bool {
	if a == b {
		return true
	}
	if a == nil || b == nil || a.valueType() != b.valueType() {
		return false
	}
	e.spendSteps(1)
	switch a := a.(type) {
	case *String:
		b, ok := b.(*String)
		return ok && a.IsCode == b.IsCode && a.Text == b.Text
	case *List:
		b, ok := b.(*List)
		return ok && slices.EqualFunc(a.Elems, b.Elems, e.equal)
	case *Bits:
		b, ok := b.(*Bits)
		return ok && slices.EqualFunc(a.Elems, b.Elems, e.equal)
	case *Dag:
		b, ok := b.(*Dag)
		return ok && a.Name == b.Name && e.equal(a.Op, b.Op) && slices.EqualFunc(a.Args, b.Args, func(x, y DagArg) bool {
			return x.Name == y.Name && (x.NamePos == 0) == (y.NamePos == 0) && e.equal(x.Value, y.Value)
		})
	case *variable:
		b, ok := b.(*variable)
		return ok && a.owner == b.owner && a.name == b.name
	case *operation:
		b, ok := b.(*operation)
		return ok && a.op == b.op && e.equal(a.a, b.a) && e.equal(a.b, b.b) && e.equal(a.c, b.c)
	case *iteration:
		b, ok := b.(*iteration)
		return ok && a.op == b.op && a.item.name == b.item.name && (a.total == nil || a.total.name == b.total.name) &&
			e.equal(a.start, b.start) && e.equal(a.over, b.over) && e.equal(a.body, b.body)
	case *choice:
		b, ok := b.(*choice)
		return ok && slices.EqualFunc(a.cases, b.cases, e.equal)
	case *selection:
		b, ok := b.(*selection)
		return ok && a.field == b.field && e.equal(a.record, b.record)
	case *bitOf:
		b, ok := b.(*bitOf)
		return ok && a.index == b.index && e.equal(a.of, b.of)
	}
	return false
}
