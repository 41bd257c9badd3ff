package tablegen

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) defineMulticlass(s *syntax.Multiclass) {
	e.refuseInTemplate("multiclass", s.Name)
	if earlier := e.multiclasses[s.Name.Name]; earlier != nil {
		e.failNoting(s.Name.Pos, earlier.name.Pos, "multiclass '%s' is already defined", s.Name.Text)
	}
	t := e.templates.New()
	t.name = s.Name
	e.multiclasses[s.Name.Name], e.multiclass = t, t
	e.declareParams(t, s.Params)
	for _, x := range s.Parents {
		if !e.attempt(func() { e.expandMulticlass(x, &t.implicitName, expander{into: &t.entries}, 0) }) {
			e.loseUnknownDefs()
		}
	}
	e.block(s.Body)
	e.warnOfUnusedParams(t)
}

func (e *evaluator) expandMulticlass(x *syntax.Expr, name Value, to expander, via diag.Pos) {
	t := e.multiclasses[x.Name]
	if t == nil {
		e.undefinedMulticlass(x)
		panic(failure{})
	}
	mark := len(e.stack)
	p := e.pushParent(t, x)
	e.frames = append(e.frames, frame{pos: x.Pos, parent: t})
	r := e.bindArguments(nil, t, name, p.args, p.named)
	e.expand(t.entries, r, to, via)
	e.popEnv()
	e.frames, e.stack = e.frames[:len(e.frames)-1], e.stack[:mark]
}

func (e *evaluator) defm(s *syntax.Defm) {
	var entries []entry
	if !e.attempt(func() { entries = e.defmEntries(s) }) {
		e.loseUnknownDefs()
		return
	}
	eachRecord(entries, e.applyLets)
	for _, x := range entries {
		damaged := false
		eachRecord([]entry{x}, func(d *draft) { damaged = damaged || d.damaged })
		if damaged || !e.attempt(func() { e.addEntry(x) }) {
			e.loseUnknownDefs()
		}
	}
}

func (e *evaluator) defmEntries(s *syntax.Defm) (entries []entry) {
	var name Value
	if s.Name != nil {
		name = e.recordName(s.Name)
	}
	if name == nil {
		if name = e.newAnonymousName(); e.multiclass != nil {
			name = e.newOperation(site{syntax.OpStrConcat, s.Pos, stringType}, &e.multiclass.implicitName, name, nil)
		}
	}
	to := expander{into: &entries, final: e.multiclass == nil && e.loop == nil}
	inClasses := false // classes may follow the multiclasses
	for i, x := range s.Parents {
		if inClasses = inClasses || i > 0 && e.symbols.peek(x.Name).class != nil; !inClasses {
			e.expandMulticlass(x, name, to, x.Pos)
			continue
		}
		mark := len(e.stack)
		p := e.pushParent(e.findClass(x.Name, x.Pos), x)
		eachRecord(entries, func(d *draft) { e.inherit(d, p, 0) })
		e.stack = e.stack[:mark]
	}
	return entries
}

func eachRecord(entries []entry, visit func(*draft)) {
	for _, x := range entries {
		if x.record != nil {
			visit(x.record)
		} else if x.loop != nil {
			eachRecord(x.loop.entries, visit)
		}
	}
}
