package tablegen

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) resolveType(t *syntax.Type) *valueType {
	switch t.Kind {
	case syntax.BitType:
		return bitType
	case syntax.IntType:
		return intType
	case syntax.StringType:
		return stringType
	case syntax.DagType:
		return dagType
	case syntax.BitsType:
		return e.bitsOf(e.checkWidth(t.Width, t.Pos))
	case syntax.ListType:
		return e.listOf(e.resolveType(t.Elem))
	}
	if class := e.symbols.peek(t.Name).class; class != nil {
		return class.template.asParent.typ
	}
	if alias := e.typeAliases[t.Name]; alias != nil {
		return alias
	}
	e.undefinedClass(t.Name, t.Pos)
	panic(failure{})
}

func (e *evaluator) checkWidth(width int64, pos diag.Pos) int {
	if width < 0 || width > maxBitsWidth {
		e.failf(pos, "the number of bits must be from 0 to the limit of %d, found %d", maxBitsWidth, width)
	}
	return int(width)
}

// applyNow is apply where the operation is written.
func (e *evaluator) applyNow(s site, a, b, c Value) Value {
	e.here.record = e.record
	return e.apply(s, a, b, c, &e.here)
}

// value evaluates x as far as it can. The type that is wanted, if known, gives
// empty lists theirs; the caller checks that the value has it.
func (e *evaluator) value(x *syntax.Expr, want *valueType) Value {
	switch x.Kind {
	case syntax.Identifier:
		return e.identifier(x)
	case syntax.String:
		return e.stringLiteral(x)
	case syntax.Code:
		code := e.newString(x.Text, x.Pos+diag.Pos(len("[{")))
		code.IsCode = true
		return code
	case syntax.Integer:
		return Int(x.Int)
	case syntax.Binary:
		return e.newBits(e.checkWidth(int64(len(x.Text)), x.Pos), func(i int) Value { return Bit(uint64(x.Int)>>i&1 != 0) })
	case syntax.Instance:
		return e.instanceValue(x)
	case syntax.List:
		return e.listLiteral(x, want)
	case syntax.Dag:
		return e.dagLiteral(x)
	case syntax.Bits:
		return e.bitsLiteral(x)
	case syntax.Bang:
		return e.bang(x, want)
	case syntax.Paste:
		return e.paste(x, e.value(x.Args[0], want), want)
	case syntax.Unset:
		return Unset{}
	}
	return e.suffix(x, e.value(x.Args[0], nil))
}

// valueOrName evaluates a record's name or what follows a paste. There a name
// that is not local stands for its own text.
func (e *evaluator) valueOrName(x *syntax.Expr, want *valueType) Value {
	switch x.Kind {
	case syntax.Identifier:
		if v := e.scopedValue(x); v != nil {
			return v
		}
		return e.newString(x.Name.Text, x.Pos)
	case syntax.Paste:
		return e.paste(x, e.valueOrName(x.Args[0], want), want)
	case syntax.Select, syntax.Index, syntax.Slice, syntax.BitRange:
		return e.suffix(x, e.valueOrName(x.Args[0], nil))
	}
	return e.value(x, want)
}

// scopedValue returns the local or the field that x names, or nil.
func (e *evaluator) scopedValue(x *syntax.Expr) Value {
	symbol := e.symbols.peek(x.Name)
	if e.record != nil && symbol.fieldHint != 0 && int(symbol.local) <= e.bodyStart {
		if i := e.record.layout.index(x.Name); i >= 0 {
			return e.newVariable(syntax.Ident{Name: x.Name, Pos: x.Pos}, e.record.layout.fields[i].typ)
		}
	}
	if symbol.local == 0 {
		return nil
	}
	l := &e.locals[symbol.local-1]
	if e.iterationStart != 0 && int(symbol.local) < e.iterationStart && int(symbol.local) > e.bodyStart && l.shadows != 0 {
		// In LLVM, a class's parameter shows through a defvar inside an iteration.
		if v, ok := e.locals[l.shadows-1].value.(*variable); ok && v.owner != nil && v.owner.isClass() {
			l = &e.locals[l.shadows-1]
		}
	}
	switch v := l.value.(type) {
	case nil:
		e.tainted = true
		return Unset{}
	case *variable:
		if v.owner != nil && v.index > 0 {
			v.owner.params[v.index-1].used = true
		}
	}
	return l.value
}

func (e *evaluator) identifier(x *syntax.Expr) Value {
	if v := e.scopedValue(x); v != nil {
		return v
	}
	if v := e.symbols.peek(x.Name).global; v != nil {
		return v
	}
	if def := e.symbols.def(x.Name.Text); def != nil {
		return def
	}
	if d := e.record; d != nil && d.template == nil && e.multiclass == nil && d.name == x.Name.Text {
		// A def may name itself. It is looked up last, when it has all its classes.
		return e.newOperation(site{syntax.OpCast, x.Pos, d.valueType()}, d.nameValue, nil, nil)
	}
	e.undefinedValue(x)
	return Unset{}
}

func (e *evaluator) stringLiteral(x *syntax.Expr) Value {
	if len(x.Args) == 0 {
		return e.newString(x.Text, x.Pos+1)
	}
	s := e.newString(x.Text, 0)
	link := &s.pieces
	for _, run := range x.Args {
		p := e.pieces.New()
		p.text, *link, link = e.newString(run.Text, run.Pos), p, &p.next
	}
	return s
}

func (e *evaluator) instanceValue(x *syntax.Expr) Value {
	mark := len(e.stack)
	class := e.findClass(x.Name, x.Pos)
	named := e.pushArguments(class, x)
	if class == nil || class.damaged {
		return Unset{}
	}
	return e.popInstance(mark, class, named, x.Pos)
}

func (e *evaluator) listLiteral(x *syntax.Expr, want *valueType) Value {
	var wantElem, elem *valueType
	if want.is(listKind) {
		wantElem = want.elem
	}
	mark := len(e.stack)
	for _, arg := range x.Args {
		e.push(e.value(arg, wantElem))
	}
	for i, v := range e.stack[mark:] {
		if t := v.valueType(); elem == nil {
			elem = t
		} else if t != nil && t != elem {
			elem = e.commonTypeAt(elem, v, x.Args[i].Pos)
		}
	}
	if x.Type != nil {
		written := e.resolveType(x.Type)
		e.checkElements(x, mark, elem, written)
		elem = written
	}
	switch {
	case elem != nil:
		if wantElem != nil {
			e.checkElements(x, mark, elem, wantElem)
		}
	case wantElem != nil:
		elem = wantElem
	case want != nil:
		e.failf(x.Pos, "expected a value of type %s, found a list", want)
	case !e.tainted:
		e.failf(x.Pos, "cannot tell the type of this list; write it after the list, as in []<int>")
	default:
		e.stack = e.stack[:mark]
		return Unset{}
	}
	return e.popList(mark, e.listOf(elem), site{syntax.OpListConcat, x.Pos, nil})
}

// checkElements checks that the elements gathered since mark, whose common type is have, fit another.
func (e *evaluator) checkElements(x *syntax.Expr, mark int, have, want *valueType) {
	if have == nil || have.convertsTo(want) {
		return
	}
	for i, v := range e.stack[mark:] {
		if t := v.valueType(); t != nil && !t.convertsTo(want) {
			e.failf(x.Args[i].Pos, "expected an element of type %s, found %s", want, describe(v))
		}
	}
	e.failf(x.Pos, "expected a list of %s, found a list of %s", want, have)
}

// commonTypeAt returns a type that fits both t and v.
func (e *evaluator) commonTypeAt(t *valueType, v Value, pos diag.Pos) *valueType {
	common := e.commonType(t, v.valueType())
	if common == nil {
		e.failf(pos, "expected a value of type %s, found %s", t, describe(v))
	}
	return common
}

func (e *evaluator) dagLiteral(x *syntax.Expr) Value {
	op, name := e.value(x.Args[0], nil), ""
	if label := x.Args[0].Label; label.Name != nil {
		name = label.Text
	}
	args := e.dagArgs.Make(len(x.Args) - 1)
	for i, arg := range x.Args[1:] {
		args[i] = DagArg{Value: e.value(arg, nil), Pos: arg.Pos}
		if arg.Label.Name != nil {
			args[i].Name, args[i].NamePos = arg.Label.Text, arg.Label.Pos
		}
	}
	return e.newDag(op, name, args, x.Pos)
}

func (e *evaluator) bitsLiteral(x *syntax.Expr) Value {
	mark := len(e.stack)
	for _, arg := range x.Args {
		v := e.value(arg, nil)
		if t := v.valueType(); t.is(bitsKind) {
			for i := t.width - 1; i >= 0; i-- {
				e.push(e.bit(v, i))
			}
		} else if bit := e.coerce(v, bitType); bit != nil {
			e.push(bit)
		} else {
			e.failf(arg.Pos, "expected a bit, found %s", describe(v))
		}
		e.checkWidth(int64(len(e.stack)-mark), x.Pos)
	}
	bits := e.stack[mark:]
	e.stack = e.stack[:mark]
	return e.newBits(len(bits), func(i int) Value { return bits[len(bits)-1-i] })
}

func (e *evaluator) paste(x *syntax.Expr, left Value, want *valueType) Value {
	if left.valueType().is(listKind) {
		if len(x.Args) == 1 {
			return left
		}
		right := e.value(x.Args[1], want)
		if t := right.valueType(); t != nil && t.kind != listKind {
			e.failf(x.Args[1].Pos, "only a list can be pasted to a list, found %s", describe(right))
		}
		return e.applyNow(site{syntax.OpListConcat, x.Pos, left.valueType()}, left, right, nil)
	}
	// A chain of pastes is joined in one step.
	mark, s := len(e.stack), site{syntax.OpStrConcat, x.Pos, stringType}
	e.push(e.pasted(left, x.Pos))
	for len(x.Args) == 2 {
		x = x.Args[1]
		if x.Kind != syntax.Paste {
			e.push(e.pasted(e.valueOrName(x, nil), x.Pos))
			return e.popConcatenation(mark, s)
		}
		left = e.valueOrName(x.Args[0], nil)
		if left.valueType().is(listKind) {
			e.push(e.pasted(e.paste(x, left, nil), x.Pos))
			return e.popConcatenation(mark, s)
		}
		e.push(e.pasted(left, x.Pos))
	}
	e.push(e.newString("", 0))
	return e.popConcatenation(mark, s)
}

// pasted returns v as a string.
func (e *evaluator) pasted(v Value, pos diag.Pos) Value {
	switch v.valueType() {
	case stringType:
		return v
	case nil:
		e.failf(pos, "cannot paste '?'")
	}
	return e.applyNow(site{syntax.OpCast, pos, stringType}, v, nil, nil)
}
