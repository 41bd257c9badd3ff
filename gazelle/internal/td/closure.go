package td

import (
	"maps"
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// Closure describes a file together with everything that it includes.
type Closure struct {
	// Kinds are those of all its defs, and RepoKinds those of the defs in this repository.
	Kinds, RepoKinds upstream.Kind
	// Mixed are the kinds whose defs belong to more than one dialect.
	Mixed upstream.Kind
	// Broken says that one of the files has a syntax error, and Uncertain that
	// for any reason not all of them could be read.
	Broken, Uncertain bool

	dialects map[upstream.Kind]string // one of each kind's dialects
}

// upstreamDialect stands for any of MLIR's dialects.
const upstreamDialect = "(MLIR)"

func (c *Closure) addDialect(kinds upstream.Kind, dialect string) {
	for kind := range (kinds & upstream.InDialect).Each() {
		if known := c.dialects[kind]; known == "" {
			c.dialects[kind] = dialect
		} else if dialect != "" && dialect != known {
			c.Mixed |= kind
		}
	}
}

// closeOver needs the closures of the files that the cycle includes.
func closeOver(cycle []*File) {
	c := &Closure{dialects: map[upstream.Kind]string{}}
	for _, f := range cycle {
		f.Cycle, f.Closure = cycle, c
	}
	for _, f := range cycle {
		c.RepoKinds |= f.Kinds
		c.Broken = c.Broken || f.State == Broken
		c.Uncertain = c.Uncertain || f.State != Parsed
		for _, record := range f.Records {
			c.addDialect(record.Kinds, record.Dialect)
		}
		for _, include := range f.Includes {
			c.addInclude(include)
		}
	}
	c.Kinds |= c.RepoKinds
}

func (c *Closure) addInclude(include *Include) {
	if include.File == nil {
		if file := upstream.MLIR().Files[include.Path]; file != nil {
			c.Kinds |= file.Kinds
			c.addDialect(file.Kinds, upstreamDialect)
		} else {
			c.Uncertain = true
		}
		return
	}
	inner := include.File.Closure
	c.Kinds |= inner.Kinds
	c.RepoKinds |= inner.RepoKinds
	c.Mixed |= inner.Mixed
	c.Broken = c.Broken || inner.Broken
	c.Uncertain = c.Uncertain || inner.Uncertain
	for kind, dialect := range inner.dialects {
		c.addDialect(kind, dialect)
	}
}

// MissingNames returns the names that f or the files it includes use, that the
// repository or MLIR defines, and that f's includes do not bring in. A file
// that has some is a fragment: it makes sense only inside another.
func (g *Graph) MissingNames(f *File) []string {
	if f.missing != nil {
		return *f.missing
	}
	f.missing = new([]string)
	mlir := upstream.MLIR()
	wanted := map[string]bool{}
	for _, name := range f.uses {
		if _, isUpstream := mlir.Classes[name]; g.definers[name] != nil || isUpstream && !f.Closure.Uncertain {
			wanted[name] = true
		}
	}
	for _, included := range f.Included() {
		for _, name := range g.MissingNames(included) {
			wanted[name] = true
		}
	}
	upstreamFiles := map[string]bool{}
	Search(f, func(reached *File) []*File {
		for _, include := range reached.Includes {
			mlir.AddClosure(include.Path, upstreamFiles)
		}
		maps.DeleteFunc(wanted, func(name string, _ bool) bool {
			return reached.declarations[name] != nil || upstreamFiles[mlir.Classes[name].File]
		})
		if len(wanted) == 0 {
			return nil
		}
		return reached.Included()
	})
	*f.missing = slices.Collect(maps.Keys(wanted))
	return *f.missing
}
