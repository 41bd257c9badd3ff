package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// anchor is a file whose library adds the include directory, for a row in which nothing else does.
const anchor = "mlir/IR/OpBase.td"

// versions are the overlays that a row must suit at once.
type versions []*overlay

func tabulate(all versions) (labels upstream.Labels, warnings []string) {
	labels = upstream.Labels{}
	files := map[string]versions{}
	for _, o := range all {
		for file := range o.includes {
			files[file] = append(files[file], o)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		v := files[file]
		for _, holder := range v.holders(file, v) {
			names, lacking := v.complete(file, holder)
			if lacking != nil {
				warnings = append(warnings, fmt.Sprintf("%s includes %s, which no label gives in all the directories", file, strings.Join(lacking, ", ")))
			}
			var row upstream.Row
			for _, name := range names {
				row = append(row, label.New(upstream.Repo, "mlir", name))
			}
			labels[file] = append(labels[file], row)
		}
	}
	for _, name := range all.targets(func(string) bool { return true }) {
		var shared upstream.Row
		for _, dep := range all[0].targets[name].deps {
			if !slices.ContainsFunc(all, func(o *overlay) bool { return !slices.Contains(o.targets[name].deps, dep) }) {
				shared = append(shared, label.New(upstream.Repo, "mlir", dep))
			}
		}
		if shared != nil {
			labels[label.New(upstream.Repo, "mlir", name).String()] = []upstream.Row{shared}
		}
	}
	return labels, slices.Compact(warnings)
}

// targets returns those that all the versions have and that pass the test, the smallest first.
func (v versions) targets(test func(name string) bool) []string {
	var names []string
	for name := range v[0].targets {
		if !slices.ContainsFunc(v, func(o *overlay) bool { return o.targets[name] == nil }) && test(name) {
			names = append(names, name)
		}
	}
	size := func(name string) int {
		files, _ := v[0].supply(name)
		return len(files)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(size(a), size(b)), cmp.Compare(a, b)) })
	return names
}

// holders returns the libraries that have the file in each of some versions, or else its own label.
func (v versions) holders(file string, some versions) []string {
	names := v.targets(func(name string) bool {
		return !slices.ContainsFunc(some, func(o *overlay) bool { return !slices.Contains(o.targets[name].files, file) })
	})
	if len(names) > 1 {
		return slices.DeleteFunc(names, func(name string) bool { return name == includeDir+file })
	}
	return names
}

// complete adds to a file's holder the targets that its includes need.
func (v versions) complete(file, holder string) (names, lacking []string) {
	names = []string{holder}
	for _, o := range v {
		for _, needed := range o.needs(file) {
			// Only a file's own label makes the rules search its directory.
			if siblings := o.siblings[needed]; siblings != nil && !slices.ContainsFunc(names, func(name string) bool { return path.Dir(name) == path.Dir(includeDir+siblings[0]) }) {
				names = append(names, includeDir+siblings[0])
			}
			if files, _ := o.supply(names...); files[needed] {
				continue
			}
			if givers := v.givers(needed, o); givers != nil {
				names = append(names, givers[0])
			} else if !slices.Contains(lacking, needed) {
				lacking = append(lacking, needed)
			}
		}
		if _, hasRoot := o.supply(names...); !hasRoot {
			if givers := v.givers(anchor, o); givers != nil {
				names = append(names, givers[0])
			}
		}
	}
	return names, lacking
}

// givers returns the holders of a file in one version. If another version lacks
// them all, a target that depends on one will do.
func (v versions) givers(file string, o *overlay) []string {
	if names := v.holders(file, versions{o}); names != nil {
		return names
	}
	return v.targets(func(name string) bool {
		files, _ := o.supply(name)
		return files[file]
	})
}
