package syntax

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// preprocessor is the state that crosses files.
type preprocessor struct {
	includer Includer  // nil if includes are only listed
	includes []Include // listed if there is no includer
	outer    []source  // the files that include the current one, outermost first
	macros   int       // how many are defined
	// guards maps a path to the macro that, once defined, makes the file empty.
	guards        map[string]*Name
	missedInclude bool
}

// condition is an open #ifdef or #ifndef.
type condition struct {
	pos     diag.Pos
	hasElse bool
}

// guard is an #ifndef with no token before it. It guards its file if it has no
// #else and no token follows its #endif.
type guard struct {
	macro *Name
	end   int // the offset after its #endif line
}

func (l *lexer) define(macro *Name) {
	if !macro.macro {
		macro.macro = true
		l.macros++
	}
}

// directiveAt returns the directive that the '#' at offset starts, or "".
func (l *lexer) directiveAt(offset int) string {
	end := wordEnd(l.text, offset+1)
	switch word := l.text[offset:end]; word {
	case "#define", "#ifdef", "#ifndef", "#else", "#endif":
		if end == len(l.text) || strings.IndexByte(" \t\n/", l.text[end]) >= 0 {
			return word
		}
	}
	return ""
}

// directive obeys the directive at start and returns the offset at which to go on.
func (l *lexer) directive(start int) int {
	word := l.directiveAt(start)
	macro, end := l.directiveLine(start, word)
	switch word {
	case "#define":
		l.define(macro)
	case "#ifdef", "#ifndef":
		if word == "#ifndef" && len(l.conditions) == 0 && l.blankEnd(0) == start {
			l.guard.macro = macro
		}
		l.conditions = append(l.conditions, condition{pos: l.posAt(start)})
		if macro.macro != (word == "#ifdef") {
			return l.skipBranch(end)
		}
	default:
		if l.endBranch(start, end, word) {
			return l.skipBranch(end)
		}
	}
	return end
}

// directiveLine checks the rest of a directive's line. It returns the macro
// that the line names, if the directive takes one, and the line's end.
func (l *lexer) directiveLine(start int, word string) (macro *Name, end int) {
	i := start + len(word)
	if word != "#else" && word != "#endif" {
		for l.byteAt(i) == ' ' || l.byteAt(i) == '\t' {
			i++
		}
		macro = l.names.Intern(l.text[i:wordEnd(l.text, i)])
		if !isLetter(l.byteAt(i)) {
			l.invalid(i, "expected a macro name after %s", word)
			return macro, lineEnd(l.text, i)
		}
		i += len(macro.Text)
	}
	i = l.spaceEnd(i)
	end = lineEnd(l.text, i)
	if i < end && !strings.HasPrefix(l.text[i:], "//") {
		l.invalid(i, "only a comment may follow %s", strings.TrimSpace(l.text[start:i]))
	}
	return macro, end
}

// spaceEnd returns the offset after the spaces and block comments at i.
func (l *lexer) spaceEnd(i int) int {
	for {
		switch c := l.byteAt(i); {
		case c == ' ' || c == '\t' || c == '\f':
			i++
		case c == '/' && l.byteAt(i+1) == '*':
			i = l.blockCommentEnd(i)
		default:
			return i
		}
	}
}

// blankEnd returns the offset after the spaces, line breaks and comments at i.
func (l *lexer) blankEnd(i int) int {
	for {
		i = l.spaceEnd(i)
		if l.byteAt(i) != '\n' && !strings.HasPrefix(l.text[i:], "//") {
			return i
		}
		i = min(lineEnd(l.text, i)+1, len(l.text))
	}
}

// endBranch handles #else and #endif, and reports whether another branch starts.
func (l *lexer) endBranch(start, end int, word string) bool {
	last := len(l.conditions) - 1
	switch {
	case last < 0:
		l.invalid(start, "%s without #ifdef or #ifndef", word)
	case word == "#endif":
		l.conditions = l.conditions[:last]
		if last == 0 && l.guard.end == 0 {
			l.guard.end = end
		}
	case l.conditions[last].hasElse:
		l.invalid(start, "a second #else for one condition")
	default:
		l.conditions[last].hasElse = true
		if last == 0 {
			l.guard.macro = nil
		}
		return true
	}
	return false
}

// skipBranch passes over a branch that is not taken, from the line break at i.
func (l *lexer) skipBranch(i int) int {
	depth := len(l.conditions)
	for i < len(l.text) {
		start := l.spaceEnd(i + 1)
		i = lineEnd(l.text, start)
		if l.byteAt(start) != '#' {
			if l.includer == nil {
				l.listSkippedInclude(start, i)
			}
			continue
		}
		switch word := l.directiveAt(start); word {
		case "#ifdef", "#ifndef":
			l.conditions = append(l.conditions, condition{pos: l.posAt(start)})
		case "#else", "#endif":
			ours := len(l.conditions) == depth
			_, i = l.directiveLine(start, word)
			if l.endBranch(start, i, word); ours {
				return i
			}
		}
	}
	return i
}

func (l *lexer) listSkippedInclude(start, end int) {
	if !strings.HasPrefix(l.text[start:end], "include") {
		return
	}
	rest := strings.TrimLeft(l.text[start+len("include"):end], " \t")
	if quoted, ok := strings.CutPrefix(rest, `"`); ok {
		if path, _, closed := strings.Cut(quoted, `"`); closed {
			l.includes = append(l.includes, Include{Path: path, Pos: l.posAt(end - len(rest)), Skipped: true})
		}
	}
}

// includeDirective reads the path after the keyword and enters that file. It
// returns false, with an invalid token, if there is no path.
func (l *lexer) includeDirective() bool {
	if l.scan(); l.tok != tString {
		if l.tok != tInvalid {
			l.invalid(int(l.pos-l.file.Base), "expected a file name in quotes after 'include', found %s", l.describe())
		}
		l.missedInclude = true
		return false
	}
	include := Include{Path: l.stringText(), Pos: l.pos}
	if l.includer == nil {
		l.includes = append(l.includes, include)
		return true
	}
	if macro := l.guards[include.Path]; macro != nil && macro.macro {
		return true
	}
	file := l.includer(include)
	if file == nil || !l.checkCycle(file, include) {
		l.missedInclude = true
		return true
	}
	l.outer = append(l.outer, l.source)
	l.source = source{file: file, text: file.Text, macroCount: l.macros, path: include.Path}
	return true
}

// checkCycle refuses a file that is open already, unless a macro has been
// defined since: only that could make this reading differ from the last.
func (l *lexer) checkCycle(file *diag.File, include Include) bool {
	if len(l.outer) >= MaxIncludeDepth {
		l.report.Errorf(include.Pos, "includes nest more deeply than the limit of %d", MaxIncludeDepth)
		return false
	}
	repeats := func(s *source) bool { return s.macroCount == l.macros && s.text == file.Text }
	cycle := repeats(&l.source)
	for i := range l.outer {
		cycle = cycle || repeats(&l.outer[i])
	}
	if cycle {
		l.report.Errorf(include.Pos, "include cycle: '%s' includes itself; guard it with #ifndef and #define", include.Path)
	}
	return !cycle
}

// leaveFile ends the current file, and reports whether an outer one goes on.
func (l *lexer) leaveFile() bool {
	if len(l.conditions) > 0 && !l.truncated {
		l.invalid(int(l.conditions[len(l.conditions)-1].pos-l.file.Base), "this condition has no #endif in its file")
		l.tok = tEOF
	}
	l.conditions = nil
	if len(l.outer) == 0 {
		return false
	}
	if l.guard.end > 0 && l.blankEnd(l.guard.end) == len(l.text) {
		l.guards[l.path] = l.guard.macro
	}
	l.source, l.outer = l.outer[len(l.outer)-1], l.outer[:len(l.outer)-1]
	return true
}
