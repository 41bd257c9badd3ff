//go:build long

package random

import (
	"flag"
	"fmt"
	"testing"
)

var (
	firstSeed = flag.Uint64("first", 1, "the first seed of TestManyDialects")
	seedCount = flag.Uint64("seeds", 50, "how many seeds TestManyDialects takes")
)

func TestManyDialects(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			compare(t, seed)
		})
	}
}
