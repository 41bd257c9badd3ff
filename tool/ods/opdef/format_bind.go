package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A place is where in a format an element stands.
type place uint8

const (
	atTop place = 1 << iota // also inside groups and clauses
	inCustom
	inRef
	inType
)

func (p place) String() string {
	switch p {
	case inCustom:
		return "as an argument of 'custom'"
	case inRef:
		return "inside 'ref'"
	case inType:
		return "inside a type directive"
	}
	return "on its own"
}

func (r *formatReader) elements(nodes []*format.Node, at place) []*Element {
	elements := make([]*Element, len(nodes))
	for i, n := range nodes {
		elements[i] = r.element(n, at)
		elements[i].IsSpaced = i > 0 && nodes[i-1].Kind == format.Whitespace && nodes[i-1].Text != ""
		if at == atTop {
			r.spell(elements[i])
		}
	}
	return elements
}

func (r *formatReader) element(n *format.Node, at place) *Element {
	e := &Element{Text: n.Text, offset: n.Offset}
	switch n.Kind {
	case format.Literal:
		r.allow(e, "a literal", at, atTop)
	case format.Whitespace:
		e.Kind = WhitespaceElement
		r.allow(e, "a literal", at, atTop)
	case format.String:
		e.Kind, e.Code = StringElement, r.model.Part(r.op.record, "assemblyFormat", n.Text, n.Offset)
		r.allow(e, "a string", at, inCustom)
	case format.Variable:
		r.variable(e, at)
	case format.Group:
		if r.allow(e, "an optional group", at, atTop) {
			r.group(e, n)
		}
	case format.Directive:
		return r.directive(e, n, at)
	}
	return e
}

func (r *formatReader) allow(e *Element, what string, at, allowed place) bool {
	if at&allowed == 0 {
		r.errorf(e.offset, "%s cannot stand %s", what, at)
	}
	return at&allowed != 0
}

// claim checks that the format spells something out only once, and before any
// ref of it. It reports whether the thing is bound from here on.
func (r *formatReader) claim(e *Element, what string, taken bool, at place) bool {
	if at == inRef && !taken {
		r.errorf(e.offset, "'ref' of %s comes before the format has bound it", what)
	} else if at != inRef && taken {
		r.errorf(e.offset, "%s is already bound earlier in the format", what)
	}
	return taken || at != inRef
}

func (r *formatReader) variable(e *Element, at place) {
	v := r.op.Var(e.Text)
	if v == nil || v.Attr != nil && v.Attr.IsDerived {
		r.errorf(e.offset, "op '%s' has no argument, result, region or successor named '%s'%s", r.op.Name, e.Text, r.op.suggestVar(e.Text))
		return
	}
	e.Kind, e.Var = VarElement, v
	what := v.Kind.String() + " '" + v.Name + "'"
	switch {
	case at == inType && v.Type != nil:
	case v.Kind == ResultVar:
		r.errorf(e.offset, "%s can only stand inside a type directive, as in type($%s)", what, v.Name)
	case r.allow(e, what, at, atTop|inCustom|inRef):
		all := r.allFlag(v.Kind)
		r.bound[v] = r.claim(e, what, r.bound[v] || at != inRef && all != nil && *all, at)
	}
}

// allFlag finds the flag for the directive that spells out all variables of a kind.
func (r *formatReader) allFlag(kind VarKind) *bool {
	switch kind {
	case OperandVar:
		return &r.AllOperands
	case RegionVar:
		return &r.AllRegions
	case SuccessorVar:
		return &r.AllSuccessors
	default:
		return nil
	}
}

func (r *formatReader) directive(e *Element, n *format.Node, at place) *Element {
	what := "'" + n.Text + "'"
	switch n.Text {
	case "attr-dict", "attr-dict-with-keyword":
		e.Kind, e.WithKeyword = AttrDictElement, n.Text != "attr-dict"
		r.hasAttrDict = r.allow(e, what, at, atTop|inCustom|inRef) && r.claim(e, "'attr-dict'", r.hasAttrDict, at)
	case "prop-dict":
		e.Kind = PropDictElement
		r.HasPropDict = r.allow(e, what, at, atTop|inCustom|inRef) && r.claim(e, what, r.HasPropDict, at)
	case "operands":
		r.all(e, OperandVar, r.op.Operands, at, atTop|inType)
	case "results":
		r.all(e, ResultVar, nil, at, inType)
	case "regions":
		r.all(e, RegionVar, r.op.Regions, at, atTop)
	case "successors":
		r.all(e, SuccessorVar, r.op.Successors, at, atTop)
	case "type":
		if r.allow(e, what, at, atTop|inCustom|inRef) {
			e.Kind, e.Args = TypeElement, r.typeArguments(n, at)
		}
	case "functional-type":
		if r.allow(e, what, at, atTop) {
			e.Kind, e.Args = FunctionalTypeElement, r.typeArguments(n, at)
		}
	case "custom":
		if r.allow(e, what, at, atTop) {
			e.Kind, e.Text, e.Args = CustomElement, n.Name, r.elements(n.Args, inCustom)
		}
	case "ref":
		if r.allow(e, what, at, inCustom) {
			e.Kind, e.Args = RefElement, r.elements(n.Args, inRef)
		}
	case "qualified":
		e = r.element(n.Args[0], at)
		if e.Qualified = true; e.isEnum {
			r.errorf(e.offset, "'enum' and 'qualified' directives cannot be combined")
		} else if !r.failed && e.Kind != TypeElement && (e.Var == nil || e.Var.Kind != AttrVar) {
			r.errorf(e.offset, "'qualified' takes an attribute or a type directive")
		}
	case "enum":
		return r.enumDirective(n, at)
	case "oilist":
		if r.allow(e, what, at, atTop) {
			r.oilist(e, n)
		}
	default:
		r.errorf(e.offset, "%s is for the formats of attributes and types, not of ops", what)
	}
	return e
}

func (r *formatReader) all(e *Element, kind VarKind, vars Vars, at, allowed place) {
	e.Kind, e.All = AllElement, kind
	if r.allow(e, "'"+e.Text+"'", at, allowed) && at == atTop {
		flag := r.allFlag(kind)
		*flag = r.claim(e, "part of '"+e.Text+"'", *flag || slices.ContainsFunc(vars, r.Binds), at)
	}
}

func (r *formatReader) typeArguments(n *format.Node, at place) []*Element {
	args := r.elements(n.Args, inType)
	for _, arg := range args {
		all, vars := &r.AllOperandTypes, r.op.Operands
		if arg.All == ResultVar || arg.Var != nil && arg.Var.Kind == ResultVar {
			all, vars = &r.AllResultTypes, r.op.Results
		}
		switch arg.Kind {
		case AllElement:
			overlaps := at != inRef && slices.ContainsFunc(vars, func(v *Var) bool { return r.typeBound[v] })
			*all = r.claim(arg, "the type of '"+arg.Text+"'", *all || overlaps, at)
		case VarElement:
			r.typeBound[arg.Var] = r.claim(arg, "the type of '"+arg.Text+"'", r.typeBound[arg.Var] || at != inRef && *all, at)
		}
	}
	return args
}
