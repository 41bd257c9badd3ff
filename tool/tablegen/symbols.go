package tablegen

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// symbol is all that one name means.
type symbol struct {
	// global is the def or the global variable of this name. A variable that
	// holds a record differs from a def in that the record has another name.
	global Value
	class  *Record
	// fieldHint is one more than the index at which a field of this name was
	// last declared, which is nearly always its index; 0 if there is no such field.
	fieldHint int32
	local     int32 // one more than the index of the innermost local of this name
}

const symbolPageSize = 256

// symbolTable maps names to their meanings.
type symbolTable struct {
	names *syntax.Names
	pages []*[symbolPageSize]symbol // by Name.ID
	// anonymous holds the records named anonymous_N, by N, so that their names
	// need no interning.
	anonymous []*Record
	// numbered holds the globals that the user has named anonymous_N, by N.
	numbered map[int]*symbol
}

var noSymbol symbol

// peek returns a name's symbol for reading.
func (t *symbolTable) peek(name *syntax.Name) *symbol {
	if page := uint(name.ID) / symbolPageSize; page < uint(len(t.pages)) {
		return &t.pages[page][uint(name.ID)%symbolPageSize]
	}
	return &noSymbol
}

// of returns a name's symbol for writing.
func (t *symbolTable) of(name *syntax.Name) *symbol {
	for int(name.ID)/symbolPageSize >= len(t.pages) {
		t.pages = append(t.pages, new([symbolPageSize]symbol))
	}
	return t.peek(name)
}

// find returns the symbol of a text for reading.
func (t *symbolTable) find(text string) *symbol {
	if name := t.names.Lookup(text); name != nil {
		return t.peek(name)
	}
	return &noSymbol
}

const anonymousPrefix = "anonymous_"

// anonymousNumber returns the N of anonymous_N, or -1.
func anonymousNumber(name string) int {
	if digits, ok := strings.CutPrefix(name, anonymousPrefix); ok {
		if n, err := strconv.Atoi(digits); err == nil && n >= 0 && strconv.Itoa(n) == digits {
			return n
		}
	}
	return -1
}

// def returns the def of the given name, or nil.
func (t *symbolTable) def(name string) *Record { return t.defOf(t.find(name), name) }

// defOf is def for a caller that has the name's symbol.
func (t *symbolTable) defOf(s *symbol, name string) *Record {
	if r, ok := s.global.(*Record); ok && r.name == name {
		return r
	}
	if n := anonymousNumber(name); n >= 0 && n < len(t.anonymous) {
		return t.anonymous[n]
	}
	return nil
}

// setGlobal defines a def or a global variable. A def hides a variable for good.
func (t *symbolTable) setGlobal(name *syntax.Name, v Value) {
	s := t.of(name)
	s.global = v
	if n := anonymousNumber(name.Text); n >= 0 {
		if t.numbered == nil {
			t.numbered = map[int]*symbol{}
		}
		t.numbered[n] = s
	}
}

// setAnonymous defines the def anonymous_N, which hides a variable too.
func (t *symbolTable) setAnonymous(number int, def *Record) {
	t.anonymous[number] = def
	if s := t.numbered[number]; s != nil && t.defOf(s, def.name) == def {
		s.global = def
	}
}

// hasAnonymous reports whether a def is named anonymous_N.
func (t *symbolTable) hasAnonymous(number int) bool {
	if s := t.numbered[number]; s != nil {
		return t.defOf(s, anonymousPrefix+strconv.Itoa(number)) != nil
	}
	return t.anonymous[number] != nil
}

// local is a name with a scope: a template parameter, a loop's or an operator's
// variable, or a defvar that is not at the top level.
type local struct {
	name    *syntax.Name
	value   Value // nil if its definition had an error
	shadows int32 // the symbol's previous local
}

func (e *evaluator) pushLocal(name *syntax.Name, v Value) {
	s := e.symbols.of(name)
	e.locals = append(e.locals, local{name, v, s.local})
	s.local = int32(len(e.locals))
}

// popLocals ends the scope of the locals pushed since there were n.
func (e *evaluator) popLocals(n int) {
	for i := len(e.locals) - 1; i >= n; i-- {
		e.symbols.of(e.locals[i].name).local = e.locals[i].shadows
	}
	e.locals = e.locals[:n]
}
