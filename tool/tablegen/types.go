package tablegen

import (
	"slices"
	"strconv"
	"strings"
)

type typeKind uint8

const (
	bitKind typeKind = iota
	intKind
	stringKind
	dagKind
	bitsKind
	listKind
	recordKind
)

// valueType is a type. Within one evaluation, equal types are one pointer.
type valueType struct {
	kind    typeKind
	width   int        // of bits
	elem    *valueType // of a list
	classes []*Record  // that a record derives from, sorted by name
	list    *valueType // list<this>, once needed; see listOf
}

// Evaluations share these, and so never change them.
var (
	bitType    = &valueType{kind: bitKind}
	intType    = &valueType{kind: intKind}
	stringType = &valueType{kind: stringKind}
	dagType    = &valueType{kind: dagKind}
)

func (t *valueType) is(kind typeKind) bool { return t != nil && t.kind == kind }

func (t *valueType) String() string {
	if t == nil {
		return "?"
	}
	switch t.kind {
	case bitsKind:
		return "bits<" + strconv.Itoa(t.width) + ">"
	case listKind:
		depth := 0
		for ; t.kind == listKind; t = t.elem {
			depth++
		}
		return strings.Repeat("list<", depth) + t.String() + strings.Repeat(">", depth)
	case recordKind:
		if len(t.classes) == 1 {
			return t.classes[0].name
		}
		return "{" + strings.Join(recordNames(t.classes), ", ") + "}"
	}
	return [...]string{bitKind: "bit", intKind: "int", stringKind: "string", dagKind: "dag"}[t.kind]
}

// derivesFrom reports whether every record of type t is of the class.
func (t *valueType) derivesFrom(class *Record) bool { return anyDerivesFrom(t.classes, class) }

// isA reports whether a value of type t is one of type u as it stands.
func (t *valueType) isA(u *valueType) bool {
	for t != u && t.kind == listKind && u.kind == listKind {
		t, u = t.elem, u.elem
	}
	if t == u {
		return true
	}
	if t.kind != recordKind || u.kind != recordKind {
		return false
	}
	for _, class := range u.classes {
		if !t.derivesFrom(class) {
			return false
		}
	}
	return true
}

// convertsTo reports whether some values of type t can be made values of type u.
func (t *valueType) convertsTo(u *valueType) bool {
	switch t.kind {
	case bitKind:
		return u.kind == bitKind || u.kind == intKind || u.kind == bitsKind && u.width == 1
	case bitsKind:
		return t == u || u.kind == intKind || u.kind == bitKind && t.width == 1
	case intKind:
		return u.kind == intKind || u.kind == bitKind || u.kind == bitsKind
	case listKind:
		return u.kind == listKind && t.elem.convertsTo(u.elem)
	}
	return t.isA(u)
}

// lineage is a sequence of direct superclasses. Records share it.
type lineage struct {
	parents []*Record
	typ     *valueType
}

type lineageStep struct {
	from   *lineage
	parent *Record
}

// typeTable interns the types of one evaluation.
type typeTable struct {
	primitiveLists [bitsKind]*valueType
	bitsTypes      map[int]*valueType
	lineages       map[lineageStep]*lineage
	noParents      *lineage // its type is that of any record
}

func newTypeTable() typeTable {
	return typeTable{
		bitsTypes: map[int]*valueType{},
		lineages:  map[lineageStep]*lineage{},
		noParents: &lineage{typ: &valueType{kind: recordKind}},
	}
}

func (tt *typeTable) listOf(elem *valueType) *valueType {
	cache := &elem.list
	if elem.kind < bitsKind {
		cache = &tt.primitiveLists[elem.kind]
	}
	if *cache == nil {
		*cache = &valueType{kind: listKind, elem: elem}
	}
	return *cache
}

func (tt *typeTable) bitsOf(width int) *valueType {
	t := tt.bitsTypes[width]
	if t == nil {
		t = &valueType{kind: bitsKind, width: width}
		tt.bitsTypes[width] = t
	}
	return t
}

func compareNames(a, b *Record) int { return strings.Compare(a.name, b.name) }

// withParent returns the lineage that adds parent to from.
func (tt *typeTable) withParent(from *lineage, parent *Record) *lineage {
	if from == tt.noParents {
		return &parent.template.asParent
	}
	step := lineageStep{from, parent}
	l := tt.lineages[step]
	if l == nil {
		l = &lineage{parents: append(slices.Clip(from.parents), parent)}
		tt.lineages[step] = l
		if slices.IsSortedFunc(l.parents, compareNames) {
			l.typ = &valueType{kind: recordKind, classes: l.parents}
		} else {
			l.typ = tt.recordType(slices.Clone(l.parents))
		}
	}
	return l
}

// recordType returns the type of the records that derive from all the classes, which it sorts.
func (tt *typeTable) recordType(classes []*Record) *valueType {
	slices.SortFunc(classes, compareNames)
	l := tt.noParents
	for _, class := range classes {
		l = tt.withParent(l, class)
	}
	return l.typ
}

// commonType returns a type that both t and u convert to, or nil.
func (tt *typeTable) commonType(t, u *valueType) *valueType {
	switch {
	case t == u:
		return t
	case t.kind == recordKind && u.kind == recordKind:
		if u.isA(t) {
			return t
		}
		var buffer [8]*Record
		return tt.recordType(appendShared(buffer[:0], t.classes, u))
	case t.convertsTo(u):
		return u
	case u.convertsTo(t):
		return t
	case t.kind == listKind && u.kind == listKind:
		if elem := tt.commonType(t.elem, u.elem); elem != nil {
			return tt.listOf(elem)
		}
	}
	return nil
}

// appendShared appends the nearest of the classes and their ancestors that t derives from.
func appendShared(shared, classes []*Record, t *valueType) []*Record {
	for _, class := range classes {
		if !t.derivesFrom(class) {
			shared = appendShared(shared, class.lineage.parents, t)
		} else if !slices.Contains(shared, class) {
			shared = append(shared, class)
		}
	}
	return shared
}
