package main

import (
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

//go:embed runtime
var embedded embed.FS

// runTime builds runtime/Main.cpp, which prints a name and a time on each line.
func runTime(s *session) error {
	files, err := harness.ReadFS(embedded, "runtime")
	if err != nil {
		return err
	}
	var outputs []harness.Output
	for _, generator := range harness.OpFlags {
		outputs = append(outputs, harness.Output{Name: generator[len("-gen-"):] + ".inc", TD: "Ops.td", Flags: []string{generator}})
	}
	var dirs [2]string
	for side := range dirs {
		if dirs[side], err = s.prepare(side, files, outputs...); err != nil {
			return err
		}
		args := slices.Concat(s.cxxFlags(optimized...), []string{"Main.cpp", "-o", "main"}, s.tc.LinkFlags())
		if _, err := harness.Command(dirs[side], s.tc.Tool("clang++"), args...); err != nil {
			return err
		}
	}
	var names []string
	figures, err := s.least(func(side int) ([]float64, error) {
		out, err := harness.Command("", filepath.Join(dirs[side], "main"))
		if err != nil {
			return nil, err
		}
		lines := slices.Collect(strings.Lines(out))
		times := make([]float64, len(lines))
		names = make([]string, len(lines))
		for i, line := range lines {
			if _, err := fmt.Sscan(line, &names[i], &times[i]); err != nil {
				return nil, fmt.Errorf("reading %q: %w", line, err)
			}
		}
		return times, nil
	})
	for i, times := range figures {
		s.report(names[i], "ms", times)
	}
	return err
}
