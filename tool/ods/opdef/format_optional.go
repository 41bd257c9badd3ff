package opdef

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

func (r *formatReader) group(e *Element, n *format.Node) {
	e.Kind, e.Then, e.Else = GroupElement, r.elements(n.Then, atTop), r.elements(n.Else, atTop)
	if r.failed {
		return
	}
	branch := e.Then
	if i := slices.Index(n.Then, n.Anchor); i >= 0 {
		e.Anchor = e.Then[i]
	} else {
		e.Anchor, e.Inverted, branch = e.Else[slices.Index(n.Else, n.Anchor)], true, e.Else
	}
	e.Anchor.Implied = isUnit(e.Anchor) && e.Anchor != firstParsed(branch)
	for _, child := range slices.Concat(e.Then, e.Else) {
		r.checkInGroup(child, child == e.Anchor)
	}
	switch guard := e.Guard(); {
	case guard == nil || guard.Kind != LiteralElement && guard.Kind != VarElement && guard.Kind != CustomElement:
		r.errorf(e.offset, "an optional group must start with a literal, a variable or a custom directive")
	case guard.Var != nil && guard.Var.Kind == PropertyVar && guard.Var.Property.OptionalParser.IsEmpty():
		r.errorf(guard.offset, "property '%s' needs an optionalParser to start an optional group", guard.Text)
	}
}

func isUnit(e *Element) bool {
	v := e.Var
	return v != nil && (v.Attr != nil && v.Attr.Base.IsUnit || v.Property != nil && v.Property.IsUnit)
}

// CanBeAbsent reports whether an op can do without the variable, or without a
// value for it other than its default.
func (v *Var) CanBeAbsent() bool {
	switch v.Kind {
	case AttrVar:
		return !v.Attr.IsRequired()
	case PropertyVar:
		return !v.Property.DefaultValue.IsEmpty()
	case RegionVar:
		return true
	default:
		return v.Arity != ods.Single
	}
}

func (r *formatReader) checkInGroup(e *Element, isAnchor bool) {
	switch e.Kind {
	case VarElement:
		if v := e.Var; v.Kind == SuccessorVar {
			r.errorf(e.offset, "a successor cannot stand in an optional group")
		} else if !v.CanBeAbsent() && v.Type != nil {
			r.errorf(e.offset, "%s '%s' is in an optional group, so it must be optional or variadic", v.Kind, v.Name)
		} else if !v.CanBeAbsent() && isAnchor {
			r.errorf(e.offset, "%s '%s' is an anchor, so it must be optional or have a default value", v.Kind, v.Name)
		}
	case TypeElement, FunctionalTypeElement:
		for _, arg := range e.Args {
			r.checkInGroup(arg, false)
		}
	case CustomElement:
		if !isAnchor {
			return
		}
		if !slices.ContainsFunc(e.Args, bindsSomething) {
			r.errorf(e.offset, "a custom directive that binds nothing cannot be an anchor")
		}
		for _, arg := range e.Args {
			if bindsSomething(arg) {
				r.checkInGroup(arg, true)
			}
		}
	case LiteralElement, WhitespaceElement, GroupElement:
		if isAnchor {
			r.errorf(e.offset, "only a variable, a type directive or a custom directive can be an anchor")
		}
	default:
		r.errorf(e.offset, "'%s' cannot stand in an optional group", e.Text)
	}
}

func bindsSomething(arg *Element) bool { return arg.Kind != RefElement && arg.Kind != StringElement }

func (r *formatReader) oilist(e *Element, n *format.Node) {
	e.Kind = OIListElement
	if n.Args != nil {
		e.Separator = r.element(n.Args[0], atTop)
	}
	for _, nodes := range n.Clauses {
		clause := &Element{Kind: ClauseElement, Text: nodes[0].Text, Then: r.elements(nodes[1:], atTop), offset: nodes[0].Offset}
		if slices.ContainsFunc(e.Args, func(other *Element) bool { return other.Text == clause.Text }) {
			r.errorf(clause.offset, "two clauses of 'oilist' start with `%s`", clause.Text)
		}
		if e.Separator != nil && e.Separator.Text == clause.Text {
			r.errorf(clause.offset, "format ambiguity because %s is used as both an oilist separator and clause keyword.", clause.Text)
		}
		if len(clause.Then) == 1 {
			clause.Then[0].Implied = isUnit(clause.Then[0])
		}
		clause.Walk(func(child *Element) bool {
			if v := child.Var; v != nil && (!v.CanBeAbsent() || v.Kind == SuccessorVar) {
				r.errorf(child.offset, "%s '%s' cannot stand in 'oilist', where each part must be optional", v.Kind, v.Name)
			}
			return child.Kind != TypeElement && child.Kind != RefElement
		})
		e.Args = append(e.Args, clause)
	}
}

// Walk visits e, and then its children if visit returns true.
func (e *Element) Walk(visit func(*Element) bool) {
	if !visit(e) {
		return
	}
	for _, children := range [...][]*Element{e.Args, e.Then, e.Else} {
		for _, child := range children {
			child.Walk(visit)
		}
	}
}

// Triggers lists the variables that make a printer write e, an anchor or a
// clause, when any of them is present.
func (e *Element) Triggers() []*Var {
	var vars []*Var
	var visit func(*Element) bool
	visit = func(child *Element) bool {
		if child.Kind == FunctionalTypeElement && child == e {
			child.Args[0].Walk(visit)
			return false
		}
		if v := child.Var; v != nil && v.CanBeAbsent() && !slices.Contains(vars, v) {
			vars = append(vars, v)
		}
		return child.Kind != RefElement
	}
	e.Walk(visit)
	return vars
}

// OnlyTrigger gives the variable that is present exactly if e is printed, or nil.
func (e *Element) OnlyTrigger() *Var {
	if triggers := e.Triggers(); len(triggers) == 1 {
		return triggers[0]
	}
	return nil
}

// IsOptional reports whether e is a variable or an attr-dict that a parser does without.
func (e *Element) IsOptional(inGroup bool) bool {
	switch v := e.Var; {
	case v == nil || e.Implied:
		return e.Kind == AttrDictElement
	case v.Kind == AttrVar:
		return v.Attr.IsOptional && !inGroup
	default:
		return v.Arity != ods.Single
	}
}
