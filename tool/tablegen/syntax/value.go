package syntax

import (
	"fmt"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
)

func (p *Parser) typ() *Type {
	t := p.types.New()
	*t = Type{Pos: p.pos}
	keyword, name := p.tok, p.name
	if !typeStarts.has(keyword) {
		p.failExpecting("a type")
	}
	p.next()
	switch keyword {
	case tBit:
		t.Kind = BitType
	case tInt:
		t.Kind = IntType
	case tStringType, tCode:
		t.Kind = StringType
	case tDag:
		t.Kind = DagType
	case tBits:
		p.expect(tLess, "after 'bits'")
		t.Kind, t.Width = BitsType, p.integer
		if !p.accept(tInteger) {
			p.failExpecting("the number of bits")
		}
		p.expect(tGreater, "after the number of bits")
	case tList:
		p.expect(tLess, "after 'list'")
		t.Kind, t.Elem = ListType, p.typeArgument()
	default:
		t.Kind, t.Name = NamedType, name
	}
	return t
}

// typeArgument reads `type>`.
func (p *Parser) typeArgument() *Type {
	p.nest()
	t := p.typ()
	p.nesting--
	p.expect(tGreater, "after the type")
	return t
}

func (p *Parser) newExpr(kind ExprKind, pos diag.Pos) *Expr {
	x := p.exprs.New()
	*x = Expr{Kind: kind, Pos: pos}
	return x
}

// compound makes an expression of the operands gathered since mark.
func (p *Parser) compound(kind ExprKind, pos diag.Pos, mark int) *Expr {
	x := p.newExpr(kind, pos)
	x.Args = p.popExprs(mark)
	return x
}

func (p *Parser) value() *Expr { return p.valueBefore(false) }

// valueBefore reads a value with its suffixes and pastes. If a record's body
// may follow, a '{' ends the value.
func (p *Parser) valueBefore(body bool) *Expr {
	nesting := p.nesting
	p.nest()
	x := p.simpleValue()
	for p.tok == tPaste || p.tok == tDot || p.tok == tLeftBracket || p.tok == tLeftBrace && !body {
		x = p.suffix(x, body)
	}
	p.nesting = nesting
	return x
}

func (p *Parser) suffix(x *Expr, beforeBody bool) *Expr {
	mark, opener := len(p.exprStack), p.tok
	p.pushExpr(x)
	p.next()
	if opener == tPaste {
		if !bodyStarts.has(p.tok) {
			p.pushExpr(p.valueBefore(beforeBody))
		} else if p.tok == tLeftBrace && !beforeBody {
			p.failExpecting("a value after '#'")
		}
		return p.compound(Paste, x.Pos, mark)
	}
	p.nest()
	switch opener {
	case tDot:
		field := p.identifier("the name of a field after '.'")
		x = p.compound(Select, x.Pos, mark)
		x.Name, x.NamePos = field.Name, field.Pos
		return x
	case tLeftBrace:
		p.ranges(tRightBrace)
		return p.compound(BitRange, x.Pos, mark)
	}
	kind := Index
	p.pushExpr(p.rangePiece(true))
	for p.accept(tComma) {
		if kind = Slice; p.tok == tRightBracket {
			break
		}
		p.pushExpr(p.rangePiece(true))
	}
	p.expect(tRightBracket, "or ',' after an index")
	return p.compound(kind, x.Pos, mark)
}

// ranges gathers range pieces up to the closing token, and returns the mark before them.
func (p *Parser) ranges(closer token) int {
	mark := len(p.exprStack)
	for more := true; more; more = p.accept(tComma) {
		p.pushExpr(p.rangePiece(false))
	}
	p.expect(closer, "or ',' after a range")
	return mark
}

// rangePiece reads a value or a range. Only a slice refuses "1 5" at once, as in LLVM.
func (p *Parser) rangePiece(inSlice bool) *Expr {
	first := p.value()
	var last *Expr
	switch {
	case p.accept(tEllipsis), p.accept(tMinus):
		last = p.value()
	case p.tok == tInteger && (p.integer <= 0 || !inSlice): // "1-5" is read as 1 and -5
		last = p.simpleValue()
		last.Int = -last.Int
	default:
		return first
	}
	mark := len(p.exprStack)
	p.exprStack = append(p.exprStack, first, last)
	return p.compound(Range, first.Pos, mark)
}

func (p *Parser) simpleValue() *Expr {
	pos := p.pos
	var x *Expr
	switch p.tok {
	case tIdentifier:
		id := Ident{p.name, pos}
		if p.next(); p.tok == tLess {
			return p.instance(id)
		}
		x = p.newExpr(Identifier, pos)
		x.Name = id.Name
		return x
	case tString:
		return p.stringValue()
	case tLeftBracket:
		return p.list()
	case tLeftParen:
		return p.dag()
	case tBang:
		return p.bang()
	case tLeftBrace:
		return p.compound(Bits, pos, p.values(tRightBrace, "or ',' after a bit"))
	case tCodeBlock:
		x = p.newExpr(Code, pos)
		x.Text = p.literal
	case tInteger:
		x = p.newExpr(Integer, pos)
		x.Int = p.integer
	case tBinary:
		x = p.newExpr(Binary, pos)
		x.Int, x.Text = p.integer, p.literal
	case tTrue:
		x = p.newExpr(Integer, pos)
		x.Int = 1
	case tFalse:
		x = p.newExpr(Integer, pos)
	case tQuestion:
		x = p.newExpr(Unset, pos)
	default:
		p.failExpecting("a value")
	}
	p.next()
	return x
}

// stringValue reads adjacent string literals as one.
func (p *Parser) stringValue() *Expr {
	x := p.newExpr(String, p.pos)
	mark := len(p.exprStack)
	addRun := func(text string, pos diag.Pos) bool {
		run := p.newExpr(String, pos)
		run.Text = text
		p.pushExpr(run)
		return true
	}
	if !p.escaped {
		x.Text = p.literal
		if p.next(); p.tok != tString {
			return x
		}
		addRun(x.Text, x.Pos+1)
	}
	for ; p.tok == tString; p.next() {
		p.stringRuns(addRun)
	}
	x.Args = p.popExprs(mark)
	size := 0
	for _, run := range x.Args {
		size += len(run.Text)
	}
	var text strings.Builder
	text.Grow(size)
	for _, run := range x.Args {
		text.WriteString(run.Text)
	}
	x.Text = text.String()
	return x
}

// values passes an opening token, gathers values up to the closing one, and
// returns the mark before them. Only a list may end with a comma.
func (p *Parser) values(closer token, where string) int {
	p.next()
	mark := len(p.exprStack)
	for more := p.tok != closer; more; more = p.accept(tComma) && (closer != tRightBracket || p.tok != closer) {
		p.pushExpr(p.value())
	}
	p.expect(closer, where)
	return mark
}

func (p *Parser) list() *Expr {
	pos := p.pos
	x := p.compound(List, pos, p.values(tRightBracket, "or ',' after a list's element"))
	if p.accept(tLess) {
		x.Type = p.typeArgument()
	}
	return x
}

// instance reads the template arguments, if any, after a class's name.
func (p *Parser) instance(class Ident) *Expr {
	mark := len(p.exprStack)
	if p.accept(tLess) {
		for more := p.tok != tGreater; more; more = p.accept(tComma) {
			arg := p.value()
			if arg.Kind == Identifier && p.accept(tEqual) {
				label := Ident{arg.Name, arg.Pos}
				arg = p.value()
				arg.Label = label
			}
			p.pushExpr(arg)
		}
		p.expect(tGreater, "or ',' after a template argument")
	}
	x := p.compound(Instance, class.Pos, mark)
	x.Name = class.Name
	return x
}

func (p *Parser) dag() *Expr {
	pos, mark := p.pos, len(p.exprStack)
	p.next()
	if !tokenSet(1<<tIdentifier | 1<<tQuestion | 1<<tBang | 1<<tLeftBracket).has(p.tok) {
		p.failExpecting("a dag's operator after '('")
	}
	p.pushExpr(p.dagArgument())
	for more := p.tok != tRightParen; more; more = p.accept(tComma) {
		p.pushExpr(p.dagArgument())
	}
	p.expect(tRightParen, "or ',' after a dag's argument")
	return p.compound(Dag, pos, mark)
}

func (p *Parser) dagArgument() *Expr {
	var x *Expr
	if p.tok == tVarName {
		x = p.newExpr(Unset, p.pos)
	} else if x = p.value(); !p.accept(tColon) {
		return x
	}
	x.Label = Ident{p.name, p.pos}
	if !p.accept(tVarName) {
		p.failExpecting("a name that starts with '$' after ':'")
	}
	return x
}

func (p *Parser) bang() *Expr {
	pos, op := p.pos, p.op
	form := &operators[op]
	p.next()
	var typ *Type
	if form.typeRule != noType && p.accept(tLess) {
		typ = p.typeArgument()
	} else if form.typeRule == requiredType {
		p.failExpecting("'<' and a type after " + form.name)
	}
	p.expect(tLeftParen, "before the operands")
	mark := len(p.exprStack)
	for more := p.tok != tRightParen; more; more = p.accept(tComma) && (op != OpCond || p.tok != tRightParen) {
		p.pushExpr(p.value())
		if op == OpCond {
			p.expect(tColon, "after a test of !cond")
			p.pushExpr(p.value())
		} else if op == OpSwitch && len(p.exprStack) > mark+1 && p.tok != tRightParen {
			p.expect(tColon, "after a case of !switch, or ')' after its default")
			if p.pushExpr(p.value()); p.tok != tComma {
				p.failExpecting("',' and another case or the default of !switch")
			}
		}
	}
	p.expect(tRightParen, "or ',' after an operand")
	x := p.compound(Bang, pos, mark)
	x.Op, x.Type = op, typ
	if n := len(x.Args); n < int(form.min) || n > int(form.max) {
		p.failf(pos, "%s takes %s, found %d", form.name, form.arity(), n)
	}
	return x
}

func (f *operatorForm) arity() string {
	switch {
	case f == &operators[OpSwitch]:
		return "a key, at least one case and a default"
	case f.max == many:
		return fmt.Sprintf("at least %d operands", f.min)
	case f.min != f.max:
		return fmt.Sprintf("%d to %d operands", f.min, f.max)
	case f.min == 1:
		return "one operand"
	}
	return fmt.Sprintf("%d operands", f.min)
}
