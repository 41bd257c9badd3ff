package tablegen

import "github.com/rules-ods/rules_ods/tool/diag"

// Value is a TableGen value. Values are immutable and shared. The concrete
// ones are Unset, Bit, Int, *Bits, *String, *List, *Dag and *Record; anything
// else is an expression that could not be resolved.
type Value interface {
	// String prints the value as llvm-tblgen does.
	String() string
	summary() summary
	valueType() *valueType // nil for Unset
}

// Unset is the value `?`.
type Unset struct{}

// Bit is a value of type bit.
type Bit bool

// Int is a value of type int.
type Int int64

// Bits is a value of type bits<n>.
type Bits struct {
	Elems []Value // the least significant first
	header
}

// List is a value of a list type.
type List struct {
	Elems []Value
	header
}

// String is a value of type string or code.
type String struct {
	Text   string
	IsCode bool
	pos    diag.Pos // of Text[0], if Text stands in the source as it is
	pieces *piece   // what Text was joined from, otherwise
}

type piece struct {
	text *String
	next *piece
}

// PosAt returns the place in the source that Text[offset] comes from, or 0 if
// it is not known. The offset may be len(Text).
func (s *String) PosAt(offset int) diag.Pos {
	if offset < 0 || offset > len(s.Text) {
		return 0
	}
	for s.pieces != nil {
		p := s.pieces
		for ; p.next != nil && offset >= len(p.text.Text); p = p.next {
			offset -= len(p.text.Text)
		}
		s = p.text
	}
	if s.pos == 0 {
		return 0
	}
	return s.pos + diag.Pos(offset)
}

// PieceEnd returns the offset at which the text from offset on stops coming from one place.
func (s *String) PieceEnd(offset int) int {
	start := 0
	for s.pieces != nil {
		p := s.pieces
		for ; p.next != nil && offset-start >= len(p.text.Text); p = p.next {
			start += len(p.text.Text)
		}
		s = p.text
	}
	return start + len(s.Text)
}

// Dag is a value of type dag.
type Dag struct {
	Op   Value
	Name string // of the operator, or ""
	Args []DagArg
	Pos  diag.Pos
	sum  summary
}

// DagArg is an argument of a Dag.
type DagArg struct {
	Value   Value
	Name    string
	Pos     diag.Pos
	NamePos diag.Pos // of the $; zero if the argument has no name
}

// AsInt returns the number that an Int, a Bit or a complete *Bits stands for.
func AsInt(v Value) (int64, bool) {
	switch v := v.(type) {
	case Int:
		return int64(v), true
	case Bit:
		return int64(boolInt(bool(v))), true
	case *Bits:
		var n int64
		for i, elem := range v.Elems {
			bit, ok := elem.(Bit)
			if !ok {
				return 0, false
			}
			n |= int64(boolInt(bool(bit))) << i
		}
		return n, true
	}
	return 0, false
}

func boolInt(b bool) Int {
	if b {
		return 1
	}
	return 0
}

func isUnset(v Value) bool {
	_, unset := v.(Unset)
	return unset
}

// isComplete reports whether v has no `?` in it, outside dags.
func isComplete(v Value) bool {
	var elems []Value
	switch v := v.(type) {
	case Unset:
		return false
	case *Bits:
		elems = v.Elems
	case *List:
		elems = v.Elems
	}
	for _, elem := range elems {
		if !isComplete(elem) {
			return false
		}
	}
	return true
}

// needs says what a value waits for. Resolving skips, and so shares, each value
// that needs nothing that the environment has.
type needs uint16

const (
	needsAnything        needs = 1 << iota // set in every value that is not concrete
	needsFinalPass                         // it looks a record up by name, or is an anonymous name
	needsClassParam                        // it uses a template parameter of a class
	needsMulticlassParam                   // it uses a template parameter of a multiclass
	firstNameNeed                          // this and the higher bits are a hash of the other names it uses

	nameNeedCount       = 12
	needsNames    needs = ^(firstNameNeed - 1)
)

// summary is what a value knows about all that is inside it.
type summary struct {
	needs needs
	depth uint16
	size  uint32 // how many values it would be made of if none were shared
}

func (s summary) with(part summary) summary {
	return summary{s.needs | part.needs, max(s.depth, part.depth), min(s.size+part.size, maxValueSize+1)}
}

func isConcrete(v Value) bool { return v.summary().needs == 0 }

// header is the part that most values have in common.
type header struct {
	sum summary
	typ *valueType
}

func (h *header) summary() summary      { return h.sum }
func (h *header) valueType() *valueType { return h.typ }

func (Unset) summary() summary   { return summary{size: 1} }
func (Bit) summary() summary     { return summary{size: 1} }
func (Int) summary() summary     { return summary{size: 1} }
func (*Record) summary() summary { return summary{size: 1} }
func (d *Dag) summary() summary  { return d.sum }
func (s *String) summary() summary {
	return summary{size: 1 + uint32(len(s.Text)/bytesPerValue)}
}

func (Unset) valueType() *valueType     { return nil }
func (Bit) valueType() *valueType       { return bitType }
func (Int) valueType() *valueType       { return intType }
func (*String) valueType() *valueType   { return stringType }
func (*Dag) valueType() *valueType      { return dagType }
func (r *Record) valueType() *valueType { return r.lineage.typ }
