//go:build !linux

package slab

const hasHugePages = false

func adviseHugePages(_, _ uintptr) {}
