// Package slab allocates many small objects of one type from large chunks,
// which is several times cheaper than allocating each from the Go heap.
package slab

import "unsafe"

// A slab starts with small chunks, as many slabs stay nearly empty. Later ones
// are too large for the runtime's size classes, so it does not touch them.
const (
	smallChunks     = 2
	smallChunkBytes = 8<<10 - 8 // the runtime adds a header
	chunkBytes      = 40 << 10
)

// Slab hands out values of type T. The zero Slab is ready.
type Slab[T any] struct {
	chunk  []T
	used   int
	chunks int
	// extended is the last result of Extend, with its spare capacity.
	extended []T
	// Meter, if set, is told the size in bytes of each chunk before it is allocated.
	Meter func(bytes int)
}

// New returns a pointer to a T.
func (s *Slab[T]) New() *T {
	if s.used == len(s.chunk) {
		s.chunk, s.used = s.newChunk(1), 0
	}
	s.used++
	return &s.chunk[s.used-1]
}

// Make returns a slice of n values with no spare capacity.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.chunk)-s.used {
		return s.makeInNewChunk(n)
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

func (s *Slab[T]) makeInNewChunk(n int) []T {
	chunk := s.newChunk(n)
	if len(chunk)-n >= len(s.chunk)-s.used {
		s.chunk, s.used = chunk, n
	}
	return chunk[:n:n]
}

// Clone returns a copy of values.
func (s *Slab[T]) Clone(values []T) []T {
	clone := s.Make(len(values))
	copy(clone, values)
	return clone
}

// minExtended is the length from which Extend keeps track of its result.
const minExtended = 32

// Extend returns the values of head followed by n more for the caller to set.
// Extending the previous result again and again takes linear time in all.
func (s *Slab[T]) Extend(head []T, n int) []T {
	size, spare := len(head)+n, 0
	if len(head) < minExtended {
		return append(s.Make(size)[:0], head...)[:size]
	}
	if len(head) == len(s.extended) && &head[0] == &s.extended[0] {
		if size <= cap(s.extended) {
			s.extended = s.extended[:size]
			return s.extended[:size:size]
		}
		spare = size / 2
	}
	s.extended = append(s.Make(size + spare)[:0], head...)[:size]
	return s.extended[:size:size]
}

// Recycle lets the slab hand out its memory again, without clearing it.
func (s *Slab[T]) Recycle() { s.used = 0 }

func (s *Slab[T]) newChunk(n int) []T {
	var zero T
	size, bytes := int(unsafe.Sizeof(zero)), chunkBytes
	if s.chunks++; s.chunks <= smallChunks {
		bytes = smallChunkBytes
	}
	n = max(n, bytes/size)
	if s.Meter != nil {
		s.Meter(n * size)
	}
	chunk := make([]T, n)
	advise(chunk)
	return chunk
}
