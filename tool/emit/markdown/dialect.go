package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/doc"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

// Dialect is the output of -gen-dialect-doc.
func Dialect(d *doc.Dialect, options Options) []byte {
	const contents = "[TOC]"
	p := newPage()
	p.heading(1, "'", d.Name, "' Dialect")
	p.summary(d.Summary)
	p.description(d.Description)
	if !slices.ContainsFunc(dedent(d.Description), func(line string) bool { return strings.Trim(line, blanks) == contents }) {
		p.block(contents)
	}
	section(p, "Operations", d.OpGroups, func(group *doc.OpGroup) { p.opGroup(group, options) })
	section(p, "Attribute constraints", d.AttrConstraints, p.constraint)
	section(p, "Attributes", d.Attrs, p.def)
	section(p, "Type constraints", d.TypeConstraints, p.constraint)
	section(p, "Types", d.Types, p.def)
	section(p, "Enums", d.Enums, p.enum)
	return p.text
}

// OpGroups is the output of -gen-op-doc where that is for one dialect.
func OpGroups(groups []*doc.OpGroup, options Options) []byte {
	return pageOf(groups, func(p *page, group *doc.OpGroup) { p.opGroup(group, options) })
}

// Defs is the output of -gen-attrdef-doc and -gen-typedef-doc.
func Defs(defs []*attrtype.Def) []byte { return pageOf(defs, (*page).def) }

// Enums is the output of -gen-enum-doc.
func Enums(enums []*enum.Enum) []byte { return pageOf(enums, (*page).enum) }

func section[T any](p *page, title string, items []T, write func(T)) {
	if len(items) > 0 {
		p.heading(2, title)
	}
	for _, item := range items {
		write(item)
	}
}

func (p *page) opGroup(group *doc.OpGroup, options Options) {
	if p.nested = group.Summary != ""; p.nested {
		p.heading(2, group.Summary)
		p.description(group.Description)
	}
	for _, op := range group.Ops {
		p.op(op, options)
	}
	p.nested = false
}

func (p *page) constraint(c doc.Prose) {
	p.heading(3, c.Summary)
	p.description(c.Description)
}

func (p *page) def(def *attrtype.Def) {
	p.heading(3, def.ClassName)
	p.summary(def.Summary)
	if def.HasMnemonic && !def.HasCustomFormat {
		p.defSyntax(def)
	}
	p.description(def.Description)
	if len(def.Parameters) == 0 {
		return
	}
	p.heading(4, "Parameters:")
	p.table("Parameter", "C++ type", "Description")
	for _, parameter := range def.Parameters {
		p.row(literal(parameter.Name), span(parameter.CppType), inline(parameter.Summary))
	}
}

func (p *page) defSyntax(def *attrtype.Def) {
	prefix := "!" + def.Dialect.Name + "." + def.Mnemonic
	if def.Kind == attrtype.Attribute {
		prefix = "#" + prefix[1:]
	}
	if len(def.Parameters) == 0 {
		p.block("Syntax: ", span(prefix))
		return
	}
	lines := []string{prefix + "<"}
	for i, parameter := range def.Parameters {
		separator := ","
		if i == len(def.Parameters)-1 {
			separator = ""
		}
		lines = append(lines, "  "+parameter.Syntax+separator+"   # "+parameter.Name)
	}
	p.block("Syntax:")
	p.code("", append(lines, ">")...)
}

func (p *page) enum(e *enum.Enum) {
	p.heading(3, e.ClassName)
	p.summary(e.Summary)
	p.heading(4, "Cases:")
	p.table("Symbol", "Value", "String")
	for _, c := range e.Cases {
		p.row(literal(c.Symbol), span(strconv.FormatInt(c.Value, 10)), literal(c.Text))
	}
}
