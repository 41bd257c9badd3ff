package main

import (
	"fmt"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// includeDeclarations measures the time that a dialect's op declarations add to a file:
// its header up to and with them, less its header up to them.
func includeDeclarations(compiler string) func(*session) error {
	return func(s *session) error {
		if compiler == "" {
			compiler = s.tc.Tool("clang++")
		}
		for _, dialect := range s.dialects {
			definitions, err := s.findDialect(dialect)
			if err != nil {
				return err
			}
			declarations := declarationsOf(definitions)
			include := `#include "` + declarations.Name + `"`
			before, _, found := strings.Cut(s.installed.Files[s.installed.Header(definitions)], include)
			if !found {
				return fmt.Errorf("the header of %s has no line %s", dialect, include)
			}
			const endGuard = "\n#endif\n"
			sources := harness.Files{"with.cpp": before + include + endGuard, "without.cpp": before + endGuard}
			figures, err := s.least(func(side int) ([]float64, error) {
				dir, err := s.prepare(side, sources, declarations)
				if err != nil {
					return nil, err
				}
				with, err := cpuSeconds(dir, compiler, s.cxxFlags("-DNDEBUG", "-fsyntax-only", "with.cpp")...)
				if err != nil {
					return nil, err
				}
				without, err := cpuSeconds(dir, compiler, s.cxxFlags("-DNDEBUG", "-fsyntax-only", "without.cpp")...)
				return []float64{with, without}, err
			})
			if err != nil {
				return err
			}
			with, without := figures[0], min(figures[1][0], figures[1][1])
			s.report(dialect, "ms", [2]float64{1000 * (with[0] - without), 1000 * (with[1] - without)})
		}
		return nil
	}
}
