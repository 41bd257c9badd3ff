package upstream

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
)

// Repo is the name by which label tables refer to LLVM's repository.
const Repo = "llvm-project"

const labelsHeader = "include\tlabel"

// Row is one way to get a file: the label that holds it, and then those that
// its own includes need besides.
type Row []label.Label

// Labels maps an include path to the ways to get the file, and the label of a library to its deps.
type Labels map[string][]Row

// IsFile reports whether a label of a table names a file, which goes in
// td_srcs, and not a library, which goes in deps.
func IsFile(l label.Label) bool {
	return path.Ext(l.Name) == ".td" || path.Ext(l.Name) == ".pdll"
}

// ParseLabels reads a table of include paths and labels, and orders each
// file's rows from the smallest holder. It returns the good rows even after errors.
func ParseLabels(name, text string) (Labels, error) {
	table := Labels{}
	sizes := map[label.Label]int{}
	var errs []error
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") || strings.Join(fields, "\t") == labelsHeader {
			continue
		}
		row := parseRow(fields[1:])
		if row == nil {
			errs = append(errs, fmt.Errorf("%s:%d:1: expected an include path and an absolute label", name, i+1))
			continue
		}
		if table[fields[0]] = append(table[fields[0]], row); !strings.Contains(fields[0], "//") {
			sizes[row[0]]++
		}
	}
	for _, rows := range table {
		slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(sizes[a[0]], sizes[b[0]]) })
	}
	return table, errors.Join(errs...)
}

func parseRow(fields []string) Row {
	var row Row
	for _, field := range fields {
		target, err := label.Parse(field)
		if err != nil || target.Relative {
			return nil
		}
		row = append(row, target)
	}
	return row
}

// String formats the table as ParseLabels reads it.
func (l Labels) String() string {
	var out strings.Builder
	fmt.Fprintln(&out, labelsHeader)
	for _, include := range slices.Sorted(maps.Keys(l)) {
		for _, row := range l[include] {
			out.WriteString(include)
			for _, target := range row {
				fmt.Fprintf(&out, "\t%s", target)
			}
			out.WriteByte('\n')
		}
	}
	return out.String()
}
