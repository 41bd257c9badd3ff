package random

import "strings"

// tokens is a set of the kinds of token that a parser may look ahead for.
type tokens uint

const (
	ssaName tokens = 1 << iota
	blockName
	keyword  // any bare word
	reserved // a literal word, which its format has only once
	atom     // a number, a string, or the start of a type or an attribute
	hash     // after an operand, the start of the number of a result
	brace
	paren
	square
	less
	colon
	comma
	arrow
	equal
	sign

	anyValue = atom | brace | paren | square | less
)

// takes reports whether a parser that looks for these tokens would take one of the others.
func (t tokens) takes(others tokens) bool {
	return t&others != 0 || t&keyword != 0 && others&reserved != 0
}

// A piece is a run of format elements.
type piece struct {
	format string
	// first is what its text can start with, and swallows what it would take from
	// the text after it.
	first, swallows tokens
	canBeEmpty      bool
	// sample draws a text that it parses. Only types and attributes need one.
	sample func() string
}

func literal(text string, first tokens) piece {
	return piece{format: "`" + text + "`", first: first, sample: func() string { return text }}
}

// A layout joins pieces into a format whose text can be read in only one way.
type layout struct {
	*drawer
	word func() string
}

func (d *drawer) newLayout() layout {
	return layout{d, d.supply("at by from into with on over using when as_in _k where of via until per")}
}

func (l layout) keyword() piece { return literal(l.word(), reserved) }

// separator draws a literal that is none of the given tokens.
func (l layout) separator(avoid tokens) piece {
	choices := []piece{
		l.keyword(), l.keyword(), l.keyword(), literal(",", comma), literal(",", comma), literal(":", colon),
		literal("->", arrow), literal("=", equal), literal(pick(l.drawer, []string{"*", "+", "?"}), sign),
	}
	if choices = those(choices, func(p piece) bool { return !avoid.takes(p.first) }); len(choices) == 0 || l.chance(3) && avoid != 0 {
		return literal("...", 0)
	}
	return pick(l.drawer, choices)
}

// join puts a separator wherever a piece could be mistaken for more of the ones
// before it.
func (l layout) join(pieces ...piece) piece {
	joined := piece{canBeEmpty: true}
	var parts []piece
	add := func(p piece) {
		parts = append(parts, p)
		if joined.canBeEmpty {
			joined.first |= p.first
		}
		if p.canBeEmpty {
			joined.swallows |= p.first&^reserved | p.swallows
		} else {
			joined.canBeEmpty, joined.swallows = false, p.swallows
		}
	}
	for _, p := range pieces {
		if joined.swallows.takes(p.first) {
			add(l.separator(joined.swallows))
		}
		add(p)
	}
	joined.format = strings.Join(each(parts, func(p piece) string { return p.format }), " ")
	joined.sample = func() string { return strings.Join(each(parts, func(p piece) string { return p.sample() }), " ") }
	return joined
}

func (l layout) bracket(p piece) piece {
	brackets := pick(l.drawer, []struct {
		pair  string
		first tokens
	}{{"()", paren}, {"[]", square}, {"<>", less}, {"{}", brace}})
	return l.join(literal(brackets.pair[:1], brackets.first), p, literal(brackets.pair[1:], 0))
}

// introduce makes a piece start with a literal.
func (l layout) introduce(p piece) piece {
	switch l.weighted(3, 2, 2, 1) {
	case 0:
		return l.join(l.separator(0), p)
	case 1:
		return l.bracket(p)
	case 2:
		return l.join(l.keyword(), l.bracket(p))
	}
	return l.join(l.keyword(), literal("=", equal), p)
}

// decorate may add literals and white space.
func (l layout) decorate(p piece) piece {
	if l.chance(50) {
		return p
	}
	p = l.introduce(p)
	switch {
	case p.first&(paren|square|colon) != 0 && l.chance(30):
		p.format = "`` " + p.format
	case l.chance(15):
		p.format = pick(l.drawer, []string{"` ` ", "`\\n` "}) + p.format
	}
	return p
}

// anchor marks the last element of a piece as the anchor of a group.
func anchor(p piece) piece {
	p.format += "^"
	p.canBeEmpty = false
	return p
}

// A leeway says which forms an optional part of a format may take.
type leeway struct {
	// guards is set if the anchor can start its group.
	guards bool
	// inverts is set if the anchor can be in the else branch.
	inverts bool
	// fitsClause is set if the part can be in an oilist.
	fitsClause bool
}

// optional makes an optional group of a piece that holds an anchor.
func (l layout) optional(body piece) piece {
	g := body
	g.format, g.canBeEmpty = "("+body.format+")?", true
	g.sample = func() string { return pick(l.drawer, []string{"", body.sample()}) }
	return g
}

// group is optional, but may add a literal to start with and an else branch.
func (l layout) group(body piece, may leeway) piece {
	hasElse := l.chance(25)
	if !may.guards || hasElse || l.chance(60) {
		body = l.introduce(body)
	}
	g := l.optional(body)
	if !hasElse {
		return g
	}
	// It still counts as one that can be empty, since mlir-tblgen looks for
	// ambiguities past it.
	other := l.separator(body.first)
	branches := []piece{body, other}
	if may.inverts {
		branches = shuffled(l.drawer, branches)
	}
	g.format, g.first = "("+branches[0].format+") : ("+branches[1].format+")?", body.first|other.first
	g.sample = func() string { return pick(l.drawer, branches).sample() }
	return g
}
