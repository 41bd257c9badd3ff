package tablegen

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// Loops, ifs and multiclasses are evaluated once, into entries. Expanding them
// copies each entry with the variables resolved.

// entry is a record, a loop, or else a check.
type entry struct {
	record *draft
	loop   *loop
	check  check
}

// loop is a foreach. An if is a loop without a variable, over one element or none.
type loop struct {
	pos      diag.Pos
	variable *syntax.Name
	over     Value
	entries  []entry
}

// expander says where an expansion goes.
type expander struct {
	into  *[]entry // nil to make defs
	final bool     // nothing around it can still give a variable a value
}

// addEntry puts x in the enclosing loop or multiclass, or else carries it out.
func (e *evaluator) addEntry(x entry) {
	switch {
	case e.tainted:
	case e.loop != nil:
		e.loop.entries = append(e.loop.entries, x)
	case x.loop != nil:
		to := expander{final: true}
		if e.multiclass != nil {
			to = expander{into: &e.multiclass.entries}
		}
		e.expandLoop(x.loop, e.pushEnv(nil), to, 0)
		e.popEnv()
	case e.multiclass != nil:
		e.multiclass.entries = append(e.multiclass.entries, x)
	default:
		e.emit(x, expander{})
	}
}

func (e *evaluator) emit(x entry, to expander) {
	switch {
	case to.into != nil:
		e.spendBytes(128)
		*to.into = append(*to.into, x)
	case x.record != nil:
		e.addDef(x.record)
	default:
		e.runChecks(x.check)
	}
}

// copyEnv pushes an env with r's bindings. Their values are computed anew for each record.
func (e *evaluator) copyEnv(r *env, d *draft) *env {
	c := e.pushEnv(d)
	c.has, c.owner, c.bindings = r.has, r.owner, append(c.bindings, r.bindings...)
	e.spendSteps(1 + len(r.bindings))
	return c
}

// expand copies entries with r's variables resolved. Its records come through
// the defm at via, unless that is 0.
func (e *evaluator) expand(entries []entry, r *env, to expander, via diag.Pos) {
	for _, x := range entries {
		switch {
		case x.loop != nil:
			e.expandLoop(x.loop, r, to, 0)
		case x.record != nil && to.into == nil:
			e.emit(entry{record: e.copyRecord(e.pushDraft(x.record.pos), x.record, r, via)}, to)
			e.popDraft()
		case x.record != nil:
			e.emit(entry{record: e.copyRecord(e.startRecord(e.drafts.New(), x.record.pos), x.record, r, via)}, to)
		default:
			x.check = e.resolveCheck(x.check, e.copyEnv(r, nil))
			e.popEnv()
			e.emit(x, to)
		}
	}
}

func (e *evaluator) copyRecord(d, from *draft, r *env, via diag.Pos) *draft {
	e.copyFields(d, from, 0)
	d.name, d.nameValue, d.anonymous, d.anonymousName = from.name, from.nameValue, from.anonymous, from.anonymousName
	d.lineage, d.via = from.lineage, from.via
	if via != 0 {
		d.via = e.expansions.New()
		*d.via = expansion{via, from.via}
	}
	e.frames = append(e.frames, frame{pos: d.pos, def: d})
	e.resolveDraft(d, e.copyEnv(r, d))
	e.popEnv()
	e.frames = e.frames[:len(e.frames)-1]
	return d
}

func (e *evaluator) expandLoop(l *loop, r *env, to expander, via diag.Pos) {
	scratch := e.copyEnv(r, nil)
	over := e.resolve(l.over, scratch)
	if branch, ok := over.(*operation); ok && branch.op == syntax.OpIf && to.final {
		scratch.final, scratch.has = true, scratch.has|needsFinalPass
		over = e.apply(branch.site(), e.resolve(branch.a, scratch), branch.b, branch.c, scratch)
	}
	e.popEnv()

	list, known := over.(*List)
	switch {
	case !known && to.final:
		e.reportUnresolved(l.pos, over, "cannot tell how often to run this")
		panic(failure{})
	case !known:
		waiting := &loop{pos: l.pos, variable: l.variable, over: over}
		e.emit(entry{loop: waiting}, to)
		e.expand(l.entries, r, expander{into: &waiting.entries}, via)
		return
	}
	has, bindings := r.has, len(r.bindings)
	if l.variable != nil {
		r.has |= nameNeed(l.variable)
	}
	for _, item := range list.Elems {
		e.spendSteps(1)
		if l.variable != nil {
			r.bindings = append(r.bindings[:bindings], binding{l.variable, item, true})
		}
		e.expand(l.entries, r, to, 0)
	}
	r.has, r.bindings = has, r.bindings[:bindings]
}

// gatherLoop evaluates a loop's body into its entries, and then adds the loop, unless it has no sequence.
func (e *evaluator) gatherLoop(l *loop, body []syntax.Stmt) {
	outer := e.loop
	e.loop = l
	e.block(body)
	e.loop = outer
	if l.over == nil || !e.attempt(func() { e.addEntry(entry{loop: l}) }) {
		e.loseUnknownDefs()
	}
}

func (e *evaluator) foreach(s *syntax.Foreach) {
	l := &loop{pos: s.Over[0].Pos, variable: s.Var.Name}
	var item Value
	if e.attempt(func() { l.over = e.sequence(s.Over) }) {
		item = e.newVariable(s.Var, l.over.valueType().elem)
	} else {
		l.over = nil
	}
	e.pushLocal(s.Var.Name, item)
	e.gatherLoop(l, s.Body)
}

// sequence evaluates what a foreach runs over.
func (e *evaluator) sequence(pieces []*syntax.Expr) Value {
	first := pieces[0]
	if len(pieces) == 1 && first.Kind != syntax.Range {
		v := e.value(first, nil)
		if n, ok := v.(Int); ok && n >= 0 {
			return e.newList([]Value{v}, e.listOf(intType), first.Pos)
		}
		if !v.valueType().is(listKind) {
			e.failf(first.Pos, "foreach needs a list or a range, found %s", describe(v))
		}
		return v
	}
	mark := len(e.stack)
	e.pushRanges(pieces)
	return e.popList(mark, e.listOf(intType), site{op: opSpan, pos: first.Pos})
}

func (e *evaluator) ifStatement(s *syntax.If) {
	var test Value
	ok := e.attempt(func() { test = e.value(s.Cond, nil) })
	typ := e.listOf(bitType)
	taken, skipped := e.newList([]Value{Bit(true)}, typ, 0), e.newList(nil, typ, 0)
	for _, body := range [...][]syntax.Stmt{s.Then, s.Else} {
		l := &loop{pos: s.Cond.Pos}
		if ok {
			l.over = e.applyNow(site{syntax.OpIf, l.pos, typ}, test, taken, skipped)
		}
		if len(body) > 0 {
			e.gatherLoop(l, body)
		}
		taken, skipped = skipped, taken
	}
}
