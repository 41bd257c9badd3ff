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
	hash    uint32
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

// newNames takes the number of buckets to start with, a power of two.
func newNames(buckets int) *Names {
	names := &Names{seed: maphash.MakeSeed(), buckets: make([]*Name, buckets)}
	for t := firstKeyword; t <= lastKeyword; t++ {
		names.Intern(tokenTexts[t]).keyword = t
	}
	return names
}

func (t *Names) hash(text string) uint32 { return uint32(maphash.String(t.seed, text)) }

func (t *Names) bucket(hash uint32) **Name { return &t.buckets[hash&uint32(len(t.buckets)-1)] }

func (t *Names) find(text string, hash uint32) *Name {
	n := *t.bucket(hash)
	for n != nil && (n.hash != hash || n.Text != text) {
		n = n.next
	}
	return n
}

// Lookup returns the Name for text, or nil if there is none.
func (t *Names) Lookup(text string) *Name { return t.find(text, t.hash(text)) }

// Intern returns the Name for text.
func (t *Names) Intern(text string) *Name {
	hash := t.hash(text)
	if n := t.find(text, hash); n != nil {
		return n
	}
	n, bucket := t.slab.New(), t.bucket(hash)
	*n = Name{Text: text, next: *bucket, ID: t.count, hash: hash, keyword: tIdentifier}
	*bucket = n
	if t.count++; int(t.count) > len(t.buckets) {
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
	t.buckets = make([]*Name, 4*len(old))
	for _, n := range old {
		for n != nil {
			next, bucket := n.next, t.bucket(n.hash)
			n.next, *bucket = *bucket, n
			n = next
		}
	}
}
