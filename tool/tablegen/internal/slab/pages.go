package slab

import (
	"sync/atomic"
	"unsafe"
)

const (
	hugePage = 2 << 20
	// heapStep is how much the Go heap maps at a time. Mapping forgets earlier advice.
	heapStep = 4 << 20
	// cacheBytes is the most that the runtime caches for a thread.
	cacheBytes = 512 << 10
)

// advisedUpTo is the end of the heap that has been offered for huge pages, or 0 if they are not wanted.
var advisedUpTo atomic.Uintptr

// UseHugePages asks the system to back the Go heap with huge pages from here
// on: the next 10 MiB or more, and then for as long as slabs make it grow. In a process
// that lives a few milliseconds, faults on small pages cost as much as the work does.
func UseHugePages() {
	if !hasHugePages {
		return
	}
	// For a block that does not fit, the runtime maps the block's whole size, rounded up to a step. So each
	// of these leaves one more step mapped and free. The last ends where a huge page starts.
	waste(heapStep + 1)
	end := waste(2*heapStep + hugePage/2)
	start := waste(3*heapStep + hugePage - end%hugePage)
	advisedUpTo.Store(start)
	adviseHugePages(start, 4*heapStep)
	// The runtime would first hand out the small pages that it has cached.
	for range cacheBytes / chunkBytes {
		if waste(chunkBytes) > start {
			return
		}
	}
}

// waste allocates a block that is too large for the runtime to touch, and returns its end.
func waste(size uintptr) uintptr {
	return uintptr(unsafe.Pointer(unsafe.SliceData(onHeap(size)))) + size
}

//go:noinline
func onHeap(size uintptr) []byte { return make([]byte, size) }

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
