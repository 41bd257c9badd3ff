package main

import (
	"io"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/generators"
)

// withLines makes the compiler's messages about users' C++ lead to their .td files.
func (g *group) withLines(input string, t text) text {
	return func(to io.Writer) error {
		w := &cxx.LineWriter{To: to}
		w.ByRecord = g.generator.Output == generators.Declarations || g.generator.Output == generators.CDeclarations
		// Tools open the files that #line names. An output may hold no absolute path,
		// and a build that passes one may run the compiler in any directory.
		canBeNamed := func(path string) bool { return path != standardStream && cxx.IsRelative(path) }
		if !w.ByRecord && !g.options.isSet("no-line-directives") && canBeNamed(input) && canBeNamed(g.output()) {
			w.Output = g.output()
		}
		return t(w)
	}
}
