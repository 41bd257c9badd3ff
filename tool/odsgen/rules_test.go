package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/rules-ods/rules_ods/tool/generators"
)

var update = flag.Bool("update", false, "rewrite the rules' list of generators")

func TestRulesHaveTheTable(t *testing.T) {
	const file = "../../rules/private/odsgen_generators.bzl"
	want := `"""The generators and options that odsgen has. Written by ./dev tidy."""` + "\n\nODSGEN_GENERATORS = [\n"
	for _, g := range generators.All {
		want += fmt.Sprintf("    %q,\n", g.Flag)
	}
	want += "]\n\nODSGEN_OPTIONS = [\n"
	for _, o := range slices.Concat(groupOptions, generatorOptions, commandOptions, ignoredOptions) {
		want += fmt.Sprintf("    %q,\n", o.name)
	}
	want += "]\n"
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v); run ./dev tidy", file, err)
	}
}
