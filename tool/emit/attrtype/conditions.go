package attrtype

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/emit/tokensorts"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// Each form of defplan.Cond is one C++ expression, mostly a call of a shared template. Those about a
// type are constants, so the compiler drops the code that a parameter's type cannot need.

// condition gives the C++ of a condition.
func (e *emitter) condition(c *defplan.Cond) string {
	call := func(part, name string, types []string, arguments ...string) string {
		if types != nil {
			name += "<" + strings.Join(types, ", ") + ">"
		}
		return e.shared(part, name) + "(" + strings.Join(arguments, ", ") + ")"
	}
	of := func(nodes ...*defplan.Node) (types []string) {
		for _, n := range nodes {
			types = append(types, e.parsedType(n))
		}
		return types
	}
	switch c.Op {
	case defplan.All:
		return e.joined(c.Args, " && ", "true")
	case defplan.Any:
		return e.joined(c.Args, " || ", "false")
	case defplan.Negation:
		if c.Args[0].Op == defplan.NextIs {
			return "!(" + e.condition(c.Args[0]) + ")"
		}
		return "!" + e.operand(c.Args[0])
	case defplan.IsMLIRsList:
		return call("kinds.h", "isMLIRsList", of(c.Node))
	case defplan.RequiresText:
		return call("sorts.h", "requiresText", of(c.Node))
	case defplan.HasKnownParser:
		return call("sorts.h", "hasKnownParser", of(c.Node))
	case defplan.CanStart:
		return "bool(" + e.starts(c.Node) + " & " + e.sorts(c.Starts) + ")"
	case defplan.Overlaps:
		return "bool(" + e.starts(c.Node) + " & " + e.starts(c.Other) + ")"
	case defplan.CanTry:
		return call("sorts.h", "canTry", of(c.Node))
	case defplan.ReadsAsElement:
		return call("give_back.h", "readsAsElement", of(c.Node, c.Other))
	case defplan.LookingAt:
		return "odsReader.lookingAt(" + cxx.Quote(c.Text) + ")"
	case defplan.TakesEarly:
		return "(" + takenVariable(c.Node) + " = !" + parseLiteral("Optional", c.Text) + ")"
	case defplan.LookingAtKey:
		return "odsReader.lookingAtKey(odsKeys, " + strconv.Itoa(len(c.Node.Members)) + ")"
	case defplan.FindsNoValue:
		return call("held.h", "findsNoValue", of(append([]*defplan.Node{c.Node}, c.Others...)...), "odsReader", cxx.Quote(c.Text))
	case defplan.FindsValue:
		return call("held.h", "findsValue", of(c.Node), "odsReader", cxx.Quote(c.Text))
	case defplan.IsNotDefault:
		return e.isNotDefault(c.Parameter)
	case defplan.IsEmpty:
		return call("kinds.h", "isEmptyList", of(c.Node), getter(c.Node))
	case defplan.IsPrintable:
		return call("sorts.h", "isPrintable", of(c.Node), getter(c.Node))
	case defplan.IsPrinted:
		return printsVariable(c.Node)
	case defplan.NextIs:
		return nextVariable(c.Node) + " == " + strconv.Itoa(c.Step)
	case defplan.StartsWith:
		return call("words.h", "startsWith", nil, e.textOf(c.Node), cxx.Quote(c.Text))
	case defplan.WouldTakeText:
		return call("words.h", "wouldTakeText", of(c.Node), e.textOf(c.Other))
	case defplan.IsOtherClass:
		return call("words.h", "isOtherClass", of(c.Node, c.Other), getter(c.Other), e.textOf(c.Other), e.isQualified(c.Other))
	default:
		return call("give_back.h", "fitsIn", of(c.Node), getter(c.Other))
	}
}

func (e *emitter) joined(terms []*defplan.Cond, operator, empty string) string {
	if len(terms) == 0 {
		return empty
	}
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = e.operand(term)
	}
	return strings.Join(texts, operator)
}

func (e *emitter) operand(c *defplan.Cond) string {
	if len(c.Args) > 1 {
		return "(" + e.condition(c) + ")"
	}
	return e.condition(c)
}

func printsVariable(n *defplan.Node) string { return "odsShows" + strconv.Itoa(n.Choice) }
func nextVariable(n *defplan.Node) string   { return "odsNext" + strconv.Itoa(n.Choice) }
func takenVariable(n *defplan.Node) string  { return "odsTaken" + strconv.Itoa(n.Step) }
func getter(n *defplan.Node) string         { return n.Parameter.Getter + "()" }

func (e *emitter) parsedType(n *defplan.Node) string {
	if n.Type.IsElement {
		return e.shared("kinds.h", "ElementOf") + "<" + n.Parameter.ParsedType + ">"
	}
	return n.Parameter.ParsedType
}

// sorts names a set of sorts of token.
func (e *emitter) sorts(set format.Starts) string {
	return "unsigned(" + set.Spell(e.shared(tokensorts.Header.Name(), "")) + ")"
}

// starts gives the sorts of token that a value can start with.
func (e *emitter) starts(n *defplan.Node) string {
	if n.Type.IsFirstKnown() {
		return e.sorts(n.Type.First.Sorts())
	}
	return e.shared("sorts.h", "startsOf") + "<" + e.parsedType(n) + ">()"
}

// isQualified says when an attribute or type is printed with its dialect.
func (e *emitter) isQualified(n *defplan.Node) string {
	if !n.IsQualified && n.Parameter.Names.HasSelfType && !n.Type.IsList {
		return e.shared("colon.h", "hasType") + "(" + getter(n) + ")"
	}
	return strconv.FormatBool(n.IsQualified)
}

// textOf gives what a node prints, or at least its first and last tokens. That is
// nothing for the user's code.
func (e *emitter) textOf(n *defplan.Node) string {
	text := `""`
	switch {
	case n.Kind == model.Literal:
		return cxx.Quote(n.Text)
	case n.Kind == model.Struct:
		return `"key"`
	case n.Kind != model.Value || n.Type.HasOwnParser || n.Type.HasOwnPrinter:
	case n.Type.PrintsKeyword:
		text = e.shared("words.h", "textOfKeyword") + "(" + n.Parameter.Enum.SymbolToString + "(" + getter(n) + "))"
	default:
		text = e.shared("words.h", "textOf") + "<" + e.parsedType(n) + ">(" + getter(n) + ", " + e.isQualified(n) + ")"
	}
	if spelled := defplan.Or(n.Differs, n.HasText); n.MayPrintDefault && spelled != defplan.Always {
		return "(" + e.operand(spelled) + " ? " + text + " : " + cxx.Quote(defplan.AbsentMark) + ")"
	}
	return text
}
