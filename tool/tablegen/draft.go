package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// draft is a record that is still being built: a class, a def, or the pattern
// of the defs that a loop or a multiclass will make.
type draft struct {
	*Record
	nameValue     Value // of a def; Record.name is set once it is known
	anonymousName *anonymousName
	checks        []check
	ownsPositions bool
	damaged       bool // it had an error, so it makes no record
	incomplete    bool // an error may have cost it a field
}

// check is an assert statement, or a dump statement if it has no condition.
type check struct {
	pos                diag.Pos
	condition, message Value
}

func (e *evaluator) startRecord(d *draft, pos diag.Pos) *draft {
	r := e.records.New()
	e.recordCount++
	r.layout, r.lineage, r.pos, r.id = e.noFields, e.noParents, pos, e.recordCount
	*d = draft{Record: r, checks: d.checks[:0]}
	return d
}

// pushDraft starts a record that will be finished before the matching popDraft.
func (e *evaluator) pushDraft(pos diag.Pos) *draft {
	if e.draftCount == len(e.scratchDrafts) {
		e.scratchDrafts = append(e.scratchDrafts, &draft{})
	}
	e.draftCount++
	return e.startRecord(e.scratchDrafts[e.draftCount-1], pos)
}

func (e *evaluator) popDraft() { e.draftCount-- }

// copyFields gives d, which has no fields, those of another draft and room for more.
func (e *evaluator) copyFields(d, from *draft, room int) {
	e.spendSteps(len(from.values))
	d.layout = from.layout
	d.values = append(e.values.Make(len(from.values) + room)[:0], from.values...)
	d.positions, d.ownsPositions, from.ownsPositions = from.positions, false, false
	e.addChecks(d, from.checks...)
}

func (e *evaluator) addChecks(d *draft, checks ...check) {
	d.checks = append(grow(&e.checks, d.checks, len(checks)), checks...)
}

func (e *evaluator) ownPositions(d *draft) {
	if !d.ownsPositions {
		d.positions, d.ownsPositions = append(e.positions.Make(cap(d.values))[:0], d.positions...), true
	}
}

// declareField adds a field. If there is one of that name, it only sets its value.
func (e *evaluator) declareField(d *draft, f field, v Value, declared, blamed diag.Pos) int {
	i := d.layout.index(f.name)
	if i >= 0 {
		old := d.layout.fields[i].typ
		if v = e.fieldValue(v, old); v == nil {
			e.failf(blamed, "field '%s' of type %s clashes with the earlier one of type %s", f.name.Text, f.typ, old)
		}
		e.storeField(d, i, v, declared)
		return i
	}
	d.layout = e.extendLayout(d.layout, f)
	d.values = append(grow(&e.values, d.values, 1), v)
	e.ownPositions(d)
	d.positions = append(grow(&e.positions, d.positions, 1), declared)
	return len(d.values) - 1
}

func (e *evaluator) storeField(d *draft, i int, v Value, pos diag.Pos) {
	e.ownPositions(d)
	d.values[i], d.positions[i] = v, pos
}

// letBinding is an assignment to a field, or to some of its bits.
type letBinding struct {
	name     syntax.Ident
	mode     syntax.LetMode
	bits     []int // in the order of the value's bits
	value    Value // nil if it had an error
	valuePos diag.Pos
}

func (e *evaluator) fieldToSet(d *draft, name syntax.Ident) int {
	i := d.layout.index(name.Name)
	if i < 0 {
		e.tainted = e.tainted || d.incomplete
		e.failf(name.Pos, "%s has no field '%s'%s", d.describe(), name.Text, diag.DidYouMean(name.Text, d.FieldNames()))
	}
	return i
}

func (e *evaluator) setField(d *draft, i int, let *letBinding) {
	v, typ := let.value, d.layout.fields[i].typ
	if let.mode != syntax.Replace {
		v = e.extended(d.values[i], typ, let)
	}
	if let.bits != nil {
		v = e.replaceBits(d.values[i], let)
	} else if self, ok := v.(*variable); ok && self.owner == nil && self.name == let.name.Name {
		e.failf(let.valuePos, "field '%s' is set to itself; a field hides a template parameter of the same name", let.name.Text)
	}
	stored := e.fieldValue(v, typ)
	if stored == nil {
		e.failf(let.valuePos, "field '%s' needs a value of type %s, found %s", let.name.Text, typ, describe(v))
	}
	e.storeField(d, i, stored, let.name.Pos)
}

// extended returns a field's value after `let append` or `let prepend`.
func (e *evaluator) extended(current Value, typ *valueType, let *letBinding) Value {
	s := site{pos: let.name.Pos, typ: typ}
	switch {
	case let.bits != nil:
		e.failf(s.pos, "cannot append or prepend to some bits of '%s'", let.name.Text)
	case isUnset(current):
		return let.value
	case typ.kind == listKind:
		s.op = syntax.OpListConcat
	case typ == stringType:
		s.op = syntax.OpStrConcat
	case typ == dagType:
		s.op = syntax.OpCon
	default:
		e.failf(s.pos, "cannot append or prepend to field '%s' of type %s, only to a list, a string or a dag", let.name.Text, typ)
	}
	if isUnset(let.value) || !let.value.valueType().convertsTo(typ) {
		e.failf(let.valuePos, "field '%s' needs a value of type %s, found %s", let.name.Text, typ, describe(let.value))
	}
	if let.mode == syntax.Append {
		return e.applyNow(s, current, let.value, nil)
	}
	return e.applyNow(s, let.value, current, nil)
}

func (e *evaluator) replaceBits(current Value, let *letBinding) Value {
	old, ok := current.(*Bits)
	if !ok {
		e.failf(let.name.Pos, "cannot set some bits of '%s', which is not of type bits", let.name.Text)
	}
	source := e.coerce(let.value, e.bitsOf(len(let.bits)))
	if source == nil {
		e.failf(let.valuePos, "expected %d bits, found %s", len(let.bits), describe(let.value))
	}
	bits := make([]Value, len(old.Elems))
	for from, to := range let.bits {
		if to >= len(bits) {
			e.failf(let.name.Pos, "'%s' has no bit %d", let.name.Text, to)
		} else if bits[to] != nil {
			e.failf(let.name.Pos, "bit %d of '%s' is set twice", to, let.name.Text)
		}
		bits[to] = e.bit(source, from)
	}
	return e.newBits(len(bits), func(i int) Value {
		if bits[i] == nil {
			return old.Elems[i]
		}
		return bits[i]
	})
}

// resolveDraft resolves all that is in d.
func (e *evaluator) resolveDraft(d *draft, r *env) {
	if d.nameValue != nil {
		d.setName(e.resolve(d.nameValue, r))
	}
	e.spendSteps(len(d.values))
	for i, v := range d.values {
		if v.summary().needs&r.has == 0 {
			continue
		}
		if resolved := e.resolve(v, r); resolved != v {
			f := &d.layout.fields[i]
			if d.values[i] = e.fieldValue(resolved, f.typ); d.values[i] == nil {
				d.values[i] = v
				e.failf(d.positions[i], "field '%s' needs a value of type %s, found %s", f.name.Text, f.typ, describe(resolved))
			}
		}
	}
	for i := range d.checks {
		d.checks[i] = e.resolveCheck(d.checks[i], r)
	}
}

func (d *draft) setName(name Value) {
	d.nameValue = name
	if text, known := name.(*String); known {
		d.name = text.Text
	}
}

func (e *evaluator) resolveCheck(c check, r *env) check {
	if c.condition != nil {
		c.condition = e.resolve(c.condition, r)
	}
	c.message = e.resolve(c.message, r)
	return c
}

// finalPass resolves the fields of a def against each other. An anonymous def takes the given number.
func (e *evaluator) finalPass(d *draft, number int) {
	r := e.pushEnv(d)
	r.has, r.ownFields, r.final, r.keepsUnsetBits, r.renamed = needsNames|needsFinalPass, true, true, true, number
	e.resolveDraft(d, r)
	e.popEnv()
}

func (e *evaluator) runChecks(checks ...check) {
	for _, c := range checks {
		if holds, known := AsInt(c.condition); known && holds != 0 {
			continue
		}
		message := c.message.String()
		if text, ok := c.message.(*String); ok {
			message = text.Text
		}
		switch _, known := AsInt(c.condition); {
		case c.condition == nil && (!isConcrete(c.message) || isUnset(c.message)):
			e.reportUnresolved(c.pos, c.message, "cannot compute the value to dump")
		case c.condition == nil:
			e.spendBytes(256 + len(message))
			e.report.Remarkf(c.pos, "%s", message)
		case known:
			e.errorf(c.pos, "assertion failed: %s", message)
		case isConcrete(c.condition):
			e.errorf(c.pos, "an assertion needs a bit, bits or int, found %s", describe(c.condition))
		default:
			e.reportUnresolved(c.pos, c.condition, "cannot compute the assertion")
		}
	}
}

// addDef finishes a def.
func (e *evaluator) addDef(d *draft) {
	e.frames = append(e.frames, frame{pos: d.pos, def: d})
	number := -1
	if d.anonymous {
		if number = d.anonymousName.number; e.symbols.hasAnonymous(number) {
			number = e.nextAnonymousNumber()
		}
	}
	e.finalPass(d, number)
	if _, known := d.nameValue.(*String); !known {
		e.reportUnresolved(d.pos, d.nameValue, "cannot compute the record's name")
		panic(failure{})
	}
	if d.anonymous {
		e.symbols.setAnonymous(number, d.Record)
	} else {
		name := e.symbols.names.Intern(d.name)
		e.refuseNamesakeDef(syntax.Ident{Name: name, Pos: d.pos})
		e.symbols.setGlobal(name, d.Record)
	}
	e.defs = append(e.defs, d.Record)
	e.checkConcrete(d)
	e.runChecks(d.checks...)
	for _, set := range e.defsets {
		if !d.valueType().isA(set.typ.elem) {
			e.errorf(d.pos, "%s cannot be in the defset '%s' of type %s", describe(d.Record), set.name, set.typ)
		}
		set.members = append(set.members, d.Record)
	}
	e.frames = e.frames[:len(e.frames)-1]
}

func (e *evaluator) checkConcrete(d *draft) {
	// A bit may stay a reference to another field: encodings are written so.
	isStuck := func(bit Value) bool {
		if ref, ok := bit.(*bitOf); ok {
			bit = ref.of
		}
		_, isReference := bit.(*variable)
		return !isReference && !isConcrete(bit)
	}
	for i, v := range d.values {
		if isConcrete(v) || d.layout.fields[i].mayBeSymbolic {
			continue
		}
		if bits, ok := v.(*Bits); !ok || slices.ContainsFunc(bits.Elems, isStuck) {
			e.reportUnresolved(d.positions[i], v, "cannot compute field '"+d.layout.fields[i].name.Text+"'")
		}
	}
}
