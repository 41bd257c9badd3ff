package tablegen

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func seeds(t testing.TB, dir string) []string {
	paths, err := filepath.Glob("../../tests/tablegen/testdata/" + dir + "/*.td")
	if err != nil || len(paths) == 0 {
		t.Fatal("no seeds: ", err)
	}
	var texts []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, strings.Split(string(text), "// ---\n")...)
	}
	return texts
}

// checkAnyInput checks that text gives records that can be dumped, or errors that have positions.
func checkAnyInput(t *testing.T, text string) {
	records, files, report := memory{"main.td": text, "guarded.td": "def G;"}.load(budget{steps: 20_000, bytes: 2 << 20})
	if (records == nil) != report.HasErrors() {
		t.Fatalf("records: %v, report:\n%s", records != nil, render(files, report))
	}
	for _, d := range report.Diagnostics() {
		if files.File(d.Pos) == nil {
			t.Errorf("%q has no position", d.Message)
		}
	}
	report.Render(io.Discard, files, true)
	if records != nil {
		if err := records.WriteJSON(io.Discard); err != nil {
			t.Fatal(err)
		}
		if err := records.Print(io.Discard); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, text := range seeds(f, "*") {
		f.Add(text)
	}
	f.Fuzz(checkAnyInput)
}

var word = regexp.MustCompile(`"[^"\n]*"|!?\w+|\?`)

// swapWords replaces a few words of text with others like them. Unlike changes
// to bytes, that mostly gets past the parser.
func swapWords(text string, random *rand.Rand) string {
	for range 1 + random.IntN(3) {
		spans := word.FindAllStringIndex(text, -1)
		at := random.IntN(len(spans))
		near := spans[max(0, at-30):min(len(spans), at+30)]
		if random.IntN(4) == 0 {
			near = spans
		}
		to := spans[at]
		near = slices.DeleteFunc(slices.Clone(near), func(s []int) bool { return (text[s[0]] == '!') != (text[to[0]] == '!') })
		from := near[random.IntN(len(near))]
		replacement := text[from[0]:from[1]]
		if text[to[0]] != '!' {
			replacement = []string{replacement, replacement, replacement, "?", "[" + replacement + "]", "-1", "0b1", "NAME"}[random.IntN(8)]
		}
		text = text[:to[0]] + replacement + text[to[1]:]
	}
	return text
}

func TestSwappedWords(t *testing.T) {
	random, texts := rand.New(rand.NewPCG(1, 2)), seeds(t, "language")
	var text string
	defer func() {
		if r := recover(); r != nil || t.Failed() {
			t.Fatalf("%v\n%s", r, text)
		}
	}()
	for i := 0; i < 2000 && !t.Failed(); i++ {
		text = swapWords(texts[i%len(texts)], random)
		checkAnyInput(t, text)
	}
}
