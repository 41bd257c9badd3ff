package syntax

import "github.com/rules-ods/rules_ods/tool/diag"

func (p *Parser) statement() Stmt {
	switch p.tok {
	case tClass:
		return p.class()
	case tDef:
		def := p.defs.New()
		*def = Def{Pos: p.pos}
		def.Name = p.recordName()
		def.RecordBody = p.recordBody()
		return def
	case tDefm:
		return p.defm()
	case tMulticlass:
		return p.multiclass()
	case tLet:
		return p.let()
	case tForeach:
		return p.foreach()
	case tIf:
		return p.ifStatement()
	case tDefset:
		return p.defset()
	case tDeftype:
		p.next()
		s := &Deftype{Name: p.declaredName("a name for the type")}
		p.expect(tEqual, "after the type's name")
		s.Type = p.typ()
		p.expectSemicolon()
		return s
	case tAssert, tDefvar, tDump:
		return p.bodyItem()
	case tIdentifier:
		keywords := []string{"assert", "class", "def", "defm", "defset", "deftype", "defvar", "dump", "foreach", "include", "let", "multiclass"}
		p.failf(p.pos, "expected a statement, found %s%s", p.describe(), diag.DidYouMean(p.name.Text, keywords))
	case tPaste:
		p.missedInclude = true
		p.failf(p.pos, "expected a statement, found '#'; the directives are #define, #ifdef, #ifndef, #else and #endif, and 'include' has no '#'")
	}
	p.failExpecting("a statement")
	return nil
}

func (p *Parser) declaredName(what string) Ident {
	id := p.identifier(what)
	p.declaring = id.Name
	return id
}

func (p *Parser) class() Stmt {
	p.next()
	class := p.classes.New()
	*class = Class{Name: p.declaredName("a name for the class")}
	class.Params = p.params()
	class.RecordBody = p.recordBody()
	return class
}

// recordName reads the keyword of a def or defm, and its name if it has one.
func (p *Parser) recordName() *Expr {
	if p.next(); bodyStarts.has(p.tok) {
		return nil
	}
	if p.tok == tIdentifier {
		p.declaring = p.name
	}
	return p.valueBefore(true)
}

func (p *Parser) params() []*Field {
	if !p.accept(tLess) {
		return nil
	}
	var buffer [16]*Field
	params := buffer[:0]
	for more := true; more; more = p.accept(tComma) {
		params = append(params, p.field())
	}
	p.expect(tGreater, "or ',' after a template parameter")
	return p.fieldLists.Clone(params)
}

func (p *Parser) parents() []*Expr {
	if !p.accept(tColon) {
		return nil
	}
	mark := len(p.exprStack)
	for more := true; more; more = p.accept(tComma) {
		p.pushExpr(p.instance(p.identifier("the name of a class")))
	}
	return p.popExprs(mark)
}

func (p *Parser) recordBody() RecordBody {
	body := RecordBody{Parents: p.parents()}
	if p.accept(tSemicolon) {
		return body
	}
	if (outerKeywords | innerKeywords).has(p.tok) && p.tok != tLet {
		p.expectSemicolon()
		return body
	}
	open := p.pos
	p.expect(tLeftBrace, "or ';' after the record's heading")
	mark, braces := len(p.stmtStack), p.braces
	for !(outerKeywords | 1<<tRightBrace | 1<<tEOF).has(p.tok) {
		if item := p.recovering(true); item != nil {
			p.stmtStack = append(p.stmtStack, item)
		} else {
			body.Damaged = true
		}
	}
	body.Body = p.popStmts(mark)
	p.closeBrace(open)
	p.braces = braces - 1
	p.strayBodySemicolon()
	return body
}

func (p *Parser) closeBrace(open diag.Pos) {
	if !p.accept(tRightBrace) {
		if d := p.errorf(p.pos, "expected '}', found %s", p.describe()); d != nil {
			d.Notef(open, "to match this '{'")
		}
	}
}

func (p *Parser) strayBodySemicolon() {
	if p.tok == tSemicolon {
		p.errorf(p.pos, "a body in braces takes no ';' after it")
		p.next()
	}
}

func (p *Parser) bodyItem() Stmt {
	var item Stmt
	switch pos := p.pos; {
	case p.accept(tLet):
		item = p.binding(false)
	case p.accept(tDefvar):
		defvar := &Defvar{Name: p.declaredName("a name for the variable")}
		p.expect(tEqual, "after the variable's name")
		defvar.Value = p.value()
		item = defvar
	case p.accept(tAssert):
		assert := &Assert{Cond: p.value()}
		p.expect(tComma, "and a message after the condition")
		assert.Message = p.value()
		item = assert
	case p.accept(tDump):
		item = &Dump{Pos: pos, Message: p.value()}
	case p.tok == tField || typeStarts.has(p.tok):
		item = p.field()
	default:
		p.failExpecting("a field, 'let' or '}'")
	}
	p.expectSemicolon()
	return item
}

func (p *Parser) field() *Field {
	field := p.fields.New()
	*field = Field{MayBeSymbolic: p.accept(tField)}
	field.Type = p.typ()
	if field.Type.Kind == NamedType && p.tok == tEqual {
		p.failf(field.Type.Pos, "'%s' needs 'let' before it to set a field, or a type to declare one", field.Type.Name.Text)
	}
	field.Name = p.identifier("a name after the type")
	if p.accept(tEqual) {
		field.Value = p.value()
	}
	return field
}

var letModes = map[string]LetMode{"append": Append, "prepend": Prepend}

// binding reads `name = value`. Outside a record, older versions of the language
// put a bit range in angle brackets.
func (p *Parser) binding(outsideRecord bool) *Binding {
	binding := p.bindings.New()
	*binding = Binding{Name: p.identifier("the name of a field")}
	if p.tok == tIdentifier && letModes[binding.Name.Text] != Replace {
		binding.Mode = letModes[binding.Name.Text]
		binding.Name = p.identifier("the name of a field")
	}
	if p.accept(tLeftBrace) {
		binding.Bits = p.popExprs(p.ranges(tRightBrace))
	} else if outsideRecord && p.accept(tLess) {
		binding.Bits = p.popExprs(p.ranges(tGreater))
	}
	p.expect(tEqual, "after the field's name")
	binding.Value = p.value()
	return binding
}

func (p *Parser) defm() Stmt {
	defm := &Defm{Pos: p.pos}
	defm.Name = p.recordName()
	if defm.Parents = p.parents(); defm.Parents == nil {
		p.failExpecting("':' and a multiclass")
	}
	p.expectSemicolon()
	return defm
}

func (p *Parser) multiclass() Stmt {
	p.next()
	m := &Multiclass{Name: p.declaredName("a name for the multiclass")}
	m.Params = p.params()
	m.Parents = p.parents()
	if m.Parents != nil && p.accept(tSemicolon) {
		return m
	}
	open := p.pos
	p.expect(tLeftBrace, "to start the multiclass's body")
	if p.tok == tRightBrace {
		p.errorf(p.pos, "a multiclass's body needs at least one statement")
	}
	m.Body = p.block(open)
	p.strayBodySemicolon()
	return m
}

func (p *Parser) let() Stmt {
	p.next()
	let := &Let{}
	for more := true; more; more = p.accept(tComma) {
		let.Bindings = append(let.Bindings, p.binding(true))
	}
	p.expect(tIn, "after a 'let' outside a record")
	let.Braced = p.tok == tLeftBrace
	let.Body = p.statements()
	return let
}

func (p *Parser) foreach() Stmt {
	p.next()
	loop := &Foreach{Var: p.identifier("a name for the loop variable")}
	p.expect(tEqual, "after the loop variable")
	mark := len(p.exprStack)
	if p.accept(tLeftBrace) {
		p.ranges(tRightBrace)
	} else {
		p.pushExpr(p.rangePiece(false))
	}
	loop.Over = p.popExprs(mark)
	p.expect(tIn, "after the loop's values")
	loop.Body = p.statements()
	return loop
}

func (p *Parser) ifStatement() Stmt {
	p.next()
	s := &If{Cond: p.value()}
	p.expect(tThen, "after the condition")
	s.Then = p.statements()
	if p.accept(tElse) {
		s.Else = p.statements()
	}
	return s
}

func (p *Parser) defset() Stmt {
	p.next()
	set := &Defset{Type: p.typ()}
	set.Name = p.declaredName("a name for the set")
	p.expect(tEqual, "after the set's name")
	open := p.pos
	p.expect(tLeftBrace, "to start the set")
	set.Body = p.block(open)
	return set
}

// statements reads one statement, or several in braces.
func (p *Parser) statements() []Stmt {
	if open := p.pos; p.accept(tLeftBrace) {
		return p.block(open)
	}
	p.nest()
	list := p.stmtLists.Make(1)
	list[0] = p.statement()
	p.nesting--
	return list
}

// block reads the statements after the brace at open, and the closing brace.
func (p *Parser) block(open diag.Pos) []Stmt {
	p.nest()
	mark := len(p.stmtStack)
	for p.tok != tRightBrace && p.tok != tEOF {
		if s := p.recovering(false); s != nil {
			p.stmtStack = append(p.stmtStack, s)
		}
	}
	p.closeBrace(open)
	p.nesting--
	return p.popStmts(mark)
}
