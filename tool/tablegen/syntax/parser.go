package syntax

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/internal/slab"
)

// Limits on the input.
const (
	MaxNesting      = 20000 // of values, types and statements
	MaxIncludeDepth = 200
	MaxErrors       = 100 // after this many, the rest of the input is not read
)

// ParseFile parses one file, whose text has been through Decode. It lists the
// includes and does not follow them. After an error it returns what it could read.
func ParseFile(file *diag.File, defines []string, report *diag.Report) *File {
	p := NewParser(file, defines, nil, report)
	var stmts []Stmt
	for s := p.nextStatement(); s != nil; s = p.nextStatement() {
		stmts = append(stmts, s)
	}
	return &File{Includes: p.includes, Stmts: stmts}
}

// Includer opens an included file, or reports why it cannot and returns nil.
type Includer func(Include) *diag.File

// Parser reads a file and all that it includes, a statement at a time.
type Parser struct {
	lexer
	nesting   int
	braces    int   // how many are open before the current token
	declaring *Name // what the current statement defines

	// Lists are gathered on these stacks and then copied to a slab.
	exprStack []*Expr
	stmtStack []Stmt

	exprs      slab.Slab[Expr]
	exprLists  slab.Slab[*Expr]
	stmtLists  slab.Slab[Stmt]
	types      slab.Slab[Type]
	fields     slab.Slab[Field]
	fieldLists slab.Slab[*Field]
	bindings   slab.Slab[Binding]
	defs       slab.Slab[Def]
	classes    slab.Slab[Class]
}

// NewParser starts to parse file, with the given macros defined.
func NewParser(file *diag.File, defines []string, includer Includer, report *diag.Report) *Parser {
	buckets := 4096 // included files bring thousands of names
	if includer == nil {
		buckets = 256
	}
	p := &Parser{lexer: lexer{
		preprocessor: preprocessor{includer: includer, guards: map[string]*Name{}},
		names:        newNames(buckets),
		report:       report,
		errorLimit:   report.ErrorCount() + MaxErrors,
	}}
	for _, macro := range defines {
		p.define(p.names.Intern(macro))
	}
	p.source = source{file: file, text: file.Text, macroCount: p.macros}
	p.lexer.next()
	return p
}

// Names returns the table of the tree's identifiers.
func (p *Parser) Names() *Names { return p.names }

// MissedText reports whether an include failed or an unterminated token took
// the rest of a file, so that any definition may be missing.
func (p *Parser) MissedText() bool { return p.missedInclude || p.truncated }

// Next returns the next top-level statement that could be read, or nil at the
// end. It reuses the memory of the statement that it returned before.
func (p *Parser) Next() Stmt {
	p.exprs.Recycle()
	p.exprLists.Recycle()
	p.stmtLists.Recycle()
	p.types.Recycle()
	p.fields.Recycle()
	p.fieldLists.Recycle()
	p.bindings.Recycle()
	p.defs.Recycle()
	p.classes.Recycle()
	return p.nextStatement()
}

func (p *Parser) nextStatement() Stmt {
	for p.tok != tEOF {
		if p.gaveUp() {
			p.report.Errorf(p.pos, "stopping here after %d errors", MaxErrors)
			break
		}
		p.braces = 0
		if s := p.recovering(false); s != nil {
			return s
		}
	}
	return nil
}

func (p *Parser) next() {
	switch p.tok {
	case tLeftBrace:
		p.braces++
	case tRightBrace:
		p.braces--
	}
	p.lexer.next()
}

func (p *Parser) accept(t token) bool {
	if p.tok != t {
		return false
	}
	p.next()
	return true
}

func (p *Parser) expect(t token, where string) {
	if !p.accept(t) {
		p.failExpecting("'" + tokenTexts[t] + "' " + where)
	}
}

// expectSemicolon goes on as if a forgotten ';' were there, when what follows
// is plainly the next item.
func (p *Parser) expectSemicolon() {
	if p.accept(tSemicolon) {
		return
	}
	p.errorf(p.previousEnd, "expected ';', found %s", p.describe())
	if !(outerKeywords | innerKeywords | typeStarts&^(1<<tIdentifier) | 1<<tRightBrace).has(p.tok) {
		panic(abandon{})
	}
}

func (p *Parser) identifier(what string) Ident {
	if p.tok != tIdentifier {
		p.failExpecting(what)
	}
	id := Ident{p.name, p.pos}
	p.next()
	return id
}

// errorf reports an error. It returns nil if the error only follows from an earlier one.
func (p *Parser) errorf(pos diag.Pos, format string, args ...any) (d *diag.Diagnostic) {
	if p.tok != tInvalid && (p.tok != tEOF || !p.truncated) && !p.gaveUp() {
		d = p.report.Errorf(pos, format, args...)
	}
	if p.tok == tEOF {
		p.truncated = true // one error is enough for all that is left open
	}
	return d
}

// abandon is the panic that ends a statement after an error.
type abandon struct{}

func (p *Parser) failf(pos diag.Pos, format string, args ...any) {
	p.errorf(pos, format, args...)
	panic(abandon{})
}

func (p *Parser) failExpecting(what string) {
	found := p.describe()
	if p.tok >= firstKeyword {
		found = "the keyword " + found
	}
	p.failf(p.pos, "expected %s, found %s", what, found)
}

func (p *Parser) nest() {
	if p.nesting++; p.nesting > MaxNesting {
		p.failf(p.pos, "the input nests more deeply than the limit of %d", MaxNesting)
	}
}

// recovering parses a statement or an item of a record's body. After an error
// it moves to where the next one starts and returns nil.
func (p *Parser) recovering(inRecord bool) (s Stmt) {
	start, braces, nesting := p.pos, p.braces, p.nesting
	exprs, stmts := len(p.exprStack), len(p.stmtStack)
	defer func() {
		if s != nil {
			return
		}
		if r := recover(); r != (abandon{}) {
			panic(r)
		}
		p.nesting, p.exprStack, p.stmtStack = nesting, p.exprStack[:exprs], p.stmtStack[:stmts]
		if p.declaring != nil {
			p.declaring.lost = true
		}
		p.resynchronize(start, braces, inRecord)
	}()
	p.declaring = nil
	if inRecord {
		return p.bodyItem()
	}
	return p.statement()
}

// resynchronize drops the rest of the statement that began at start, when the
// given number of braces were open.
func (p *Parser) resynchronize(start diag.Pos, braces int, inRecord bool) {
	for ; p.tok != tEOF; p.next() {
		level := p.braces <= braces
		switch {
		case p.tok == tIdentifier:
			p.name.lost = true
		case p.pos == start:
		case level && p.tok == tRightBrace && braces > 0,
			level && innerKeywords.has(p.tok),
			(level || inRecord) && outerKeywords.has(p.tok):
			return
		case level && inRecord && p.tok == tSemicolon:
			p.next()
			return
		}
	}
	p.truncated = true
}

// popExprs moves the expressions gathered since mark to a list of their own.
func (p *Parser) popExprs(mark int) []*Expr {
	list := p.exprLists.Clone(p.exprStack[mark:])
	p.exprStack = p.exprStack[:mark]
	return list
}

func (p *Parser) pushExpr(x *Expr) { p.exprStack = append(p.exprStack, x) }

func (p *Parser) popStmts(mark int) []Stmt {
	list := p.stmtLists.Clone(p.stmtStack[mark:])
	p.stmtStack = p.stmtStack[:mark]
	return list
}
