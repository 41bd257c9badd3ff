package tablegen

import (
	"iter"
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// Record is a def or a class.
type Record struct {
	name      string
	layout    *layout
	values    []Value    // parallel to the layout's fields
	positions []diag.Pos // likewise; shared with the class until a field is set
	lineage   *lineage
	template  *template // of a class
	via       *expansion
	pos       diag.Pos
	id        int32
	anonymous bool
}

// expansion is a defm that a record came through, with the ones before it.
type expansion struct {
	pos     diag.Pos
	earlier *expansion
}

// Name returns the record's name, which is anonymous_N if it was given none.
func (r *Record) Name() string { return r.name }

// ID orders records by when they were started.
func (r *Record) ID() int { return int(r.id) }

// Anonymous reports whether the record was given no name.
func (r *Record) Anonymous() bool { return r.anonymous }

// Pos returns where the record is written.
func (r *Record) Pos() diag.Pos { return r.pos }

// Locs returns Pos, and then each defm that the record came through, innermost first.
func (r *Record) Locs() []diag.Pos {
	locs := []diag.Pos{r.pos}
	for x := r.via; x != nil; x = x.earlier {
		locs = append(locs, x.pos)
	}
	slices.Reverse(locs[1:])
	return locs
}

// IsA reports whether the record derives from the class.
func (r *Record) IsA(class string) bool {
	c := r.layout.symbols.find(class).class
	return c != nil && anyDerivesFrom(r.lineage.parents, c)
}

// anyDerivesFrom reports whether one of the classes is target or derives from it.
func anyDerivesFrom(classes []*Record, target *Record) bool {
	bit := target.ancestryBit()
	for _, class := range classes {
		if class == target || class.template.ancestry&bit != 0 && anyDerivesFrom(class.lineage.parents, target) {
			return true
		}
	}
	return false
}

func (r *Record) ancestryBit() uint64 { return 1 << (uint(r.id) % 64) }

// Superclasses returns all the classes that the record derives from, each after its own.
func (r *Record) Superclasses() []*Record { return r.appendSuperclasses(nil) }

func (r *Record) appendSuperclasses(classes []*Record) []*Record {
	for _, parent := range r.lineage.parents {
		classes = append(parent.appendSuperclasses(classes), parent)
	}
	return classes
}

// DirectSuperclasses returns the record's parents as written. The caller must not change the slice.
func (r *Record) DirectSuperclasses() []*Record { return slices.Clip(r.lineage.parents) }

func (r *Record) fieldIndex(field string) int {
	if name := r.layout.symbols.names.Lookup(field); name != nil {
		return r.layout.index(name)
	}
	return -1
}

// Value returns a field's value, or nil if there is no such field.
func (r *Record) Value(field string) Value {
	if i := r.fieldIndex(field); i >= 0 {
		return r.values[i]
	}
	return nil
}

// Values yields the value of each field.
func (r *Record) Values() iter.Seq[Value] { return slices.Values(r.values) }

// FieldPos returns where a field was last set or declared, or 0 if there is no such field.
func (r *Record) FieldPos(field string) diag.Pos {
	if i := r.fieldIndex(field); i >= 0 {
		return r.positions[i]
	}
	return 0
}

// FieldNames returns the names of the fields in the order of their declarations.
func (r *Record) FieldNames() []string {
	names := make([]string, len(r.layout.fields))
	for i, f := range r.layout.fields {
		names[i] = f.name.Text
	}
	return names
}

func recordNames(records []*Record) []string {
	names := make([]string, len(records))
	for i, r := range records {
		names[i] = r.name
	}
	return names
}
