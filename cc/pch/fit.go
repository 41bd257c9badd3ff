package pch

import (
	"slices"

	"github.com/rules-ods/rules_ods/cc/command"
)

// maxTries bounds the runs of the preprocessor for a source that changes the meaning of many headers.
const maxTries = 3

// Job is a command, and what it may use.
type Job struct {
	command.Command
	// Declared has the source and the headers that Bazel knows of.
	Declared map[string]bool
	// Offers are from Load.
	Offers []*Header
}

func (j Job) preprocess(args ...string) (*text, error) {
	args = append(args, "-E", "-dD", "-x", "c++", j.Source)
	if !j.IsClang {
		// Otherwise g++ breaks a line around the macros of system headers.
		args = append(args, "-ftrack-macro-expansion=0")
	}
	output, _, err := j.Run(args...)
	if err != nil {
		return nil, err
	}
	return readText(output, j.Declared), nil
}

// fit returns the largest header that fits the source, whose text is given, and the text with that header first.
func (j Job) fit(natural *text) (*Header, *text) {
	j.Command = j.WithoutLayering()
	tries := 0
	for _, h := range j.Offers {
		if !natural.canStartWith(h) {
			continue
		}
		var args []string
		for _, stem := range h.Chain {
			args = append(args, "-include", stem+".h")
		}
		if moved, err := j.preprocess(args...); err == nil && moved.lines == natural.lines && moved.startsWith(h, j.Macros()) {
			return h, moved
		}
		if tries++; tries == maxTries {
			break
		}
	}
	return nil, natural
}

// startsWith reports whether the text, of a command with these macros, begins with just what a header holds.
func (t *text) startsWith(h *Header, macros []string) bool {
	// clang applies a -D or -U that the header lacks after the header, so the header must leave that macro alone.
	conflicts := func(macro string) bool {
		ends, isChanged := t.changes[macroName(macro[len("-D"):])]
		return isChanged && ends < len(h.Chain) && !slices.Contains(h.Macros, macro)
	}
	return t.prefixes[len(h.Chain)] == h.Prefix && !slices.ContainsFunc(macros, conflicts)
}

// canStartWith reports whether the text has all of a header's files, in places from which they can move.
func (t *text) canStartWith(h *Header) bool {
	for _, file := range h.Files {
		entry, ok := t.files[file]
		if !ok {
			return false
		}
		if entry.isBound {
			if _, movesWithIncluder := slices.BinarySearch(h.Files, entry.includer); !movesWithIncluder {
				return false
			}
		}
	}
	return true
}
