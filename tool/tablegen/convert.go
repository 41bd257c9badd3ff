package tablegen

import "github.com/rules-ods/rules_ods/tool/tablegen/syntax"

// convert returns v as a value of type t, or nil if that is not possible now.
func (e *evaluator) convert(v Value, t *valueType) Value {
	from := v.valueType()
	if from == nil || from == t {
		return v
	}
	switch v := v.(type) {
	case *List:
		return e.convertList(v, t)
	case Int:
		switch {
		case t == bitType && v>>1 == 0:
			return Bit(v == 1)
		case t.kind == bitsKind && (t.width >= 64 || v>>t.width == 0 || t.width > 0 && v>>(t.width-1) == -1):
			return e.newBits(t.width, func(i int) Value { return e.bit(v, i) })
		}
		return nil
	case *Bits:
		if t == bitType && len(v.Elems) == 1 {
			return v.Elems[0]
		}
	}
	switch {
	case t == intType:
		if n, ok := AsInt(v); ok {
			return Int(n)
		}
	case from == bitType && t.kind == bitsKind && t.width == 1:
		return e.newBits(1, func(int) Value { return v })
	case from.isA(t):
		return v
	}
	return nil
}

func (e *evaluator) convertList(l *List, t *valueType) Value {
	if t.kind != listKind {
		return nil
	}
	mark, changed := len(e.stack), false
	e.spendSteps(len(l.Elems))
	for _, elem := range l.Elems {
		converted := e.convert(elem, t.elem)
		if converted == nil {
			e.stack = e.stack[:mark]
			return nil
		}
		changed = changed || converted != elem
		e.push(converted)
	}
	if !changed {
		e.stack = e.stack[:mark]
		return l
	}
	return e.popList(mark, t, site{op: syntax.OpCast})
}

// coerce returns v as a value of type t, with a cast around it if it cannot be
// converted yet, or nil if the types do not fit.
func (e *evaluator) coerce(v Value, t *valueType) Value {
	from := v.valueType()
	if from == t || from == nil || from.isA(t) {
		return v
	}
	if converted := e.convert(v, t); converted != nil {
		return converted
	}
	if !from.convertsTo(t) {
		return nil
	}
	return e.newOperation(site{op: syntax.OpCast, typ: t}, v, nil, nil)
}

// fieldValue is coerce for a value that a field will hold: one of type bits is
// always split into its bits.
func (e *evaluator) fieldValue(v Value, t *valueType) Value {
	v = e.coerce(v, t)
	if t.kind != bitsKind || v == nil {
		return v
	}
	if _, split := v.(*Bits); split {
		return v
	}
	return e.newBits(t.width, func(i int) Value { return e.bit(v, i) })
}

// bit returns v{i}.
func (e *evaluator) bit(v Value, i int) Value {
	switch v := v.(type) {
	case Unset:
		return v
	case Int:
		return Bit(v>>i&1 != 0)
	case *Bits:
		if i < len(v.Elems) {
			return v.Elems[i]
		}
	}
	if v.valueType() == bitType {
		return v
	}
	b := e.bitsOfs.New()
	*b = bitOf{symbolic(e.seal(v.summary(), 0), bitType), v, i}
	return b
}
