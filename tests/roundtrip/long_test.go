//go:build long

package roundtrip

import (
	"fmt"
	"testing"
)

func TestManySeeds(t *testing.T) {
	for i := range uint64(10) {
		t.Run(fmt.Sprint(*seed+1+i), func(t *testing.T) {
			ops, generic := roundTrip(t, *seed+1+i)
			checkGenericIsNeeded(t, ops, generic)
		})
	}
}
