// Package pch builds precompiled headers, and compiles a source with one only if the source means the same with it.
//
// The compiler's own preprocessor decides that. It runs on the source as it is, and again with the
// header's includes put first. The header fits if both runs give the same lines of code, and if the
// second begins with just the code and macros that were precompiled. So a source never sees a name
// that it did not include, and all that changes is the order of its headers.
package pch

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/cc/command"
)

// Header describes a precompiled header. Its files are STEM.h, STEM.json and the compiler's own.
type Header struct {
	// Chain has the stem of each header that this one continues, and last its own.
	Chain []string
	// Includes are as written after #include.
	Includes []string
	// Language and Macros are those of the command that built it.
	Language string
	Macros   []string
	// Files, Size and Prefix are those of its text.
	Files  []string
	Size   int
	Prefix string
}

// Load returns the headers that a command's flags allow, largest first.
// An empty description stands for a header that was not built.
func Load(descriptions []string, c command.Command) ([]*Header, error) {
	var headers []*Header
	language, macros := c.Language(), c.Macros()
	isUndefined := func(macro string) bool { return !slices.Contains(macros, macro) }
	for _, file := range descriptions {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if len(data) == 0 {
			continue
		}
		h := &Header{}
		if err := json.Unmarshal(data, h); err != nil {
			return nil, err
		}
		// A macro of the header's command would stay defined in the source.
		if h.Language == language && !slices.ContainsFunc(h.Macros, isUndefined) {
			headers = append(headers, h)
		}
	}
	slices.SortStableFunc(headers, func(a, b *Header) int { return cmp.Compare(b.Size, a.Size) })
	return headers, nil
}

// Name returns the path of the header's list of includes.
func (h *Header) Name() string { return h.Chain[len(h.Chain)-1] + ".h" }

// binaryOf returns the compiler's own file. Each compiler looks for NAME.gch by itself, which only g++ should find.
func binaryOf(stem string, c command.Command) string {
	if c.IsClang {
		return stem + ".ast"
	}
	return stem + ".h.gch"
}

// flags returns the arguments that make a compiler start from the header.
func (h *Header) flags(c command.Command) []string {
	if c.IsClang {
		return []string{"-include-pch", binaryOf(strings.TrimSuffix(h.Name(), ".h"), c)}
	}
	return []string{"-include", h.Name()}
}
