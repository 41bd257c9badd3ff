package markdown

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// Options are the choices that the documentation of ops has.
type Options struct {
	// StripPrefix is dropped from the front of C++ class names.
	StripPrefix string
	// Hugo allows that site generator's shortcodes.
	Hugo bool
}

// Ops is the output of -gen-op-doc.
func Ops(ops []*opdef.Doc, options Options) []byte {
	return pageOf(ops, func(p *page, op *opdef.Doc) { p.op(op, options) })
}

func (p *page) op(op *opdef.Doc, options Options) {
	p.heading(3, span(op.Name), " (", strings.TrimPrefix(op.QualifiedName(), options.StripPrefix), ")")
	p.summary(op.Summary)
	if op.Syntax != "" {
		p.opSyntax(op)
	}
	p.description(op.Description)
	p.names("Traits", op.TraitNames)
	p.names("Interfaces", op.InterfaceNames)
	p.names("Effects", op.EffectNames)
	p.attributes(slices.Concat(op.Attributes, op.DerivedAttributes), options)
	p.properties(op.Properties)
	p.variables("Operand", op.Operands)
	p.variables("Result", op.Results)
	p.variables("Region", op.Regions)
	p.variables("Successor", op.Successors)
}

func (p *page) opSyntax(op *opdef.Doc) {
	const production = "operation ::= "
	var lines []string
	start := production + "`" + op.Name + "` "
	for line := range strings.Lines(op.Syntax) {
		if line = strings.Trim(line, spaces); line != "" {
			lines, start = append(lines, start+line), strings.Repeat(" ", len(production))
		}
	}
	p.block("Syntax:")
	p.code("", lines...)
}

func (p *page) names(label string, names []string) {
	if len(names) == 0 {
		return
	}
	spans := make([]string, len(names))
	for i, name := range names {
		spans[i] = span(name)
	}
	slices.Sort(spans)
	p.block(label, ": ", strings.Join(slices.Compact(spans), ", "))
}

// attributes writes a table in HTML, since with Hugo a cell holds whole blocks.
func (p *page) attributes(attributes opdef.Vars, options Options) {
	if len(attributes) == 0 {
		return
	}
	p.heading(4, "Attributes:")
	p.block("<table>")
	p.line("<tr><th>Attribute</th><th>MLIR Type</th><th>Description</th></tr>")
	for _, v := range attributes {
		about := htmlText(v.Attr.Summary)
		if v.Attr.HasDefault() {
			about += " (default: <code>" + htmlText(v.Attr.DefaultValue.Text) + "</code>)"
		}
		if options.Hugo && v.Attr.Description != "" {
			description := strings.Join(dedent(v.Attr.Description), "\n")
			about = "<details><summary>" + about + "</summary>{{% markdown %}}" + description + "{{% /markdown %}}</details>"
		}
		p.line("<tr><td><code>", htmlText(v.Name), "</code></td><td>", htmlText(v.Attr.StorageType), "</td><td>", about, "</td></tr>")
	}
	p.line("</table>")
}

func (p *page) properties(properties opdef.Vars) {
	if len(properties) == 0 {
		return
	}
	p.heading(4, "Properties:")
	p.table("Property", "C++ Type", "Description")
	for _, v := range properties {
		about := inline(v.Property.Summary)
		if fallback := v.Property.DefaultValue; !fallback.IsEmpty() {
			about += " (default: " + span(fallback.Text) + ")"
		}
		p.row(span(v.Name), span(v.Property.InterfaceType), about)
	}
}

func (p *page) variables(noun string, vars opdef.Vars) {
	if len(vars) == 0 {
		return
	}
	p.heading(4, noun, "s:")
	p.table(noun, "Description")
	for _, v := range vars {
		name := "&laquo;unnamed&raquo;"
		if v.Name != "" {
			name = span(v.Name)
		}
		p.row(name, inline(v.Constraint.Summary))
	}
}
