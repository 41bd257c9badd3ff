package attrtype

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A printer writes the body of print.
type printer struct {
	*emitter
	spacing format.Spacing
	// pending is fixed text that is still to be printed, in one piece.
	pending string
	// differs is a parameter that is known not to have its default here.
	differs *model.Parameter
	// afterGroup is set where odsGroupEnd tells how the text so far ends.
	afterGroup bool
}

func expandInPrinter(code string, more ...string) string {
	return cxxsrc.Expand(code, append(more, "_printer", "odsPrinter", "_ctxt", "getContext()", "_builder", "odsBuilder")...)
}

func (e *emitter) printBody() {
	p := printer{emitter: e}
	e.withLocals(func() { p.elements(e.Format) }, "odsBuilder", "::mlir::Builder odsBuilder(getContext());",
		"odsGroupEnd", library().Namespace+"::Edge odsGroupEnd = {};")
}

// take returns the pending text as a C++ string, for the caller to print.
func (p *printer) take() string {
	text := cxx.Quote(p.pending)
	p.pending = ""
	return text
}

func (p *printer) flush() {
	if p.pending != "" {
		p.Line(p.shared("text.h", "print"), "(odsPrinter, ", p.take(), ");")
	}
}

// elements leaves nothing pending.
func (p *printer) elements(elements []*model.Element) {
	for i, element := range elements {
		switch element.Kind {
		case model.Literal:
			p.spaceBefore(element, p.spacing.Literal(element.Text))
			p.pending += element.Text
		case model.Whitespace:
			p.whitespace(element.Text)
		case model.Value:
			p.unlessDefault(element.Parameter, func() {
				p.spaceBefore(element, p.spacing.Value())
				p.value(element)
			})
		case model.Custom:
			p.spaceBefore(element, p.spacing.Value())
			p.value(element)
		case model.Group:
			p.group(element, elements[i+1:])
		default:
			p.list(element)
		}
	}
	p.flush()
}

// whitespace differs from that of ops: a space or a newline keeps what is known of
// the element before it.
func (p *printer) whitespace(text string) {
	p.spacing.Tight, p.afterGroup = true, false
	switch text {
	case "":
		p.spacing.AfterPunctuation = true
	case " ":
		p.pending += " "
	default:
		p.flush()
		p.Line("odsPrinter.printNewline();")
	}
}

func isNotDefault(parameter *model.Parameter) string {
	return "!(" + expandInPrinter(parameter.Comparator, "_lhs", parameter.Getter+"()", "_rhs", "("+expandInPrinter(parameter.Default)+")") + ")"
}

func (p *printer) unlessDefault(parameter *model.Parameter, body func()) {
	if !parameter.IsOptional() || parameter == p.differs {
		body()
		return
	}
	p.flush()
	p.Block("if ("+isNotDefault(parameter)+")", body)
}

// value prints a parameter or a custom directive, after the pending text.
func (p *printer) value(element *model.Element) {
	parameter := element.Parameter
	if element.Kind == model.Value && parameter.Printer == "" && !element.IsQualified {
		p.Line(p.shared("values.h", "printValue"), "(odsPrinter, ", p.take(), ", ", parameter.Getter, "());")
		return
	}
	p.flush()
	switch {
	case element.Kind == model.Custom:
		p.Start("print", element.Text, "(odsPrinter")
		for _, arg := range element.Args {
			if arg.Kind == model.Code {
				p.Raw(", ", expandInPrinter(arg.Text))
			} else {
				p.Raw(", ", arg.Parameter.Getter, "()")
			}
		}
		p.Raw(");\n")
	case element.IsQualified:
		p.Line("odsPrinter << ", parameter.Getter, "();")
	case parameter.Enum != nil && parameter.Printer == "$_printer << "+parameter.Enum.SymbolToString+"($_self)":
		p.Line(p.shared("text.h", "print"), "(odsPrinter, ", parameter.Enum.SymbolToString, "(", parameter.Getter, "()));")
	default:
		p.Line(expandInPrinter(parameter.Printer, "_self", parameter.Getter+"()"), ";")
	}
}

// list prints the members of params or of a struct that do not have their defaults.
func (p *printer) list(list *model.Element) {
	if len(list.Args) == 0 {
		return
	}
	separator := ""
	if p.spacing.Value() {
		separator = " "
	}
	mayTouchGroup := p.afterGroup && separator == ""
	p.afterGroup = false
	// Up to the first required member, what goes before each is known only at run time.
	isDynamic := list.Args[0].Required() == 0 && len(list.Args) > 1
	members := func() {
		for _, member := range list.Args {
			parameter := member.Parameters()[0]
			p.unlessDefault(parameter, func() {
				if mayTouchGroup {
					p.keepMemberApart(list, member)
				}
				if isDynamic {
					p.Line(p.shared("text.h", "print"), `(odsPrinter, ::std::exchange(odsSeparator, ", "));`)
				} else {
					p.pending += separator
				}
				if list.Kind == model.Struct {
					p.pending += parameter.Name + " = "
				}
				p.value(member)
			})
			isDynamic, separator = isDynamic && parameter.IsOptional(), ", "
			mayTouchGroup = mayTouchGroup && isDynamic
		}
	}
	if !isDynamic {
		members()
		return
	}
	p.flush()
	p.Block("", func() {
		p.Line("const char *odsSeparator = ", cxx.Quote(separator), ";")
		members()
	})
}

// group prints an optional group, which the elements of rest follow.
func (p *printer) group(g *model.Element, rest []*model.Element) {
	var differences []string
	var only *model.Parameter
	for _, parameter := range g.Anchor.Parameters() {
		if parameter.IsOptional() {
			differences, only = append(differences, isNotDefault(parameter)), parameter
		}
	}
	if len(differences) > 1 {
		only = nil
	}
	condition := strings.Join(differences, " || ")
	if g.AnchorIsInElse() {
		condition = "!(" + condition + ")"
	}
	spacing, afterGroup, outer := p.spacing, p.afterGroup, p.differs
	branch := func(elements []*model.Element, hasAnchor bool) {
		if p.differs = outer; hasAnchor {
			p.differs = only
		}
		p.elements(elements)
	}
	p.flush()
	last := g.Then[len(g.Then)-1]
	mayRunOn := spacing.Tight && len(g.Else) == 0 && mayStartWithWord(rest) && p.edge(last, true) != ""
	if mayRunOn && !afterGroup {
		p.Line("odsGroupEnd = {};")
	}
	p.branches(condition, func() {
		branch(g.Then, !g.AnchorIsInElse())
		if afterGroup {
			p.Line("odsGroupEnd = {};") // this group stands between that one and the rest
		}
		if mayRunOn {
			p.noteEnd(last)
		}
		p.spacing, p.afterGroup = spacing, afterGroup || mayRunOn // what follows is spaced as after the else branch
	}, onlyIf(len(g.Else) > 0, func() { branch(g.Else, g.AnchorIsInElse()) }))
	p.differs = outer
}
