package slab

import "syscall"

const hasHugePages = true

func adviseHugePages(start, length uintptr) {
	// It is only advice: if it is refused, small pages do.
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, start, length, syscall.MADV_HUGEPAGE)
}
