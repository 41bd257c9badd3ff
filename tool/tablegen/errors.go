package tablegen

import (
	"slices"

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
