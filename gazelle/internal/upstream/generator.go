package upstream

import (
	"slices"
	"strings"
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
	all := []Generator{
		{Flag: "-gen-dialect-interface-decls", Kind: DialectInterface},
		{Flag: "-gen-pass-decls", Kind: Pass},
		{Flag: "-gen-pass-capi-header", Kind: Pass, CAPI: true},
		{Flag: "-gen-pass-capi-impl", Kind: Pass, CAPI: true, Defs: true},
		{Flag: "-gen-rewriters", Kind: Pattern, Defs: true},
		{Flag: "-gen-bytecode", Kind: Bytecode, Defs: true},
	}
	for kind, name := range map[Kind]string{
		Op: "op", Dialect: "dialect", Type: "typedef", Attr: "attrdef", Enum: "enum",
		OpInterface: "op-interface", TypeInterface: "type-interface", AttrInterface: "attr-interface",
		TypeConstraint: "type-constraint", AttrConstraint: "attr-constraint",
	} {
		all = append(all,
			Generator{Flag: "-gen-" + name + "-decls", Kind: kind},
			Generator{Flag: "-gen-" + name + "-defs", Kind: kind, Defs: true})
	}
	slices.SortStableFunc(all, func(a, b Generator) int { return int(a.Kind) - int(b.Kind) })
	return all
}()

// PDLLFlag makes mlir-pdll write C++. It stands where other tools have a -gen-* flag.
const PDLLFlag = "-x=cpp"

var docGenerators = []string{
	"-gen-attr-interface-docs", "-gen-attrdef-doc", "-gen-dialect-doc", "-gen-enum-doc", "-gen-op-doc",
	"-gen-op-interface-docs", "-gen-pass-doc", "-gen-type-interface-docs", "-gen-typedef-doc",
}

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
	g := GeneratorOf(flags)
	return g.Kind == 0 && !slices.Contains(docGenerators, g.Flag)
}
