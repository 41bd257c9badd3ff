package td

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// Record is a def or defm that some generator makes code from.
type Record struct {
	Name  string
	Kinds upstream.Kind
	// Dialect is the name that dialect filters take, or "" if that is not evident.
	Dialect string
	// Macros is not nil if the record exists only when some of them are defined.
	Macros []string
}

// Dialects returns the evident dialects of the file's own records of a kind.
func (f *File) Dialects(kind upstream.Kind) []string {
	var dialects []string
	for _, record := range f.Records {
		if record.Kinds&kind != 0 && record.Dialect != "" && !slices.Contains(dialects, record.Dialect) {
			dialects = append(dialects, record.Dialect)
		}
	}
	return dialects
}

// ancestry is what a declaration gets from its parent classes.
type ancestry struct {
	kinds   upstream.Kind
	dialect string
	// hasFunction says that a constraint asks for a C++ function of its own.
	hasFunction bool
}

func (g *Graph) classify(f *File) {
	for _, def := range f.defs {
		a := g.ancestry(def)
		record := Record{Name: def.name, Kinds: a.kinds, Dialect: a.dialect, Macros: def.macros}
		if !a.hasFunction {
			record.Kinds &^= upstream.Constraints
		}
		if a.kinds&upstream.Dialect != 0 {
			record.Dialect = g.dialectName(def)
		}
		if a.kinds&upstream.Bytecode != 0 && len(def.parents[0].args) > 0 {
			record.Dialect = g.text(f, def.parents[0].args[0])
		}
		if record.Kinds != 0 {
			f.Records = append(f.Records, record)
			f.Kinds |= record.Kinds
		}
	}
}

// lookup returns the repository's declaration of a name as from sees it, or nil.
func (g *Graph) lookup(from *File, name string) *declaration {
	definers := g.definers[name]
	_, isUpstream := upstream.MLIR().Classes[name]
	if len(definers) == 0 {
		return nil
	}
	if len(definers) == 1 && !isUpstream {
		return definers[0].declarations[name]
	}
	var found *declaration
	search := func(start *File) {
		Search(start, func(f *File) []*File {
			if found == nil {
				found = f.declarations[name]
			}
			if found != nil {
				return nil
			}
			return f.Included()
		})
	}
	search(from)
	// A fragment sees what its includers do.
	Search(from, func(f *File) []*File {
		if found != nil || isUpstream {
			return nil
		}
		search(f)
		return f.Includers
	})
	return found
}

func (g *Graph) classAncestry(from *File, name string) ancestry {
	class, isUpstream := upstream.MLIR().Classes[name]
	own := g.lookup(from, name)
	// The repository may hold a copy of MLIR, whose root classes derive from nothing known.
	isCopy := own != nil && isUpstream && slices.ContainsFunc(class.Files, func(path string) bool { return strings.HasSuffix(own.file.Path, path) })
	if own == nil || isCopy && class.Kinds == 0 {
		return ancestry{kinds: class.Kinds, dialect: class.Dialect}
	}
	a := g.ancestry(own)
	if isCopy {
		a.kinds |= class.Kinds
	}
	return a
}

func (g *Graph) ancestry(d *declaration) ancestry {
	if d.ancestry != nil {
		return *d.ancestry
	}
	a := &ancestry{hasFunction: d.fields.cppFunctionName != value{}}
	d.ancestry = a // ends the recursion of a class that derives from itself
	var inherited string
	for _, parent := range d.parents {
		p := g.classAncestry(d.file, parent.class)
		a.kinds |= p.kinds
		a.hasFunction = a.hasFunction || p.hasFunction
		if inherited == "" {
			inherited = p.dialect
		}
	}
	// An enum is often written in place, as the argument of an EnumAttr.
	for _, class := range d.instantiates {
		if a.kinds&upstream.Attr != 0 {
			a.kinds |= g.classAncestry(d.file, class).kinds & upstream.Enum
		}
	}
	if a.kinds&upstream.InDialect&^upstream.Dialect != 0 {
		if a.dialect = g.namedDialect(d); a.dialect == "" {
			a.dialect = inherited
		}
	}
	return *a
}

// namedDialect returns the first dialect that d sets or passes to a parent.
func (g *Graph) namedDialect(d *declaration) string {
	values := []value{d.fields.dialect}
	for _, parent := range d.parents {
		values = append(values, parent.args...)
	}
	for _, param := range d.params {
		values = append(values, param.fallback)
	}
	for _, v := range values {
		if v.name == "" {
			continue
		}
		if def := g.lookup(d.file, v.name); def == nil {
			if name := upstream.MLIR().Dialects[v.name]; name != "" {
				return name
			}
		} else if g.ancestry(def).kinds&upstream.Dialect != 0 {
			return g.dialectName(def)
		}
	}
	return ""
}

// maxClassDepth ends the search for a dialect's name among classes that derive from each other.
const maxClassDepth = 16

// dialectName follows the name field through template arguments.
func (g *Graph) dialectName(d *declaration) string {
	var args []value
	for range maxClassDepth {
		bind := func(v value) value {
			i := slices.IndexFunc(d.params, func(p parameter) bool { return p.name == v.name })
			switch {
			case i < 0:
				return v
			case i < len(args):
				return args[i]
			}
			return d.params[i].fallback
		}
		if d.fields.name != (value{}) {
			return g.text(d.file, bind(d.fields.name))
		}
		i := slices.IndexFunc(d.parents, func(p parent) bool {
			return g.classAncestry(d.file, p.class).kinds&upstream.Dialect != 0
		})
		if i < 0 {
			break
		}
		var bound []value
		for _, arg := range d.parents[i].args {
			bound = append(bound, bind(arg))
		}
		if d, args = g.lookup(d.file, d.parents[i].class), bound; d == nil {
			break
		}
	}
	return ""
}

// text returns the string that v is or that it names with a defvar, or "".
func (g *Graph) text(from *File, v value) string {
	if variable := g.lookup(from, v.name); variable != nil {
		return variable.value.text
	}
	return v.text
}
