package syntax

import (
	"hash/maphash"

	"github.com/rules-ods/rules_ods/tool/tablegen/internal/slab"
)

// Name is an interned identifier: within one Names, equal texts are one pointer.
type Name struct {
	Text string
	next *Name // in its hash bucket
	// ID numbers the names of one table from zero.
	ID      int32
	keyword token
	macro   bool // it has been #defined
	lost    bool // it stood in text that a syntax error made the parser drop
}

// Lost reports whether a syntax error may have swallowed the name's definition.
func (n *Name) Lost() bool { return n.lost }

// Names interns identifiers. Lookup is safe for concurrent use.
type Names struct {
	seed    maphash.Seed
	buckets []*Name // the length is a power of two
	count   int32
	slab    slab.Slab[Name]
}

func newNames() *Names {
	names := &Names{seed: maphash.MakeSeed(), buckets: make([]*Name, 2048)}
	for t := firstKeyword; t <= lastKeyword; t++ {
		names.Intern(tokenTexts[t]).keyword = t
	}
	return names
}

func (t *Names) bucket(text string) **Name {
	return &t.buckets[maphash.String(t.seed, text)&uint64(len(t.buckets)-1)]
}

func find(n *Name, text string) *Name {
	for n != nil && n.Text != text {
		n = n.next
	}
	return n
}

// Lookup returns the Name for text, or nil if there is none.
func (t *Names) Lookup(text string) *Name { return find(*t.bucket(text), text) }

// Intern returns the Name for text.
func (t *Names) Intern(text string) *Name {
	bucket := t.bucket(text)
	if n := find(*bucket, text); n != nil {
		return n
	}
	n := t.slab.New()
	*n = Name{Text: text, next: *bucket, ID: t.count, keyword: tIdentifier}
	*bucket = n
	if t.count++; int(t.count) > 2*len(t.buckets) {
		t.grow()
	}
	return n
}

// All yields every name, in no particular order.
func (t *Names) All(yield func(*Name) bool) {
	for _, n := range t.buckets {
		for ; n != nil; n = n.next {
			if !yield(n) {
				return
			}
		}
	}
}

func (t *Names) grow() {
	old := t.buckets
	t.buckets = make([]*Name, 8*len(old))
	for _, n := range old {
		for n != nil {
			next, bucket := n.next, t.bucket(n.Text)
			n.next, *bucket = *bucket, n
			n = next
		}
	}
}
