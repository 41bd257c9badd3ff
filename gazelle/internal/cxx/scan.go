// Package cxx finds what a C++ file says about generated code: the .inc files
// that it includes, the macros that select their sections, and the pass
// registration functions that it calls.
package cxx

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// File is what one C++ file says about generated code.
type File struct {
	Includes []Include
	// Headers are the other included paths. They are kept only beside PassGroups.
	Headers    []string
	PassGroups []PassGroup
}

// Include is an #include of a file whose name marks it as generated.
type Include struct {
	Path         string
	Line, Column int
	// Macros are the GET_* and GEN_* macros defined since the previous Include.
	Macros []string
	// Namespace is the enclosing named namespace, as "a::b".
	Namespace string
}

// Position returns the place of the include's path in a file, as file:line:column.
func (i Include) Position(file string) string { return fmt.Sprintf("%s:%d:%d", file, i.Line, i.Column) }

// PassGroup is a mention of a function called register<Name>Passes.
type PassGroup struct {
	Name string
	// Qualifier is the "a::b" written before the function's name.
	Qualifier string
	// Namespace is the enclosing named namespace.
	Namespace string
	// Declared distinguishes a declaration or definition from a call.
	Declared bool
}

// IsHeader reports whether name is that of a C or C++ header.
func IsHeader(name string) bool {
	switch path.Ext(name) {
	case ".h", ".hh", ".hpp", ".hxx", ".cuh":
		return true
	}
	return false
}

// IsSource reports whether a file of this name may hold #include lines.
func IsSource(name string) bool {
	switch path.Ext(name) {
	case ".c", ".cc", ".cpp", ".cxx", ".cu", ".mm", ".inc", ".inl", ".ipp", ".def":
		return true
	}
	return IsHeader(name)
}

// IsGenerated reports whether name follows TableGen's conventions for C++
// outputs: Foo.inc, Foo.h.inc or Foo.inc.h.
func IsGenerated(name string) bool {
	ext := path.Ext(name)
	return ext == ".inc" || IsSource(name) && strings.HasSuffix(name[:len(name)-len(ext)], ".inc")
}

// Relevant cuts data short after the last place at which Scan could find an
// Include or a PassGroup. It is far faster than Scan.
func Relevant(data []byte) []byte {
	// A zero byte means UTF-16, which has to be decoded first.
	if bytes.IndexByte(data, 0) >= 0 {
		return data
	}
	return data[:max(afterLast(data, ".inc", '\n'), afterLast(data, "Passes", '('))]
}

// afterLast returns the offset after the first closer that follows the last mark, or 0 if there is no mark.
func afterLast(data []byte, mark string, closer byte) int {
	end := 0
	for i := 0; i >= 0; {
		if i = bytes.Index(data[end:], []byte(mark)); i >= 0 {
			end += i + len(mark)
		}
	}
	if end == 0 {
		return 0
	}
	_, rest, _ := bytes.Cut(data[end:], []byte{closer})
	return len(data) - len(rest)
}

// Scan reads every branch of a C++ file except those under "#if 0".
func Scan(text string) File {
	file := scan(text, IsGenerated)
	if len(file.PassGroups) == 0 {
		file.Headers = nil
	}
	return file
}

// AllIncludes returns the #include lines, whatever files they name.
func AllIncludes(text string) []Include {
	return scan(text, func(string) bool { return true }).Includes
}

func scan(text string, isWanted func(include string) bool) File {
	s := scanner{Lexer: cxxsrc.NewLexer(text), text: text, isWanted: isWanted, line: 1}
	for s.Next(); s.Kind != cxxsrc.End; {
		s.statement()
	}
	return s.file
}

// Mentions reports whether text uses any of the names as an identifier.
func Mentions(text string, names map[string]bool) bool {
	l := cxxsrc.NewLexer(text)
	for l.Next(); l.Kind != cxxsrc.End; l.Next() {
		if l.Kind == cxxsrc.Word && names[l.Token] {
			return true
		}
	}
	return false
}

// maxNamespaceLength keeps deep nesting from taking quadratic memory.
const maxNamespaceLength = 1024

type scanner struct {
	cxxsrc.Lexer
	text     string
	isWanted func(include string) bool
	file     File
	macros   []string
	// scopes holds the namespace that applies inside each open brace.
	scopes []string
	// afterType says that the previous token could end a function's result type.
	afterType bool
	// line and lineStart describe the line that holds the offset counted.
	line, lineStart, counted int
}

func (s *scanner) namespace() string {
	if len(s.scopes) == 0 {
		return ""
	}
	return s.scopes[len(s.scopes)-1]
}

// statement consumes at least one token.
func (s *scanner) statement() {
	afterType := s.afterType
	s.afterType = false
	switch {
	case s.atDirective():
		s.directive()
	case s.Token == "namespace":
		s.Next()
		qualifier, name := s.qualifiedName()
		if s.Token == "{" {
			inner := JoinNamespaces(s.namespace(), JoinNamespaces(qualifier, name))
			s.scopes = append(s.scopes, inner[max(0, len(inner)-maxNamespaceLength):])
			s.Next()
		}
	case s.Kind == cxxsrc.Word:
		qualifier, name := s.qualifiedName()
		s.afterType = name != "return" && name != "else"
		s.passGroup(qualifier, name, afterType)
	case s.Token == "{":
		s.scopes = append(s.scopes, s.namespace())
		s.Next()
	case s.Token == "}":
		s.scopes = s.scopes[:max(0, len(s.scopes)-1)]
		s.Next()
	default:
		s.Next()
	}
}

// JoinNamespaces returns outer::inner; either may be empty.
func JoinNamespaces(outer, inner string) string {
	if outer == "" || inner == "" {
		return outer + inner
	}
	return outer + "::" + inner
}

func (s *scanner) qualifiedName() (qualifier, name string) {
	start, end := s.Start, s.Start
	for s.Kind == cxxsrc.Word {
		name = s.Token
		afterName := s.End
		if s.Next(); s.Token != "::" {
			break
		}
		end = afterName
		s.Next()
	}
	return s.text[start:end], name
}

func (s *scanner) passGroup(qualifier, function string, declared bool) {
	name, isRegistration := strings.CutPrefix(function, "register")
	name, isGroup := strings.CutSuffix(name, "Passes")
	if isRegistration && isGroup && s.Token == "(" {
		s.file.PassGroups = append(s.file.PassGroups, PassGroup{
			Name:      strings.Clone(name),
			Qualifier: strings.Clone(qualifier),
			Namespace: strings.Clone(s.namespace()),
			Declared:  declared,
		})
	}
}

func (s *scanner) atDirective() bool { return s.StartsLine && s.Token == "#" }

// onLine moves to the next token and reports whether it continues the line.
func (s *scanner) onLine() bool {
	s.Next()
	return !s.StartsLine
}

func (s *scanner) directive() {
	if !s.onLine() {
		return
	}
	switch s.Token {
	case "include":
		if s.onLine() {
			s.include()
		}
	case "define":
		if s.onLine() && (strings.HasPrefix(s.Token, "GET_") || strings.HasPrefix(s.Token, "GEN_")) {
			s.macros = append(s.macros, strings.Clone(s.Token))
		}
	case "if":
		if s.onLine() && s.Token == "0" && !s.onLine() {
			s.skipDisabled()
		}
	}
	for !s.StartsLine {
		s.Next()
	}
}

// skipDisabled stops on the name of the directive that ends an "#if 0" branch.
func (s *scanner) skipDisabled() {
	for depth := 0; s.Kind != cxxsrc.End; {
		if !s.atDirective() {
			s.Next()
			continue
		}
		if !s.onLine() {
			continue
		}
		switch {
		case strings.HasPrefix(s.Token, "if"):
			depth++
		case depth == 0 && (s.Token == "endif" || strings.HasPrefix(s.Token, "el")):
			return
		case s.Token == "endif":
			depth--
		}
	}
}

func (s *scanner) include() {
	var closer string
	switch s.Token[0] {
	case '"':
		closer = `"`
	case '<':
		closer = ">"
	default:
		return
	}
	rest := s.text[s.Start+1:]
	length := strings.IndexAny(rest, closer+"\n")
	if length <= 0 || rest[length] == '\n' {
		return
	}
	included := strings.Clone(rest[:length])
	if !s.isWanted(included) {
		s.file.Headers = append(s.file.Headers, included)
		return
	}
	passed := s.text[s.counted:s.Start]
	if lines := strings.Count(passed, "\n"); lines > 0 {
		s.line += lines
		s.lineStart = s.counted + strings.LastIndexByte(passed, '\n') + 1
	}
	s.counted = s.Start
	s.file.Includes = append(s.file.Includes, Include{
		Path:      included,
		Line:      s.line,
		Column:    s.Start - s.lineStart + 1,
		Macros:    s.macros,
		Namespace: strings.Clone(s.namespace()),
	})
	s.macros = nil
}
