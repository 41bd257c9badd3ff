package main

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// inputs is what a run may read.
type inputs struct {
	main  string
	stdin []byte
	// declared, if not nil, is all the files that exist. An action then
	// behaves the same with a sandbox and without.
	declared map[string]bool
}

func openInputs(c *command, stdin io.Reader, report *diag.Report) *inputs {
	in := &inputs{main: c.input}
	if c.input == standardStream {
		var err error
		if in.stdin, err = tablegen.ReadAll(stdin); err != nil {
			report.Errorf(0, "cannot read standard input: %v", cause(err))
		}
	}
	if path := c.options["declared-inputs"]; path != "" {
		list, err := os.ReadFile(path)
		if err != nil {
			report.Errorf(0, "cannot read '%s': %v", path, cause(err))
		}
		in.declared = map[string]bool{}
		for line := range strings.Lines(string(list)) {
			if name := strings.TrimRight(line, "\r\n"); name != "" {
				in.declared[canonical(name)] = true
			}
		}
	}
	return in
}

// toSlash is a variable so that a test can do as Windows does.
var toSlash = filepath.ToSlash

// canonical spells a path as Bazel does, with slashes on every system.
func canonical(path string) string { return toSlash(filepath.Clean(path)) }

func (in *inputs) loadOptions() tablegen.Options {
	opts := tablegen.Options{ReadFile: in.readFile}
	if in.declared != nil {
		opts.MissingIncludeNote = "no dependency of this target provides the file; run Gazelle to update the BUILD files"
	}
	return opts
}

func (in *inputs) readFile(path string) ([]byte, error) {
	switch {
	case path == standardStream && in.main == standardStream:
		return in.stdin, nil
	case in.declared == nil || path == in.main:
		return tablegen.ReadFile(path)
	}
	// A sandbox may lack a directory that the path only passes through.
	if path = canonical(path); in.declared[path] {
		return tablegen.ReadFile(path)
	}
	return nil, fs.ErrNotExist
}

// unused lists the declared files that are not among those read.
func (in *inputs) unused(read []string) (list []byte) {
	rest := maps.Clone(in.declared)
	for _, path := range read {
		delete(rest, canonical(path))
	}
	for _, path := range slices.Sorted(maps.Keys(rest)) {
		list = append(append(list, path...), '\n')
	}
	return list
}

// refuseOverwrites keeps a slip in the arguments from destroying a source file.
func refuseOverwrites(outputs []output, read []string, report *diag.Report) {
	var sources []fs.FileInfo
	for _, out := range outputs {
		target, err := os.Stat(out.path)
		if err != nil || !target.Mode().IsRegular() || out.path == standardStream {
			continue
		}
		for _, path := range read[len(sources):] {
			info, _ := os.Stat(path) // SameFile is false for nil
			sources = append(sources, info)
		}
		if slices.ContainsFunc(sources, func(source fs.FileInfo) bool { return os.SameFile(source, target) }) {
			report.Errorf(0, "the output '%s' is also an input", out.path)
		}
	}
}
