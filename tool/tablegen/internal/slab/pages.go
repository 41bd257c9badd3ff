package slab

import (
	"sync/atomic"
	"unsafe"
)

const (
	hugePage = 2 << 20
	// heapStep is how much the Go heap maps at a time. Mapping forgets earlier advice.
	heapStep = 4 << 20
)

// advisedUpTo is the end of the heap that has been offered for huge pages, or 0 if they are not wanted.
var advisedUpTo atomic.Uintptr

// UseHugePages asks the system to back the Go heap with huge pages from here
// on, for as long as slabs make it grow. In a process that lives a few
// milliseconds, faults on small pages cost as much as the work does.
func UseHugePages() {
	if !hasHugePages {
		return
	}
	// The runtime has touched the huge page that the heap ends in, which leaves
	// it in small pages. Allocate the rest of it, and never touch that.
	var boundary uintptr
	for {
		filler := newFiller()
		start := uintptr(unsafe.Pointer(unsafe.SliceData(filler)))
		if boundary == 0 {
			boundary = start | (hugePage - 1)
		}
		if start^boundary >= hugePage || start+uintptr(len(filler)) > boundary+1 {
			advisedUpTo.Store(1)
			advise(filler)
			return
		}
	}
}

// newFiller allocates the most that the runtime takes from its cache of pages,
// so that the cache is used up as well.
//
//go:noinline
func newFiller() []byte { return make([]byte, 120<<10) }

// advise offers the heap for huge pages, from chunk to the end of what is mapped with it.
func advise[T any](chunk []T) {
	done := advisedUpTo.Load()
	start := uintptr(unsafe.Pointer(unsafe.SliceData(chunk)))
	end := start + uintptr(len(chunk))*unsafe.Sizeof(chunk[0])
	if done == 0 || end <= done {
		return
	}
	start, end = max(start&^(hugePage-1), done), (end+heapStep-1)&^(heapStep-1)
	advisedUpTo.Store(end)
	adviseHugePages(start, end-start)
}
