package op

// This file prints a format's printer: calls on the shared Printer `odsOut`. Literals and
// spaces that follow each other are written as one string.

import (
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

type printerWriter struct {
	*emitter
	w    *cxx.Writer
	text string // that waits to be written
}

func (e *emitter) writePrinter(c *class) {
	body := e.indented(func(w *cxx.Writer) { (&printerWriter{emitter: e, w: w}).steps(e.format.Steps) })
	printer := e.shared("printer.h", "Printer")
	c.Line("[[maybe_unused]] ", printer, " odsOut{_odsPrinter, ", self, ", ", e.shape, "};")
	if e.format.PrinterNeedsClass {
		c.Line(body)
		return
	}
	e.printer = e.functionAs(outOfLine, opplan.InNamespace, "Print", "void", "[[maybe_unused]] "+printer+" &odsOut", body)
	c.Line(e.printer, "(odsOut);")
}

func (p *printerWriter) flush() {
	if p.text != "" {
		p.w.Line(p.call("printer.h", "print", "odsOut", stringRef(p.text)), ";")
	}
	p.text = ""
}

func (p *printerWriter) steps(steps []*formatplan.Step) {
	for _, s := range steps {
		if p.text += s.Before; s.Kind != formatplan.Literal && (s.Kind != formatplan.Value || !s.Write.IsEmpty()) {
			p.flush()
			p.step(s)
		}
	}
	p.flush()
}

func (p *printerWriter) step(s *formatplan.Step) {
	switch s.Kind {
	case formatplan.Property:
		p.w.Block("", func() {
			p.w.Snippet(cxx.Code(s.Var.Property.Printer.Expand("_printer", "_odsPrinter", "_ctxt", selfContext, "_storage", "getProperties()."+s.Var.Member())))
			p.w.Line(";")
		})
	case formatplan.Custom:
		args := "_odsPrinter, *this"
		for _, a := range s.Arguments {
			args += ", " + cxx.Code(a.Printed)
		}
		p.w.Line("print", s.Text, "(", args, ");")
	case formatplan.PropDict:
		p.w.Line("printProperties(", selfContext, ", _odsPrinter, getProperties(), ", p.call("printer.h", "elidedProperties", "odsOut"), ");")
	case formatplan.Group:
		p.w.Block("if ("+p.condition(s.Shown)+")", func() {
			if s.Separator != nil {
				p.w.Block("if (::std::exchange(odsAfterClause, true))", func() { p.steps([]*formatplan.Step{s.Separator}) })
			}
			p.steps(s.Then)
		})
		if len(s.Else) > 0 {
			p.w.Block("else", func() { p.steps(s.Else) })
		}
	case formatplan.Clauses:
		if s.Separator == nil {
			p.steps(s.Then)
			return
		}
		p.w.Block("", func() {
			p.w.Line("bool odsAfterClause = false;")
			p.steps(s.Then)
		})
	default:
		p.w.Line(p.planned("odsOut", s.Write), ";")
	}
}
