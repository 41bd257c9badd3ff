package attrtype

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// The parser is straight-line code, with a statement for each node and an if for each choice. A
// choice may take tokens or a value to decide. odsReader then holds them, and only the nodes that
// the plan marks with HoldsText look there first. At the end, absent parameters get their defaults.

// A parser writes the body of parse. Each parameter is parsed into a FailureOr,
// which stays a failure if the text leaves the parameter out.
type parser struct {
	*emitter
	// inPlace has the parameters whose variable is declared where they are parsed.
	inPlace map[*model.Parameter]bool
}

// result is the variable of a parameter, by a name that users' snippets know.
func result(p *model.Parameter) string { return "_result_" + p.Name }

func (p *parser) inParser(code cxxsrc.Snippet, more ...string) string {
	return cxx.Code(code.Expand(append(more, "_parser", "odsParser", "_ctxt", "odsParser.getContext()", "_builder", "odsBuilder", "_type", "odsType", "_loc", "odsLoc")...))
}

// inBuilder is inParser for a snippet of a parameter, which can name those before it.
func (p *parser) inBuilder(parameter *model.Parameter, code cxxsrc.Snippet, more ...string) string {
	for _, name := range cxxsrc.Placeholders(code.Text) {
		for _, earlier := range p.Parameters[:slices.Index(p.Parameters, parameter)] {
			if earlier.Name == name {
				more = append(more, name, p.parsed(earlier))
			}
		}
	}
	return p.inParser(code, more...)
}

func (e *emitter) parseBody() {
	p := parser{emitter: e, inPlace: map[*model.Parameter]bool{}}
	for _, n := range e.Syntax().Nodes {
		if n.Kind == model.Value && n.ParseIf == nil && n.GivenBackValue == nil && n.StopIf == defplan.Never && !n.Parameter.IsSelfType {
			p.inPlace[n.Parameter] = true
		}
	}
	e.withLocals(func() {
		for _, parameter := range e.Parameters {
			if !p.inPlace[parameter] {
				e.Line(p.resultType(parameter), " ", result(parameter), ";")
			}
			if parameter.IsSelfType {
				p.selfType(parameter)
			}
		}
		for _, n := range e.Syntax().TakenEarly {
			e.Line("bool ", takenVariable(n), " = false;")
		}
		if e.Syntax().Holds {
			e.Line(e.shared("reader.h", "Reader"), " odsReader{odsParser};")
		}
		if with := e.Syntax().With; with != nil {
			e.Block("if (!"+parseLiteral("Optional", defplan.WithMark)+")", func() {
				e.Line("if (odsParser.parseLParen()) return {};")
				p.structure(with)
				e.Line("if (odsParser.parseRParen()) return {};")
			})
		}
		p.nodes(e.Syntax().Nodes)
		if e.Syntax().HoldsAtEnd {
			p.refuseHeld()
		}
		p.build()
	}, "odsBuilder", "::mlir::Builder odsBuilder(odsParser.getContext());", "odsLoc", "::llvm::SMLoc odsLoc = odsParser.getCurrentLocation();")
}

func (p *parser) failIf(condition, location, message string) {
	p.Line("if (", condition, ") return ", p.shared("text.h", "failAt"), "(odsParser, ", location, ", ", cxx.Quote(message), ");")
}

func (p *parser) refuseHeld() { p.Line("if (odsReader.refuseHeld()) return {};") }

func (p *parser) selfType(parameter *model.Parameter) {
	if !parameter.IsOptional() {
		p.failIf("!odsType", "odsLoc", "expected a trailing type")
	}
	p.Block("if (odsType)", func() {
		p.Line("auto odsSelfType = ::llvm::dyn_cast<", parameter.ParsedType, ">(odsType);")
		p.failIf("!odsSelfType", "odsLoc", "invalid kind of type specified")
		p.Line(result(parameter), " = odsSelfType;")
	})
}

// parsed is the value of the parameter's variable, or the default if it has none.
func (p *parser) parsed(parameter *model.Parameter) string {
	if parameter.IsOptional() {
		return "(" + result(parameter) + ".value_or(" + p.inBuilder(parameter, parameter.Default) + "))"
	}
	return "(*" + result(parameter) + ")"
}

// converted turns a value of the parameter's ParsedType into its CppType.
func (p *parser) converted(parameter *model.Parameter, value string) string {
	return cast(parameter.CppType, p.inBuilder(parameter, parameter.Convert, "_self", value, parameter.Name, value))
}

func cast(cppType, value string) string {
	if strings.ContainsAny(cppType, " *&") && !strings.HasSuffix(cppType, ">") {
		return "static_cast<" + cppType + ">(" + value + ")" // no constructor is spelled so
	}
	return cppType + "(" + value + ")"
}

// differsFromDefault is for a parameter that has just been parsed.
func (p *parser) differsFromDefault(parameter *model.Parameter) string {
	value := p.converted(parameter, "(*"+result(parameter)+")")
	return "!" + p.isEqual(parameter, value, "("+p.inBuilder(parameter, parameter.Default)+")", p.inParser)
}

func (p *parser) build() {
	if p.IsChecked() {
		p.Start("return ", p.ClassName, "::getChecked(", p.shared("values.h", "ErrorAt"), "{odsParser, odsLoc}, ")
	} else {
		p.Start("return ", p.ClassName, "::get(")
	}
	p.Raw("odsParser.getContext()")
	for _, parameter := range p.Parameters {
		p.Raw(",\n      ", p.converted(parameter, p.parsed(parameter)))
	}
	p.Raw(");\n")
}

func (p *parser) nodes(nodes []*defplan.Node) {
	for _, n := range nodes {
		switch {
		case n.Kind == model.Group:
			p.group(n)
		case n.GivenBackValue != nil:
			p.Block("if (::mlir::failed("+result(n.GivenBackValue.Parameter)+"))", func() { p.node(n) })
		case n.ParseIf == nil:
			p.node(n)
		case n.Kind == model.Value && !n.Parameter.IsOptional():
			p.ifEntered(n, n, func() { p.node(n) }, func() { p.Line(result(n.Parameter), " = ", n.Parameter.ParsedType, "();") })
		default:
			p.ifEntered(n, n, func() { p.node(n) }, nil)
		}
	}
}

// ifEntered writes the choice of a node, whose text starts with first and with no literal.
func (p *parser) ifEntered(n, first *defplan.Node, then, otherwise func()) {
	var conditions []string
	if n.ParseIf != defplan.Always {
		conditions = append(conditions, p.operand(n.ParseIf))
	}
	if first.Kind == model.List {
		first = first.Members[0]
	}
	if first.HoldsText {
		admits := "!odsReader.isHolding()"
		if takesHeld(first) {
			admits = p.shared("held.h", "admitsHeld") + "<" + first.Parameter.ParsedType + ">(odsReader)"
		}
		if first.MayPrintDefault {
			admits = "(" + admits + " || odsReader.lookingAt(" + cxx.Quote(defplan.AbsentMark) + "))"
		}
		conditions = append(conditions, admits)
	}
	if conditions == nil {
		then()
		return
	}
	p.branches(strings.Join(conditions, " && "), then, otherwise)
}

func (p *parser) node(n *defplan.Node) {
	switch n.Kind {
	case model.Literal:
		fails := parseLiteral("", n.Text)
		if n.HoldsText {
			fails = "(odsReader.isHolding() ? odsReader.expectHeld(" + cxx.Quote(n.Text) + ") : " + fails + ")"
		}
		if n.IsTakenEarly {
			fails = "!" + takenVariable(n) + " && " + fails
		}
		p.Line("if (", fails, ") return {};")
	case model.List:
		p.list(n)
	case model.Whitespace:
	default:
		p.unlessMarked(n, func() { p.content(n) })
	}
}

// takes is a condition that takes the literal at a node, if it is there.
func takes(n *defplan.Node, literal string) string {
	if n.HoldsText {
		return "odsReader.takeIf(" + cxx.Quote(literal) + ")"
	}
	return "!" + parseLiteral("Optional", literal)
}

func (p *parser) unlessMarked(n *defplan.Node, parse func()) {
	if !n.MayPrintDefault || n.HasText == defplan.Always {
		parse()
		return
	}
	if p.inPlace[n.Parameter] {
		p.Line(p.resultType(n.Parameter), " ", result(n.Parameter), ";")
		delete(p.inPlace, n.Parameter)
	}
	p.Block("if (!("+takes(n, defplan.AbsentMark)+"))", parse)
}

func (p *parser) content(n *defplan.Node) {
	if n.HoldsText && !takesHeld(n) {
		p.refuseHeld()
	}
	switch n.Kind {
	case model.Value:
		if n.IsBracketed {
			p.Line("if (", parseLiteral("", "["), ") return {};")
			defer p.Line("if (", parseLiteral("", "]"), ") return {};")
		}
		p.value(n)
	case model.Struct:
		p.structure(n)
	default:
		p.Block("", func() {
			p.callCustom(n)
			if n.HasOptionalParser {
				p.Line("if (!odsCustomResult.has_value() || ::mlir::failed(*odsCustomResult)) return {};")
			} else {
				p.Line("if (::mlir::failed(odsCustomResult)) return {};")
			}
			for _, arg := range n.Args {
				if arg.Kind == model.Value && !arg.Parameter.IsOptional() {
					p.failIf("::mlir::failed("+result(arg.Parameter)+")", "odsCustomLoc", "custom parser failed to parse parameter '"+arg.Parameter.Name+"'")
				}
			}
		})
	}
}

// parseLiteral is a call that is true if it fails; variant is "" or "Optional".
func parseLiteral(variant, text string) string {
	if name := format.PunctuationName(text); name != "" {
		return "odsParser.parse" + variant + name + "()"
	}
	return "odsParser.parse" + variant + "Keyword(" + cxx.Quote(text) + ")"
}

// list parses the members of params in order. One that is left out has no comma after
// it, and the list may end wherever only optional ones are left.
func (p *parser) list(list *defplan.Node) {
	lastRequired := -1
	for i, member := range list.Members {
		if !member.Parameter.IsOptional() {
			lastRequired = i
		}
	}
	p.Enclose("do", "} while (false);", func() {
		for i, member := range list.Members {
			start := "odsStart" + strconv.Itoa(i)
			if member.MayPrintDefault && i < len(list.Members)-1 {
				p.Line("::llvm::SMLoc ", start, " = odsParser.getCurrentLocation();")
			}
			if p.node(member); i == len(list.Members)-1 {
				break
			}
			comma := func() {
				if i < lastRequired {
					p.Line("if (", parseLiteral("", ","), ") return {};")
				} else {
					p.Line("if (", parseLiteral("Optional", ","), ") break;")
				}
			}
			if !member.Parameter.IsOptional() {
				comma()
				continue
			}
			p.branches("::mlir::succeeded("+result(member.Parameter)+") && "+p.differsFromDefault(member.Parameter), comma, onlyIf(member.MayPrintDefault, func() {
				p.Line("if (odsParser.getCurrentLocation() != ", start, ") (void)", parseLiteral("Optional", ","), ";")
			}))
		}
	})
}

func (p *parser) structure(n *defplan.Node) {
	if len(n.Members) == 0 {
		return
	}
	keys, held := make([]string, len(n.Members)), ""
	for i, member := range n.Members {
		keys[i] = "{" + cxx.Quote(member.Key()) + ", " + strconv.FormatBool(member.Required() > 0) + "}"
		if member.StopIf != defplan.Never {
			held = ", odsReader.takeKey()"
		}
	}
	count := strconv.Itoa(len(keys))
	p.Block("", func() {
		p.Line(p.shared("struct.h", "StructKey"), " odsKeys[] = {", strings.Join(keys, ", "), "};")
		p.Block("for (int odsKey; (odsKey = "+p.shared("struct.h", "nextKey")+"(odsParser, odsKeys, "+count+held+")) != "+count+";)", func() {
			p.Block("switch (odsKey)", func() {
				for i, member := range n.Members {
					p.Label("case " + strconv.Itoa(i) + ":")
					p.node(member)
					p.Line("break;")
				}
				p.Label("default:")
				p.Line("return {};")
			})
		})
	})
	p.skipEnd(n)
}

func (p *parser) skipEnd(n *defplan.Node) {
	if n.EndMarkIf != defplan.Never {
		p.Line("(void)", parseLiteral("Optional", defplan.EndMark), ";")
	}
}

// callCustom declares odsCustomLoc and odsCustomResult.
func (p *parser) callCustom(custom *defplan.Node) {
	arguments := []string{"odsParser"}
	for _, arg := range custom.Args {
		switch arg.Kind {
		case model.Code:
			arguments = append(arguments, p.inParser(arg.Code))
		case model.Reference:
			if arg.Parameter.IsOptional() {
				p.Line(result(arg.Parameter), " = ", p.parsed(arg.Parameter), ";")
			}
			arguments = append(arguments, "*"+result(arg.Parameter))
		default:
			arguments = append(arguments, "::mlir::detail::unwrapForCustomParse("+result(arg.Parameter)+")")
		}
	}
	p.Line("[[maybe_unused]] ::llvm::SMLoc odsCustomLoc = odsParser.getCurrentLocation();")
	p.Line("auto odsCustomResult = parse", custom.Text, "(", strings.Join(arguments, ", "), ");")
}

func (p *parser) group(g *defplan.Node) {
	leader := g.Leader()
	present := "odsPresent" + strconv.Itoa(g.Choice)
	switch {
	case leader.Kind != model.Literal:
		p.Line("bool ", present, " = false;")
		p.ifEntered(g, leader, func() {
			if leader.MayPrintDefault && leader.HasText != defplan.Always {
				p.Line(present, " = true;")
			}
			p.unlessMarked(leader, func() { p.Block("", func() { p.leader(leader, present) }) })
		}, nil)
	case g.ParseIf == defplan.Always:
		present = takes(leader, leader.Text)
	default:
		present = "odsReader.lookingAt(" + cxx.Quote(leader.Text) + ") && " + p.operand(g.ParseIf) + " && " + takes(leader, leader.Text)
	}
	p.branches(present, func() { p.nodes(g.Then[slices.Index(g.Then, leader)+1:]) },
		onlyIf(slices.ContainsFunc(g.Else, (*defplan.Node).IsParsed), func() { p.nodes(g.Else) }))
}

// leader parses the value or custom directive that starts a group, and sets present if it was there.
func (p *parser) leader(n *defplan.Node, present string) {
	if n.Kind == model.Value {
		start := "odsParser.getCurrentLocation()"
		if n.HoldsValue {
			start = "odsReader.isHolding() ? ::llvm::SMLoc() : " + start
		}
		p.Line("::llvm::SMLoc odsStart = ", start, ";")
		p.value(n)
		p.Line(present, " = ", p.shared("values.h", "startsGroup"), "(odsParser, odsStart, *", result(n.Parameter), ", ", p.differsFromDefault(n.Parameter), ");")
		return
	}
	// The directive sets its parameters even if it finds nothing, and they may have come before the format.
	for _, arg := range n.Args {
		if arg.Kind == model.Value {
			p.Line("auto odsOld_", arg.Parameter.Name, " = ", result(arg.Parameter), ";")
		}
	}
	p.callCustom(n)
	p.Line(present, " = odsCustomResult.has_value();")
	p.Line("if (", present, " && ::mlir::failed(*odsCustomResult)) return {};")
	for _, arg := range n.Args {
		if arg.Kind == model.Value {
			p.Line("if (!", present, ") ", result(arg.Parameter), " = ::std::move(odsOld_", arg.Parameter.Name, ");")
		}
	}
}

// branches writes an if statement, with an else if otherwise is not nil.
func (e *emitter) branches(condition string, then, otherwise func()) {
	e.Block("if ("+condition+")", func() {
		then()
		if otherwise != nil {
			e.Label("} else {")
			otherwise()
		}
	})
}
