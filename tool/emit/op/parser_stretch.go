package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// stretch adds the step for the elements whose text is read before it is assigned.
// The shared code reads operands, types and successors, and calls back for the rest.
func (p *parserWriter) stretch() {
	r := &p.Reading
	var cases []string
	steps := map[string]string{} // the labels of each case
	for at := r.Begin; at < r.Stop; at++ {
		var w cxx.Writer
		inner := &parserWriter{emitter: p.emitter, w: &w}
		w.Indent(func() { w.Indent(func() { inner.stepParser(r.Grammar[at], slices.Contains(r.Fallbacks, at)) }) })
		code := w.String()
		if code == "" {
			continue
		}
		if p.needsClass = p.needsClass || inner.needsClass; steps[code] == "" {
			cases = append(cases, code)
		}
		steps[code] += "case " + itoa(at) + ": "
	}
	p.flush()
	p.w.Enclose("auto odsParseStep = []([[maybe_unused]] "+p.prefix+"Parser &odsIn, unsigned odsStep, [[maybe_unused]] bool odsOptional) -> bool", "};", func() {
		p.w.Line(parserLocals)
		p.w.Block("switch (odsStep)", func() {
			for _, code := range cases {
				p.w.Line(steps[code], "{\n", code, "    return false;\n    }")
			}
			p.w.Line("default: return false;")
		})
	})
	p.step("parser_stretch.h", "parseStretch", p.grammar(), "odsParseStep")
}

// stepParser writes the parser of one step: with odsOptional the one that may find nothing.
func (p *parserWriter) stepParser(step format.Step[opdef.Symbol], isFallback bool) {
	s, el := step.Of, step.Of.Element
	either := func(optional, required func()) {
		if !s.IsExact && s.Takes.IsZero() {
			required()
		} else if s.IsOptional && !isFallback {
			optional()
		} else {
			p.block("if (odsOptional)", optional)
			p.block("else", required)
		}
	}
	asGuard := func() { p.line("(void)(", p.guard(el), ");") }
	switch {
	case step.Kind == format.JumpStep && el != nil:
		p.element(el)
	case step.Kind != format.TextStep:
	case el == nil:
		p.step("parser_stretch.h", "parseLocation")
	case s.Kind == opdef.WordSymbol:
		either(func() { p.line("(void)(", acceptLiteral(el.Text), ");") }, func() { p.literal(el.Text) })
	case s.Kind == opdef.AttrSymbol:
		either(func() { p.attribute(el, true) }, func() { p.attribute(el, false) })
	case s.Kind != opdef.OpaqueSymbol:
	case s.IsList:
		p.step("format_bodies.h", "parseNextRegion", p.regionCompleter(), "odsOptional")
	case el.Var != nil && el.Var.Kind == opdef.RegionVar && !s.IsOptional:
		either(func() { p.step("format_bodies.h", "parseOptionalRegion", itoa(el.Var.Index), p.regionCompleter()) }, func() { p.element(el) })
	case s.IsOptional && (el.Kind == opdef.CustomElement || el.Var != nil):
		asGuard()
	default:
		p.element(el)
	}
	p.flush()
}
