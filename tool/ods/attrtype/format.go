package attrtype

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// ElementKind tells the forms of Element apart.
type ElementKind uint8

// The forms of Element.
const (
	Literal    ElementKind = iota // Text
	Whitespace                    // Text is "", " " or `\n`
	Value                         // Parameter
	List                          // Args, which are values, with commas between them
	Struct                        // Args, which are values or customs of one value, as "name = value"
	Custom                        // calls the functions parseText and printText with Args
	Reference                     // an argument of a custom: a Parameter that was parsed before
	Code                          // an argument of a custom: the C++ in Code
	Group                         // Then if it is present, and Else if not
)

// An Element is a part of a checked assembly format.
type Element struct {
	Kind        ElementKind
	Text        string
	Code        cxxsrc.Snippet
	Parameter   *Parameter
	IsQualified bool
	// IsUnplaced marks a value that the format itself does not have.
	IsUnplaced bool
	// IsBracketed marks a member of a struct that has [ and ] around its value.
	IsBracketed bool
	Args        []*Element

	Then, Else []*Element
	// Anchor is in Then or in Else. Its branch is printed if one of its
	// parameters differs from its default.
	Anchor *Element

	offset int
}

// Parameters lists the parameters that a value or a directive names.
func (e *Element) Parameters() []*Parameter {
	if e.Parameter != nil {
		return []*Parameter{e.Parameter}
	}
	var parameters []*Parameter
	for _, arg := range e.Args {
		parameters = append(parameters, arg.Parameters()...)
	}
	return parameters
}

// Required counts the parameters of a value or a directive that IR must spell.
func (e *Element) Required() int {
	return len(slices.DeleteFunc(e.Parameters(), (*Parameter).IsOptional))
}

// FirstParsed is the index in a group's Then of the element whose presence tells
// the parser that the group is there. It is -1 if all is whitespace.
func (e *Element) FirstParsed() int {
	return slices.IndexFunc(e.Then, func(e *Element) bool { return e.Kind != Whitespace })
}

// AnchorIsInElse reports whether a group's Then is for the default values.
func (e *Element) AnchorIsInElse() bool { return slices.Contains(e.Else, e.Anchor) }

// A binder checks a format against the parameters of its definition.
type binder struct {
	*Def
	*ods.Model
	bound map[*Parameter]bool
	// inGroup is set inside an optional group.
	inGroup, failed bool
}

func (b *binder) pos(offset int) diag.Pos { return ods.TextPos(b.record, "assemblyFormat", offset) }

// errorf returns nil, for its caller to return in place of the wrong element.
func (b *binder) errorf(offset int, format string, args ...any) *Element {
	b.failed = true
	b.Report.Errorf(b.pos(offset), format, args...)
	return nil
}

func (r *reader) format(d *Def) {
	b := binder{Def: d, Model: r.Model, bound: map[*Parameter]bool{}}
	nodes, err := format.Parse(d.FormatText)
	if err != nil {
		b.errorf(err.Offset, "%s", err.Message)
		return
	}
	d.Format = b.sequence(nodes, nil, nil)
	if b.failed {
		return // a missing parameter may well be in the part that is wrong
	}
	for _, p := range d.Parameters {
		if !b.bound[p] && !p.IsOptional() && !p.IsSelfType {
			b.errorf(0, "the format of %s leaves out parameter '%s', which has no default value", d, p.Name)
		}
	}
	for i, e := range d.Format[:max(len(d.Format)-1, 0)] {
		if next := d.Format[i+1]; e.Kind == Struct && e.Required() < len(e.Args) && next.Kind == Literal && next.Text == "," {
			b.errorf(next.offset, "a 'struct' with optional parameters would take this comma for its own")
		}
	}
}

// sequence binds the elements of the format, or of a branch of the group.
func (b *binder) sequence(nodes []*format.Node, anchor *format.Node, group *Element) []*Element {
	var elements []*Element
	for _, n := range nodes {
		if e := b.element(n); e != nil {
			if n == anchor {
				group.Anchor = e
			}
			elements = append(elements, e)
		}
	}
	return elements
}

// element and the functions that it calls return nil after an error.
func (b *binder) element(n *format.Node) *Element {
	switch {
	case n.Kind == format.Literal:
		return &Element{Kind: Literal, Text: n.Text, offset: n.Offset}
	case n.Kind == format.Whitespace:
		return &Element{Kind: Whitespace, Text: n.Text}
	case n.Kind == format.Group:
		return b.group(n)
	case n.Kind == format.String:
		return b.errorf(n.Offset, "a string can only be an argument of 'custom'")
	case isValue(n):
		return b.value(n)
	case n.Text == "params":
		return &Element{Kind: List, Args: b.allParameters(n)}
	case n.Text == "struct":
		return b.bracketArrays(b.spellBareEnums(b.structure(n), n.Offset))
	case n.Text == "custom":
		return b.custom(n)
	case n.Text == "ref":
		return b.errorf(n.Offset, "'ref' can only be an argument of 'custom'")
	}
	return b.errorf(n.Offset, "'%s' is for ops, and cannot be in the format of %s", n.Text, b.Def)
}

func isDirective(n *format.Node, name string) bool {
	return n.Kind == format.Directive && n.Text == name
}

func isValue(n *format.Node) bool { return n.Kind == format.Variable || isDirective(n, "qualified") }

// lookUp resolves a variable, which may be qualified.
func (b *binder) lookUp(n *format.Node, directive string) *Element {
	if isDirective(n, "qualified") {
		e := b.lookUp(n.Args[0], n.Text)
		if e != nil {
			e.IsQualified = true
		}
		return e
	}
	if n.Kind != format.Variable {
		return b.errorf(n.Offset, "'%s' takes a parameter", directive)
	}
	p := b.parameter(n.Text)
	if p == nil {
		return b.errorf(n.Offset, "%s has no parameter '%s'%s", b.Def, n.Text, b.suggestParameter(n.Text))
	}
	return &Element{Kind: Value, Parameter: p, offset: n.Offset}
}

func (b *binder) value(n *format.Node) *Element {
	e := b.lookUp(n, "")
	if e != nil {
		b.bind(e.Parameter, e.offset)
	}
	return e
}

func (b *binder) bind(p *Parameter, offset int) {
	switch {
	case b.bound[p]:
		b.errorf(offset, "parameter '%s' is in the format twice", p.Name)
	case p.IsSelfType && !p.IsOptional():
		b.errorf(offset, "parameter '%s' is the type after the attribute, and cannot be in its format", p.Name)
	case b.inGroup && !p.IsOptional():
		b.errorf(offset, "parameter '%s' is in an optional group, so it needs a default value", p.Name)
	}
	b.bound[p] = true
}

func (b *binder) allParameters(n *format.Node) []*Element {
	var values []*Element
	for _, p := range b.Parameters {
		if !p.IsSelfType {
			b.bind(p, n.Offset)
			values = append(values, &Element{Kind: Value, Parameter: p})
		}
	}
	return values
}

func (b *binder) structure(n *format.Node) *Element {
	if len(n.Args) == 1 && isDirective(n.Args[0], "params") {
		return &Element{Kind: Struct, Args: b.allParameters(n.Args[0])}
	}
	return b.directive(&Element{Kind: Struct}, n, func(arg *format.Node) *Element {
		switch {
		case isValue(arg):
			return b.value(arg)
		case !isDirective(arg, "custom"):
			return b.errorf(arg.Offset, "'struct' takes parameters and custom directives, or 'params' alone")
		case len(arg.Args) != 1 || !isValue(arg.Args[0]):
			return b.errorf(arg.Offset, "inside 'struct', 'custom' takes one parameter and nothing else")
		}
		return b.custom(arg)
	})
}

func (b *binder) bracketArrays(structure *Element) *Element {
	if structure != nil && len(structure.Args) > 0 && b.MLIR.Has(mlir.StructArrayBrackets) {
		for _, e := range structure.Args[:len(structure.Args)-1] {
			e.IsBracketed = e.Kind == Value && e.Parameter.isArrayRef && e.Parameter.Parser.IsEmpty() && !e.Parameter.HasPrinter
		}
	}
	return structure
}

func (b *binder) custom(n *format.Node) *Element {
	return b.directive(&Element{Kind: Custom, Text: n.Name}, n, func(arg *format.Node) *Element {
		switch {
		case isValue(arg):
			return b.value(arg)
		case arg.Kind == format.String:
			return &Element{Kind: Code, Code: b.Part(b.record, "assemblyFormat", arg.Text, arg.Offset)}
		case isDirective(arg, "ref"):
			return b.reference(arg)
		}
		return b.errorf(arg.Offset, "'custom' takes parameters, 'ref' and strings")
	})
}

func (b *binder) directive(e *Element, n *format.Node, bindArg func(*format.Node) *Element) *Element {
	for _, arg := range n.Args {
		e.Args = append(e.Args, bindArg(arg))
	}
	if slices.Contains(e.Args, nil) {
		return nil
	}
	return e
}

func (b *binder) reference(n *format.Node) *Element {
	e := b.lookUp(n.Args[0], n.Text)
	if e == nil {
		return nil
	}
	if !b.bound[e.Parameter] && !e.Parameter.IsSelfType {
		return b.errorf(e.offset, "parameter '%s' must be parsed before 'ref' can pass it on", e.Parameter.Name)
	}
	e.Kind = Reference
	return e
}

func (b *binder) group(n *format.Node) *Element {
	g, outer := &Element{Kind: Group, offset: n.Offset}, b.inGroup
	b.inGroup = true
	g.Then, g.Else = b.sequence(n.Then, n.Anchor, g), b.sequence(n.Else, n.Anchor, g)
	b.inGroup = outer
	if len(g.Then) < len(n.Then) || g.Anchor == nil {
		return nil
	}
	if !slices.ContainsFunc(append([]*Element{g.Anchor}, g.Anchor.Args...), func(e *Element) bool {
		return e.Kind == Value || e != g.Anchor && e.Kind == Custom
	}) {
		return b.errorf(n.Anchor.Offset, "the anchor of an optional group must be a parameter, or a directive that parses one")
	}
	if i := g.FirstParsed(); i < 0 || g.Then[i].Kind != Literal && g.Then[i].Kind != Value && g.Then[i].Kind != Custom {
		return b.errorf(n.Then[max(i, 0)].Offset, "an optional group must start with a literal, a parameter or a custom directive")
	}
	return g
}
