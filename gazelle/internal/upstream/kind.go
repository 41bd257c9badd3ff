package upstream

import "iter"

// Kind is a set of the kinds of record that generators make code from.
type Kind uint16

// The kinds. A def has the kinds of the classes that it derives from.
const (
	Op Kind = 1 << iota
	Dialect
	Type
	Attr
	Enum
	OpInterface
	TypeInterface
	AttrInterface
	DialectInterface
	Pass
	Pattern
	TypeConstraint
	AttrConstraint
	Bytecode

	Interfaces  = OpInterface | TypeInterface | AttrInterface | DialectInterface
	Constraints = TypeConstraint | AttrConstraint
	// MainFileOnly are the kinds whose generators skip the records of included files.
	MainFileOnly = Interfaces | Constraints
	// InDialect are the kinds whose records belong to a dialect.
	InDialect = Op | Dialect | Type | Attr
)

var kindNames = map[Kind]string{
	Op: "op", Dialect: "dialect", Type: "type", Attr: "attribute", Enum: "enum",
	OpInterface: "op-interface", TypeInterface: "type-interface", AttrInterface: "attribute-interface",
	DialectInterface: "dialect-interface", Pass: "pass", Pattern: "pattern",
	TypeConstraint: "type-constraint", AttrConstraint: "attribute-constraint", Bytecode: "bytecode",
}

// Each yields the single kinds in k.
func (k Kind) Each() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := k; rest != 0 && yield(rest&-rest); rest &= rest - 1 {
		}
	}
}

// Names returns the name of each kind in k.
func (k Kind) Names() []string {
	var names []string
	for single := range k.Each() {
		names = append(names, kindNames[single])
	}
	return names
}

func kindNamed(name string) Kind {
	for kind, kindName := range kindNames {
		if kindName == name {
			return kind
		}
	}
	return 0
}
