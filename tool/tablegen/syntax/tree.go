// Package syntax turns TableGen source into a tree. It knows nothing of
// evaluation, so it can parse a file whose includes are not at hand.
package syntax

import "github.com/rules-ods/rules_ods/tool/diag"

// File is a source file parsed on its own.
type File struct {
	Includes []Include // in source order, at any nesting
	Stmts    []Stmt
}

// Include is an include directive.
type Include struct {
	Path    string
	Pos     diag.Pos // of the opening quote
	Skipped bool     // it is in a branch of #ifdef or #ifndef that was not taken
}

// Ident is a name and the place where it stands. Name is nil if it is absent.
type Ident struct {
	*Name
	Pos diag.Pos
}

// Stmt is a statement or an item of a record's body.
type Stmt interface{ stmt() }

type (
	// Class is `class Name<Params> : Parents { Body }`.
	Class struct {
		Name   Ident
		Params []*Field
		RecordBody
	}
	// Def is `def Name : Parents { Body }`.
	Def struct {
		Pos  diag.Pos // of the keyword
		Name *Expr    // nil if the record is anonymous
		RecordBody
	}
	// Multiclass is `multiclass Name<Params> : Parents { Body }`.
	Multiclass struct {
		Name    Ident
		Params  []*Field
		Parents []*Expr // each is an Instance
		Body    []Stmt
	}
	// Defm is `defm Name : Parents;`.
	Defm struct {
		Pos     diag.Pos
		Name    *Expr   // nil if it is anonymous
		Parents []*Expr // each is an Instance
	}
	// Let is `let Bindings in Body`.
	Let struct {
		Bindings []*Binding
		Body     []Stmt
		Braced   bool
	}
	// Foreach is `foreach Var = Over in Body`.
	Foreach struct {
		Var  Ident
		Over []*Expr // one list, or integers and Ranges
		Body []Stmt
	}
	// If is `if Cond then Then else Else`.
	If struct {
		Cond       *Expr
		Then, Else []Stmt
	}
	// Defset is `defset Type Name = { Body }`.
	Defset struct {
		Type *Type
		Name Ident
		Body []Stmt
	}
	// Deftype is `deftype Name = Type;`.
	Deftype struct {
		Name Ident
		Type *Type
	}
	// Defvar is `defvar Name = Value;`.
	Defvar struct {
		Name  Ident
		Value *Expr
	}
	// Assert is `assert Cond, Message;`.
	Assert struct{ Cond, Message *Expr }
	// Dump is `dump Message;`.
	Dump struct {
		Pos     diag.Pos
		Message *Expr
	}
	// Field is `Type Name = Value`, in a record's body or as a template parameter.
	Field struct {
		Type          *Type
		Name          Ident
		Value         *Expr // nil if absent
		MayBeSymbolic bool  // it has the keyword `field`
	}
	// Binding is `let Mode Name{Bits} = Value`, in a record's body or in a Let.
	Binding struct {
		Name  Ident
		Mode  LetMode
		Bits  []*Expr // integers and Ranges
		Value *Expr
	}
)

// LetMode says what a Binding does with the field's old value.
type LetMode uint8

// The modes: `let`, `let append` and `let prepend`.
const (
	Replace LetMode = iota
	Append
	Prepend
)

func (*Class) stmt()      {}
func (*Def) stmt()        {}
func (*Multiclass) stmt() {}
func (*Defm) stmt()       {}
func (*Let) stmt()        {}
func (*Foreach) stmt()    {}
func (*If) stmt()         {}
func (*Defset) stmt()     {}
func (*Deftype) stmt()    {}
func (*Defvar) stmt()     {}
func (*Assert) stmt()     {}
func (*Dump) stmt()       {}
func (*Field) stmt()      {}
func (*Binding) stmt()    {}

// RecordBody is what a class and a def have in common.
type RecordBody struct {
	Parents []*Expr // each is an Instance
	Body    []Stmt  // *Field, *Binding, *Defvar, *Assert and *Dump
	Damaged bool    // a syntax error cost the body an item
}

// Walk calls visit for each statement and for the statements nested in it, in
// source order. It enters a statement only if visit returns true, and never
// enters a RecordBody.
func Walk(stmts []Stmt, visit func(Stmt) bool) {
	for _, s := range stmts {
		if !visit(s) {
			continue
		}
		switch s := s.(type) {
		case *Multiclass:
			Walk(s.Body, visit)
		case *Let:
			Walk(s.Body, visit)
		case *Foreach:
			Walk(s.Body, visit)
		case *Defset:
			Walk(s.Body, visit)
		case *If:
			Walk(s.Then, visit)
			Walk(s.Else, visit)
		}
	}
}

// TypeKind tells the forms of Type apart.
type TypeKind uint8

// The kinds of Type.
const (
	BitType TypeKind = iota
	BitsType
	IntType
	StringType // also `code`
	DagType
	ListType
	NamedType // a class, or a name from deftype
)

// Type is a type as written.
type Type struct {
	Kind  TypeKind
	Pos   diag.Pos
	Width int64 // of a BitsType
	Elem  *Type // of a ListType
	Name  *Name // of a NamedType
}

// ExprKind tells the forms of Expr apart.
type ExprKind uint8

// The kinds of Expr, each with the fields that it uses.
const (
	Unset      ExprKind = iota // ?
	Integer                    // Int; also true and false
	Binary                     // Int; Text holds the digits after 0b
	String                     // Text; Args are its verbatim runs, if it has escapes or several parts
	Code                       // Text
	Identifier                 // Name
	Instance                   // Name<Args>; a named argument has a Label
	Bits                       // {Args}
	List                       // [Args]<Type>
	Dag                        // (Args[0] Args[1:]); each may have a Label
	Bang                       // Op<Type>(Args); the Args of !cond are test, value...; of !switch, key, case, value..., default
	Paste                      // Args[0] # Args[1]; a trailing paste has one operand
	Select                     // Args[0].Name; NamePos
	BitRange                   // Args[0]{Args[1:]}
	Index                      // Args[0][Args[1]]
	Slice                      // Args[0][Args[1:]], written with a comma
	Range                      // Args[0]...Args[1]
)

// Expr is a value as written.
type Expr struct {
	Kind ExprKind
	Op   Operator
	Pos  diag.Pos // of its first character; for a verbatim run, of its text
	// NamePos is the position of the field's name in a Select.
	NamePos diag.Pos
	Name    *Name
	Text    string
	Int     int64
	Type    *Type
	Args    []*Expr
	Label   Ident // the position of a dag label is that of its $
}
