package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (p *parserWriter) group(el *opdef.Element) {
	guard := el.Guard()
	isThere := p.guard(guard)
	p.block("if ("+isThere+")", func() { p.elements(el.Then[slices.Index(el.Then, guard)+1:]) })
	if len(el.Else) > 0 {
		p.block("else", func() { p.elements(el.Else) })
	}
}

// guard tries to parse el, and gives the condition that it was there.
func (p *parserWriter) guard(el *opdef.Element) string {
	if el.Kind == opdef.LiteralElement {
		return acceptLiteral(el.Text)
	}
	if el.Kind == opdef.CustomElement {
		found := p.newFlag("Found")
		p.custom(el, found)
		return found
	}
	switch v, index := el.Var, itoa(p.Storage.Index(el.Var)); {
	case v.Kind == opdef.AttrVar:
		p.attribute(el, true)
		return p.on("parser.h", "parsedAttr", index)
	case v.Kind == opdef.PropertyVar:
		found := p.newFlag("Found")
		p.block("", func() {
			p.parseProperty(v, v.Property.OptionalParser, "::mlir::OptionalParseResult")
			p.checkOptionalResult(found)
		})
		return found
	case v.Kind == opdef.OperandVar:
		p.variable(el)
		return "!odsIn.slots[" + index + "].operands.empty()"
	case v.Arity == ods.Variadic:
		p.variable(el)
		return "!odsIn.regions.empty()"
	default:
		// "{}" is an absent region, unless it is how a lone implicit terminator prints.
		completer := null
		if p.Format.ImplicitTerminator {
			completer = p.regionCompleter()
		}
		p.step("format_bodies.h", "parseOptionalRegion", index, completer)
		return "!odsIn.state.regions[" + index + "]->empty()"
	}
}

func (p *parserWriter) checkOptionalResult(found string) {
	p.line(found, " = odsResult.has_value();")
	p.steps = append(p.steps, found+" && ::llvm::failed(*odsResult)")
	p.flush()
}

func acceptLiteral(text string) string {
	if name := format.PunctuationName(text); name != "" {
		return "!odsIn.in.parseOptional" + name + "()"
	}
	return "!odsIn.in.parseOptionalKeyword(" + cxx.Quote(text) + ")"
}

func (p *parserWriter) oilist(el *opdef.Element) {
	seen := make([]string, len(el.Args))
	for i := range seen {
		seen[i] = p.newFlag("Seen")
	}
	p.block("for (;;)", func() {
		for i, clause := range el.Args {
			p.block("if ("+acceptLiteral(clause.Text)+")", func() {
				p.step("parser.h", "enterClause", seen[i], cxx.Quote(clause.Text))
				p.elements(clause.Then)
				p.line("continue;")
			})
		}
		p.line("break;")
	})
}
