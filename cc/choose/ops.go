package choose

import (
	"path"
	"strings"
)

// OpHeader returns an include of the heaviest of a library's headers that declares ops, if any does.
// Nearly every source that depends on such a library includes that header.
func (s *Scanner) OpHeader(headers []string) (includes []string) {
	heaviest := 0
	for _, name := range headers {
		f := s.header(name)
		if !f.declaresOps || !f.isGuarded {
			continue
		}
		if weight := s.weigh(closure([]include{{file: f}})); weight > heaviest {
			heaviest, includes = weight, []string{s.shortestSpelling(name)}
		}
	}
	return includes
}

// shortestSpelling is most often the one that dependents use.
func (s *Scanner) shortestSpelling(name string) string {
	shortest := name
	for _, dir := range s.quoted {
		if rest, ok := strings.CutPrefix(name, path.Clean(dir)+"/"); ok && len(rest) < len(shortest) {
			shortest = rest
		}
	}
	return `"` + shortest + `"`
}
