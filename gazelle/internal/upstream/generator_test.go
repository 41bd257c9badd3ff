package upstream

import "testing"

func TestEachGeneratorHasAKind(t *testing.T) {
	for _, g := range Generators {
		if g.Kind == 0 || GeneratorFor(g.Kind, g.Defs, g.CAPI) != g {
			t.Errorf("%+v cannot be found by its kind", g)
		}
	}
}
