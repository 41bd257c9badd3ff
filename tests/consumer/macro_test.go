package consumer

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var printedLoads = regexp.MustCompile(`replace the load at macro/defs.bzl:1:1 with:\n((?: +load.*\n)+)`)

// wantMacroEdit makes the edit that -ods_migrate prints for a macro around LLVM's rules, and builds its calls.
func wantMacroEdit(t *testing.T, w *workspace) {
	for name, text := range harness.ReadDir(t, "testdata/macro") {
		w.write(t, "macro/"+name, text)
	}
	t.Cleanup(func() { check(t, os.RemoveAll(filepath.Join(w.dir, "macro"))) })
	gazelle := filepath.Join(t.TempDir(), "gazelle")
	must(harness.Command(checkout, "go", "build", "-o", gazelle, "./release/gazelle"))(t)
	summary := must(harness.Command(w.dir, "sh", "-c", `"$0" -ods_migrate macro 2>&1`, gazelle))(t)
	edit := printedLoads.FindStringSubmatch(summary)
	if edit == nil {
		t.Fatalf("no edit in:\n%s", summary)
	}
	_, rest, _ := strings.Cut(readFile(t, w.dir, "macro/defs.bzl"), "\n")
	w.write(t, "macro/defs.bzl", strings.ReplaceAll(edit[1], "   load", "load")+rest)

	spawns := w.build(t, "//macro:all")
	if len(spawns) != 2 || spawns[0].Mnemonic != "OdsGen" || spawns[1].Mnemonic != "OdsGen" {
		t.Errorf("the actions are %v, want one of odsgen for each call", spawns)
	}
	wantContains(t, readFile(t, w.dir, "bazel-bin/macro/include/Modes.h.inc"), "enum class Mode")
	if got, want := readFile(t, w.dir, "bazel-bin/macro/groups.txt"), "Modes.h.inc\nModes.md\n"; got != want {
		t.Errorf("the filegroups hold %q, want %q", got, want)
	}
}
