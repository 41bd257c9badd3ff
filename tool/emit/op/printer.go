package op

import (
	"cmp"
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

// A printerWriter turns a format into steps on the shared Printer `odsOut`.
type printerWriter struct {
	*emitter
	w       *cxx.Writer
	spacing format.Spacing
	// text is what literals and spaces have put together since the last step.
	text string
	// needsClass is set once the code names members, or the user's functions.
	needsClass bool
	// self goes before the name of a method of the op, outside its methods.
	self string
}

func (e *emitter) writePrinter(c *class) {
	p := &printerWriter{emitter: e}
	body := e.indented(func(w *cxx.Writer) {
		p.w = w
		p.elements(e.Format.Elements)
		p.flush()
	})
	printer := e.shared("printer.h", "Printer")
	c.Line("[[maybe_unused]] ", printer, " odsOut{_odsPrinter, ", self, ", ", e.shape, "};")
	if p.needsClass {
		c.Line(body)
		return
	}
	e.hooks.print = e.functionAs(outOfLine, opplan.InNamespace, "Print", "void", printer+" &odsOut", body)
	c.Line(e.hooks.print, "(odsOut);")
}

// on writes a call to the shared C++ that takes the Printer first.
func (p *printerWriter) on(part, function string, args ...string) string {
	return p.call(part, function, append([]string{"odsOut"}, args...)...)
}

func (p *printerWriter) flush() {
	if p.text != "" {
		p.w.Line(p.on("printer.h", "print", stringRef(p.text)), ";")
	}
	p.text = ""
}

func (p *printerWriter) line(parts ...string) {
	p.flush()
	p.w.Line(parts...)
}

func (p *printerWriter) step(part, function string, args ...string) {
	p.line(p.on(part, function, args...), ";")
}

func (p *printerWriter) block(head string, body func()) {
	p.flush()
	p.w.Block(head, func() {
		body()
		p.flush()
	})
}

func (p *printerWriter) elements(elements []*opdef.Element) {
	for _, el := range elements {
		if !el.Implied {
			p.element(el)
		}
	}
}

func (p *printerWriter) literal(text string) {
	if p.spacing.Literal(text) {
		p.text += " "
	}
	p.text += text
}

func (p *printerWriter) element(el *opdef.Element) {
	switch el.Kind {
	case opdef.LiteralElement:
		p.literal(el.Text)
	case opdef.WhitespaceElement:
		if el.Text == `\n` {
			p.line("odsOut.out.printNewline();")
		} else {
			p.spacing.Whitespace(el.Text)
			p.text += el.Text
		}
	case opdef.GroupElement:
		p.block("if ("+p.groupCondition(el)+")", func() { p.elements(el.Then) })
		if len(el.Else) > 0 {
			p.block("else", func() { p.elements(el.Else) })
		}
	case opdef.OIListElement:
		for _, clause := range el.Args {
			p.block("if ("+p.anyPresent(clause)+")", func() {
				p.literal(clause.Text)
				p.elements(clause.Then)
			})
		}
	case opdef.AttrDictElement:
		p.step("printer.h", "printAttrDict", strconv.FormatBool(el.WithKeyword), strconv.FormatBool(p.Format.HasPropDict))
		p.spacing.AfterPunctuation = false
	case opdef.PropDictElement:
		if p.Storage.InProperties {
			p.propDict()
		}
		p.spacing.AfterPunctuation = false
	default:
		if p.spacing.Value() {
			p.text += " "
		}
		p.value(el)
	}
}

func (p *printerWriter) groupCondition(group *opdef.Element) string {
	if group.Inverted {
		return "!(" + p.anyPresent(group.Anchor) + ")"
	}
	return p.anyPresent(group.Anchor)
}

// anyPresent gives the condition for printing an anchor or a clause.
func (p *printerWriter) anyPresent(el *opdef.Element) string {
	var tests []string
	for _, v := range el.Triggers() {
		tests = append(tests, p.isPresent(v))
	}
	return cmp.Or(strings.Join(tests, " || "), "false")
}

// isPresent gives the condition that the op has v, with another value than its default.
func (p *printerWriter) isPresent(v *opdef.Var) string {
	switch index := itoa(p.Storage.Index(v)); {
	case v.Kind == opdef.AttrVar:
		return p.on("printer.h", "hasAttr", index)
	case v.Kind == opdef.PropertyVar:
		p.needsClass = true
		return p.self + v.Getter() + "() != " + cxx.Code(v.Property.DefaultValue)
	case v.Arity == ods.VariadicOfVariadic:
		return "!" + p.on("format_nested.h", "nestedSizes", index) + ".empty()"
	case v.Type != nil:
		return "!" + p.on("printer.h", "values", p.slotOf(v)) + ".empty()"
	case v.Arity == ods.Variadic:
		return "odsOut.op->getNum" + cxxsrc.UpperCamel(v.Kind.String()) + "s() > " + index
	default:
		return "!odsOut.op->getRegion(" + index + ").empty()"
	}
}

func (p *printerWriter) value(el *opdef.Element) {
	switch el.Kind {
	case opdef.VarElement:
		p.variable(el)
	case opdef.AllElement:
		p.list(el.All, p.slot(el), "0")
	case opdef.FunctionalTypeElement:
		p.step("printer.h", "printFunctionalType", p.slot(el.Args[0]), p.slot(el.Args[1]))
	case opdef.TypeElement:
		switch arg := el.Args[0]; {
		case arg.Arity() == ods.VariadicOfVariadic:
			p.step("format_nested.h", "printNested", p.slot(arg), "true")
		case arg.Arity() != ods.Single || el.IsPlainType():
			p.step("printer.h", "printTypes", p.slot(arg))
		default:
			p.step("printer.h", "printType<"+arg.Var.Type.CppType+">", p.slot(arg))
		}
	default:
		args := []string{"_odsPrinter", "*this"}
		for _, arg := range el.Args {
			args = append(args, customValue(arg))
		}
		p.needsClass = true
		p.line("print", el.Text, "(", strings.Join(args, ", "), ");")
	}
}

func (p *printerWriter) variable(el *opdef.Element) {
	switch v, index := el.Var, itoa(p.Storage.Index(el.Var)); {
	case v.Kind == opdef.AttrVar:
		p.attribute(el)
	case v.Kind == opdef.PropertyVar:
		p.needsClass = true
		p.block("", func() {
			p.w.Snippet(cxx.Code(v.Property.Printer.Expand("_printer", "_odsPrinter", "_ctxt", selfContext, "_storage", customValue(el))))
			p.w.Line(";")
		})
	case v.Arity == ods.VariadicOfVariadic:
		p.step("format_nested.h", "printNested", index, "false")
	case v.Kind == opdef.OperandVar && v.Arity == ods.Single && p.Operands.HasFixedIndex(v.Index):
		p.step("printer.h", "printOperand", index)
	case v.Arity == ods.Variadic || v.Kind == opdef.OperandVar:
		p.list(v.Kind, index, index)
	case v.Kind == opdef.RegionVar:
		p.step("format_bodies.h", "printRegion", index, strconv.FormatBool(p.Format.ImplicitTerminator))
	default:
		p.line("odsOut.out.printSuccessor(odsOut.op->getSuccessor(", index, "));")
	}
}

// list prints the operands of a slot, or the regions or successors from first on.
func (p *printerWriter) list(kind opdef.VarKind, slot, first string) {
	switch kind {
	case opdef.RegionVar:
		p.step("format_bodies.h", "printRegions", first, strconv.FormatBool(p.Format.ImplicitTerminator))
	case opdef.SuccessorVar:
		p.step("format_bodies.h", "printSuccessors", first)
	default:
		p.step("printer.h", "printOperands", slot)
	}
}

func (p *printerWriter) attribute(el *opdef.Element) {
	switch a, index := el.Var.Attr, itoa(p.Storage.Index(el.Var)); {
	case el.Var.IsKeywordEnum():
		p.step("format_enums.h", "printEnum", index, p.enumSyntax(el.Var))
	case a.IsSymbolName:
		p.step("printer.h", "printSymbolName", index)
	case !a.ValueTypeBuilder.IsEmpty():
		p.step("printer.h", "printAttrWithoutType", index)
	case el.InFull() || slices.Contains(p.Reading.InFull, el):
		p.step("printer.h", "printFullAttr", index)
	default:
		p.step("printer.h", "printAttr<"+a.StorageType+">", index)
	}
}

// propDict goes through printProperties, which a user can overload.
func (p *printerWriter) propDict() {
	p.needsClass = true
	p.text += " "
	p.block("", func() {
		p.listElidedProperties()
		p.line("printProperties(", selfContext, ", _odsPrinter, getProperties(), odsElided);")
	})
}

func (p *printerWriter) listElidedProperties() {
	p.line(p.prefix, "Names odsElided;")
	p.step("printer.h", "listElided", "odsElided", p.prefix+"InFormat")
	for _, v := range p.Properties {
		if v.CanBeAbsent() && !p.Format.Binds(v) {
			p.needsClass = true
			p.line("if (", p.self, v.Getter(), "() == ", cxx.Code(v.Property.DefaultValue), ")")
			p.line("  odsElided.push_back(", cxx.Quote(v.Name), ");")
		}
	}
}

// customValue gives what a user's print function gets for an argument.
func customValue(el *opdef.Element) string {
	switch el.Kind {
	case opdef.RefElement:
		return customValue(el.Args[0])
	case opdef.StringElement:
		return cxx.Code(el.Code.Expand("_builder", "::mlir::Builder("+selfContext+")", "_ctxt", selfContext))
	case opdef.AttrDictElement:
		return self + "->getAttrDictionary()"
	case opdef.PropDictElement:
		return "getProperties()"
	case opdef.AllElement:
		return self + "->get" + cxxsrc.UpperCamel(el.All.String()) + "s()"
	case opdef.TypeElement:
		values := customValue(el.Args[0])
		switch el.Args[0].Arity() {
		case ods.Single:
			return values + ".getType()"
		case ods.Optional:
			return "(" + values + " ? " + values + ".getType() : ::mlir::Type())"
		default:
			return values + ".getTypes()"
		}
	default:
	}
	switch v := el.Var; v.Kind {
	case opdef.AttrVar:
		return v.Getter() + "Attr()"
	case opdef.PropertyVar:
		return "getProperties()." + v.Member()
	default:
		return v.Getter() + "()"
	}
}
