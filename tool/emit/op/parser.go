package op

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A parserWriter turns a format into steps on the shared Parser `odsIn`.
type parserWriter struct {
	*emitter
	w *cxx.Writer
	// steps are conditions that mean failure, waiting to be written as one chain.
	steps []string
	// needsClass is set once the code names members, or the user's functions.
	needsClass bool
	flags      int // counts the local flags
}

// parserLocals are the names that users' code knows from mlir-tblgen's parsers.
const parserLocals = "[[maybe_unused]] ::mlir::OpAsmParser &parser = odsIn.in; [[maybe_unused]] ::mlir::OperationState &result = odsIn.state;"

func (e *emitter) writeParser(c *class) {
	p := &parserWriter{emitter: e}
	body := e.indented(func(w *cxx.Writer) {
		p.w = w
		if r := &e.Reading; r.HasStretch() {
			p.elements(e.Format.Elements[:r.From])
			p.stretch()
			p.elements(e.Format.Elements[r.To:])
		} else {
			p.elements(e.Format.Elements)
		}
		p.deriveTypes()
		p.recordSizes()
		p.resolveOperands()
		p.line("return false;")
	})
	steps := ""
	if state := e.shared("parser.h", "Parser &odsIn"); p.needsClass {
		steps = "[](" + state + ") -> bool {\n  " + parserLocals + "\n  " + body + "\n  }"
	} else {
		steps = e.function(opplan.InNamespace, "Parse", "bool", state, body)
	}
	c.Line("return ", e.call("parser.h", "parse<"+itoa(e.slotCount())+">", "parser, result", e.info, e.formatFlags(), steps), ";")
}

// slotCount rounds up, so that few instances of the shared parser serve all ops.
func (e *emitter) slotCount() int {
	needed := len(e.Operands) + len(e.Results)
	if f := e.Format; f.AllOperands || f.AllOperandTypes || f.AllResultTypes {
		needed += 2
	}
	count := 3
	for count < needed {
		count *= 2
	}
	return count
}

func (e *emitter) formatFlags() string {
	f, flags := e.Format, "0"
	e.hooks.infers = e.hooks.infers || f.InfersResults
	for _, flag := range [...]struct {
		set  bool
		name string
	}{
		{f.AllOperands, "AllOperands"}, {f.AllOperandTypes, "AllOperandTypes"}, {f.AllResultTypes, "AllResultTypes"},
		{f.AllRegions, "AllRegions"}, {f.AllSuccessors, "AllSuccessors"}, {f.InfersResults, "InfersResults"},
	} {
		if flag.set {
			flags += " | " + e.prefix + flag.name
		}
	}
	return strings.TrimPrefix(flags, "0 | ")
}

// on writes a call to the shared C++ that takes the Parser first.
func (p *parserWriter) on(part, function string, args ...string) string {
	return p.call(part, function, append([]string{"odsIn"}, args...)...)
}

func (p *parserWriter) step(part, function string, args ...string) {
	p.steps = append(p.steps, p.on(part, function, args...))
}

func (p *parserWriter) flush() {
	for i, step := range p.steps {
		before, after := "    ", " ||"
		if i == 0 {
			before = "if ("
		}
		if i == len(p.steps)-1 {
			after = ")"
		}
		p.w.Line(before, step, after)
	}
	if len(p.steps) > 0 {
		p.w.Line("  return true;")
	}
	p.steps = p.steps[:0]
}

func (p *parserWriter) line(parts ...string) {
	p.flush()
	p.w.Line(parts...)
}

func (p *parserWriter) block(head string, body func()) {
	p.flush()
	p.w.Block(head, func() {
		body()
		p.flush()
	})
}

func (p *parserWriter) newFlag(purpose string) string {
	p.flags++
	name := "ods" + purpose + itoa(p.flags)
	p.line("bool ", name, " = false;")
	return name
}

func (p *parserWriter) elements(elements []*opdef.Element) {
	for _, el := range elements {
		p.element(el)
	}
}

func (p *parserWriter) element(el *opdef.Element) {
	switch el.Kind {
	case opdef.LiteralElement:
		p.literal(el.Text)
	case opdef.VarElement:
		p.variable(el)
	case opdef.AllElement:
		p.list(el.All, p.slot(el))
	case opdef.TypeElement:
		p.types(el)
	case opdef.FunctionalTypeElement:
		p.step("parser.h", "parseFunctionalType", p.slot(el.Args[0]), p.slot(el.Args[1]))
	case opdef.AttrDictElement:
		p.step("parser.h", "parseAttrDict", strconv.FormatBool(el.WithKeyword))
	case opdef.PropDictElement:
		if p.Storage.InProperties {
			p.steps, p.needsClass = append(p.steps, "parseProperties(parser, result)"), true
		}
	case opdef.CustomElement:
		p.custom(el, "")
	case opdef.GroupElement:
		p.group(el)
	case opdef.OIListElement:
		p.oilist(el)
	default:
	}
}

func (p *parserWriter) literal(text string) {
	if name := format.PunctuationName(text); name != "" {
		p.steps = append(p.steps, "odsIn.in.parse"+name+"()")
	} else {
		p.step("parser.h", "keyword", cxx.Quote(text))
	}
}

func (p *parserWriter) variable(el *opdef.Element) {
	switch v, index := el.Var, itoa(p.Storage.Index(el.Var)); {
	case el.Implied && v.Kind == opdef.AttrVar:
		p.step("parser.h", "setAttr", index, "odsIn.in.getBuilder().getUnitAttr()")
	case el.Implied:
		p.line(p.property(v), " = true;")
	case v.Kind == opdef.AttrVar:
		p.attribute(el, p.Reading.IsOptional(el))
	case v.Kind == opdef.PropertyVar:
		p.requiredProperty(v)
	case v.Arity == ods.VariadicOfVariadic:
		p.step("format_nested.h", "parseNestedOperands", index)
	case v.Arity == ods.Variadic:
		p.list(v.Kind, index)
	case v.Arity == ods.Optional:
		p.step("parser.h", "parseOptionalOperand", index)
	case v.Kind == opdef.OperandVar:
		p.step("parser.h", "parseOperand", index)
	case v.Kind == opdef.RegionVar:
		p.step("format_bodies.h", "parseRegion", index, p.regionCompleter())
	default:
		p.steps = append(p.steps, "odsIn.in.parseSuccessor(odsIn.state.successors["+index+"])")
	}
}

func (p *parserWriter) list(kind opdef.VarKind, slot string) {
	switch kind {
	case opdef.RegionVar:
		p.step("format_bodies.h", "parseRegions", p.regionCompleter())
	case opdef.SuccessorVar:
		p.step("format_bodies.h", "parseSuccessors")
	default:
		p.step("parser.h", "parseOperands", slot)
	}
}

func (p *parserWriter) regionCompleter() string {
	switch {
	case p.Format.ImplicitTerminator:
		return p.prefix + "ensureTerminator<" + p.ClassName + ">"
	case p.Format.SingleBlock:
		return p.prefix + "ensureBlock"
	}
	return null
}

func (p *parserWriter) attribute(el *opdef.Element, optional bool) {
	a, index := el.Var.Attr, itoa(p.Storage.Index(el.Var))
	parse := func(function string) string {
		return p.on("parser.h", function+"<"+a.StorageType+">", index, p.typeBuilder(a.ValueTypeBuilder))
	}
	switch {
	case el.Var.IsKeywordEnum():
		p.step("format_enums.h", "parseEnum", index, p.enumSyntax(el.Var), strconv.FormatBool(optional))
	case a.IsSymbolName:
		p.step("parser.h", "parseSymbolName", index, strconv.FormatBool(optional))
	case optional && el.Var.IsDenseArray() && !el.InFull() && a.ValueTypeBuilder.IsEmpty():
		p.step("parser.h", "parseOptionalArray<"+a.StorageType+">", index)
	case optional:
		p.steps = append(p.steps, parse("parseOptionalAttr"))
	case el.InFull() || slices.Contains(p.Reading.InFull, el):
		p.steps = append(p.steps, parse("parseFullAttr"))
	default:
		p.steps = append(p.steps, parse("parseAttr"))
	}
}

// property gives the C++ for a native property of the op being parsed.
func (p *parserWriter) property(v *opdef.Var) string {
	p.needsClass = true
	return p.prefix + "as<Properties::" + v.Name + "Ty>(" + p.on("parser.h", "property", itoa(p.Storage.Index(v))) + ")"
}

// parseProperty runs one of a property's parsers, and leaves odsResult.
func (p *parserWriter) parseProperty(v *opdef.Var, code cxxsrc.Snippet, resultType string) {
	p.flush()
	p.w.Enclose("auto odsResult = [&](auto &propStorage) -> "+resultType, "}("+p.property(v)+");", func() {
		p.w.Snippet(cxx.Code(code.Expand("_parser", "parser", "_ctxt", "parser.getContext()", "_storage", "propStorage")))
		p.w.Line(returnSuccess)
	})
}

func (p *parserWriter) requiredProperty(v *opdef.Var) {
	p.block("", func() {
		p.line("::llvm::SMLoc odsLocation = parser.getCurrentLocation();")
		p.parseProperty(v, v.Property.Parser, "::mlir::ParseResult")
		p.line("if (odsResult)")
		words := p.braces(cxx.Quote(v.Name), cxx.QuoteEscaped(v.Property.Summary))
		p.line("  return ", p.on("parser.h", "failAt", "odsLocation", `"invalid value for property %, expected %"`, words), ";")
	})
}

func (p *parserWriter) types(el *opdef.Element) {
	slot := p.slot(el.Args[0])
	switch arity := el.Args[0].Arity(); {
	case arity == ods.VariadicOfVariadic:
		p.step("format_nested.h", "parseNestedTypes", slot)
	case arity == ods.Variadic && p.Reading.IsOptional(el):
		p.step("parser.h", "parseTypesIfAny", slot)
	case arity == ods.Variadic:
		p.step("parser.h", "parseTypes", slot)
	case arity == ods.Optional:
		p.step("parser.h", "parseOptionalType", slot)
	case el.IsPlainType():
		p.step("parser.h", "parseAnyType", slot)
	default:
		p.step("parser.h", "parseType<"+el.Args[0].Var.Type.CppType+">", slot)
	}
}
