package upstream

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/generators"
)

// Generator is one of the generators of C++ that odsgen has.
type Generator struct {
	Flag string
	Kind Kind
	// Defs says that it makes definitions, not declarations.
	Defs bool
	// CAPI marks the generators of a C API for passes.
	CAPI bool
}

// Generators lists each kind's declarations before its definitions.
var Generators = func() []Generator {
	var all []Generator
	for _, g := range generators.All {
		capi := g.Output == generators.CDeclarations || g.Output == generators.CDefinitions
		defs := g.Output == generators.Definitions || g.Output == generators.CDefinitions
		if capi || defs || g.Output == generators.Declarations {
			all = append(all, Generator{"-" + g.Flag, kindNamed(g.Reads), defs, capi})
		}
	}
	slices.SortStableFunc(all, func(a, b Generator) int { return int(a.Kind) - int(b.Kind) })
	return all
}()

// PDLLFlag makes mlir-pdll write C++. It stands where other tools have a -gen-* flag.
const PDLLFlag = "-x=cpp"

// GeneratorFor returns the kind's generator. A kind that has only one, such as
// patterns, gets it whatever defs says.
func GeneratorFor(kind Kind, defs, capi bool) Generator {
	var found Generator
	for _, g := range Generators {
		if g.Kind == kind && g.CAPI == capi && (found.Flag == "" || g.Defs == defs) {
			found = g
		}
	}
	return found
}

// OptionName returns a flag's name with one dash and without its value.
func OptionName(flag string) string {
	name, _, _ := strings.Cut(flag, "=")
	if strings.HasPrefix(name, "--") {
		return name[1:]
	}
	return name
}

// GeneratorFlag returns the -gen-* flag among flags, with one dash, or "".
func GeneratorFlag(flags []string) string {
	for _, flag := range flags {
		if name := OptionName(flag); strings.HasPrefix(name, "-gen-") {
			return name
		} else if flag == PDLLFlag {
			return flag
		}
	}
	return ""
}

// GeneratorOf returns the generator of C++ that flags select. Its Kind is zero
// for docs and for other tools' generators.
func GeneratorOf(flags []string) Generator {
	flag := GeneratorFlag(flags)
	if i := slices.IndexFunc(Generators, func(g Generator) bool { return g.Flag == flag }); i >= 0 {
		return Generators[i]
	}
	return Generator{Flag: flag}
}

// NeedsTblgen reports whether flags select a generator that odsgen lacks.
func NeedsTblgen(flags []string) bool {
	flag := GeneratorFlag(flags)
	return !slices.ContainsFunc(generators.All, func(g generators.Generator) bool { return "-"+g.Flag == flag })
}
