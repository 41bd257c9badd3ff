package gazelle

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// randomRepo is a set of .td files that include each other at random, cycles and all.
type randomRepo struct {
	*rand.Rand
	files    []string
	includes map[string][]randomInclude
	// generates holds the files that define an interface, which C++ includes.
	generates map[string]bool
}

type randomInclude struct{ file, root string }

var randomDirs = []string{"a", "a/sub", "include/b", "include/c"}

func (r *randomRepo) rewire() {
	r.includes, r.generates = map[string][]randomInclude{}, map[string]bool{}
	for _, file := range r.files {
		r.generates[file] = r.IntN(2) == 0
		for range r.IntN(3) {
			include := randomInclude{file: r.files[r.IntN(len(r.files))]}
			if dir := path.Dir(include.file); dir == path.Dir(file) && r.IntN(2) == 0 {
				include.root = dir
			} else if strings.HasPrefix(dir, "include/") && include.file != file && r.IntN(2) == 0 {
				include.root = "include"
			}
			r.includes[file] = append(r.includes[file], include)
		}
	}
}

func (r *randomRepo) sources() tree {
	files := tree{}
	for _, file := range r.files {
		stem := workspace.Stem(file)
		text := fmt.Sprintf("#ifndef %s\n#define %[1]s\ninclude \"mlir/IR/OpBase.td\"\n", stem)
		for _, include := range r.includes[file] {
			spelling, _ := workspace.Below(include.root, include.file)
			text += fmt.Sprintf("include %q\n", spelling)
		}
		header := strings.TrimSuffix(file, ".td") + ".h"
		if files[header] = ""; r.generates[file] {
			text += fmt.Sprintf("def %s : OpInterface<%[1]q>;\n", stem)
			files[header] = fmt.Sprintf("#include %q\n", header+".inc")
		}
		files[file] = text + "#endif\n"
	}
	return files
}

// handWritten groups some files in libraries without deps, ours or LLVM's.
func (r *randomRepo) handWritten() tree {
	files := tree{}
	for _, dir := range randomDirs {
		var srcs []string
		for _, file := range r.files {
			if path.Dir(file) == dir && r.IntN(3) > 0 {
				srcs = append(srcs, fmt.Sprintf("%q", path.Base(file)))
			}
		}
		if from := []string{"", "@rules_ods//rules:defs.bzl", "@llvm-project//mlir:tblgen.bzl"}[r.IntN(3)]; from != "" && srcs != nil {
			files[dir+"/BUILD.bazel"] = fmt.Sprintf("load(%q, \"td_library\")\ntd_library(name = \"all_td\", srcs = [%s], visibility = [\"//visibility:public\"])\n",
				from, strings.Join(srcs, ", "))
		}
	}
	return files
}

// sandbox is what an action gets from a target and from its deps.
type sandbox struct{ files, roots, external map[string]bool }

func (s sandbox) add(t *testing.T, targets map[label.Label]*rule.Rule, l label.Label, dependents []label.Label) {
	target := targets[l]
	if target == nil || slices.Contains(dependents, l) {
		t.Fatalf("%s is missing or in a cycle, below %s", l, dependents)
	}
	if len(dependents) > 0 && dependents[len(dependents)-1].Pkg != l.Pkg && target.Attr("visibility") == nil {
		t.Errorf("%s is not visible to %s", l, dependents[len(dependents)-1])
	}
	for _, src := range target.AttrStrings("srcs") {
		s.files[path.Join(l.Pkg, src)] = true
	}
	if src := target.AttrString("src"); src != "" {
		s.files[path.Join(l.Pkg, src)], s.roots[path.Dir(path.Join(l.Pkg, src))] = true, true
	}
	for _, written := range target.AttrStrings("includes") {
		root, _ := workspace.Resolve(l.Pkg, written)
		s.roots[root] = true
	}
	for _, written := range target.AttrStrings("deps") {
		if dep, _ := label.Parse(written); dep.Repo != "" {
			s.external[dep.Name] = true
		} else {
			s.add(t, targets, dep.Abs("", l.Pkg), append(slices.Clip(dependents), l))
		}
	}
}

// check makes sure that Bazel would accept the targets, and that each action would find its includes.
func (r *randomRepo) check(t *testing.T, builds tree) {
	targets := map[label.Label]*rule.Rule{}
	for name, text := range builds {
		f, err := rule.LoadData(name, path.Dir(name), []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		for _, target := range f.Rules {
			if module, _ := buildfile.Origin(f.File, target.Kind()); module == "" {
				t.Errorf("%s does not load %s", name, target.Kind())
			}
			targets[label.New("", f.Pkg, target.Name())] = target
		}
	}
	generated := map[string]int{}
	for l, target := range targets {
		s := sandbox{map[string]bool{}, map[string]bool{"": true}, map[string]bool{}}
		if s.add(t, targets, l, nil); target.Kind() != "op_library" {
			continue
		}
		needed := []string{path.Join(l.Pkg, target.AttrString("src"))}
		generated[needed[0]]++
		for i := 0; i < len(needed); i++ {
			for _, include := range r.includes[needed[i]] {
				if !s.files[include.file] || !s.roots[include.root] || !s.external["OpBaseTdFiles"] {
					t.Errorf("%s lacks %v, or MLIR's files", l, include)
				}
				if !slices.Contains(needed, include.file) {
					needed = append(needed, include.file)
				}
			}
		}
	}
	for file, generates := range r.generates {
		if generated[file] > 1 || generates != (generated[file] == 1) {
			t.Errorf("%s has %d op_library targets", file, generated[file])
		}
	}
}

func TestRandomRepositories(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := &randomRepo{Rand: rand.New(rand.NewPCG(seed, 0))}
			for i := range 10 {
				r.files = append(r.files, fmt.Sprintf("%s/File%d.td", randomDirs[r.IntN(len(randomDirs))], i))
			}
			builds := r.handWritten()
			for range 3 {
				r.rewire()
				files := r.sources()
				maps.Copy(files, builds)
				root := files.write(t)
				if messages := gazelle(t, root, "-ods_prune"); messages != "" {
					t.Error(messages)
				}
				builds = buildFiles(t, root)
				r.check(t, builds)
				if diff := gazelle(t, root, "-mode=diff"); diff != "" {
					t.Error("a second run made changes:\n", diff)
				}
				if t.Failed() {
					t.Fatal(builds, r.includes)
				}
				r.files[r.IntN(len(r.files))] = fmt.Sprintf("%s/File%d.td", randomDirs[r.IntN(len(randomDirs))], r.Uint32())
			}
		})
	}
}
