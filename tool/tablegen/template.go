package tablegen

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// template is a class or a multiclass.
type template struct {
	name         syntax.Ident
	params       []param
	implicitName variable // NAME
	damaged      bool

	// Of a class.
	body      draft
	asParent  lineage
	ownType   valueType
	self      [1]*Record
	ancestry  uint64 // a bit for each superclass, shared among them; see ancestryBit
	ancestors int    // how many, each counted as often as it is inherited
	inherited bool

	// Of a multiclass.
	entries []entry
}

type param struct {
	variable
	initial  Value
	required bool
	used     bool
}

func (t *template) isClass() bool { return t.body.Record != nil }

func (t *template) need() needs {
	if t.isClass() {
		return needsClassParam
	}
	return needsMulticlassParam
}

// qualify returns a parameter's name as llvm-tblgen prints it.
func (t *template) qualify(param string) string {
	if t.isClass() {
		return t.name.Text + ":" + param
	}
	return t.name.Text + "::" + param
}

func (t *template) paramVariable(id syntax.Ident, typ *valueType, index int) variable {
	return variable{symbolic(summary{needs: t.need(), size: 1}, typ), id.Name, t, int32(index), id.Pos}
}

// declareParams opens the scope of t's parameters.
func (e *evaluator) declareParams(t *template, params []*syntax.Field) {
	t.implicitName = t.paramVariable(syntax.Ident{Name: e.implicitName, Pos: t.name.Pos}, stringType, 0)
	e.pushLocal(e.implicitName, &t.implicitName)
	first := len(e.locals)
	t.params = e.params.Make(len(params))[:0]
	for _, decl := range params {
		e.bodyStart = len(e.locals)
		var declared Value
		ok := e.attempt(func() {
			e.refuseImplicitName(decl.Name)
			if int(e.symbols.peek(decl.Name.Name).local) > first {
				e.failf(decl.Name.Pos, "there is already a template parameter named '%s'", decl.Name.Text)
			}
			typ := e.resolveType(decl.Type)
			t.params = t.params[:len(t.params)+1]
			p := &t.params[len(t.params)-1]
			*p = param{variable: t.paramVariable(decl.Name, typ, len(t.params)), initial: e.fieldValue(Unset{}, typ)}
			declared = &p.variable
			if decl.Value != nil {
				v := e.value(decl.Value, typ)
				initial := e.fieldValue(v, typ)
				if initial == nil {
					e.failf(decl.Value.Pos, "parameter '%s' needs a value of type %s, found %s", decl.Name.Text, typ, describe(v))
				}
				p.initial = initial
			}
			p.required = !isComplete(p.initial)
		})
		t.damaged = t.damaged || !ok
		e.pushLocal(decl.Name.Name, declared)
	}
	e.bodyStart = len(e.locals)
}

func (e *evaluator) refuseImplicitName(id syntax.Ident) {
	if id.Name == e.implicitName {
		e.failf(id.Pos, "'NAME' is reserved for the name of the record")
	}
}

func (e *evaluator) warnOfUnusedParams(t *template) {
	if e.options.AllowUnusedTemplateArgs || e.report.ErrorCount() > e.errorsBefore {
		return
	}
	for i := range t.params {
		if p := &t.params[i]; !p.used {
			e.report.Warningf(p.pos, "unused template argument: %s", t.qualify(p.name.Text))
		}
	}
}

func (t *template) paramNames() []string {
	names := make([]string, len(t.params))
	for i := range t.params {
		names[i] = t.params[i].name.Text
	}
	return names
}

// pushArguments gathers the arguments of x, which names t, and returns which
// parameters the named ones are for. If t is nil or damaged it only looks for
// errors in them.
func (e *evaluator) pushArguments(t *template, x *syntax.Expr) (named *[]int) {
	if t == nil || t.damaged {
		e.tainted = true
		for _, arg := range x.Args {
			e.value(arg, nil)
		}
		return nil
	}
	positional := 0
	for i, arg := range x.Args {
		index := i
		switch label := arg.Label; {
		case label.Name != nil:
			if named == nil {
				named = new([]int)
			}
			index = slices.IndexFunc(t.params, func(p param) bool { return p.name == label.Name })
			if index < 0 {
				e.failf(label.Pos, "'%s' has no parameter '%s'%s", t.name.Text, label.Text, diag.DidYouMean(label.Text, t.paramNames()))
			} else if index < positional || slices.Contains(*named, index) {
				e.failf(label.Pos, "parameter '%s' is given twice", label.Text)
			}
			*named = append(*named, index)
		case named != nil:
			e.failf(arg.Pos, "an argument without a name cannot follow one with a name")
		case i >= len(t.params):
			e.failNoting(arg.Pos, t.name.Pos, "too many arguments: '%s' takes %d", t.name.Text, len(t.params))
		default:
			positional++
		}
		e.push(e.value(arg, t.params[index].typ))
	}
	args := e.stack[len(e.stack)-len(x.Args):]
	for i, v := range args {
		p := &t.params[paramIndex(i, len(args), named)]
		coerced := e.coerce(v, p.typ)
		if coerced == nil {
			e.failNoting(x.Args[i].Pos, p.pos, "parameter '%s' of '%s' needs a value of type %s, found %s", p.name.Text, t.name.Text, p.typ, describe(v))
		}
		e.stack[len(e.stack)-len(args)+i] = coerced
	}
	return named
}

func (e *evaluator) checkRequiredParams(t *template, x *syntax.Expr, named *[]int) {
	positional := len(x.Args)
	if named != nil {
		positional -= len(*named)
	}
	for i := positional; i < len(t.params); i++ {
		if p := &t.params[i]; p.required && (named == nil || !slices.Contains(*named, i)) {
			e.failNoting(x.Pos, p.pos, "'%s' needs a value for its parameter '%s' of type %s", t.name.Text, p.name.Text, p.typ)
		}
	}
}

// bindArguments pushes an env in which t's parameters have the given values.
// The caller pops it. The name may be nil.
func (e *evaluator) bindArguments(d *draft, t *template, name Value, args []Value, named *[]int) *env {
	r := e.pushEnv(d)
	r.has, r.owner = t.need(), t
	r.bindings = append(r.bindings, binding{value: name, pending: true})
	for i := range t.params {
		r.bindings = append(r.bindings, binding{value: t.params[i].initial, pending: true})
	}
	for i, arg := range args {
		r.bindings[1+paramIndex(i, len(args), named)].value = arg
	}
	e.spendSteps(len(t.params))
	return r
}

// parent is a class or a multiclass with its arguments.
type parent struct {
	*template
	pos   diag.Pos
	args  []Value // on the evaluator's stack
	named *[]int
}

// pushParent evaluates the arguments of x, which names t. The caller drops them from the stack.
func (e *evaluator) pushParent(t *template, x *syntax.Expr) parent {
	mark := len(e.stack)
	named := e.pushArguments(t, x)
	if e.tainted {
		panic(failure{})
	}
	e.checkRequiredParams(t, x, named)
	return parent{t, x.Pos, e.stack[mark:], named}
}

// inherit makes d a subclass of p, and leaves room for that many more fields.
func (e *evaluator) inherit(d *draft, p parent, room int) {
	class := p.body.Record
	if anyDerivesFrom(d.lineage.parents, class) {
		e.failf(p.pos, "%s already derives from '%s'", d.describe(), class.name)
	}
	name := d.nameValue
	if d.template != nil {
		e.addAncestors(d.template, p)
		name = &d.template.implicitName
	}
	e.frames = append(e.frames, frame{pos: p.pos, parent: p.template})
	e.inheritFields(d, p, room)
	r := e.bindArguments(d, p.template, name, p.args, p.named)
	if d.template != nil {
		e.resolveDefaults(d.template, r)
	}
	e.resolveDraft(d, r)
	e.popEnv()
	e.frames = e.frames[:len(e.frames)-1]
	d.lineage = e.withParent(d.lineage, class)
}

func (e *evaluator) resolveDefaults(t *template, r *env) {
	for i := range t.params {
		p := &t.params[i]
		if v := e.fieldValue(e.resolve(p.initial, r), p.typ); v != nil {
			p.initial = v
		}
	}
}

func (e *evaluator) inheritFields(d *draft, p parent, room int) {
	from := &p.body
	if len(d.values) == 0 {
		e.copyFields(d, from, room)
		return
	}
	e.spendSteps(len(from.values))
	for i, f := range from.layout.fields {
		e.declareField(d, f, from.values[i], from.positions[i], p.pos)
	}
	e.addChecks(d, from.checks...)
}

func (e *evaluator) addAncestors(t *template, p parent) {
	if p.template == t || t.inherited && anyDerivesFrom(p.self[:], t.body.Record) {
		e.failf(p.pos, "class '%s' would derive from itself", t.name.Text)
	}
	p.inherited = true
	// The classes that derive from a forward declaration gain these ancestors too.
	heirs := t.self[:]
	if t.inherited {
		e.spendSteps(len(e.classes))
		heirs = slices.DeleteFunc(slices.Clone(e.classes), func(class *Record) bool {
			return !anyDerivesFrom(class.template.self[:], t.body.Record)
		})
	}
	for _, heir := range heirs {
		heir.template.ancestry |= p.ancestry | p.body.ancestryBit()
		if heir.template.ancestors += p.ancestors + 1; heir.template.ancestors > maxSuperclasses {
			e.failf(p.pos, "class '%s' has more than the limit of %d superclasses", heir.name, maxSuperclasses)
		}
	}
}
