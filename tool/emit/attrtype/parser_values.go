package attrtype

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

// One parameter is parsed by the user's snippet, or by the shared function for what the plan says of
// it: an enum, a list that may stop at a comma, a value that may be held already, or a plain value.

func (p *parser) resultType(parameter *model.Parameter) string {
	if parameter.Enum != nil && p.inPlace[parameter] && !parameter.IsOptional() {
		return p.shared("enums.h", "ParsedEnum") + "<" + parameter.ParsedType + ">"
	}
	return "::mlir::FailureOr<" + parameter.ParsedType + ">"
}

// takesHeld reports whether a node is parsed by code that can use a held value.
func takesHeld(n *defplan.Node) bool {
	return n.HoldsValue && n.Kind == model.Value && n.Parameter.Parser.IsEmpty() && !n.Type.IsList
}

// separator gives the character between the cases of a bit enum, and otherwise 0.
func separator(e *enum.Enum) string {
	switch {
	case strings.Contains(e.Separator, "|"):
		return "'|'"
	case e.IsBitEnum:
		return "','"
	}
	return "0"
}

func (p *parser) value(n *defplan.Node) {
	parameter := n.Parameter
	if parameter.Dialect != nil && !n.IsUnplaced {
		p.Line(p.shared("values.h", "loadDialect"), "<", parameter.Dialect.QualifiedName(), ">(odsParser);")
	}
	what := cxx.Quote(p.RecordName + " parameter '" + parameter.Name + "' which is to be a `" + parameter.CppType + "`")
	call := func(part, name, source string, more ...string) string {
		return p.shared(part, name) + "<" + parameter.ParsedType + ">(" + source + ", " + what + strings.Join(more, "") + ")"
	}
	value, failure := "", "{}"
	switch e := parameter.Enum; {
	case e != nil:
		texts := make([]string, len(e.Cases))
		for i, c := range e.Cases {
			texts[i] = c.Text
		}
		expected := "expected " + e.Namespace + "::" + e.ClassName + " to be one of: " + strings.Join(texts, ", ")
		value = p.shared("enums.h", "parseEnum") + "<" + p.resultType(parameter) + ", " + e.QualifiedName() + ", " + e.Qualify(e.StringToSymbol) + ">(odsParser, " +
			what + ", " + cxx.Quote(expected) + ", " + separator(e) + ")"
	case n.Type.HasOwnParser:
		value = p.inParser(parameter.Parser, "0", parameter.ParsedType)
		failure = p.shared("values.h", "failParameter") + "(odsParser, " + what + ")"
	case n.IsUnplaced:
		value = call("sorts.h", "parseIfParsable", "odsParser")
	case n.StopIf != defplan.Never:
		held := ""
		if n.StopIf.TakesValues() {
			held = ", " + p.shared("held.h", "parseHeld") + "<" + p.shared("kinds.h", "ElementOf") + "<" + parameter.ParsedType + ">>"
		}
		value = call("lists.h", "parseList", "odsReader", ", [&] { return ", p.condition(n.StopIf), "; }", held)
	case n.SharesColon:
		value = call("colon.h", "parseBeforeColon", "odsReader")
	case takesHeld(n):
		value = call("held.h", "parseHeld", "odsReader")
	default:
		value = call("values.h", "parseValue", "odsParser")
	}
	if n.Type.AcceptsNone {
		value = p.shared("sorts.h", "takesNone") + "<" + parameter.ParsedType + ">(odsParser) ? " + p.resultType(parameter) + "(" + parameter.ParsedType + "()) : " + value
	}
	target := result(parameter)
	if p.inPlace[parameter] {
		target = p.resultType(parameter) + " " + target
	}
	p.Line(target, " = ", value, ";")
	p.Line("if (::mlir::failed(", result(parameter), ")) return ", failure, ";")
	p.endList(n)
}

// endList takes the mark at the end of a list. Without it, the last elements may be the next values.
func (p *parser) endList(n *defplan.Node) {
	if n.EndMarkIf == defplan.Never && n.GivesBack == nil {
		return
	}
	ends := parseLiteral("Optional", defplan.EndMark)
	if n.StopIf != defplan.Never {
		ends = "odsReader.isHolding() || " + ends
	}
	if n.GivesBack == nil {
		p.Line("(void)(", ends, ");")
		return
	}
	p.Block("if ("+ends+")", func() {
		for _, given := range slices.Backward(n.GivesBack) {
			p.Line("if (", p.operand(given.When), " && !", p.shared("give_back.h", "giveBack"), "(odsParser, *", result(n.Parameter), ", ", result(given.Value.Parameter), ")) return {};")
		}
	})
}
