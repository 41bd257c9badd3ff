// Package slab allocates many small objects of one type from large chunks,
// which is several times cheaper than allocating each from the Go heap.
package slab

import "unsafe"

// A chunk is just large enough for the Go runtime to map fresh pages for it,
// so the part that is never used is never touched.
const chunkBytes = 40 << 10

// Slab hands out values of type T. The zero Slab is ready.
type Slab[T any] struct {
	chunk []T
	used  int
	// Meter, if set, is told the size in bytes of each chunk before it is allocated.
	Meter func(bytes int)
}

// New returns a pointer to a T.
func (s *Slab[T]) New() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

// Make returns a slice of n values with no spare capacity.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.chunk)-s.used {
		s.grow(n)
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// Clone returns a copy of values.
func (s *Slab[T]) Clone(values []T) []T {
	clone := s.Make(len(values))
	copy(clone, values)
	return clone
}

// Recycle lets the slab hand out its memory again, without clearing it.
func (s *Slab[T]) Recycle() { s.used = 0 }

func (s *Slab[T]) grow(n int) {
	var zero T
	size := int(unsafe.Sizeof(zero))
	n = max(n, chunkBytes/size)
	if s.Meter != nil {
		s.Meter(n * size)
	}
	s.chunk, s.used = make([]T, n), 0
}
