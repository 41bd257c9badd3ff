package attrtype

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// The printer first computes the choices that other nodes depend on, from last to first. It then prints
// the nodes in order, each on its PrintIf. Fixed text is gathered, so that a run of it is one call.

// A printer writes the body of print.
type printer struct {
	*emitter
	// pending is fixed text that is still to be printed, in one piece.
	pending string
}

func (e *emitter) inPrinter(code cxxsrc.Snippet, more ...string) string {
	bindings := append(more, "_printer", "odsPrinter", "_ctxt", "getContext()", "_builder", "odsBuilder")
	if strings.Contains(code.Text, "$") {
		for _, p := range e.Parameters {
			bindings = append(bindings, p.Name, p.Getter+"()")
		}
	}
	return cxx.Code(code.Expand(bindings...))
}

func (e *emitter) isNotDefault(parameter *model.Parameter) string {
	fallback := "(" + e.inPrinter(parameter.Default) + ")"
	if with := e.Syntax().With; with != nil && slices.ContainsFunc(with.Members, func(n *defplan.Node) bool { return n.IsUnplaced && n.Parameter == parameter }) {
		// No printer of mlir-tblgen compares this default, so it may only convert as in the parser.
		fallback = cast(parameter.CppType, e.inPrinter(parameter.Convert, "_self", "static_cast<"+parameter.ParsedType+">"+fallback))
	}
	return "!" + e.isEqual(parameter, parameter.Getter+"()", fallback, e.inPrinter)
}

func (e *emitter) printBody() {
	p, end := printer{emitter: e}, "::std::string odsEnd;"
	if e.Syntax().MayJoinMnemonic {
		end = "::std::string odsEnd = odsBefore;"
	}
	e.withLocals(func() {
		for _, n := range e.Syntax().Choices {
			e.Line("[[maybe_unused]] const bool ", printsVariable(n), " = ", e.condition(n.PrintIf), ";")
			if n.AsksNext {
				e.Line("const int ", nextVariable(n), " = ", printsVariable(n), " ? ", firstStep(n.Present), " : ", firstStep(n.Absent), ";")
			}
		}
		if with := e.Syntax().With; with != nil {
			shows := make([]*defplan.Cond, len(with.Members))
			for i, member := range with.Members {
				shows[i] = member.PrintIf
			}
			p.when(defplan.Or(shows...), func() {
				p.pending += " " + defplan.WithMark + "("
				p.members(with)
				p.pending += ")"
			})
		}
		p.nodes(e.Syntax().Nodes)
	}, "odsBuilder", "::mlir::Builder odsBuilder(getContext());", "odsEnd", end)
}

func firstStep(first defplan.First) string {
	if first.Choice != nil {
		return nextVariable(first.Choice)
	}
	return strconv.Itoa(first.Step)
}

// take returns the pending text as a C++ string, for the caller to print.
func (p *printer) take() string {
	text := cxx.Quote(p.pending)
	p.pending = ""
	return text
}

func (p *printer) flush() {
	if p.pending != "" {
		p.Line(p.shared("text.h", "printText"), "(odsPrinter, ", p.take(), ");")
	}
}

func (p *printer) when(c *defplan.Cond, then func()) { p.choose(c, then, nil) }

// choose writes what is printed if a condition holds, and what if not, which may be nil.
func (p *printer) choose(c *defplan.Cond, then, otherwise func()) {
	switch {
	case c == defplan.Always:
		then()
	case c != defplan.Never:
		p.flush()
		p.branches(p.condition(c), func() { then(); p.flush() }, onlyIf(otherwise != nil, func() { otherwise(); p.flush() }))
	case otherwise != nil:
		otherwise()
	}
}

func shows(n *defplan.Node) *defplan.Cond {
	if n.IsComputedFirst() {
		return &defplan.Cond{Op: defplan.IsPrinted, Node: n}
	}
	return n.PrintIf
}

// nodes leaves nothing pending.
func (p *printer) nodes(nodes []*defplan.Node) {
	for _, n := range nodes {
		switch n.Kind {
		case model.Whitespace:
			p.whitespace(n)
		case model.Group:
			p.choose(shows(n), func() { p.nodes(n.Then) }, onlyIf(len(n.Else) > 0, func() { p.nodes(n.Else) }))
		case model.List:
			p.members(n)
		case model.Struct:
			p.structure(n)
		default:
			p.when(shows(n), func() {
				p.spaceBefore(n, p.textOf)
				p.text(n)
			})
		}
	}
	p.flush()
}

func (p *printer) whitespace(n *defplan.Node) {
	if n.Text == " " {
		p.pending += " "
	} else if n.Text != "" && !p.Dialect.MLIR.Has(mlir.IndentedNewlines) {
		p.pending += "\n"
	} else if n.Text != "" {
		p.flush()
		p.Line("odsPrinter.printNewline();")
	}
	p.recordLastToken(n)
}

func (p *printer) spaceBefore(n *defplan.Node, textOf func(*defplan.Node) string) {
	if n.HasSpace {
		p.pending += " "
	} else if n.MayNeedSpace {
		p.flush()
		p.Line(p.shared("words.h", "keepApart"), "(odsPrinter, odsEnd, ", textOf(n), ");")
	}
}

func (p *printer) recordLastToken(n *defplan.Node) {
	if n.RecordsLastToken {
		p.Line("odsEnd = ", p.textOf(n), ";")
	}
}

// text prints a literal, a parameter or a custom directive.
func (p *printer) text(n *defplan.Node) {
	switch {
	case n.Kind == model.Literal:
		p.pending += n.Text
	case n.MayPrintDefault:
		p.choose(defplan.Or(n.Differs, n.HasText), func() { p.value(n) }, func() { p.pending += defplan.AbsentMark })
	default:
		p.value(n)
	}
	p.recordLastToken(n)
}

func (p *printer) value(n *defplan.Node) {
	if n.IsBracketed {
		p.pending += "["
		defer func() { p.pending += "]" }()
	}
	switch {
	case n.Kind == model.Custom:
		p.flush()
		p.Start("print", n.Text, "(odsPrinter")
		for _, arg := range n.Args {
			if arg.Kind == model.Code {
				p.Raw(", ", p.inPrinter(arg.Code))
			} else {
				p.Raw(", ", arg.Parameter.Getter, "()")
			}
		}
		p.Raw(");\n")
	case n.MayBeEmpty:
		p.choose(&defplan.Cond{Op: defplan.IsEmpty, Node: n}, func() { p.pending += defplan.EmptyMark }, func() { p.parameterBeforeColon(n) })
	default:
		p.parameterBeforeColon(n)
	}
	p.when(n.EndMarkIf, func() { p.pending += " " + defplan.EndMark })
}

func (p *printer) parameterBeforeColon(n *defplan.Node) {
	p.choose(n.TypeSuffixIf, func() {
		p.flush()
		p.Line(p.shared("colon.h", "printBeforeColon"), "<", n.Parameter.ParsedType, ">(odsPrinter, ", getter(n), ", ", p.isQualified(n), ", ", strconv.FormatBool(n.SharesColon), ");")
	}, func() { p.parameter(n) })
}

func (p *printer) parameter(n *defplan.Node) {
	parameter, value := n.Parameter, getter(n)
	// The type of the user's parser says nothing of what that reads.
	parsed := "void"
	if n.Type.MayPrintUnparsable {
		parsed = parameter.ParsedType
	}
	switch qualified := p.isQualified(n); {
	case n.Type.PrintsKeyword && !n.IsQualified:
		p.Line(p.shared("enums.h", "printEnum"), "(odsPrinter, ", p.take(), ", ", parameter.Enum.SymbolToString, "(", value, "), ", separator(parameter.Enum), ");")
	case n.IsUnplaced:
		p.Line(p.shared("sorts.h", "printIfParsable"), "<", parameter.ParsedType, ">(odsPrinter, ", p.take(), ", ", value, ");")
	case parameter.HasPrinter && !n.IsQualified:
		p.flush()
		if !parameter.Printer.IsEmpty() {
			p.Line(p.inPrinter(parameter.Printer, "_self", value), ";")
		}
	case qualified == "false":
		p.Line(p.shared("values.h", "printValue"), "<", parsed, ">(odsPrinter, ", p.take(), ", ", value, ");")
	case qualified != "true":
		p.flush()
		p.Line("if (", qualified, ") odsPrinter << ", value, "; else odsPrinter.printStrippedAttrOrType(", value, ");")
	case parsed == "void":
		p.flush()
		p.Line("odsPrinter << ", value, ";")
	default:
		p.flush()
		p.Line("if (!", p.shared("values.h", "printParsable"), "<", parsed, ">(odsPrinter, ", value, ")) odsPrinter << ", value, ";")
	}
}

func (p *printer) structure(n *defplan.Node) {
	if len(n.Members) == 0 {
		return
	}
	members := func() {
		p.members(n)
		p.when(defplan.And(n.Differs, n.EndMarkIf), func() { p.pending += " " + defplan.EndMark })
	}
	if !n.MayPrintDefault {
		members()
		return
	}
	p.choose(n.Differs, members, func() {
		p.when(shows(n), func() {
			p.spaceBefore(n.Members[0], func(*defplan.Node) string { return p.textOf(n) })
			p.pending += defplan.AbsentMark
			p.recordLastToken(n)
		})
	})
}

// members prints those of params or of a struct.
func (p *printer) members(list *defplan.Node) {
	textOf, separator := p.textOf, ""
	if list.Kind == model.Struct {
		textOf = func(*defplan.Node) string { return p.textOf(list) }
	}
	if list.HasSpace {
		separator = " "
	}
	// Up to the first required member, what goes before each is known only at run time.
	isDynamic := list.Members[0].PrintIf != defplan.Always && len(list.Members) > 1
	members := func() {
		for _, member := range list.Members {
			p.when(shows(member), func() {
				if member.MayNeedSpace {
					p.flush()
					p.Start()
					if isDynamic {
						p.Raw("if (!*odsSeparator) ")
					}
					p.Raw(p.shared("words.h", "keepApart"), "(odsPrinter, odsEnd, ", textOf(member), ");\n")
				}
				if isDynamic {
					p.Line(p.shared("text.h", "printText"), `(odsPrinter, ::std::exchange(odsSeparator, ", "));`)
				} else {
					p.pending += separator
				}
				if list.Kind == model.Struct {
					p.pending += member.Key() + " = "
				}
				p.text(member)
			})
			isDynamic, separator = isDynamic && member.PrintIf != defplan.Always, ", "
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
