package attrtype

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A parser writes the body of parse. Each parameter is parsed into a FailureOr,
// which stays a failure if the text leaves the parameter out.
type parser struct {
	*emitter
	// inPlace has the parameters whose variable is declared where they are parsed.
	inPlace map[*model.Parameter]bool
	groups  int
}

// result is the variable of a parameter, by a name that users' snippets know.
func result(p *model.Parameter) string { return "_result_" + p.Name }

func (p *parser) resultType(parameter *model.Parameter) string {
	if parameter.Enum != nil && p.inPlace[parameter] && !parameter.IsOptional() {
		return p.shared("enums.h", "ParsedEnum") + "<" + parameter.ParsedType + ">"
	}
	return "::mlir::FailureOr<" + parameter.ParsedType + ">"
}

func expandInParser(code string, more ...string) string {
	return cxxsrc.Expand(code, append(more, "_parser", "odsParser", "_ctxt", "odsParser.getContext()", "_builder", "odsBuilder", "_type", "odsType")...)
}

func (e *emitter) parseBody() {
	p := parser{emitter: e, inPlace: map[*model.Parameter]bool{}}
	for _, element := range e.Format {
		if element.Kind == model.Value && element.AbsentAt == nil && !element.Parameter.IsSelfType {
			p.inPlace[element.Parameter] = true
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
		p.elements(e.Format)
		p.build()
	}, "odsBuilder", "::mlir::Builder odsBuilder(odsParser.getContext());", "odsLoc", "::llvm::SMLoc odsLoc = odsParser.getCurrentLocation();")
}

func (p *parser) failIf(condition, location, message string) {
	p.Line("if (", condition, ") return ", p.shared("text.h", "fail"), "(odsParser, ", location, ", ", cxx.Quote(message), ");")
}

func (p *parser) selfType(parameter *model.Parameter) {
	if !parameter.IsOptional() {
		p.failIf("!odsType", "odsLoc", "expected a trailing type")
	}
	p.Block("if (odsType)", func() {
		p.Line("auto odsSelfType = ::llvm::dyn_cast<", parameter.CppType, ">(odsType);")
		p.failIf("!odsSelfType", "odsLoc", "invalid kind of type specified")
		p.Line(result(parameter), " = odsSelfType;")
	})
}

// parsed is the value of the parameter's variable, or the default if it has none.
func parsed(parameter *model.Parameter) string {
	if parameter.IsOptional() {
		return "(" + result(parameter) + ".value_or(" + expandInParser(parameter.Default) + "))"
	}
	return "(*" + result(parameter) + ")"
}

// converted turns a value of the parameter's ParsedType into its CppType.
func converted(parameter *model.Parameter, value string) string {
	value = expandInParser(parameter.Convert, "_self", value)
	if strings.ContainsAny(parameter.CppType, " *&") && !strings.HasSuffix(parameter.CppType, ">") {
		return "static_cast<" + parameter.CppType + ">(" + value + ")" // no constructor is spelled so
	}
	return parameter.CppType + "(" + value + ")"
}

// differsFromDefault is for a parameter that has just been parsed.
func differsFromDefault(parameter *model.Parameter) string {
	value := converted(parameter, "(*"+result(parameter)+")")
	return "!(" + expandInParser(parameter.Comparator, "_lhs", value, "_rhs", "("+expandInParser(parameter.Default)+")") + ")"
}

func (p *parser) build() {
	if p.IsChecked() {
		p.Start("return ", p.ClassName, "::getChecked(", p.shared("values.h", "ErrorAt"), "{odsParser, odsLoc}, ")
	} else {
		p.Start("return ", p.ClassName, "::get(")
	}
	p.Raw("odsParser.getContext()")
	for _, parameter := range p.Parameters {
		p.Raw(",\n      ", converted(parameter, parsed(parameter)))
	}
	p.Raw(");\n")
}

func (p *parser) elements(elements []*model.Element) {
	for _, element := range elements {
		if element.Kind == model.Group {
			p.group(element)
		} else {
			p.unlessAbsent(element, func() { p.element(element) })
		}
	}
}

// mayBePresent lists the conditions on the coming text under which to try the element.
func (p *parser) mayBePresent(element *model.Element) []string {
	var conditions []string
	lookingAt := func(tokens string) string {
		return p.shared("lookahead.h", "lookingAt") + "(odsParser, " + cxx.Quote(tokens) + ")"
	}
	for _, tokens := range element.AbsentAt {
		conditions = append(conditions, "!"+lookingAt(tokens))
	}
	if element.PresentAt != "" {
		conditions = append(conditions, lookingAt(element.PresentAt))
	}
	return conditions
}

func (p *parser) unlessAbsent(element *model.Element, parse func()) {
	if conditions := p.mayBePresent(element); conditions != nil {
		p.Block("if ("+strings.Join(conditions, " && ")+")", parse)
	} else {
		parse()
	}
}

func (p *parser) element(element *model.Element) {
	switch element.Kind {
	case model.Literal:
		p.Line("if (", parseLiteral("", element.Text), ") return {};")
	case model.Value:
		p.value(element.Parameter)
	case model.List:
		p.list(element.Args)
	case model.Struct:
		p.structure(element.Args)
	case model.Custom:
		p.Block("", func() {
			p.callCustom(element)
			p.Line("if (::mlir::failed(odsCustomResult)) return {};")
			for _, arg := range element.Args {
				if arg.Kind == model.Value && !arg.Parameter.IsOptional() {
					p.failIf("::mlir::failed("+result(arg.Parameter)+")", "odsCustomLoc", "custom parser failed to parse parameter '"+arg.Parameter.Name+"'")
				}
			}
		})
	default:
	}
}

// parseLiteral is a call that is true if it fails; variant is "" or "Optional".
func parseLiteral(variant, text string) string {
	if name := format.PunctuationName(text); name != "" {
		return "odsParser.parse" + variant + name + "()"
	}
	return "odsParser.parse" + variant + "Keyword(" + cxx.Quote(text) + ")"
}

func (p *parser) value(parameter *model.Parameter) {
	if parameter.Dialect != nil {
		p.Line(p.shared("values.h", "loadDialect"), "<", parameter.Dialect.QualifiedName(), ">(odsParser);")
	}
	what := cxx.Quote(p.RecordName + " parameter '" + parameter.Name + "' which is to be a `" + parameter.CppType + "`")
	target, failure := result(parameter), "{}"
	if p.inPlace[parameter] {
		target = p.resultType(parameter) + " " + target
	}
	switch enum := parameter.Enum; {
	case enum != nil:
		texts := make([]string, len(enum.Cases))
		for i, c := range enum.Cases {
			texts[i] = c.Text
		}
		expected := "expected " + enum.Namespace + "::" + enum.ClassName + " to be one of: " + strings.Join(texts, ", ")
		separator := "0"
		if strings.Contains(enum.Separator, "|") {
			separator = "'|'"
		} else if enum.IsBitEnum {
			separator = "','"
		}
		p.Line(target, " = ", p.shared("enums.h", "parseEnum"), "<", p.resultType(parameter), ", ", enum.QualifiedName(), ", ", enum.Qualify(enum.StringToSymbol), ">(odsParser, ",
			what, ", ", cxx.Quote(expected), ", ", separator, ");")
	case parameter.Parser != "":
		p.Line(target, " = ", expandInParser(parameter.Parser), ";")
		failure = p.shared("values.h", "failParameter") + "(odsParser, " + what + ")"
	case parameter.SharesCommas:
		p.Line(target, " = ", p.shared("lists.h", "parseList"), "<", parameter.ParsedType, ">(odsParser, ", what, ", ", strconv.Itoa(parameter.CommasAfter), ");")
	default:
		p.Line(target, " = ", p.shared("values.h", "parseValue"), "<", parameter.ParsedType, ">(odsParser, ", what, ");")
	}
	p.Line("if (::mlir::failed(", result(parameter), ")) return ", failure, ";")
}

// list parses values in order. One that has its default takes no comma after it,
// and the list may end wherever only optional ones are left.
func (p *parser) list(values []*model.Element) {
	lastRequired := -1
	for i, v := range values {
		if !v.Parameter.IsOptional() {
			lastRequired = i
		}
	}
	p.Enclose("do", "} while (false);", func() {
		for i, v := range values {
			if p.value(v.Parameter); i == len(values)-1 {
				break
			}
			p.Start("if (")
			if v.Parameter.IsOptional() {
				p.Raw(differsFromDefault(v.Parameter), " && ")
			}
			if i < lastRequired {
				p.Raw(parseLiteral("", ","), ") return {};\n")
			} else {
				p.Raw(parseLiteral("Optional", ","), ") break;\n")
			}
		}
	})
}

func (p *parser) structure(members []*model.Element) {
	if len(members) == 0 {
		return
	}
	keys := make([]string, len(members))
	for i, member := range members {
		keys[i] = "{" + cxx.Quote(member.Parameters()[0].Name) + ", " + strconv.FormatBool(member.Required() > 0) + "}"
	}
	count := strconv.Itoa(len(members))
	p.Block("", func() {
		p.Line(p.shared("struct.h", "StructKey"), " odsKeys[] = {", strings.Join(keys, ", "), "};")
		p.Block("for (int odsKey; (odsKey = "+p.shared("struct.h", "nextKey")+"(odsParser, odsKeys, "+count+")) != "+count+";)", func() {
			p.Block("switch (odsKey)", func() {
				for i, member := range members {
					p.Label("case " + strconv.Itoa(i) + ":")
					p.element(member)
					p.Line("break;")
				}
				p.Label("default:")
				p.Line("return {};")
			})
		})
	})
}

// callCustom declares odsCustomLoc and odsCustomResult.
func (p *parser) callCustom(custom *model.Element) {
	arguments := []string{"odsParser"}
	for _, arg := range custom.Args {
		switch arg.Kind {
		case model.Code:
			arguments = append(arguments, expandInParser(arg.Text))
		case model.Reference:
			if arg.Parameter.IsOptional() {
				p.Line(result(arg.Parameter), " = ", parsed(arg.Parameter), ";")
			}
			arguments = append(arguments, "*"+result(arg.Parameter))
		default:
			arguments = append(arguments, "::mlir::detail::unwrapForCustomParse("+result(arg.Parameter)+")")
		}
	}
	p.Line("[[maybe_unused]] ::llvm::SMLoc odsCustomLoc = odsParser.getCurrentLocation();")
	p.Line("auto odsCustomResult = parse", custom.Text, "(", strings.Join(arguments, ", "), ");")
}

func (p *parser) group(g *model.Element) {
	i := g.FirstParsed()
	first := g.Then[i]
	var present string
	if first.Kind == model.Literal {
		present = strings.Join(append(p.mayBePresent(g), "!"+parseLiteral("Optional", first.Text)), " && ")
	} else {
		p.groups++
		present = "odsPresent" + strconv.Itoa(p.groups)
		p.Line("bool ", present, " = false;")
		p.unlessAbsent(g, func() { p.Block("", func() { p.firstOfGroup(first, present) }) })
	}
	p.branches(present, func() { p.elements(g.Then[i+1:]) }, onlyIf(slices.ContainsFunc(g.Else, isParsed), func() { p.elements(g.Else) }))
}

func isParsed(element *model.Element) bool { return element.Kind != model.Whitespace }

// firstOfGroup parses a value or a custom directive, and sets present if it was there.
func (p *parser) firstOfGroup(first *model.Element, present string) {
	if first.Kind == model.Value {
		p.Line("::llvm::SMLoc odsStart = odsParser.getCurrentLocation();")
		p.value(first.Parameter)
		p.Line(present, " = ", p.shared("values.h", "startsGroup"), "(odsParser, odsStart, *", result(first.Parameter), ", ", differsFromDefault(first.Parameter), ");")
		return
	}
	p.callCustom(first)
	p.Line(present, " = odsCustomResult.has_value();")
	p.Line("if (", present, " && ::mlir::failed(*odsCustomResult)) return {};")
	for _, arg := range first.Args {
		if arg.Kind == model.Value {
			p.Line("if (!", present, ") ", result(arg.Parameter), ".reset();") // to get its default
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
