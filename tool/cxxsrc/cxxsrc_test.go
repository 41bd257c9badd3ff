package cxxsrc

import (
	"maps"
	"slices"
	"testing"
)

func TestExpand(t *testing.T) {
	for code, want := range map[string]string{
		"f($_self, $0)":     "f(x, y)",
		"$_selfish $01 $0x": "$_selfish $01 yx",
		"$$_self costs 5$":  "$_self costs 5$",
		"g($1...)":          "g(a, b)",
		"$ $-":              "$ $-",
	} {
		if got := Expand(code, "_self", "x", "0", "y", "1...", "a, b"); got != want {
			t.Errorf("Expand(%q) = %q, want %q", code, got, want)
		}
	}
}

func TestPlaceholders(t *testing.T) {
	if got, want := Placeholders("$a.f($$b, $_op, $a)"), []string{"a", "_op", "a"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlaceholderOffsets(t *testing.T) {
	got := maps.Collect(PlaceholderOffsets(`$a $$b $$$c "$d" $`))
	if want := map[int]string{0: "a", 9: "c", 13: "d"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLineStarts(t *testing.T) {
	const code = "a; x\n b(\nx)\nM\n(x); /*\n*/ x R\"(\nx)\" // x\n#if \\\n x\nc;\n(d)\\\nx\nx"
	got := ""
	for offset := range LineStarts(code) {
		got += code[offset : offset+1]
	}
	if want := "abM#c("; got != want {
		t.Errorf("the lines start with %q, want %q", got, want)
	}
}

func TestCamel(t *testing.T) {
	for name, want := range map[string][2]string{
		"in_size": {"InSize", "inSize"},
		"a_B_1":   {"A_B_1", "a_B_1"},
		"_x__y_":  {"_x_Y_", "_x_Y_"},
		"":        {"", ""},
	} {
		if got := [2]string{UpperCamel(name), LowerCamel(name)}; got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	code := `ns :: T f(a.b, $x, "q\" r", 1'000u) /* c */ { p->q; } // d` + "\ne"
	want := []Name{
		{"ns", false, true, 0}, {"T", true, false, 0}, {"f", false, false, 0}, {"a", false, false, 1},
		{"b", true, false, 1}, {"p", false, false, 1}, {"q", true, false, 1}, {"e", false, false, 0},
	}
	if got := slices.Collect(Names(code)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLivePlaceholders(t *testing.T) {
	const code = "f($_op, \"$a\", '$', $$b) /* $c */ // $d\n+ $0 + $"
	var names []string
	for offset, name := range LivePlaceholders(code) {
		names = append(names, code[offset:offset+1+len(name)])
	}
	if want := []string{"$_op", "$0"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
