package format

import (
	"strings"
	"testing"
)

func TestSpell(t *testing.T) {
	for set, want := range map[Starts]string{
		0:                         "0",
		StartsLoc:                 "n::StartsLoc",
		StartsNumber | StartsBool: "n::StartsNumber | n::StartsBool",
		AnyType | StartsName:      "n::StartsAnyType | n::StartsName",
		AnyAttr:                   "n::StartsAnyAttr",
		AnyText:                   "n::StartsAnyText",
	} {
		if got := set.Spell("n::"); got != want {
			t.Errorf("%#x is spelled %q, want %q", set, got, want)
		}
	}
}

func TestEverySetIsSpelledExactly(t *testing.T) {
	values := map[string]Starts{}
	for _, named := range StartsNames {
		values[named.Name] = named.Starts
	}
	for set := AnyText; set != 0; set-- {
		var got Starts
		for name := range strings.SplitSeq(set.Spell(""), " | ") {
			got |= values[name]
		}
		if got != set {
			t.Fatalf("%#x is spelled %q, which is %#x", set, set.Spell(""), got)
		}
	}
}
