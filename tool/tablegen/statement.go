package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) statements(list []syntax.Stmt) {
	for _, s := range list {
		e.statement(s)
	}
}

// statement evaluates s. It reports errors and does not fail.
func (e *evaluator) statement(s syntax.Stmt) {
	outer, locals := e.scope, len(e.locals)
	var run func()
	switch s := s.(type) {
	case *syntax.Def:
		e.start, run = s.Pos, func() { e.def(s) }
	case *syntax.Class:
		e.start, run = s.Name.Pos, func() { e.class(s) }
	case *syntax.Defm:
		e.start, run = s.Pos, func() { e.defm(s) }
	case *syntax.Multiclass:
		e.start, run = s.Name.Pos, func() { e.defineMulticlass(s) }
	case *syntax.Foreach:
		e.start, run = s.Var.Pos, func() { e.foreach(s) }
	case *syntax.If:
		e.start, run = s.Cond.Pos, func() { e.ifStatement(s) }
	case *syntax.Deftype:
		e.start, run = s.Name.Pos, func() { e.deftype(s) }
	case *syntax.Assert:
		e.start, run = s.Cond.Pos, func() { e.addEntry(entry{check: e.assertion(s)}) }
	case *syntax.Dump:
		e.start, run = s.Pos, func() { e.dumpStatement(s) }

	// These leave their variables in the enclosing scope.
	case *syntax.Defvar:
		e.start = s.Name.Pos
		e.defvar(s)
		return
	case *syntax.Let:
		e.let(s)
		return
	case *syntax.Defset:
		e.defset(s)
		return
	}
	e.attempt(run)
	e.popLocals(locals)
	e.scope = outer
}

// openScope starts a scope for locals. Restoring e.scope and popping them ends it.
func (e *evaluator) openScope() {
	e.nested, e.innerStart = true, len(e.locals)
}

func (e *evaluator) block(list []syntax.Stmt) {
	outer, locals := e.scope, len(e.locals)
	e.openScope()
	e.statements(list)
	e.popLocals(locals)
	e.scope = outer
}

func (e *evaluator) refuseInTemplate(what string, id syntax.Ident) {
	if e.multiclass != nil || e.loop != nil {
		e.lose(id.Name)
		e.failf(id.Pos, "a %s cannot be defined inside a multiclass, a foreach or an if", what)
	}
}

func (e *evaluator) class(s *syntax.Class) {
	e.refuseInTemplate("class", s.Name)
	if e.typeAliases[s.Name.Name] != nil {
		e.failf(s.Name.Pos, "there is already a type named '%s'", s.Name.Text)
	}
	symbol := e.symbols.of(s.Name.Name)
	if symbol.class == nil {
		symbol.class = e.newClass(s.Name)
	}
	class := symbol.class
	t := class.template
	if len(class.values) > 0 || len(class.lineage.parents) > 0 || len(t.params) > 0 {
		e.failNoting(s.Name.Pos, class.pos, "class '%s' is already defined", class.name)
	}
	class.pos, t.name = s.Name.Pos, s.Name
	e.record = &t.body
	e.declareParams(t, s.Params)
	e.recordBody(&t.body, &s.RecordBody)
	t.damaged = t.damaged || t.body.damaged
	e.warnOfUnusedParams(t)
}

func (e *evaluator) newClass(name syntax.Ident) *Record {
	t := e.templates.New()
	class := e.startRecord(&t.body, name.Pos).Record
	class.name, class.template = name.Text, t
	t.self[0] = class
	t.ownType = valueType{kind: recordKind, classes: t.self[:]}
	t.asParent = lineage{t.self[:], &t.ownType}
	e.classes = append(e.classes, class)
	return class
}

func (e *evaluator) def(s *syntax.Def) {
	pos := s.Pos
	if s.Name != nil && startsWithName(s.Name) {
		pos = s.Name.Pos
	}
	var name Value
	named := s.Name == nil || e.attempt(func() { name = e.recordName(s.Name) })
	var d *draft
	if e.multiclass != nil || e.loop != nil {
		d = e.startRecord(e.drafts.New(), pos)
	} else {
		d = e.pushDraft(pos)
		defer e.popDraft()
	}
	if name == nil {
		d.anonymous, d.anonymousName = true, e.newAnonymousName()
		name = d.anonymousName
	}
	d.setName(name)
	e.record, e.bodyStart = d, len(e.locals)
	e.recordBody(d, &s.RecordBody)
	e.record = nil
	if d.damaged || !named || !e.attempt(func() { e.addEntry(entry{record: d}) }) {
		e.loseDef(d)
	}
}

func startsWithName(x *syntax.Expr) bool {
	for x.Kind >= syntax.Paste {
		x = x.Args[0]
	}
	return x.Kind == syntax.Identifier || x.Kind == syntax.Instance
}

// recordName evaluates the name of a def or a defm. It returns nil for `?`.
func (e *evaluator) recordName(x *syntax.Expr) Value {
	name := e.valueOrName(x, stringType)
	if isUnset(name) {
		return nil
	}
	if name.valueType() != stringType {
		e.failf(x.Pos, "a record's name must be a string, found %s", describe(name))
	}
	if m := e.multiclass; m != nil && !contains(name, &m.implicitName) {
		return e.newOperation(site{syntax.OpStrConcat, x.Pos, stringType}, &m.implicitName, name, nil)
	}
	return name
}

// defvar reports whether the variable got a value.
func (e *evaluator) defvar(s *syntax.Defvar) bool {
	var v Value
	ok := e.attempt(func() {
		switch {
		case e.nested && int(e.symbols.peek(s.Name.Name).local) > e.innerStart:
			e.failf(s.Name.Pos, "there is already a variable named '%s'", s.Name.Text)
		case e.record != nil && e.record.layout.index(s.Name.Name) >= 0:
			e.failf(s.Name.Pos, "there is already a field named '%s'", s.Name.Text)
		}
		if v = e.value(s.Value, nil); !e.nested && !e.tainted {
			e.refuseNamesake(s.Name)
			e.symbols.setGlobal(s.Name.Name, v)
		}
	})
	if !ok {
		v = nil
		e.lose(s.Name.Name)
	}
	if e.nested {
		e.pushLocal(s.Name.Name, v)
	}
	return ok
}

// refuseNamesakeDef fails if a def has the name.
func (e *evaluator) refuseNamesakeDef(name syntax.Ident) {
	if def := e.symbols.defOf(e.symbols.peek(name.Name), name.Text); def != nil {
		e.failNoting(name.Pos, def.pos, "there is already a def named '%s'", name.Text)
	}
}

// refuseNamesake fails if a def or a global variable has the name.
func (e *evaluator) refuseNamesake(name syntax.Ident) {
	if e.refuseNamesakeDef(name); e.symbols.peek(name.Name).global != nil {
		e.failf(name.Pos, "there is already a variable named '%s'", name.Text)
	}
}

func (e *evaluator) let(s *syntax.Let) {
	outer := len(e.lets)
	for _, b := range s.Bindings {
		e.start = b.Name.Pos
		let := letBinding{name: b.Name, mode: b.Mode, valuePos: b.Value.Pos}
		if !e.attempt(func() { let.bits, let.value = e.bitIndices(b.Bits), e.value(b.Value, nil) }) {
			let.value = nil
		}
		e.lets = append(e.lets, let)
	}
	if s.Braced {
		e.block(s.Body)
	} else {
		e.statements(s.Body)
	}
	e.lets = e.lets[:outer]
}

// defset collects the defs made while it is open.
type defset struct {
	name    string
	typ     *valueType
	members []Value
}

func (e *evaluator) defset(s *syntax.Defset) {
	set, outer := &defset{name: s.Name.Text}, len(e.defsets)
	e.start = s.Type.Pos
	ok := e.attempt(func() {
		if e.multiclass != nil {
			e.failf(s.Name.Pos, "a defset cannot be defined inside a multiclass")
		}
		if set.typ = e.resolveType(s.Type); set.typ.kind != listKind {
			e.failf(s.Type.Pos, "a defset needs a list type, found %s", set.typ)
		}
		e.refuseNamesake(s.Name)
		e.defsets = append(e.defsets, set)
	})
	e.statements(s.Body)
	e.defsets = e.defsets[:outer]
	define := func() {
		// Something in the body may have taken the name, and keeps it.
		if e.symbols.peek(s.Name.Name).global == nil {
			e.symbols.setGlobal(s.Name.Name, e.newList(slices.Clip(set.members), set.typ, s.Name.Pos))
		}
	}
	if !ok || !e.attempt(define) {
		e.lose(s.Name.Name)
	}
}

func (e *evaluator) deftype(s *syntax.Deftype) {
	if e.typeAliases[s.Name.Name] != nil || e.symbols.peek(s.Name.Name).class != nil {
		e.failf(s.Name.Pos, "there is already a type named '%s'", s.Name.Text)
	}
	if !e.attempt(func() {
		typ := e.resolveType(s.Type)
		if typ.kind == recordKind {
			e.failf(s.Type.Pos, "deftype cannot name the class '%s'", typ)
		}
		e.typeAliases[s.Name.Name] = typ
	}) {
		e.lose(s.Name.Name)
	}
}

// findClass returns the class of that name. If there is none it reports that and returns nil.
func (e *evaluator) findClass(name *syntax.Name, pos diag.Pos) *template {
	if class := e.symbols.peek(name).class; class != nil {
		return class.template
	}
	e.undefinedClass(name, pos)
	return nil
}
