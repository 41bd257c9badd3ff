package main

import (
	"cmp"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTableCoversTheInstalledMLIR(t *testing.T) {
	includeDir, err := exec.Command(cmp.Or(os.Getenv("LLVM_CONFIG"), "llvm-config-22"), "--includedir").Output()
	if err != nil {
		t.Fatalf("cannot find MLIR; install it or set LLVM_CONFIG: %v", err)
	}
	installed, err := tabulate(strings.TrimSpace(string(includeDir)))
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("../mlir.tsv")
	if err != nil {
		t.Fatal(err)
	}
	shipped := map[[2]string][]string{}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		shipped[[2]string(words)] = words
	}
	for line := range strings.Lines(installed) {
		words := strings.Fields(line)
		if slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(shipped[[2]string(words)], word) }) {
			t.Errorf("mlir.tsv lacks some of: %s", line)
		}
	}
}
