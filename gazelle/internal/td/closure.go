package td

import (
	"maps"
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/tool/diag"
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
	// Guarded says that some records or includes are read only if a macro is defined.
	Guarded bool
	// Partial says that one of them is in this repository, and its includes are not known.
	Partial bool
	// Partitions are the names of the partitions that they define, sorted.
	Partitions []string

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
		c.Partial = c.Partial || f.State != Parsed
		for _, record := range f.Records {
			c.addDialect(record.Kinds, record.Dialect)
			c.Guarded = c.Guarded || record.Macros != nil
		}
		for _, def := range f.defs {
			for _, p := range def.parents {
				if p.class == "Partition" && len(p.args) == 1 {
					c.Partitions = append(c.Partitions, p.args[0].text)
				}
			}
		}
		for _, include := range f.Includes {
			c.addInclude(include)
		}
	}
	slices.Sort(c.Partitions)
	c.Partitions = slices.Compact(c.Partitions)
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
	c.Partitions = append(c.Partitions, inner.Partitions...)
	c.Broken = c.Broken || inner.Broken
	c.Partial = c.Partial || inner.Partial
	c.Guarded = c.Guarded || inner.Guarded || include.Conditional
	c.Uncertain = c.Uncertain || inner.Uncertain
	for kind, dialect := range inner.dialects {
		c.addDialect(kind, dialect)
	}
}

// MissingNames returns the names that f or the files it includes use, that the
// repository or MLIR defines, and that nothing before the use brings in. A file
// that has some is a fragment: it makes sense only inside another.
func (g *Graph) MissingNames(f *File) []string {
	if f.missing != nil {
		return *f.missing
	}
	f.missing = new([]string)
	mlir := upstream.MLIR()
	// wanted holds the place by which each name is needed.
	wanted := map[string]diag.Pos{}
	want := func(name string, pos diag.Pos) {
		if earlier, isWanted := wanted[name]; !isWanted || pos < earlier {
			wanted[name] = pos
		}
	}
	for _, use := range f.uses {
		if _, isUpstream := mlir.Classes[use.name]; (g.definers[use.name] != nil || isUpstream) && f.declarations[use.name] == nil {
			want(use.name, use.pos)
		}
	}
	for _, include := range f.Includes {
		if include.File == nil {
			continue
		}
		for _, name := range g.MissingNames(include.File) {
			if own := f.declarations[name]; own == nil || own.pos > include.pos {
				want(name, include.pos)
			}
		}
	}

	seen, upstreamFiles := map[*File]bool{f: true}, map[string]bool{}
	for _, first := range f.Includes {
		for queue := []*Include{first}; len(queue) > 0 && len(wanted) > 0; queue = queue[1:] {
			path, file := queue[0].Path, queue[0].File
			if seen[file] {
				continue
			}
			mlir.AddClosure(path, upstreamFiles)
			isUnknown := file == nil && mlir.Files[path] == nil || file != nil && file.State != Parsed
			maps.DeleteFunc(wanted, func(name string, pos diag.Pos) bool {
				class, isUpstream := mlir.Classes[name]
				isSupplied := slices.ContainsFunc(class.Files, func(path string) bool { return upstreamFiles[path] })
				return pos > first.pos && (file != nil && g.supplies(file, name) || isSupplied || isUpstream && isUnknown)
			})
			if file != nil {
				seen[file] = true
				queue = append(queue, file.Includes...)
			}
		}
	}
	*f.missing = slices.Collect(maps.Keys(wanted))
	return *f.missing
}

// supplies reports whether f declares a name, or is known to include a file that does.
func (g *Graph) supplies(f *File, name string) bool {
	if f.declarations[name] != nil {
		return true
	}
	// This keeps a long chain of includes from being searched once for each link.
	uses := slices.ContainsFunc(f.uses, func(u use) bool { return u.name == name })
	return uses && len(f.Cycle) == 1 && !slices.Contains(g.MissingNames(f), name)
}
