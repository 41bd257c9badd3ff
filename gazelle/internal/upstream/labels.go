package upstream

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
)

// Repo is the name by which label tables refer to LLVM's repository.
const Repo = "llvm-project"

const labelsHeader = "include\tlabel"

// Labels maps an include path to the targets that provide the file.
type Labels map[string][]label.Label

// ParseLabels reads a table of include paths and labels, and orders each
// file's targets from the smallest. It returns the good rows even after errors.
func ParseLabels(name, text string) (Labels, error) {
	table := Labels{}
	sizes := map[label.Label]int{}
	var errs []error
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") || strings.Join(fields, "\t") == labelsHeader {
			continue
		}
		target, err := label.Parse(fields[len(fields)-1])
		if len(fields) != 2 || err != nil || target.Relative {
			errs = append(errs, fmt.Errorf("%s:%d:1: expected an include path and an absolute label", name, i+1))
			continue
		}
		table[fields[0]] = append(table[fields[0]], target)
		sizes[target]++
	}
	for _, targets := range table {
		slices.SortStableFunc(targets, func(a, b label.Label) int { return cmp.Compare(sizes[a], sizes[b]) })
	}
	return table, errors.Join(errs...)
}

// String formats the table as ParseLabels reads it.
func (l Labels) String() string {
	var out strings.Builder
	fmt.Fprintln(&out, labelsHeader)
	for _, include := range slices.Sorted(maps.Keys(l)) {
		for _, target := range l[include] {
			fmt.Fprintf(&out, "%s\t%s\n", include, target)
		}
	}
	return out.String()
}
