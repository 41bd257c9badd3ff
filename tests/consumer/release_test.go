package consumer

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/release/pack"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var host = pack.Platform{OS: runtime.GOOS, Arch: runtime.GOARCH}

// buildHostOnly spares the cross-compiling. The other platforms' files are there to go unfetched.
func buildHostOnly(source string, p pack.Platform) (pack.Files, error) {
	if p == host {
		return pack.Build(source, p)
	}
	files := pack.Files{}
	for _, program := range pack.Programs {
		files[program.File(p)] = []byte(program.File(p))
	}
	return files, nil
}

func TestRelease(t *testing.T) {
	repo, _ := snapshot(t)
	dir := t.TempDir()
	check(t, pack.Write(repo, dir, "file://"+dir, buildHostOnly))
	withoutGo := []string{"WITHOUT_GO=1", "GOROOT=", "PATH=" + pathWithout(t, "go", "gofmt")}
	install := func(root string) string {
		return strings.ReplaceAll(documented(t, root+", from an archive"), "<archive URL>", "file://"+filepath.Join(dir, pack.Archive)) + documented(t, root)
	}
	start := func(t *testing.T, root, text string, env ...string) *workspace {
		files := exampleWithoutTargets(t)
		files[root] = text
		// The cache would answer for a file whose hash it knows.
		files[".bazelrc"] += "common --repository_cache=\n"
		w := newWorkspace(t, files)
		w.env = env
		return w
	}

	t.Run("the same bytes again", func(t *testing.T) {
		again := t.TempDir()
		check(t, os.WriteFile(filepath.Join(repo, "rules/defs.bzl"), []byte("not committed"), 0o666))
		check(t, pack.Write(repo, again, "file://"+dir+"/", buildHostOnly))
		if !maps.Equal(harness.ReadDir(t, dir), harness.ReadDir(t, again)) {
			t.Error("two releases of one commit differ")
		}
	})

	t.Run("a bad URL", func(t *testing.T) {
		if pack.Write(repo, t.TempDir(), "releases/v1", buildHostOnly) == nil {
			t.Error("it was accepted")
		}
	})

	t.Run("the registry's entry", func(t *testing.T) { wantRegistryEntry(t, dir) })

	for _, root := range []string{"MODULE.bazel", "WORKSPACE"} {
		t.Run(root, func(t *testing.T) {
			w := start(t, root, install(root), withoutGo...)
			wantWrongHashRefused(t, w, filepath.Join(dir, "gazelle_"+host.String()))
			w.bazel(t, "run", "//:gazelle")
			wantExampleTargets(t, w)
			wantWorkingDialect(t, w)

			var ours []string
			for _, name := range w.fetched(t) {
				if regexp.MustCompile(`rules_go|go_sdk|go_source`).MatchString(name) {
					t.Errorf("Bazel fetched %s", name)
				} else if _, program, found := strings.Cut(name, "rules_ods_"); found && program != "llvm" {
					ours = append(ours, program)
				}
			}
			if want := []string{"gazelle_" + host.String(), "odscc_" + host.String(), "odsgen_" + host.String()}; !slices.Equal(ours, want) {
				t.Errorf("Bazel fetched the programs %v, want %v", ours, want)
			}

			out, _ := w.try(t, "run", "@rules_ods//gazelle/overlay_labels")
			wantContains(t, out, "usage: overlay_labels")
			t.Run("the language server", func(t *testing.T) { wantLanguageServer(t, w) })
		})
	}

	t.Run("a WORKSPACE that registers another Go SDK first", func(t *testing.T) {
		sdk := `load("@io_bazel_rules_go//go:deps.bzl", "go_local_sdk", "go_rules_dependencies")
go_rules_dependencies()
go_local_sdk(name = "go_sdk", path = "` + strings.TrimSpace(must(harness.Command(".", "go", "env", "GOROOT"))(t)) + "\")\n"
		archives, _, _ := strings.Cut(documented(t, "WORKSPACE, from source"), "load(")
		w := start(t, "WORKSPACE", `load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")`+"\n"+archives+sdk+install("WORKSPACE"), withoutGo[1:]...)
		w.bazel(t, "run", "//:gazelle")
		wantExampleTargets(t, w)
		wantWorkingDialect(t, w)
	})

	t.Run("a gazelle_binary of one's own", func(t *testing.T) {
		w := start(t, "MODULE.bazel", install("MODULE.bazel")+`bazel_dep(name = "gazelle", version = "0.53.0")`+"\n")
		w.write(t, "BUILD.bazel", `load("@gazelle//:def.bzl", "gazelle", "gazelle_binary")
gazelle_binary(name = "own", languages = ["@rules_ods//gazelle"])
gazelle(name = "gazelle", gazelle = ":own")
`)
		w.bazel(t, "run", "//:gazelle")
		wantExampleTargets(t, w)
	})
}

func wantWrongHashRefused(t *testing.T, w *workspace, program string) {
	t.Helper()
	right := readFile(t, program)
	check(t, os.WriteFile(program, []byte(right+"\n"), 0o777))
	out, err := w.try(t, "run", "//:gazelle")
	check(t, os.WriteFile(program, []byte(right), 0o777))
	if err == nil {
		t.Error("a program with the wrong hash was run")
	}
	wantContains(t, out, "Checksum was")
}

func wantRegistryEntry(t *testing.T, dir string) {
	entry := filepath.Join(dir, "registry/modules/rules_ods")
	var metadata struct{ Versions []string }
	check(t, json.Unmarshal([]byte(readFile(t, entry, "metadata.json")), &metadata))
	entry = filepath.Join(entry, strings.Join(metadata.Versions, " "))
	var source struct{ URL, Integrity string }
	check(t, json.Unmarshal([]byte(readFile(t, entry, "source.json")), &source))
	archive := strings.TrimPrefix(source.URL, "file://")
	if sum := sha256.Sum256([]byte(readFile(t, archive))); source.Integrity != "sha256-"+base64.StdEncoding.EncodeToString(sum[:]) {
		t.Errorf("%s is not the hash of %s", source.Integrity, archive)
	}
	if inside := must(harness.Command(dir, "tar", "-xOf", archive, "rules_ods/MODULE.bazel"))(t); inside != readFile(t, entry, "MODULE.bazel") {
		t.Errorf("the archive has another MODULE.bazel:\n%s", inside)
	}
}
