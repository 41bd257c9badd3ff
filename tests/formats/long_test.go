//go:build long

package formats

import (
	"strconv"
	"testing"
)

func TestMoreSeeds(t *testing.T) {
	for more := range uint64(10) {
		t.Run(strconv.FormatUint(*seed+1+more, 10), func(t *testing.T) { checkSeed(t, *seed+1+more) })
	}
}
