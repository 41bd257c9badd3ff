package tablegen

import "github.com/rules-ods/rules_ods/tool/tablegen/syntax"

// recordBody builds d. Each parent and each item is tried, whatever became of the others.
func (e *evaluator) recordBody(d *draft, body *syntax.RecordBody) {
	e.openScope()
	d.damaged, d.incomplete = body.Damaged, body.Damaged
	room := e.fieldsToCome(body)
	if len(body.Parents) == 0 {
		d.values = grow(&e.values, d.values, room)
	}
	for _, x := range body.Parents {
		var t *template
		if !e.attempt(func() {
			mark := len(e.stack)
			t = e.findClass(x.Name, x.Pos)
			e.inherit(d, e.pushParent(t, x), room)
			e.stack = e.stack[:mark]
		}) {
			e.inheritForChecking(d, t)
		}
	}
	e.applyLets(d)
	for _, item := range body.Body {
		if defvar, ok := item.(*syntax.Defvar); ok {
			d.damaged = !e.defvar(defvar) || d.damaged
		} else if !e.attempt(func() { e.bodyItem(d, item) }) {
			d.damaged = true
		}
	}
}

// fieldsToCome returns how many fields a record may gain after its first parent's.
func (e *evaluator) fieldsToCome(body *syntax.RecordBody) int {
	n := 0
	for _, item := range body.Body {
		if _, ok := item.(*syntax.Field); ok {
			n++
		}
	}
	for i, x := range body.Parents {
		if class := e.symbols.peek(x.Name).class; class != nil && i > 0 {
			n += len(class.values)
		}
	}
	return n
}

func (e *evaluator) applyLets(d *draft) {
	e.spendSteps(len(e.lets))
	start := e.start
	e.frames = append(e.frames, frame{pos: d.pos, def: d})
	for i := range e.lets {
		let := &e.lets[i]
		e.start = let.name.Pos
		if let.value == nil || !e.attempt(func() { e.setField(d, e.fieldToSet(d, let.name), let) }) {
			d.damaged = true
		}
	}
	e.start, e.frames = start, e.frames[:len(e.frames)-1]
}

func (e *evaluator) bodyItem(d *draft, item syntax.Stmt) {
	switch item := item.(type) {
	case *syntax.Binding:
		i := e.fieldToSet(d, item.Name)
		let := letBinding{name: item.Name, mode: item.Mode, bits: e.bitIndices(item.Bits), valuePos: item.Value.Pos}
		typ := d.layout.fields[i].typ
		if let.bits != nil && typ.kind == bitsKind {
			typ = e.bitsOf(len(let.bits))
		}
		let.value = e.value(item.Value, typ)
		e.setField(d, i, &let)
	case *syntax.Field:
		e.refuseImplicitName(item.Name)
		if int(e.symbols.peek(item.Name.Name).local) > e.innerStart {
			e.failf(item.Name.Pos, "there is already a variable named '%s'", item.Name.Text)
		}
		incomplete := d.incomplete
		d.incomplete = true // until the field is there
		typ := e.resolveType(item.Type)
		i := e.declareField(d, field{item.Name.Name, typ, item.MayBeSymbolic}, e.fieldValue(Unset{}, typ), item.Name.Pos, item.Name.Pos)
		d.incomplete = incomplete
		if item.Value != nil {
			e.setField(d, i, &letBinding{name: item.Name, value: e.value(item.Value, typ), valuePos: item.Value.Pos})
		}
	case *syntax.Assert:
		e.addChecks(d, e.assertion(item))
	case *syntax.Dump:
		e.addChecks(d, e.dump(item))
	}
}

func (e *evaluator) assertion(s *syntax.Assert) check {
	return check{s.Cond.Pos, e.value(s.Cond, nil), e.value(s.Message, nil)}
}

func (e *evaluator) dump(s *syntax.Dump) check {
	message := e.value(s.Message, nil)
	if message.valueType().is(recordKind) {
		message = e.applyNow(site{syntax.OpRepr, s.Pos, stringType}, message, nil, nil)
	}
	return check{pos: s.Pos, message: message}
}

// dumpStatement evaluates a dump outside any record. No final pass will come to
// it, so a record that it names must exist by now.
func (e *evaluator) dumpStatement(s *syntax.Dump) {
	c := e.dump(s)
	r := e.pushEnv(nil)
	r.has, r.final, r.renamed = needsFinalPass, true, -1
	c = e.resolveCheck(c, r)
	e.popEnv()
	e.addEntry(entry{check: c})
}
