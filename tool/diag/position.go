// Package diag holds source positions and the diagnostics that every stage
// reports through.
package diag

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// Pos is a byte in one of a FileSet's files. Zero is "no position", and Pos+n
// is n bytes further in the same file.
type Pos uint32

// File is one reading of a source file.
type File struct {
	Name         string
	Text         string
	Base         Pos // the position of Text[0]
	IncludedFrom Pos // zero for a main file

	indexLines sync.Once
	lineStarts []int
}

// Contains reports whether pos is in the file or at its end.
func (f *File) Contains(pos Pos) bool {
	return pos >= f.Base && int(pos-f.Base) <= len(f.Text)
}

// lineAt returns the 1-based number of the line that holds offset, and the
// offset at which that line starts.
func (f *File) lineAt(offset int) (line, start int) {
	f.indexLines.Do(func() {
		next := 0
		for text := range strings.SplitSeq(f.Text, "\n") {
			f.lineStarts = append(f.lineStarts, next)
			next += len(text) + 1
		}
	})
	line = sort.SearchInts(f.lineStarts, offset+1)
	return line, f.lineStarts[line-1]
}

// FileSet gives each file a range of positions. It is safe for concurrent use.
type FileSet struct {
	mu    sync.RWMutex
	files []*File
	last  Pos
}

// NewFileSet returns an empty set.
func NewFileSet() *FileSet { return &FileSet{} }

// AddFile registers a file's text.
func (s *FileSet) AddFile(name, text string, includedFrom Pos) *File {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := &File{Name: name, Text: text, Base: s.last + 1, IncludedFrom: includedFrom}
	s.last = f.Base + Pos(len(text))
	s.files = append(s.files, f)
	return f
}

// File returns the file that holds pos, or nil.
func (s *FileSet) File(pos Pos) *File {
	s.mu.RLock()
	defer s.mu.RUnlock()
	i := sort.Search(len(s.files), func(i int) bool { return s.files[i].Base > pos })
	if i == 0 || !s.files[i-1].Contains(pos) {
		return nil
	}
	return s.files[i-1]
}

// Position is a Pos as people read it. Line and Column start at 1, and Column
// counts bytes. The zero Position is "no position".
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Position expands pos.
func (s *FileSet) Position(pos Pos) Position {
	f := s.File(pos)
	if f == nil {
		return Position{}
	}
	return f.Position(pos)
}

// Position expands a pos that is in the file.
func (f *File) Position(pos Pos) Position {
	offset := int(pos - f.Base)
	line, start := f.lineAt(offset)
	return Position{File: f.Name, Line: line, Column: offset - start + 1}
}
