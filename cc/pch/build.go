package pch

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
)

// Build precompiles the includes, with the job's flags, to the files of a stem. It returns the
// compiler's warnings, and the files that it read. If there are no includes, or they do not
// compile alone, the header is empty and fits no source.
func (j Job) Build(stem string, includes []string) (warnings []byte, read []string, err error) {
	j.Command = j.WithoutLayering()
	j.Source = stem + ".h"
	var list []byte
	for _, include := range includes {
		list = fmt.Appendf(list, "#include %s\n", include)
	}
	list = fmt.Appendf(list, "#define %s\n#undef %[1]s\n", endMacro)
	if err := os.WriteFile(j.Source, list, 0o666); err != nil {
		return nil, nil, err
	}
	var h *Header
	if len(includes) > 0 && j.TakesHeader() {
		h, warnings = j.precompile(stem)
	}
	if h == nil {
		return nil, nil, errors.Join(os.WriteFile(binaryOf(stem, j.Command), nil, 0o666), os.WriteFile(stem+".json", nil, 0o666))
	}
	h.Includes = includes
	description, err := json.Marshal(h)
	if err != nil {
		return nil, nil, err
	}
	read = slices.Clone(h.Files)
	for _, link := range h.Chain {
		read = append(read, link+".h", link+".json", binaryOf(link, j.Command))
	}
	return warnings, read, os.WriteFile(stem+".json", description, 0o666)
}

func (j Job) precompile(stem string) (*Header, []byte) {
	natural, err := j.preprocess()
	if err != nil || natural.isOpen {
		return nil, nil
	}
	h := &Header{Language: j.Language(), Macros: j.Macros(), Files: slices.Sorted(maps.Keys(natural.files)), Size: natural.size}
	args, whole := []string{"-x", "c++-header", j.Source, "-o", binaryOf(stem, j.Command)}, natural
	attempts := [][]string{nil}
	// Only clang can continue another header.
	if j.IsClang {
		var parent *Header
		if parent, whole = j.fit(natural); parent != nil {
			args, h.Chain = append(parent.flags(j.Command), args...), slices.Clone(parent.Chain)
		}
		args = append(args, "-Xclang", "-fno-pch-timestamp")
		// Templates cannot be instantiated early if they need a type that only the source completes.
		attempts = [][]string{{"-fpch-instantiate-templates"}, nil}
	}
	h.Chain = append(h.Chain, stem)
	h.Prefix = whole.prefixes[len(h.Chain)]
	for _, more := range attempts {
		if _, warnings, err := j.Run(append(more, args...)...); err == nil {
			return h, warnings
		}
	}
	return nil, nil
}
