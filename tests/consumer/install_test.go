package consumer

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// documented returns the block of docs/rules.md that starts with this comment.
func documented(t *testing.T, title string) string {
	t.Helper()
	_, rest, found := strings.Cut(readFile(t, checkout, "docs/rules.md"), "```starlark\n# "+title+"\n")
	if !found {
		t.Fatalf("docs/rules.md has no block %q", title)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

// exampleWithoutTargets is examples/toy as it was before Gazelle first ran,
// without its MODULE.bazel.
func exampleWithoutTargets(t *testing.T) harness.Files {
	files := sourceFiles(t, "examples/toy")
	generated := regexp.MustCompile(`(?m)^load\("@rules_ods//rules:defs.*\n|\n^(op|td)_library\((?s:.*?)^\)\n`)
	files["toy/BUILD.bazel"] = generated.ReplaceAllString(files["toy/BUILD.bazel"], "")
	if strings.Contains(files["toy/BUILD.bazel"], `.td"`) {
		t.Fatalf("TableGen targets remain:\n%s", files["toy/BUILD.bazel"])
	}
	delete(files, "MODULE.bazel")
	files["BUILD.bazel"] = documented(t, "BUILD.bazel")
	files[".bazelrc"] = readFile(t, checkout, "examples/toy/.bazelrc")
	return files
}

func wantExampleTargets(t *testing.T, w *workspace) {
	t.Helper()
	if got, want := readFile(t, w.dir, "toy/BUILD.bazel"), readFile(t, checkout, "examples/toy/toy/BUILD.bazel"); got != want {
		t.Errorf("Gazelle wrote:\n%s\nThe example has:\n%s", got, want)
	}
}

func wantWorkingDialect(t *testing.T, w *workspace) {
	t.Helper()
	wantContains(t, w.bazel(t, "test", "//..."), "4 tests pass")
	const tool = "bazel-bin/toy/toy-opt"
	simplified := must(harness.Command(w.dir, tool, "test/good.mlir", "--toy-simplify=report-cost"))(t)
	wantContains(t, simplified, "toy.add %0, %0 : tensor<2xf64>", "!toy.stream<80> as <scientific, 3>", "// cost: 2")
	wantContains(t, readFile(t, w.dir, "bazel-bin/toy/Toy.md"), "toy.neg", "Negates each element")
	_, err := harness.Command(w.dir, tool, "test/bad.mlir")
	if err == nil {
		t.Fatal("toy-opt accepted bad.mlir")
	}
	wantContains(t, err.Error(), "'toy.print' op operand #0 must be")
}

// gazelleRule is for those who have Gazelle already.
const gazelleRule = `load("@bazel_gazelle//:def.bzl", "gazelle")
gazelle(name = "gazelle", gazelle = "@rules_ods//gazelle:binary")
`

// Each way of installing from source in docs/rules.md, from Gazelle to a running dialect.
func TestInstall(t *testing.T) {
	repo, commit := snapshot(t)
	archive := filepath.Join(t.TempDir(), "rules_ods.tar.gz")
	must(harness.Command(repo, "bash", "dev", "archive", archive))(t)
	placeholders := strings.NewReplacer("<git URL>", "file://"+repo, "<commit>", commit, "<archive URL>", "file://"+archive)

	for _, file := range []string{"MODULE.bazel", "WORKSPACE"} {
		for _, source := range []string{"git", "an archive"} {
			title := file + ", from " + source
			t.Run(title, func(t *testing.T) {
				files := exampleWithoutTargets(t)
				files[file] = placeholders.Replace(documented(t, title)) + documented(t, file)
				if file == "WORKSPACE" {
					files[file] += documented(t, "WORKSPACE, from source")
					files["BUILD.bazel"] = gazelleRule
				}
				w := newWorkspace(t, files)
				w.bazel(t, "run", "//:gazelle")
				wantExampleTargets(t, w)
				wantWorkingDialect(t, w)
			})
		}
	}
}
