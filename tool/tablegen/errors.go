package tablegen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// An error ends the attempt that it is in: a parent, an item of a body, or a
// statement. What that would have defined is marked, and using it fails without
// a message, so that one mistake gives one error.

// failure is the panic that ends an attempt, or the evaluation if that is aborted.
type failure struct{}

type recovery struct {
	// tainted means that the attempt has failed, and goes on only to find more undefined names.
	tainted      bool
	lost         map[*syntax.Name]bool
	lostAnyDef   bool // defs are missing whose names are not known
	aborted      bool
	errorsBefore int
	frames       []frame
}

// frame is a step that led to the value being computed. One of its pointers is set.
type frame struct {
	pos      diag.Pos
	instance *instance
	parent   *template
	def      *draft
}

// attempt runs f and reports whether it went without error.
func (e *evaluator) attempt(f func()) (ok bool) {
	stack, frames, locals := len(e.stack), len(e.frames), len(e.locals)
	envs, drafts, depth, iterationStart, tainted := e.envCount, e.draftCount, e.depth, e.iterationStart, e.tainted
	returned := false
	defer func() {
		e.tainted = tainted
		if returned || e.aborted {
			return
		}
		if r := recover(); r != (failure{}) {
			panic(r)
		}
		e.stack, e.frames = e.stack[:stack], e.frames[:frames]
		e.envCount, e.draftCount, e.depth, e.iterationStart = envs, drafts, depth, iterationStart
		e.popLocals(locals)
	}()
	e.tainted = false
	f()
	returned = true
	return !e.tainted
}

// maxTrailNotes is how many steps of a long trail are shown at each end.
const maxTrailNotes = 3

// errorf reports an error at pos, which may be 0. The caret goes on the nearest
// step that is in the current statement, and the other steps become notes.
func (e *evaluator) errorf(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	if e.report.ErrorCount()-e.errorsBefore >= syntax.MaxErrors {
		e.report.Errorf(e.start, "stopping here after %d errors", syntax.MaxErrors)
		e.abort()
	}
	trail := e.trail(pos)
	file := e.files.File(e.start)
	caret := e.start
	if i := slices.IndexFunc(trail, func(n diag.Note) bool { return n.Pos >= e.start && file.Contains(n.Pos) }); i >= 0 {
		caret = trail[i].Pos
	}
	d := e.report.Errorf(caret, format, args...)
	for _, note := range trail {
		if note.Pos != caret && !slices.ContainsFunc(d.Notes, func(n diag.Note) bool { return n.Pos == note.Pos }) {
			d.Notes = append(d.Notes, note)
		}
	}
	return d
}

// trail returns pos and the steps that led to it, innermost first.
func (e *evaluator) trail(pos diag.Pos) []diag.Note {
	var trail []diag.Note
	if pos != 0 {
		trail = append(trail, diag.Note{Pos: pos, Message: "the error arises here"})
	}
	for i, f := range slices.Backward(e.frames) {
		switch {
		case i >= maxTrailNotes && i < len(e.frames)-maxTrailNotes:
		case f.instance != nil:
			trail = append(trail, diag.Note{Pos: f.pos, Message: "while instantiating '" + f.instance.class.name.Text + "'"})
		case f.parent != nil:
			trail = append(trail, diag.Note{Pos: f.pos, Message: "while instantiating '" + f.parent.name.Text + "'"})
		default:
			for _, loc := range f.def.Locs() {
				trail = append(trail, diag.Note{Pos: loc, Message: "while defining " + f.def.describe()})
			}
		}
	}
	return trail
}

func (e *evaluator) failf(pos diag.Pos, format string, args ...any) {
	e.failNoting(pos, 0, format, args...)
}

// failNoting fails with a note on where the thing in question was declared.
func (e *evaluator) failNoting(pos, declared diag.Pos, format string, args ...any) {
	if !e.tainted {
		if d := e.errorf(pos, format, args...); declared != 0 && declared != d.Pos {
			d.Notef(declared, "it is declared here")
		}
	}
	panic(failure{})
}

func (e *evaluator) abortf(format string, args ...any) {
	e.errorf(0, format, args...)
	e.abort()
}

func (e *evaluator) abort() {
	e.aborted = true
	panic(failure{})
}

func (e *evaluator) lose(name *syntax.Name) {
	if e.lost == nil {
		e.lost = map[*syntax.Name]bool{}
	}
	e.lost[name] = true
}

func (e *evaluator) isLost(name *syntax.Name) bool {
	return name != nil && (name.Lost() || e.lost[name])
}

func (e *evaluator) loseDef(d *draft) {
	if _, known := d.nameValue.(*String); known {
		e.lose(e.symbols.names.Intern(d.name))
	} else if !d.anonymous {
		e.loseUnknownDefs()
	}
}

func (e *evaluator) loseUnknownDefs() {
	if e.multiclass != nil {
		e.multiclass.damaged = true
	} else {
		e.lostAnyDef = true
	}
}

// inheritForChecking gives d the fields of a parent that it failed to inherit
// from, so that its body can still be checked. The parent may be nil.
func (e *evaluator) inheritForChecking(d *draft, t *template) {
	d.damaged = true
	if t == nil || t.body.incomplete {
		d.incomplete = true
	}
	if t != nil {
		for i, f := range t.body.layout.fields {
			if d.layout.index(f.name) < 0 {
				e.declareField(d, f, e.fieldValue(Unset{}, f.typ), t.body.positions[i], 0)
			}
		}
	}
}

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
