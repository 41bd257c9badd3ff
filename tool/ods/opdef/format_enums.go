package opdef

// This file checks the attributes that a format spells as the bare case of their enum.

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// enumOfAttr gives the enum that an attribute holds, or nil.
func enumOfAttr(m *ods.Model, a *ods.Attr) *enum.Enum {
	switch base := a.Base.Record; {
	case base.IsA("EnumAttr"):
		return enum.Read(m, ods.Def(base, "enum"))
	case base.IsA("EnumAttrInfo"):
		return enum.Read(m, base)
	}
	return nil
}

func (r *formatReader) enumDirective(n *format.Node, at place) *Element {
	e := r.element(n.Args[0], at)
	if r.failed || !r.allow(e, "'enum'", at, atTop) {
		return e
	}
	var held *enum.Enum
	if e.Kind == VarElement && e.Var.Kind == AttrVar {
		held = enumOfAttr(r.model, e.Var.Attr)
	}
	switch {
	case e.Qualified:
		r.errorf(e.offset, "'enum' and 'qualified' directives cannot be combined")
	case held == nil || held.UnderlyingType == "" || e.Var.Attr.Base.ConstBuilderCall.IsEmpty():
		r.errorf(e.offset, "'enum' takes an enum attribute")
	case held.IsBitEnum && held.ZeroText() == "":
		r.errorf(e.offset, "'enum' needs bit enum '%s' to have a case for the value 0", held.ClassName)
	default:
		e.Var.Enum, e.Var.IsKeywordList, e.isEnum = held, held.IsKeywordList, true
	}
	return e
}

// checkKeywordLists refuses a literal that the bit enum before it would take for its own.
func (r *formatReader) checkKeywordLists(elements []*Element) {
	for i, e := range elements {
		for _, children := range [...][]*Element{e.Then, e.Else, e.Args} {
			r.checkKeywordLists(children)
		}
		next := firstParsed(elements[i+1:])
		if !e.isEnum || !e.Var.IsKeywordList || next == nil {
			continue
		}
		separator := strings.TrimSpace(e.Var.Enum.Separator)
		if next.Kind == LiteralElement && next.Text == separator {
			r.errorf(next.offset, "unquoted bit enum cannot be followed by its '%s' separator literal", separator)
		}
		for _, start := range firstLiterals(next) {
			if separator == "" && slices.Contains(e.Var.Enum.Keywords(), start.Text) {
				r.errorf(start.offset, "space-separated bit enum cannot be followed by its '%s' case literal", start.Text)
			}
		}
	}
}
