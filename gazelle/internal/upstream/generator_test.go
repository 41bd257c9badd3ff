package upstream

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestGeneratorsAreThoseOfOdsgen(t *testing.T) {
	list, err := os.ReadFile("../../../rules/private/odsgen_generators.bzl")
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, match := range regexp.MustCompile(`"(gen-.*)"`).FindAllStringSubmatch(string(list), -1) {
		want = append(want, "-"+match[1])
	}
	got := slices.Clone(docGenerators)
	for _, g := range Generators {
		got = append(got, g.Flag)
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("Gazelle knows\n%v\nand odsgen has\n%v", got, want)
	}
}
