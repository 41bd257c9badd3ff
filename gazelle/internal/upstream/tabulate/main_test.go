package main

import (
	"os"
	"testing"
)

func TestTableIsCurrent(t *testing.T) {
	want, err := tabulate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../mlir.tsv")
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != want {
		t.Error("mlir.tsv does not describe the installed MLIR; run: go generate ./gazelle/internal/upstream")
	}
}
