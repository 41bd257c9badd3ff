package slab

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Whatever the mix of calls, a slice that was handed out never changes.
func TestSlicesDoNotOverlap(t *testing.T) {
	UseHugePages()
	var s Slab[int]
	random := rand.New(rand.NewPCG(1, 2))
	got, want := [][]int{nil}, [][]int{nil}
	for step := range 2000 {
		var slice []int
		base, n := 0, random.IntN(40)
		switch random.IntN(8) {
		case 0:
			slice = s.Make(n * n * 8)
		case 1:
			base = random.IntN(len(got))
			slice = s.Extend(got[base], n)
		default:
			base = len(got) - 1
			slice = s.Extend(got[base], n)
		}
		for i := len(got[base]); i < len(slice); i++ {
			slice[i] = step
		}
		*s.New() = -1
		got = append(got, slice)
		want = append(want, slices.Concat(want[base], slices.Repeat([]int{step}, len(slice)-len(got[base]))))
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Error("a slice changed after it was handed out")
	}
}
