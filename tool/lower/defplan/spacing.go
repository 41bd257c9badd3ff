package defplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// One pass over the format keeps the nodes that may have been printed last. Where no space follows
// them and two tokens could join, as "a" and "1" do, the printer records the first one's end,
// and adds a space only if the two texts need it.

// A spacer places spaces as mlir-tblgen does, which is as if groups were absent, and
// finds where two tokens could then run into one.
type spacer struct {
	spacing format.Spacing
	// last has the nodes that may have been printed last.
	last []*Node
}

// SpaceAfterMnemonic is what the dialect prints between a mnemonic and the text of its format.
func SpaceAfterMnemonic(d *attrtype.Def) string {
	text := strings.TrimSpace(d.FormatText)
	if !d.HasFormat || d.HasCustomFormat || !d.Dialect.MLIR.Has(mlir.NoLeadingSpace) || text == "" || text[0] == '(' ||
		text[0] == '`' && strings.Contains("<{([`", text[1:2]) {
		return ""
	}
	return " "
}

func (p *planner) planSpaces() {
	var s spacer
	mnemonic := &Node{Element: &attrtype.Element{Kind: attrtype.Literal, Text: "mnemonic"}}
	if p.def.Dialect.MLIR.Has(mlir.NoLeadingSpace) {
		if s.spacing = (format.Spacing{Tight: true, AfterPunctuation: true}); SpaceAfterMnemonic(p.def) == "" {
			s.last = []*Node{mnemonic}
		}
	}
	s.sequence(p.Nodes)
	p.MayJoinMnemonic = mnemonic.RecordsLastToken
}

func (s *spacer) sequence(nodes []*Node) {
	for _, n := range nodes {
		before := s.last
		switch n.Kind {
		case attrtype.Whitespace:
			// Unlike those of ops, a space or a newline keeps what is known of the element before it.
			if s.spacing.Tight = true; n.Text == "" {
				s.spacing.AfterPunctuation = true
			} else {
				s.last = []*Node{n}
			}
		case attrtype.Group:
			spacing := s.spacing
			s.sequence(n.Then)
			then := s.last
			s.spacing, s.last = spacing, before
			s.sequence(n.Else)
			for _, other := range then {
				if !slices.Contains(s.last, other) {
					s.last = append(slices.Clip(s.last), other)
				}
			}
		case attrtype.List, attrtype.Struct:
			if len(n.Members) == 0 {
				continue
			}
			n.HasSpace = s.spacing.Value()
			for _, member := range n.Members {
				member.HasSpace = n.HasSpace
				if s.checkJoin(member); member.PrintIf == Always {
					break
				}
			}
			if s.last = slices.Clip(n.Members); n.isOptional() {
				s.last = slices.Concat(s.last, before, []*Node{n})
			}
		default:
			if n.Kind == attrtype.Literal {
				n.HasSpace = s.spacing.Literal(n.Text)
			} else {
				n.HasSpace = s.spacing.Value()
			}
			s.checkJoin(n)
			if s.last = []*Node{n}; n.PrintIf != Always {
				s.last = append(s.last, before...)
			}
		}
	}
}

func (s *spacer) checkJoin(n *Node) {
	n.MayNeedSpace = !n.HasSpace && slices.ContainsFunc(s.last, func(last *Node) bool { return mayJoin(last, n) })
	for _, last := range s.last {
		last.RecordsLastToken = last.RecordsLastToken || n.MayNeedSpace
	}
}

// mayJoin reports whether the end of one node and the start of the next may make one token.
func mayJoin(last, next *Node) bool {
	isText := func(n *Node) bool {
		return n.MayPrintDefault || n.Kind == attrtype.Value && !n.Type.HasOwnPrinter && !hasUnknownText(n)
	}
	isWord := func(n *Node) bool { return isText(n) || n.Kind == attrtype.Literal && format.IsKeyword(n.Text) }
	switch {
	case isLiteral(last, "-"):
		return isLiteral(next, ">")
	case isLiteral(next, "<") || isLiteral(next, "-") || isLiteral(next, "->"):
		// These go on with a name such as !dialect.type.
		return isText(last) && last.Kind == attrtype.Value && !slices.Contains([]valueSort{integerSort, stringSort, enumSort}, last.Type.sort)
	}
	return isWord(last) && (isWord(next) || isLiteral(next, "...") || next.isMember() && next.parent.Kind == attrtype.Struct)
}
