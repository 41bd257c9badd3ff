// Package infer decides which files to generate, from which .td file and with
// which flags. docs/gazelle.md describes the rules that it follows.
package infer

import (
	"maps"
	"path"
	"slices"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Output is a file to generate.
type Output struct {
	Path  string
	Src   *td.File
	Flags []string
	// Sites are the #include lines that name it.
	Sites []*Site
	// Target is the rule that generates it now, perhaps from another file, or that generates the output that it succeeds.
	Target *workspace.Target
	// Entry is its place in Target's outs.
	Entry *bzl.KeyValueExpr
	// UserDir holds a Python file that imports it.
	UserDir *workspace.Dir
	// IsDeclared says that a directive gives its source and flags.
	IsDeclared bool

	dir     *workspace.Dir
	name    name
	part    part
	partner *Output // Foo.h.inc for Foo.cpp.inc, and the reverse
	// successor is the output that C++ now includes in its place.
	successor *Output
	// written are its flags in Target, and fixed says that they and Src may not change.
	written []string
	fixed   bool
	// generator and dialect are set with Src.
	generator upstream.Generator
	dialect   string
	partition string
	// fresh says that this run chose Src.
	fresh bool
	// doubt explains why there is no Src.
	doubt string
}

type inference struct {
	w       *workspace.Workspace
	g       *td.Graph
	outputs map[string]*Output
	// directories, names and subjects index the .td files.
	directories map[string]*directory
	names       map[*td.File]name
	subjects    map[string][]string
	// claims says which output holds a file's records.
	claims map[claim]*Output
	// wrapped are the files from which a macro may be generating anything.
	wrapped map[*td.File]bool
	// inDoubt are the directories that may be meant by an include that is still to be settled.
	inDoubt map[string]bool
	// unsettled are the outputs that such an include may mean.
	unsettled map[string]bool
	passes    *passNames
	holding   map[*td.File][]*workspace.Target
	repo      *Repo
	dropped   map[string]bool
}

// Result is what Gazelle's targets should generate.
type Result struct {
	Outputs []*Output // sorted by path
	// Dropped holds the existing outputs that evidence says to remove.
	Dropped map[string]bool
}

// Outputs decides what to generate from the files of a graph.
func (r *Repo) Outputs(g *td.Graph) Result {
	in := &inference{
		w: r.w, g: g, repo: r, outputs: map[string]*Output{}, claims: map[claim]*Output{},
		wrapped: map[*td.File]bool{}, inDoubt: map[string]bool{}, unsettled: map[string]bool{}, dropped: map[string]bool{},
	}
	in.indexFiles()
	in.addExisting()
	in.addDeclared()
	if len(g.Files)+len(in.outputs) == 0 {
		return Result{Dropped: in.dropped}
	}
	in.addIncluded(r.sources())
	in.passes = newPassNames(r.sources(), r.w.MayUse)

	outputs := in.sorted()
	pair(outputs)
	in.followSources(outputs)
	in.chooseSources(outputs)
	in.dropStale(outputs)
	in.addConventional(outputs)

	in.addPython(in.sorted())

	outputs = in.sorted()
	choosePartitions(outputs)
	in.setFlags(outputs)
	outputs = slices.DeleteFunc(outputs, func(o *Output) bool {
		return o.Src == nil || o.Src.State == td.Broken || o.Target != nil && !o.Target.Managed || o.dir.Package.Frozen ||
			o.Target == nil && (o.dir.Frozen || !o.fixed && in.w.OnDisk(o.Path))
	})
	in.warnOfEmpty(outputs)
	return Result{outputs, in.dropped}
}

func (in *inference) sorted() []*Output {
	return slices.SortedFunc(maps.Values(in.outputs), func(a, b *Output) int { return strings.Compare(a.Path, b.Path) })
}

// output returns the output at a path, adding it if it is new.
func (in *inference) output(file string) *Output {
	if in.outputs[file] == nil {
		stem, p := splitExtensions(file)
		in.outputs[file] = &Output{Path: file, dir: in.w.Enclosing(file), name: parseName(stem), part: p}
	}
	return in.outputs[file]
}

func (in *inference) addExisting() {
	for _, t := range in.w.Targets {
		src := in.g.File(t.Src)
		frozen := !t.Managed || t.Keeps("outs") || t.Keeps("src") || src != nil && src.Closure.Broken
		for _, out := range t.Outs {
			if t.Gone {
				in.dropped[out.Name] = true
				continue
			}
			o := in.output(out.Name)
			o.Target, o.Entry, o.Src, o.written, o.Flags = t, out.Entry, src, out.Flags, out.Flags
			o.generator = upstream.GeneratorOf(out.Flags)
			o.fixed = frozen || out.Keep
		}
		if t.Opaque {
			in.addWrapped(t)
		}
	}
}

func (in *inference) addWrapped(t *workspace.Target) {
	for _, file := range t.Files() {
		if src := in.g.File(file); src != nil {
			td.Search(src, func(f *td.File) []*td.File {
				if in.wrapped[f] || f.Dir.Package != src.Dir.Package {
					return nil
				}
				in.wrapped[f] = true
				return f.Included()
			})
		}
	}
}

func (in *inference) addDeclared() {
	for _, d := range in.w.Dirs {
		for _, declared := range d.Declared {
			src := in.g.File(declared.Src)
			if src == nil {
				d.Warnf(declared.Position, "gazelle:ods_out: the repository has no .td file %s", declared.Src)
				if o := in.outputs[declared.Path]; o != nil {
					o.fixed = true
				}
				continue
			}
			if o := in.output(declared.Path); !o.fixed {
				o.Src, o.Flags, o.fixed, o.IsDeclared = src, declared.Flags, true, true
				o.generator = upstream.GeneratorOf(declared.Flags)
			}
		}
	}
}

func pair(outputs []*Output) {
	headers := map[string]*Output{}
	key := func(o *Output) string { return path.Join(path.Dir(o.Path), o.name.stem) }
	for _, o := range outputs {
		if o.part == declarations {
			headers[key(o)] = o
		}
	}
	for _, o := range outputs {
		if header := headers[key(o)]; header != nil && o.part == definitions {
			o.partner = header
			if header.partner == nil || len(o.Sites) > 0 {
				header.partner = o
			}
		}
	}
}
