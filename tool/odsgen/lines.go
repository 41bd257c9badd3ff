package main

import (
	"io"
	"path/filepath"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/generators"
)

// withLines makes the compiler's messages about users' C++ name their .td files.
func (g *group) withLines(t text) text {
	return func(to io.Writer) error {
		w := &cxx.LineWriter{To: to, Source: g.relative}
		w.ByField = g.generator.Output == generators.Declarations || g.generator.Output == generators.CDeclarations
		switch {
		case g.options.isSet("no-line-directives"):
		case g.output() == standardStream:
			w.Output = "<" + g.generator.Flag + ">"
		case filepath.IsAbs(g.output()):
			w.Output = filepath.Base(g.output())
		default:
			w.Output = filepath.ToSlash(g.output())
		}
		return t(w)
	}
}

// relative keeps absolute paths out of the output. One becomes what an include would say.
func (g *group) relative(path string) string {
	if !filepath.IsAbs(path) {
		return filepath.ToSlash(filepath.Clean(path))
	}
	for _, dir := range g.includeDirs {
		if below, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(below) {
			return filepath.ToSlash(below)
		}
	}
	return filepath.Base(path)
}
