package consumer

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const noHeaders = "--@rules_ods//rules:precompiled_headers=false"

// fetchNotes makes Bazel write the notes of cached compiles too.
const fetchNotes = `--remote_download_regex=.*\.used`

var compileMnemonics = []string{"OdsCompile", "OdsPrecompile", "CppCompile"}

// heavyHeader is large enough to be worth precompiling.
func heavyHeader(value int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s#ifndef HEAVY_H\n#define HEAVY_H\nconst int heavy = %d;\n", uncachedComment(), value)
	for i := range 5000 {
		fmt.Fprintf(&text, "struct AStructWithANameThatIsLongEnoughToMakeThisHeaderWorthPrecompiling%d;\n", i)
	}
	return text.String() + "#endif\n"
}

// usedHeaders returns, for each source of a package that odscc compiled, the includes of its precompiled header.
func (w *workspace) usedHeaders(t *testing.T, pkg string) map[string]string {
	used := map[string]string{}
	for _, pattern := range []string{"*.used", "*/*.used"} {
		for _, note := range must(filepath.Glob(filepath.Join(w.dir, "bazel-bin", pkg, "_pch/*/objects", pattern)))(t) {
			name, _, _ := strings.Cut(filepath.Base(note), ".")
			_, includes, _ := strings.Cut(readFile(t, note), "\n")
			includes = strings.Join(strings.Fields(includes), " ")
			// A source may have a note with PIC and one without.
			if other, ok := used[name]; ok && other != includes {
				includes += " or " + other
			}
			used[name] = includes
		}
	}
	return used
}

func wantProgram(t *testing.T, w *workspace, sum int, mode string) {
	t.Helper()
	want := fmt.Sprintf("255 1 %d 100 2 3 4 %s", sum, mode)
	for _, program := range []string{"program", "test"} {
		if got := must(harness.Command(w.dir, "bazel-bin/user/"+program))(t); got != want {
			t.Errorf("%s printed %q, want %q", program, got, want)
		}
	}
}

func wantCompiled(t *testing.T, spawns []spawn, mnemonic string, want ...string) {
	t.Helper()
	var got []string
	for _, s := range spawns {
		if s.Mnemonic == mnemonic && strings.HasPrefix(s.TargetLabel, "//") {
			got = append(got, s.CommandArgs[slices.Index(s.CommandArgs, "-c")+1])
		}
	}
	if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
		t.Errorf("%s ran for %q, want %q", mnemonic, got, want)
	}
}

// The subtests share a Bazel server, and each builds on the state before it.
func TestCcRules(t *testing.T) {
	const heavy = "base/include/base/Heavy.h"
	files := harness.ReadDir(t, "testdata/cc").With(harness.Files{heavy: heavyHeader(1)})
	w := newWorkspace(t, files)
	usersOfHeavy := []string{"user/many 1.cpp", "user/many2.cpp", "user/more/many2.cpp", "user/more/many3.cpp"}

	for _, c := range []struct{ compiler, mode, pic string }{
		{"gcc", "dbg", "--noforce_pic"}, {"gcc", "opt", "--noforce_pic"}, {"gcc", "fastbuild", "--noforce_pic"},
		{"clang-22", "dbg", "--noforce_pic"}, {"clang-22", "opt", "--force_pic"}, {"clang-22", "opt", "--noforce_pic"}, {"clang-22", "fastbuild", "--noforce_pic"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			spawns := w.spawns(t, compileMnemonics, "--repo_env=CC="+c.compiler, "-c", c.mode, c.pic, fetchNotes, "//user:all")
			wantProgram(t, w, 13, c.mode)
			want := map[string]string{
				"many 1": `"base/Heavy.h"`, "many2": `"base/Heavy.h"`, "many3": `"base/Heavy.h"`,
				"one": `"dialect/Ops.h"`, "main": `"base/Common.h"`, "scaled": "", "other_flags": "",
			}
			if got := w.usedHeaders(t, "user"); !maps.Equal(got, want) {
				t.Errorf("the headers are %q, want %q", got, want)
			}
			wantCompiled(t, spawns, "CppCompile", "user/in_c.c")
			for _, s := range spawns {
				if !s.CacheHit && !strings.HasSuffix(s.Runner, "sandbox") {
					t.Errorf("the action is not sandboxed: %+v", s)
				}
			}
		})
	}

	t.Run("ordinary targets", func(t *testing.T) {
		w.bazel(t, "test", "//user:all")
		wantContains(t, must(harness.Command(w.dir, "nm", "-DC", "bazel-bin/user/libshared.so"))(t), " T one()")
		wantContains(t, w.bazel(t, "query", `kind("^cc_library rule", attr(srcs, one.cpp, //user:one))`), "//user:one\n")
		if got := w.bazel(t, "query", "tests(//user:all)"); strings.Count(got, "//user:") != 1 {
			t.Errorf("want one test, got:\n%s", got)
		}
	})

	t.Run("a library's dependencies are compiled with it", func(t *testing.T) {
		w.write(t, "dialect/Ops.cpp", files["dialect/Ops.cpp"]+uncachedComment())
		wantCompiled(t, w.spawns(t, compileMnemonics, "//user:one"), "OdsCompile", "dialect/Ops.cpp")
	})

	t.Run("another checkout takes the headers from the cache", func(t *testing.T) {
		other := newWorkspace(t, files.With(harness.Files{"user/many2.cpp": files["user/many2.cpp"] + uncachedComment()}))
		spawns := slices.DeleteFunc(other.spawns(t, compileMnemonics, "//user:all"), func(s spawn) bool { return s.CacheHit })
		wantCompiled(t, spawns, "OdsPrecompile")
		wantCompiled(t, spawns, "OdsCompile", "user/many2.cpp")
		if got := other.usedHeaders(t, "user")["many2"]; got != `"base/Heavy.h"` {
			t.Errorf("the edited source has the header %q", got)
		}
	})

	t.Run("an edit rebuilds what includes it", func(t *testing.T) {
		w.write(t, heavy, heavyHeader(2))
		wantCompiled(t, w.spawns(t, compileMnemonics, "//user:all"), "OdsCompile", usersOfHeavy...)
		wantProgram(t, w, 16, "fastbuild")

		w.write(t, "user/many 1.cpp", files["user/many 1.cpp"]+uncachedComment())
		spawns := w.spawns(t, compileMnemonics, "//user:all")
		wantCompiled(t, spawns, "OdsCompile", "user/many 1.cpp")
		wantCompiled(t, spawns, "OdsPrecompile")
	})

	t.Run("checks of includes", func(t *testing.T) {
		out, _ := w.try(t, "build", "//broken:layering")
		wantContains(t, out, "depend on a module exporting 'dialect/Ops.h'")
		out, _ = w.try(t, "build", "--spawn_strategy=local", "//broken:undeclared")
		wantContains(t, out, "broken/undeclared.cpp includes files that its target does not declare:\n  broken/Stray.h")
	})

	for _, flag := range []string{noHeaders, "--repo_env=BAZEL_COMPILER=another", "--collect_code_coverage", "--fission=yes"} {
		t.Run("as with rules_cc under "+flag, func(t *testing.T) {
			actions := w.bazel(t, "aquery", flag, "--output=summary", "deps(//user:program)")
			if wantContains(t, actions, "CppCompile"); strings.Contains(actions, "OdsCompile") {
				t.Errorf("odscc compiles:\n%s", actions)
			}
		})
	}

	t.Run("turned off", func(t *testing.T) {
		w.bazel(t, "build", noHeaders, "//user:all")
		wantProgram(t, w, 16, "fastbuild")
		wantContains(t, must(harness.Command(w.dir, "nm", "-DC", "bazel-bin/user/libshared.so"))(t), " T one()")
	})
}
