package pattern

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// SymbolKind says what a symbol stands for.
type SymbolKind uint8

// The kinds of symbol.
const (
	OperandSymbol  SymbolKind = iota // one group of a matched op's operands
	AttrSymbol                       // a matched attribute
	PropertySymbol                   // a matched property
	ValueSymbol                      // a value that a native matcher found
	OpSymbol                         // a matched or created op, and so its results
	NativeSymbol                     // whatever a native call returned
	ListSymbol                       // the values of a variadic in a result pattern
)

// A Symbol is something that a pattern matches or makes.
type Symbol struct {
	Kind SymbolKind
	ID   int // unique in the pattern
	// Name is empty if the pattern gives it none, and for all but the first of the
	// operands that share a name.
	Name    string
	Arity   ods.Arity // of operands
	CppType string    // of an attribute or property
	Attr    *ods.Attr // of an op's attribute
	Op      *opdef.Op
	Returns int // of a native call

	pos     diag.Pos
	repeats int
}

// AllResults is the Index of a Use that picks no one result.
const AllResults = -1

// A Use refers to a symbol, or with "$name__N" to one of its results.
type Use struct {
	*Symbol
	Index int
}

// Results returns the groups of an op's results that the use covers.
func (u Use) Results() opdef.Vars {
	if u.Index == AllResults {
		return u.Op.Results
	}
	return u.Op.Results[u.Index : u.Index+1]
}

// An Equality demands that two operands with one name are the same.
type Equality struct {
	First, Repeat *Symbol
	Failure       string
}

// splitIndex takes "name__2" apart.
func splitIndex(name string) (string, int) {
	if i := strings.LastIndex(name, "__"); i > 0 {
		if index, err := strconv.ParseUint(name[i+2:], 10, 31); err == nil {
			return name[:i], int(index)
		}
	}
	return name, AllResults
}

func isIgnored(name string) bool { return name == "" || name == "_" }

// define numbers a symbol and, unless it has no name, brings it into scope.
func (r *reader) define(s *Symbol, name string, pos diag.Pos) *Symbol {
	s.ID, s.pos = r.symbols, pos
	r.symbols++
	switch first := r.scope[name]; {
	case isIgnored(name):
	case first == nil:
		s.Name, r.scope[name] = name, s
	case first.Kind == OperandSymbol && s.Kind == OperandSymbol:
		failure := "Operands '" + name + "' and '" + name + strconv.Itoa(first.repeats) + "' must be equal"
		r.Equalities = append(r.Equalities, Equality{first, s, failure})
		first.repeats++
	default:
		r.errorf(pos, "'$%s' is bound twice; only operands can share a name", name).
			Notef(ods.FirstPos(first.pos, r.record.Pos()), "it is first bound here")
	}
	return s
}

// defineMatched is define for the source pattern.
func (r *reader) defineMatched(s *Symbol, name string, pos diag.Pos) *Symbol {
	name, index := splitIndex(name)
	if index != AllResults {
		r.errorf(pos, "a source pattern cannot bind one result; bind '$%s' here, and use '$%[1]s__%d' later", name, index)
	}
	r.Matched = append(r.Matched, s)
	return r.define(s, name, pos)
}

// capture binds an argument of the source pattern. It gives nil if there is no name.
func (r *reader) capture(arg tablegen.DagArg, s Symbol) *Symbol {
	if isIgnored(arg.Name) {
		return nil
	}
	return r.defineMatched(&s, arg.Name, arg.NamePos)
}

// abandon keeps the names in a faulty part of a pattern from causing more errors.
func (r *reader) abandon(arg tablegen.DagArg) {
	names := []string{arg.Name}
	if dag, ok := arg.Value.(*tablegen.Dag); ok {
		names = append(names, dag.Name)
		for _, child := range dag.Args {
			r.abandon(child)
		}
	}
	for _, name := range names {
		if name, _ = splitIndex(name); !isIgnored(name) && r.scope[name] == nil {
			r.scope[name] = nil
		}
	}
}

// lookUp finds a bound name. After a mistake, the Use has no symbol.
func (r *reader) lookUp(name string, pos diag.Pos) Use {
	base, index := splitIndex(name)
	s, bound := r.scope[base]
	if !bound {
		r.errorf(pos, "'$%s' is not bound%s", base, diag.DidYouMean(base, slices.Sorted(maps.Keys(r.scope))))
	}
	if s == nil {
		return Use{}
	}
	return r.pick(s, index, pos)
}

func (r *reader) pick(s *Symbol, index int, pos diag.Pos) Use {
	results := s.Returns
	if s.Kind == OpSymbol {
		results = len(s.Op.Results)
	}
	if index >= results {
		r.errorf(pos, "'$%s__%d' is out of range: '$%[1]s' has %[3]s", s.Name, index, count(results, "result"))
		return Use{}
	}
	return Use{s, index}
}

// lookUpArg reads an argument that must be a bound name.
func (r *reader) lookUpArg(arg tablegen.DagArg, context string) Use {
	if _, nested := arg.Value.(*tablegen.Dag); nested || arg.Name == "" {
		r.errorf(argPos(arg), "expected a bound name in %s, not %s", context, describeArg(arg))
		return Use{}
	}
	return r.lookUp(arg.Name, arg.NamePos)
}
