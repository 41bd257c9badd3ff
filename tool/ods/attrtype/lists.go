package attrtype

import "strings"

// isList reports whether MLIR would parse the parameter as values with commas between them.
func (p *Parameter) isList() bool {
	name, _, isTemplate := strings.Cut(p.ParsedType, "<")
	return p.Parser == "" && isTemplate && (strings.HasSuffix(name, "SmallVector") || strings.HasSuffix(name, "std::vector"))
}

// planLists finds the lists that have a comma after them which is not their own.
func (b *binder) planLists(elements []*Element) {
	elements = spellOut(elements)
	for i, e := range elements {
		switch rest := elements[i+1:]; {
		case e.Kind == Group:
			b.planLists(e.Then)
			b.planLists(e.Else)
		case e.Kind == Struct && len(e.Args) > 1:
			for _, member := range e.Args {
				if member.Kind == Value && member.Parameter.isList() {
					member.Parameter.SharesCommas = true
				}
			}
		case e.Kind == Value && e.Parameter.isList() && len(rest) > 0 && rest[0].Kind == Literal && rest[0].Text == ",":
			p := e.Parameter
			p.CommasAfter = commasBeforeCloser(rest)
			if p.SharesCommas = p.CommasAfter > 0; !p.SharesCommas {
				b.report.Warningf(b.pos(e.offset), "the list '%s' would take the comma after it, so %s cannot be parsed back; put brackets around the list", p.Name, b.Def)
			}
		}
	}
}

// spellOut drops whitespace, and puts values and commas for a 'params' that always has them all.
func spellOut(elements []*Element) (spelled []*Element) {
	for _, e := range elements {
		if e.Kind == List && e.Required() == len(e.Args) {
			for i, value := range e.Args {
				if i > 0 {
					spelled = append(spelled, &Element{Kind: Literal, Text: ","})
				}
				spelled = append(spelled, value)
			}
		} else if e.Kind != Whitespace {
			spelled = append(spelled, e)
		}
	}
	return spelled
}

// commasBeforeCloser counts those outside brackets. It gives 0 if their number varies, or no bracket closes.
func commasBeforeCloser(elements []*Element) int {
	commas, depth := 0, 0
	for _, e := range elements {
		switch {
		case e.Kind != Literal:
			if depth == 0 && (e.Kind != Value || e.Parameter.isList()) {
				return 0
			}
		case e.Text == "," && depth == 0:
			commas++
		case strings.Contains("<([{", e.Text):
			depth++
		case strings.Contains(">)]}", e.Text):
			if depth--; depth < 0 {
				return commas
			}
		}
	}
	return 0
}
