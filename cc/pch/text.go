package pch

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"hash/maphash"
	"path"
	"strconv"
	"strings"
)

// endMacro is defined and undefined at the end of each list of includes that is precompiled.
const endMacro = "RULES_ODS_END_OF_PRECOMPILED_HEADER"

// orderedByGlibc has the wrappers of _FORTIFY_SOURCE, one of which warns only if <limits.h> came first.
const orderedByGlibc = "/bits/stdlib.h"

// sharedNamespace starts the code that all of odsgen's outputs carry, of which a source reads the first copy.
const sharedNamespace = "namespace odsgen_"

// text is what matters of the preprocessor's output for one source.
type text struct {
	// files has each file that was read, with how that first came about.
	files map[string]entry
	// lines is equal for two outputs that have the same lines of code, in any order.
	lines uint64
	// size is the bytes of code.
	size int
	// prefixes[n] is a digest of the code and macros, in order, up to the nth endMacro.
	prefixes map[int]string
	// changes has each macro that is defined or undefined, with the number of endMacros before the first time.
	changes map[string]int
	// isOpen says that a brace or a pragma is still in force at the end.
	isOpen bool
}

type entry struct {
	includer string
	// isBound says that what comes before the file may change its meaning:
	// an open brace or pragma, or any code of the source itself.
	isBound bool
}

var lineSeed = maphash.MakeSeed()

type reader struct {
	text
	declared map[string]bool
	stack    []string
	// file and line are as the last line marker gives them, which #line may have changed.
	file string
	line int
	// place is a hash of file, or 0 if its lines may come from any file.
	place uint64
	depth int
	// systemLinkage counts the outermost open braces that are an `extern "C"` of the C library's.
	// They bind nothing, since its headers mean the same in any order.
	systemLinkage int
	sourceHasCode bool
	inShared      bool
	digest        hash.Hash
}

// readText reads the output of -E -dD. A line of a declared file counts with its position.
// Others do not, since a C library, like odsgen, makes a definition in whichever of its headers comes first.
func readText(output []byte, declared map[string]bool) *text {
	r := reader{text: text{files: map[string]entry{}, prefixes: map[int]string{}, changes: map[string]int{}}, declared: declared, digest: sha256.New()}
	for line := range bytes.Lines(output) {
		if r.marker(line) {
			continue
		}
		if line = bytes.TrimSpace(line); len(line) > 0 && !strings.HasPrefix(r.file, "<") {
			r.content(line)
		}
		r.line++
	}
	r.isOpen = r.depth != 0
	return &r.text
}

// marker reads a line such as `# 12 "file.h" 1 3`.
func (r *reader) marker(line []byte) bool {
	if !bytes.HasPrefix(line, []byte("# ")) {
		return false
	}
	number, rest, _ := strings.Cut(string(line[2:]), " ")
	position, err := strconv.Atoi(number)
	end := strings.LastIndexByte(rest, '"')
	if err != nil || end < 1 {
		return false
	}
	name, err := strconv.Unquote(rest[:end+1])
	if err != nil {
		name = rest[1:end]
	}
	r.file, r.line, r.place = path.Clean(name), position, 0
	if r.declared[r.file] {
		r.place = maphash.String(lineSeed, r.file)
	}
	switch flags := rest[end+1:]; {
	case r.stack == nil:
		r.stack = []string{r.file}
	case strings.HasPrefix(flags, " 1"):
		if _, seen := r.files[r.file]; !seen && !strings.HasPrefix(r.file, "<") {
			r.files[r.file] = entry{r.stack[len(r.stack)-1], r.depth != r.systemLinkage || r.sourceHasCode}
		}
		r.stack = append(r.stack, r.file)
	case strings.HasPrefix(flags, " 2") && len(r.stack) > 1:
		r.stack = r.stack[:len(r.stack)-1]
	}
	return true
}

func (r *reader) content(line []byte) {
	r.digest.Write(line)
	r.digest.Write([]byte{'\n'})
	if bytes.HasPrefix(line, []byte("#define ")) || bytes.HasPrefix(line, []byte("#undef ")) {
		_, definition, _ := bytes.Cut(line, []byte(" "))
		name := macroName(string(definition))
		if _, seen := r.changes[name]; !seen {
			r.changes[name] = len(r.prefixes)
		}
		if string(line) == "#undef "+endMacro {
			r.prefixes[len(r.prefixes)+1] = hex.EncodeToString(r.digest.Sum(nil))
		}
		return
	}
	r.inShared = r.inShared && r.depth > 0 || r.depth == 0 && bytes.HasPrefix(line, []byte(sharedNamespace))
	if sum := maphash.Bytes(lineSeed, line); r.place != 0 && !r.inShared {
		r.lines += maphash.Comparable(lineSeed, [3]uint64{sum, r.place, uint64(r.line)})
	} else if !strings.HasSuffix(r.file, orderedByGlibc) {
		r.lines += sum
	}
	r.size += len(line)
	r.sourceHasCode = r.sourceHasCode || len(r.stack) == 1
	if r.place == 0 && r.depth == r.systemLinkage && string(line) == `extern "C" {` {
		r.systemLinkage++
	}
	if pragma, ok := bytes.CutPrefix(line, []byte("#pragma ")); ok {
		r.depth += pragmaDepth(string(pragma))
	} else {
		r.depth += braceDepth(line)
	}
	r.systemLinkage = max(min(r.systemLinkage, r.depth), 0)
}

// macroName returns the name that starts a definition, in a directive or a flag.
func macroName(definition string) string {
	return definition[:strings.IndexAny(definition+" ", " (=")]
}

// pragmaDepth returns 1 for a pragma that begins to change declarations, and -1 for one that ends that.
func pragmaDepth(pragma string) int {
	switch pragma = strings.ReplaceAll(pragma, " ", ""); {
	case strings.Contains(pragma, "diagnostic"), strings.Contains(pragma, "_macro"):
		return 0
	case strings.Contains(pragma, "pop"), pragma == "pack()":
		return -1
	case strings.Contains(pragma, "push"), strings.HasPrefix(pragma, "pack("):
		return 1
	}
	return 0
}

// braceDepth returns how many more braces a line opens than it closes.
func braceDepth(line []byte) (depth int) {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"', c == '\'' && !endsInNumber(line[:i]):
			quote = c
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return depth
}

// endsInNumber tells the apostrophe of 1'000 from that of u8'a'.
func endsInNumber(code []byte) bool {
	word := code[len(bytes.TrimRight(code, "0123456789abcdefABCDEFxXuULl'._")):]
	return len(word) > 0 && '0' <= word[0] && word[0] <= '9'
}
