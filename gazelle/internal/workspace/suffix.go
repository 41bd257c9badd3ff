package workspace

import (
	"slices"
	"strings"
)

// SuffixIndex finds the paths that an include could mean under some include root.
type SuffixIndex map[string][]string

// NewSuffixIndex indexes paths by each of their trailing runs of components.
func NewSuffixIndex(paths []string) SuffixIndex {
	index := SuffixIndex{}
	for _, whole := range slices.Sorted(slices.Values(paths)) {
		for suffix, more := whole, true; more; _, suffix, more = strings.Cut(suffix, "/") {
			index[suffix] = append(index[suffix], whole)
		}
	}
	return index
}

// Nearest returns those of the sorted paths that share the most leading directories with dir.
func Nearest(paths []string, dir string) []string {
	for ; dir != "" && len(paths) > 1; dir = DirOf(dir) {
		start, _ := slices.BinarySearch(paths, dir+"/")
		end, _ := slices.BinarySearch(paths, dir+"0") // '0' follows '/'
		if start < end {
			return paths[start:end]
		}
	}
	return paths
}

// RootOf returns the include root under which whole is called suffix.
func RootOf(whole, suffix string) string {
	return strings.TrimSuffix(strings.TrimSuffix(whole, suffix), "/")
}

// List joins names for a message, and cuts a long list short.
func List(names []string) string {
	const limit = 8
	if len(names) > limit {
		return strings.Join(names[:limit], ", ") + ", ..."
	}
	return strings.Join(names, ", ")
}
