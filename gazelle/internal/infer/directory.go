package infer

import (
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// directory holds the .td files of one directory.
type directory struct {
	files     []*td.File
	byStem    map[string]*td.File
	bySubject map[string][]*td.File
}

func (in *inference) indexFiles() {
	in.directories, in.names = map[string]*directory{}, map[*td.File]name{}
	in.subjects = map[string][]string{}
	for _, f := range in.g.Files {
		dir, n := workspace.DirOf(f.Path), parseName(f.Stem())
		d := in.directories[dir]
		if d == nil {
			d = &directory{byStem: map[string]*td.File{}, bySubject: map[string][]*td.File{}}
			in.directories[dir] = d
		}
		d.files = append(d.files, f)
		if workspace.IsPDLL(f.Path) {
			d.byStem[n.stem+"pdll"] = f
		}
		// Foo.td sorts after Foo.pdll, and so replaces it.
		d.byStem[n.stem] = f
		d.bySubject[n.subject] = append(d.bySubject[n.subject], f)
		in.names[f] = n
		in.subjects[n.subject] = append(in.subjects[n.subject], f.Path)
	}
}

func (d *directory) relatesTo(n name) bool { return d != nil && d.bySubject[n.subject] != nil }

// relatedDirs returns the directories nearest to from that have a .td file
// named like n. A name that is all kind, such as Passes, relates to none.
func (in *inference) relatedDirs(n name, from string) []string {
	if n.subject == "" {
		return nil
	}
	var dirs []string
	files := workspace.Nearest(in.subjects[n.subject], from)
	for _, file := range prefer(files, func(file string) bool { return in.names[in.g.File(file)].stem == n.stem }) {
		dirs = append(dirs, workspace.DirOf(file))
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// yield is where a generator run on a file finds the records of a kind.
type yield struct {
	// local are the files in its directory, or below, that define some.
	local []*td.File
	// outside counts the includes that bring in others.
	outside int
}

func yieldOf(src *td.File, kind upstream.Kind) yield {
	var y yield
	dir := workspace.DirOf(src.Path)
	td.Search(src, func(f *td.File) []*td.File {
		if _, local := workspace.Below(dir, f.Path); !local {
			y.outside++
			return nil
		}
		if f.Kinds&kind != 0 {
			y.local = append(y.local, f)
		}
		if kind&upstream.MainFileOnly != 0 {
			return nil
		}
		for _, include := range f.Includes {
			if file := upstream.MLIR().Files[include.Path]; include.File == nil && file != nil && file.Kinds&kind != 0 {
				y.outside++
			}
		}
		return includedWith(f, kind)
	})
	return y
}

// includedWith returns the files that f includes and that lead to records of a kind.
func includedWith(f *td.File, kind upstream.Kind) []*td.File {
	return filter(f.Included(), func(included *td.File) bool { return included.Closure.RepoKinds&kind != 0 })
}

// offers reports whether f, or a file that it includes from nearby, defines one of the kinds.
func offers(f *td.File, kinds upstream.Kind) bool {
	if f.Kinds&kinds != 0 {
		return true
	}
	for kind := range (f.Closure.RepoKinds & kinds).Each() {
		if len(yieldOf(f, kind).local) > 0 {
			return true
		}
	}
	return false
}

// mayYield reports whether a generator of the kind could find records in f.
func mayYield(f *td.File, kind upstream.Kind) bool {
	if kind&upstream.MainFileOnly != 0 {
		return f.Kinds&kind != 0 || f.Closure.Uncertain
	}
	return f.Closure.RepoKinds&kind != 0 || f.Closure.Uncertain
}

// mayHold is mayYield that also counts the records of MLIR's files.
func mayHold(f *td.File, kind upstream.Kind) bool {
	return mayYield(f, kind) || f.Closure.Kinds&kind&^upstream.MainFileOnly != 0 && f.IsWrapper()
}

// holders returns the targets that name each file.
func (in *inference) holders() map[*td.File][]*workspace.Target {
	if in.holding == nil {
		in.holding = holders(in.w, in.g)
	}
	return in.holding
}

func holders(w *workspace.Workspace, g *td.Graph) map[*td.File][]*workspace.Target {
	holding := map[*td.File][]*workspace.Target{}
	for _, t := range w.Targets {
		for _, file := range t.Files() {
			if f := g.File(file); f != nil {
				holding[f] = append(holding[f], t)
			}
		}
	}
	return holding
}

// includersNear returns f and then, nearest first, the files of its package that include it.
func includersNear(f *td.File) []*td.File {
	var files []*td.File
	td.Search(f, func(reached *td.File) []*td.File {
		files = append(files, reached)
		return filter(reached.Includers, func(includer *td.File) bool {
			_, encloses := workspace.Below(includer.Dir.Path, f.Path)
			return encloses || includer.Dir.Package == f.Dir.Package
		})
	})
	return files
}

// entry returns the file to run a generator on, to get f's records of a kind.
func (in *inference) entry(f *td.File, kind upstream.Kind) *td.File {
	if kind&upstream.MainFileOnly != 0 || len(f.Includers) == 0 || in.g.MissingNames(f) == nil {
		return f
	}
	whole := best(includersNear(f), func(includer *td.File) int { return -len(in.g.MissingNames(includer)) })
	return prefer(whole, func(includer *td.File) bool { return includer.Dir == f.Dir })[0]
}

// filtered are the kinds whose generators take a dialect's name.
const filtered = upstream.Dialect | upstream.Type | upstream.Attr | upstream.Bytecode

// claim identifies some records of one file, as one generator sees them.
type claim struct {
	file    *td.File
	flag    string
	dialect string
}

// stake records that o holds the records that its generator finds.
func (in *inference) stake(o *Output) {
	kind := o.generator.Kind
	td.Search(o.Src, func(f *td.File) []*td.File {
		// Another directory's enums are for its own outputs.
		if _, isLocal := workspace.Below(o.Src.Dir.Path, f.Path); kind == upstream.Enum && o.Src.Kinds&kind != 0 && !isLocal {
			return nil
		}
		dialects := f.Dialects(kind & filtered)
		if o.dialect != "" && len(dialects) > 0 {
			if !slices.Contains(dialects, o.dialect) && f != o.Src {
				return nil
			}
			dialects = []string{o.dialect}
		}
		staked := false
		for _, dialect := range orUnnamed(dialects) {
			if c := (claim{f, o.generator.Flag, dialect}); in.claims[c] == nil {
				in.claims[c], staked = o, true
			}
		}
		if !staked && kind&filtered == 0 || kind&upstream.MainFileOnly != 0 {
			return nil
		}
		return includedWith(f, kind)
	})
}

func orUnnamed(dialects []string) []string {
	if len(dialects) == 0 {
		return []string{""}
	}
	return dialects
}

// unclaimed returns the dialects of the records in f that no output of a
// generator holds yet; "" stands for records without one.
func (in *inference) unclaimed(f *td.File, g upstream.Generator) []string {
	if f.Kinds&g.Kind == 0 {
		return nil
	}
	return filter(orUnnamed(f.Dialects(g.Kind&filtered)), func(dialect string) bool { return in.claims[claim{f, g.Flag, dialect}] == nil })
}
