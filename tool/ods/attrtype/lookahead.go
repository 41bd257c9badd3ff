package attrtype

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A run is the literals with which some text is sure to start.
type run []string

func (r run) String() string { return strings.Join(r, " ") }

// leadingRun gives the literals at the start of elements.
func leadingRun(elements []*Element) run {
	var literals run
	for _, e := range elements {
		if e.Kind == Literal {
			literals = append(literals, e.Text)
		} else if e.Kind != Whitespace {
			break
		}
	}
	return literals
}

// lookAhead sets AbsentAt and PresentAt, given the runs that can follow the
// elements and the anchor among them, which is never left out. It returns the runs
// that the elements can start with.
func (b *binder) lookAhead(elements []*Element, anchor *Element, follow []run) []run {
	for i, e := range slices.Backward(elements) {
		switch {
		case e.Kind == Whitespace:
		case e.Kind == Literal:
			follow = []run{leadingRun(elements[i:])}
		case e.Kind == Group:
			follow = b.lookAheadOfGroup(e, follow)
		case e == anchor || e.Kind == Custom || e.Required() > 0:
			follow = nil
		default:
			e.AbsentAt = cannotStart(e, follow)
		}
	}
	return follow
}

func (b *binder) lookAheadOfGroup(g *Element, follow []run) []run {
	present, absent := b.lookAhead(g.Then, g.Anchor, follow), b.lookAhead(g.Else, g.Anchor, follow)
	if first := g.Then[g.FirstParsed()]; first.Kind == Literal {
		b.tellApart(g, leadingRun(g.Then), absent)
	} else {
		g.AbsentAt, first.AbsentAt = cannotStart(first, absent), nil
	}
	starts := slices.Clone(absent)
	for _, r := range present {
		if !slices.ContainsFunc(starts, func(other run) bool { return slices.Equal(other, r) }) {
			starts = append(starts, r)
		}
	}
	return starts
}

// cannotStart picks the tokens that can follow an optional element and that its
// own parser would choke on. Nothing is known of the parsers that users write.
func cannotStart(e *Element, follow []run) []string {
	var tokens []string
	for _, r := range follow {
		token, excluded := r[0], false
		switch parameters := e.Parameters(); {
		case e.Kind == Custom || len(parameters) == 0:
		case e.Kind == Struct:
			excluded = format.IsKeyword(token) && !slices.ContainsFunc(parameters, func(p *Parameter) bool { return p.Name == token })
		case parameters[0].Parser == "" || parameters[0].Enum != nil:
			// The parser of a std::optional sees for itself that there is none.
			excluded = isCloser(token) && !strings.Contains(parameters[0].ParsedType, "optional<")
		}
		if excluded && !slices.Contains(tokens, token) {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func isCloser(token string) bool { return len(token) == 1 && strings.Contains(">)]},", token) }

// tellApart finds how to recognise a group that starts with the same literal as
// what comes in its absence.
func (b *binder) tellApart(g *Element, own run, others []run) {
	for _, other := range others {
		same := 0
		for same < min(len(own), len(other)) && own[same] == other[same] {
			same++
		}
		switch {
		case same == 0:
		case same < len(own) && same < len(other):
			g.AbsentAt = append(g.AbsentAt, other[:same+1].String())
		case same < len(own):
			g.PresentAt = own.String()
		case same+1 < len(other) || same < len(other) && isCloser(other[same]):
			// One keyword could be a value in the group, but these tokens cannot.
			g.AbsentAt = append(g.AbsentAt, other.String())
		default:
			b.report.Warningf(b.pos(g.offset), "what follows this optional group starts with '%s' too, so %s cannot be parsed back when the group is absent",
				own, b.Def)
		}
	}
}
