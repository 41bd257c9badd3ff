// Package mutate makes variants of good IR, most of them wrong.
package mutate

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

var irToken = regexp.MustCompile(`\s*(?:"(?:[^"\\]|\\.)*"|->|[%^@#!]?[\w.$]+|\S)`)

var vocabulary = strings.Fields(`( ) [ ] { } < > , : = -> + * | ? 0 -1 99999999999999999999 1.5 "text" "" word
	true none unit i1 i32 f32 index tensor<2xi32> @symbol %undefined attributes {} <{}> {unknown=1}`)

// Tokens returns variants of ir for parsers: each token deleted in turn, each of
// the phrases appended, and a number of random edits that may use the phrases.
// Text before the first op's name is left alone.
func Tokens(ir string, phrases []string, random *rand.Rand, edits int) []string {
	tokens := irToken.FindAllString(ir, -1)
	first := 1 + slices.IndexFunc(tokens, func(token string) bool { return strings.Contains(token, ".") })
	var variants []string
	splice := func(from, to int, with ...string) {
		variants = append(variants, strings.Join(slices.Concat(tokens[:from], with, tokens[min(to, len(tokens)):]), ""))
	}
	for i := first; i < len(tokens); i++ {
		splice(i, i+1, " ")
	}
	for _, phrase := range phrases {
		splice(len(tokens), len(tokens), " ", phrase)
	}
	sources := [][]string{vocabulary, tokens[first-1:], append(phrases, ",")}
	for range edits {
		at := first + random.IntN(len(tokens)-first+1)
		end := min(at+1+random.IntN(5), len(tokens))
		word := " " + pick(random, pick(random, sources)) + " "
		switch random.IntN(6) {
		case 0, 1:
			splice(at, at+1, word)
		case 2, 3:
			splice(at, at, word)
		case 4:
			splice(at, end, " ")
		case 5:
			splice(at, at, tokens[at:end]...)
		}
	}
	return variants
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
