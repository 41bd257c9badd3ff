package attrtype

import (
	"strconv"

	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// These functions keep the end of an optional group from running into what follows
// it. shared/words.h says when that can happen.

// edge is the C++ for what the element's text starts or ends with. It is "" for
// punctuation, and for text that the user's code prints.
func (p *printer) edge(element *model.Element, atEnd bool) string {
	switch element.Kind {
	case model.Literal:
		if format.IsKeyword(element.Text) {
			return p.shared("words.h", "Edge::Word")
		}
	case model.Value:
		if parameter := element.Parameter; parameter.Printer == "" || parameter.Enum != nil {
			return p.shared("words.h", "edgeOf") + "(" + parameter.Getter + "(), " + strconv.FormatBool(atEnd) + ")"
		}
	default:
	}
	return ""
}

// mayStartWithWord reports whether a group's end could run into the elements.
func mayStartWithWord(elements []*model.Element) bool {
	return len(elements) > 0 && elements[0].Kind != model.Whitespace &&
		(elements[0].Kind != model.Literal || format.IsKeyword(elements[0].Text))
}

// noteEnd records how a group ends.
func (p *printer) noteEnd(last *model.Element) {
	note := func() { p.Line("odsGroupEnd = ", p.edge(last, true), ";") }
	if last.Kind == model.Value {
		p.unlessDefault(last.Parameter, note)
	} else {
		note()
	}
}

// spaceBefore adds the space that the format asks for, or that a group before the
// element turns out to need.
func (p *printer) spaceBefore(element *model.Element, wanted bool) {
	if wanted {
		p.pending += " "
	} else if p.afterGroup {
		p.keepApart(p.edge(element, false))
	}
	p.afterGroup = false
}

func (p *printer) keepApart(edge string) {
	if edge != "" {
		p.Line(p.shared("words.h", "keepApart"), "(odsPrinter, odsGroupEnd, ", edge, ");")
	}
}

// keepMemberApart is for a member of params or of a struct that may be printed first.
func (p *printer) keepMemberApart(list, member *model.Element) {
	if list.Kind == model.Struct {
		p.keepApart(p.shared("words.h", "Edge::Word"))
	} else {
		p.keepApart(p.edge(member, false))
	}
	p.Line("odsGroupEnd = {};")
}
