package pch

import "testing"

func TestBraceDepth(t *testing.T) {
	for line, want := range map[string]int{
		`namespace a { struct B {};`: 1,
		`f("\"{", '{', '\''); }`:     -1,
		`x = 0xF'FF; { y = u8'}';`:   1,
		`if (c == L'{' || 1'0) {`:    1,
	} {
		if got := braceDepth([]byte(line)); got != want {
			t.Errorf("%s: got %d, want %d", line, got, want)
		}
	}
}

func FuzzReadText(f *testing.F) {
	f.Add("# 1 \"a.cpp\"\n# 1 \"./b \\\"c.h\" 1 3\n#pragma pack(1)\nint x{'\\'};\n# 2 \"a.cpp\" 2\n# 3 \"\n#undef " + endMacro + "\n")
	f.Fuzz(func(t *testing.T, output string) {
		declared := map[string]bool{"a.cpp": true}
		if before, after := readText([]byte(output), declared), readText([]byte(output+"\n# 1 \"z.h\"\nint z;\n"), declared); before.lines == after.lines {
			t.Error("one more line of code changed nothing")
		}
	})
}
