// Package choose picks the includes that are worth precompiling.
//
// It only estimates. It follows the #include lines that no #if guards, and weighs a file by its
// bytes of code. A wrong guess costs time and nothing else, since package pch checks each use.
package choose

import (
	"bytes"
	"math/big"
	"os"
	"path"
	"strings"
)

// systemWeight stands for a header of the standard library, which is not read.
const systemWeight = 20_000

type file struct {
	index    int
	weight   int
	includes []include
	// isGuarded says that a second include of the file does nothing.
	isGuarded   bool
	declaresOps bool
}

type include struct {
	// spelling is as written after #include, or finds the same file from anywhere.
	spelling string
	file     *file
}

// Scanner reads the files that one compile command can include.
type Scanner struct {
	declared       map[string]bool
	quoted, angled []string
	byPath         map[string]*file
	files          []*file
}

// NewScanner takes the files that exist, and the directories for includes in quotes and in angle brackets.
func NewScanner(declared map[string]bool, quoted, angled []string) *Scanner {
	return &Scanner{declared: declared, quoted: quoted, angled: angled, byPath: map[string]*file{}}
}

func (s *Scanner) add(name string) (f *file, isNew bool) {
	if f = s.byPath[name]; f != nil {
		return f, false
	}
	f = &file{index: len(s.files)}
	s.byPath[name], s.files = f, append(s.files, f)
	return f, true
}

// resolve finds an include of a file in dir. Its file is nil if there is none.
func (s *Scanner) resolve(spelling, dir string) include {
	name, dirs := spelling[1:len(spelling)-1], s.angled
	if spelling[0] == '"' {
		dirs = s.quoted
		if sibling := path.Join(dir, name); dir != "" && s.declared[sibling] {
			return include{`"` + sibling + `"`, s.header(sibling)}
		}
	}
	for _, dir := range dirs {
		if found := path.Join(dir, name); s.declared[found] {
			return include{spelling, s.header(found)}
		}
	}
	if spelling[0] == '"' {
		return include{}
	}
	f, _ := s.add(spelling)
	f.weight, f.isGuarded = systemWeight, true
	return include{spelling, f}
}

func (s *Scanner) header(name string) *file { return s.read(name, false) }

// read scans a file. In a source, an include after the first code cannot move, so the scan ends there.
func (s *Scanner) read(name string, isSource bool) *file {
	f, isNew := s.add(name)
	if !isNew {
		return f
	}
	// The compiler will report a file that cannot be read.
	data, _ := os.ReadFile(name)
	var depth, directives int
	for line := range codeLines(data) {
		rest, isDirective := bytes.CutPrefix(line, []byte("#"))
		if !isDirective && isSource {
			break
		} else if !isDirective {
			f.weight += len(line)
			continue
		}
		directives++
		switch directive := strings.TrimSpace(string(rest)); {
		case strings.HasPrefix(directive, "ifndef") && directives == 1 && !isSource, directive == "pragma once":
			f.isGuarded = true
		case strings.HasPrefix(directive, "if"):
			depth++
		case strings.HasPrefix(directive, "endif"):
			depth = max(depth-1, 0)
		case directive == "define GET_OP_CLASSES":
			f.declaresOps = true
		case depth == 0 && spellingOf(directive) != "":
			if found := s.resolve(spellingOf(directive), path.Dir(name)); found.file != nil {
				f.includes = append(f.includes, found)
			}
		}
	}
	f.isGuarded = f.isGuarded && path.Ext(name) != ".inc" && path.Ext(name) != ".def"
	return f
}

// codeLines yields the lines that do not start with a comment, trimmed.
func codeLines(data []byte) func(func([]byte) bool) {
	return func(yield func([]byte) bool) {
		inComment := false
		for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
			line = bytes.TrimSpace(line)
			if inComment || bytes.HasPrefix(line, []byte("/*")) {
				inComment = !bytes.Contains(line, []byte("*/"))
			} else if len(line) > 0 && !bytes.HasPrefix(line, []byte("//")) && !yield(line) {
				return
			}
		}
	}
}

// spellingOf returns the name in an include directive, with its quotes or brackets, or "".
func spellingOf(directive string) string {
	rest, isInclude := strings.CutPrefix(directive, "include")
	if rest = strings.TrimSpace(rest); !isInclude || rest == "" || rest[0] != '"' && rest[0] != '<' {
		return ""
	}
	if end := strings.IndexAny(rest[1:], `">`); end > 0 {
		return rest[:end+2]
	}
	return ""
}

// closure returns the set of the files that these includes reach.
func closure(includes []include) *big.Int {
	set := new(big.Int)
	var visit func([]include)
	visit = func(includes []include) {
		for _, i := range includes {
			if !has(set, i.file) {
				set.SetBit(set, i.file.index, 1)
				visit(i.file.includes)
			}
		}
	}
	visit(includes)
	return set
}

func has(set *big.Int, f *file) bool { return set.Bit(f.index) == 1 }

func contains(set, part *big.Int) bool { return new(big.Int).AndNot(part, set).Sign() == 0 }

func (s *Scanner) weigh(set *big.Int) (weight int) {
	for _, f := range s.files {
		if has(set, f) {
			weight += f.weight
		}
	}
	return weight
}
