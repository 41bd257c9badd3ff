package format

import (
	"slices"
	"testing"
)

func TestNextFollowsChoicesInTheParsersOrder(t *testing.T) {
	var g Grammar[string]
	text := func(word string) func() { return func() { g.Text(Words(word), word) } }
	g.Choose("", func() { g.Choose("", text("a"), nil) }, text("b"))
	g.Repeat("", text("c"))
	text("i32")()
	text("never")()
	var next []string
	for at := range g.Next(0) {
		next = append(next, g[at].Of)
	}
	if want := []string{"a", "c", "i32", "b"}; !slices.Equal(next, want) {
		t.Errorf("got %v, want %v", next, want)
	}
	if !g.CanStart(0, First{Starts: AnyType}) || g.CanStart(0, First{Starts: StartsNumber, Words: []string{"never"}}) {
		t.Error("the text can start with a type, and not with a number or 'never'")
	}
}
