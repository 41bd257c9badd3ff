package main

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

var optimized = []string{"-O2", "-DNDEBUG"}

// compilation measures whole files, with no precompiled header.
type compilation struct {
	compiler string
	flags    []string
	sources  func(parts) []string
}

// parts are pieces of C++ for one dialect. The definitions have the declarations.
type parts struct {
	declarations, definitions, registration string
	namespace, referenceHeader              string
}

func oneFile(p parts) []string { return []string{p.definitions + p.registration} }

func twoFiles(p parts) []string {
	return []string{p.definitions, upstream.Include("mlir/IR/Builders.h", "mlir/IR/PatternMatch.h") + p.declarations + p.registration}
}

func (c compilation) run(s *session) error {
	for _, dialect := range s.dialects {
		definitions, err := s.findDialect(dialect)
		if err != nil {
			return err
		}
		declarations := declarationsOf(definitions)
		p := parts{declarations: s.installed.Declarations(definitions), registration: upstream.Registration(definitions)}
		if p.definitions, err = s.installed.Definitions(definitions); err != nil {
			return err
		}
		p.referenceHeader = s.installed.Files[declarations.Name]
		_, rest, _ := strings.Cut(p.referenceHeader, "namespace ")
		p.namespace, _, _ = strings.Cut(rest, " {")
		if err := s.compile(dialect, c, c.sources(p), nil, declarations, definitions); err != nil {
			return err
		}
	}
	return nil
}

// compile reports the cost of the sources with each side's outputs.
func (s *session) compile(subject string, c compilation, sources []string, files harness.Files, outputs ...harness.Output) error {
	figures, err := s.least(func(side int) ([]float64, error) {
		dir, err := s.prepare(side, files, outputs...)
		if err != nil {
			return nil, err
		}
		return c.measure(s, dir, sources)
	})
	if err != nil {
		return err
	}
	s.report(subject, "s", figures[0])
	if size := figures[1]; size[0] > 1 {
		s.report(subject, "KB", size)
	}
	return nil
}

func declarationsOf(definitions harness.Output) harness.Output {
	return harness.Output{Name: strings.Replace(definitions.Name, ".cpp.inc", ".h.inc", 1), TD: definitions.TD, Flags: []string{"-gen-op-decls"}}
}

func (s *session) findDialect(name string) (_ harness.Output, err error) {
	if s.installed == nil {
		if s.installed, err = upstream.ReadInstallation(s.tc); err != nil {
			return harness.Output{}, err
		}
	}
	for _, suffix := range []string{"Ops.cpp.inc", ".cpp.inc"} {
		for _, row := range upstream.Rows("-gen-op-defs") {
			if path.Base(row.Name) == name+suffix && s.installed.Declarations(row) != "" {
				return row, nil
			}
		}
	}
	return harness.Output{}, fmt.Errorf("MLIR has no op definitions named %sOps.cpp.inc or %[1]s.cpp.inc", name)
}

// prepare returns a new directory with the files and one side's outputs.
func (s *session) prepare(side int, files harness.Files, outputs ...harness.Output) (string, error) {
	generated, err := generators[side].Generate(files, outputs...)
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(s.scratch, "")
	if err != nil {
		return "", err
	}
	return dir, files.With(generated).Write(dir)
}

// compiler gives MLIR's clang++ if the name is empty.
func (s *session) compiler(name string) string { return cmp.Or(name, s.tc.Tool("clang++")) }

func (s *session) cxxFlags(more ...string) []string {
	return append([]string{"-std=c++17", "-fno-exceptions", "-I.", "-I" + s.tc.IncludeDir}, more...)
}

// measure returns the time that the sources take to compile, and the size of
// their code and data.
func (c compilation) measure(s *session, dir string, sources []string) ([]float64, error) {
	var seconds, kilobytes float64
	for _, source := range sources {
		if err := (harness.Files{"source.cpp": source}).Write(dir); err != nil {
			return nil, err
		}
		time, err := cpuSeconds(dir, s.compiler(c.compiler), slices.Concat(s.cxxFlags(c.flags...), []string{"-w", "-c", "source.cpp"})...)
		if err != nil {
			return nil, err
		}
		table, err := harness.Command(dir, s.tc.Tool("llvm-size"), "source.o")
		if err != nil {
			return nil, err
		}
		_, row, _ := strings.Cut(table, "\n")
		var text, data float64
		if _, err := fmt.Sscan(row, &text, &data); err != nil {
			return nil, fmt.Errorf("reading llvm-size's output: %w", err)
		}
		seconds, kilobytes = seconds+time, kilobytes+(text+data)/1000
	}
	return []float64{seconds, kilobytes}, nil
}
