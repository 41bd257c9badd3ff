package consumer

import (
	"crypto/rand"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const useTblgen = "--@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen"

// uncachedComment keeps the disk cache of earlier runs from answering.
func uncachedComment() string { return "// " + rand.Text() + "\n" }

func rulesFixture(t *testing.T) harness.Files {
	files := harness.ReadDir(t, "testdata/rules")
	files["records/Sibling.td"] += uncachedComment()
	files["MODULE.bazel"] = strings.Replace(files["MODULE.bazel"], "<prefix>", condaLayout(t), 1)
	return files
}

// condaLayout returns the installed MLIR as conda would lay it out. The other tests take it as it is.
func condaLayout(t *testing.T) string {
	prefix, mlir := t.TempDir(), harness.MLIR(t)
	versioned := must(filepath.Glob(filepath.Join(mlir.LibDir, "libMLIR.so.*")))(t)[0]
	for link, target := range map[string]string{
		"include/mlir":                    filepath.Join(mlir.IncludeDir, "mlir"),
		"include/mlir-c":                  filepath.Join(mlir.IncludeDir, "mlir-c"),
		"include/llvm":                    filepath.Join(mlir.IncludeDir, "llvm"),
		"include/llvm-c":                  filepath.Join(mlir.IncludeDir, "llvm-c"),
		"bin/mlir-tblgen":                 mlir.Tool("mlir-tblgen"),
		"libexec/llvm/FileCheck":          mlir.Tool("FileCheck"),
		"lib/libLLVM.so":                  filepath.Join(mlir.LibDir, "libLLVM.so"),
		"lib/" + filepath.Base(versioned): versioned,
	} {
		link = filepath.Join(prefix, link)
		check(t, os.MkdirAll(filepath.Dir(link), 0o777))
		check(t, os.Symlink(target, link))
	}
	return prefix
}

func wantDefs(t *testing.T, w *workspace, output, want string) {
	t.Helper()
	var names []string
	for _, match := range regexp.MustCompile(`(?m)^def (\w+)`).FindAllStringSubmatch(readFile(t, w.dir, "bazel-bin", output), -1) {
		names = append(names, match[1])
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("%s has %s, want %s", output, got, want)
	}
}

func wantRecordOutputs(t *testing.T, w *workspace) {
	t.Helper()
	const others = " Grouped Inner MadeInOther Ours Outer RootOfOther Sibling Used"
	wantDefs(t, w, "records/main.txt", "BaseOfOther Everywhere"+others)
	wantDefs(t, w, "records/sub dir/it's extra.txt", "BaseOfOther Everywhere Extra"+others)
	wantDefs(t, w, "records/generated.txt", "Generated Sibling")
}

func wantActions(t *testing.T, spawns []spawn, want map[string]int) {
	t.Helper()
	got := map[string]int{}
	for _, s := range spawns {
		got[s.Mnemonic+" "+s.TargetLabel]++
	}
	if !maps.Equal(got, want) {
		t.Errorf("the actions are %v, want %v", got, want)
	}
}

func wantAllCached(t *testing.T, spawns []spawn, count int) {
	t.Helper()
	if len(spawns) != count || slices.ContainsFunc(spawns, func(s spawn) bool { return !s.CacheHit }) {
		t.Errorf("want %d actions from the cache, got %+v", count, spawns)
	}
}

// The subtests share a Bazel server, and each builds on the state before it.
func TestRules(t *testing.T) {
	files := rulesFixture(t)
	w := newWorkspace(t, files)

	t.Run("one action a target", func(t *testing.T) {
		spawns := w.build(t, "//records:all")
		wantRecordOutputs(t, w)
		wantContains(t, readFile(t, w.dir, "bazel-bin/records/ub.py"), `"ub.poison"`)
		wantActions(t, spawns, map[string]int{
			"OdsGen //records:main":           1,
			"OdsGen //records:from_generated": 1,
			"OdsGen //records:bindings":       1,
			"TblGen //records:bindings":       1,
		})
		for _, s := range spawns {
			if hasEnv := len(s.EnvironmentVariables) > 0; hasEnv != (s.Mnemonic == "TblGen") || slices.ContainsFunc(s.CommandArgs, filepath.IsAbs) {
				t.Errorf("only a custom tool should have an environment, and none an absolute path: %+v", s)
			}
			if !s.CacheHit && !strings.HasSuffix(s.Runner, "sandbox") {
				t.Errorf("the action is not sandboxed: %+v", s)
			}
		}
	})

	t.Run("odsgen needs no Go module", func(t *testing.T) {
		for _, repo := range w.fetched(t) {
			if strings.Contains(repo, "go_deps") || strings.Contains(repo, "go_repository_tools") {
				t.Errorf("Bazel fetched %s", repo)
			}
		}
	})

	t.Run("another checkout shares the actions", func(t *testing.T) {
		rules, _ := snapshot(t)
		wantAllCached(t, newWorkspace(t, files).build(t, "--override_module=rules_ods="+rules, "//records:all"), 4)
	})

	t.Run("only included files matter", func(t *testing.T) {
		w.write(t, "records/Unused.td", files["records/Unused.td"]+uncachedComment())
		wantActions(t, w.build(t, "//records:all"), nil)
		for _, edit := range [][2]string{
			{"records/Used.td", files["records/Used.td"] + `include "Unused.td"` + "\n"},
			{"records/Unused.td", files["records/Unused.td"]},
			{"records/Used.td", files["records/Used.td"]},
		} {
			w.write(t, edit[0], edit[1]+uncachedComment())
			wantActions(t, w.build(t, "//records:all"), map[string]int{"OdsGen //records:main": 1})
		}
	})

	t.Run("configurations share the actions", func(t *testing.T) {
		wantAllCached(t, w.build(t, "--compilation_mode=dbg", "//records:all"), 4)
	})

	t.Run("a prebuilt odsgen, without path mapping or a sandbox", func(t *testing.T) {
		check(t, os.Symlink(harness.Odsgen(t), filepath.Join(w.dir, "prebuilt/odsgen")))
		flags := []string{"--extra_toolchains=//prebuilt:toolchain", "--experimental_output_paths=off", "--strategy=OdsGen=local"}
		if spawns := w.build(t, append(flags, "//records:all")...); !slices.ContainsFunc(spawns, func(s spawn) bool { return s.CommandArgs[0] == "prebuilt/odsgen" }) {
			t.Errorf("no action ran the prebuilt odsgen: %+v", spawns)
		}
		wantRecordOutputs(t, w)
		out, _ := w.try(t, slices.Concat([]string{"build", "//broken:missing_dep"}, flags)...)
		wantContains(t, out, "run Gazelle")
	})

	t.Run("mistakes", func(t *testing.T) {
		out, err := w.try(t, "build", "--keep_going", "//broken:all")
		if err == nil {
			t.Error("the build passed")
		}
		wantContains(t, out,
			"broken/MissingDep.td:1:9: error:", "'broken/Empty.td'", "run Gazelle",
			"-gen-python-op-bindings", "set the op_library's tblgen attribute",
			`the output "none.inc" names no generator`,
			`the output "two.inc" names two generators`,
			`the directory "../.." is outside the repository`)
	})

	t.Run("conda's programs for tests", func(t *testing.T) {
		wantContains(t, w.bazel(t, "run", "@llvm-project//llvm:FileCheck", "--", "--version"), "LLVM version")
	})

	t.Run("shards", func(t *testing.T) { wantShardedDialect(t, w) })

	t.Run("the profile", func(t *testing.T) {
		spawns := w.build(t, "--@rules_ods//rules:mlir_profile=23,llvm-25", "//records:main")
		if len(spawns) != 1 || !slices.Contains(spawns[0].CommandArgs, "--mlir-profile=23,llvm-25") {
			t.Errorf("odsgen is not given the setting: %+v", spawns)
		}
	})

	t.Run("the switch to mlir-tblgen", func(t *testing.T) {
		wantActions(t, w.build(t, useTblgen, "//records:main", "//records:from_generated"), map[string]int{
			"TblGen //records:main":           2,
			"TblGen //records:from_generated": 1,
		})
		wantRecordOutputs(t, w)
		wantShardedDialect(t, w, useTblgen)
	})
}

func wantShardedDialect(t *testing.T, w *workspace, flags ...string) {
	t.Helper()
	w.build(t, append(flags, "//sharded:list_ops")...)
	if ops := must(harness.Command(w.dir, "bazel-bin/sharded/list_ops"))(t); !slices.Equal(slices.Sorted(strings.Lines(ops)), []string{"s.a\n", "s.b\n", "s.c\n"}) {
		t.Errorf("the dialect has the ops %q", ops)
	}
}
