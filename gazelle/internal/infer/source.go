package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// chooseSources finds the .td file and the generator of each included output.
// Outputs with better evidence go first, so that the rest can be told by elimination.
func (in *inference) chooseSources(outputs []*Output) {
	var open []*Output
	for _, o := range outputs {
		isSettled := o.fixed || o.Src != nil && (o.generator.Kind == 0 || mayHold(o.Src, o.generator.Kind))
		switch {
		case !isSettled && len(o.Sites) > 0:
			open = append(open, o)
		case o.Src != nil && (o.fixed || len(o.Sites) > 0):
			in.settle(o)
		}
	}
	before := map[*Output]Output{}
	for _, o := range open {
		before[o] = *o
	}
	slices.SortStableFunc(open, func(a, b *Output) int { return cmp.Compare(in.rank(b), in.rank(a)) })
	for _, o := range open {
		if !in.followPartner(o) {
			in.choose(o, in.directories[workspace.DirOf(o.Path)])
		}
	}
	for _, o := range open {
		in.chooseFarther(o)
	}
	in.widen(open)
	hostDialects(open)
	for _, o := range open {
		if old := before[o]; old.Src != nil {
			if !o.fresh || !in.justifiesMove(o, old.generator) {
				*o = old
			}
		} else if o.fresh && (in.wrapped[o.Src] || o.Src.Missing) {
			o.Src = nil
		} else if o.Src == nil {
			in.explain(o)
		}
	}
}

// justifiesMove reports whether the source that was chosen for an existing output has
// records that no other output holds. An empty output may be just what its author wants.
func (in *inference) justifiesMove(o *Output, was upstream.Generator) bool {
	kind := o.generator.Kind
	return slices.ContainsFunc(yieldOf(o.Src, kind).local, func(f *td.File) bool {
		isOwn := slices.ContainsFunc(orUnnamed(f.Dialects(kind&filtered)), func(dialect string) bool { return in.claims[claim{f, o.generator.Flag, dialect}] == o })
		return isOwn && (in.repo.isGazelles(o.Target) || o.generator == was && !slices.ContainsFunc(in.holders()[f], listsByName))
	})
}

// settle accepts the source and the flags that o has.
func (in *inference) settle(o *Output) {
	if o.generator.Kind != 0 {
		o.dialect = in.currentDialect(o)
		in.stake(o)
	}
}

func (in *inference) rank(o *Output) int {
	d, macro := in.directories[workspace.DirOf(o.Path)], o.macroKind()
	rank := 0
	for _, holds := range []bool{
		macro != 0 && (o.name.kinds == 0 || o.name.kinds&needMacro != 0),
		o.name.final && isSingle(o.name.kinds) || o.name.hint != 0,
		d != nil && d.byStem[o.name.stem] != nil && d.byStem[o.name.stem].Kinds&cmp.Or(macro, ^macro) != 0,
		o.name.final,
		o.name.kinds != 0,
	} {
		if rank *= 2; holds {
			rank++
		}
	}
	return rank
}

// followPartner gives o the source of the other half of its pair.
func (in *inference) followPartner(o *Output) bool {
	p := o.partner
	if p == nil || p.Src == nil || p.generator.Kind == 0 || !mayYield(p.Src, p.generator.Kind) && !p.fresh {
		return false
	}
	g := o.generatorFor(p.generator.Kind)
	if macro := o.macroKind(); g == p.generator || macro != 0 && macro != g.Kind && o.name.kinds&g.Kind == 0 {
		return false
	}
	in.assign(o, p.Src, g, p.dialect)
	return true
}

func (in *inference) assign(o *Output, src *td.File, g upstream.Generator, dialect string) {
	o.Src, o.generator, o.dialect, o.fresh = src, g, dialect, true
	in.stake(o)
}

// choose looks for o's source among the files of d.
func (in *inference) choose(o *Output, d *directory) {
	if d == nil {
		return
	}
	kind, proof := in.kinds(o, d)
	if !isSingle(kind) {
		var flags []string
		for single := range kind.Each() {
			flags = append(flags, o.generatorFor(single).Flag)
		}
		o.doubt = "its generator could be " + workspace.List(flags)
		return
	}
	if kind == 0 {
		return
	}
	g := o.generatorFor(kind)
	candidates := in.candidates(o, d, g, proof)
	if len(candidates) == 0 {
		return
	}
	src := in.covering(candidates, kind)
	if src == nil {
		o.doubt = "it could come from " + listFiles(candidates)
		return
	}
	dialects := in.dialects(o, candidates, g)
	if len(dialects) > 1 && kind&filtered != 0 {
		o.doubt = "its dialect could be " + workspace.List(dialects)
		return
	}
	in.assign(o, src, g, orUnnamed(dialects)[0])
}

// candidates returns the files in d that are equally likely to define o's records.
func (in *inference) candidates(o *Output, d *directory, g upstream.Generator, proof evidence) []*td.File {
	exact := d.byStem[o.name.stem]
	if exact != nil && (exact.State != td.Parsed || offers(exact, g.Kind) || exact.Closure.Uncertain && exact.Kinds == 0 && proof == selected) {
		return []*td.File{exact}
	}
	related := d.bySubject[o.name.subject]
	if slices.ContainsFunc(related, isBroken) {
		return nil
	}
	var namesakes []string
	for _, f := range related {
		namesakes = append(namesakes, f.Dialects(upstream.InDialect)...)
	}
	// The records of one dialect do not go in an output that is named after another.
	isAlien := func(f *td.File) bool {
		dialects := f.Dialects(g.Kind & upstream.InDialect)
		return namesakes != nil && dialects != nil && !slices.ContainsFunc(dialects, func(d string) bool { return slices.Contains(namesakes, d) })
	}
	isFree := func(f *td.File) bool { return in.unclaimed(f, g) != nil && !isAlien(f) }
	defines := func(f *td.File) bool { return f.Kinds&g.Kind != 0 && !isAlien(f) }
	includes := func(f *td.File) bool {
		return f.Kinds&g.Kind == 0 && offers(f, g.Kind) && !slices.ContainsFunc(yieldOf(f, g.Kind).local, isAlien)
	}
	wraps := func(f *td.File) bool { return f.IsWrapper() && f.Closure.RepoKinds&g.Kind&^upstream.MainFileOnly != 0 }
	for _, tier := range []struct {
		files []*td.File
		test  func(*td.File) bool
		needs evidence
	}{
		{related, isFree, hinted},
		{related, defines, selected},
		{d.files, isFree, hinted},
		{related, includes, named},
		{related, func(f *td.File) bool { return f == exact }, named},
		{d.files, defines, selected},
		{d.files, includes, selected},
		{related, wraps, named},
		// The records may derive from another project's classes.
		{related, func(f *td.File) bool { return f.Closure.Uncertain && f.Kinds == 0 }, named},
	} {
		if proof < tier.needs {
			continue
		}
		if files := filter(tier.files, tier.test); files != nil {
			return in.likeliest(o, files, g.Kind)
		}
	}
	// Projects include outputs that have no records yet. Any of the files gives the same empty one.
	if proof < named || g.Kind&(unpaired|upstream.Dialect) != 0 || related == nil {
		return nil
	}
	related = prefer(related, func(f *td.File) bool { return f.Closure.Kinds&g.Kind&^upstream.MainFileOnly == 0 })
	related = prefer(related, func(f *td.File) bool { return in.g.MissingNames(f) == nil })
	related = prefer(related, func(f *td.File) bool { return in.names[f].kinds&g.Kind != 0 })
	return prefer(related, func(f *td.File) bool { return strings.HasPrefix(o.name.stem, in.names[f].stem) })[:1]
}

func isBroken(f *td.File) bool { return f.Closure.Broken }

func (in *inference) likeliest(o *Output, files []*td.File, kind upstream.Kind) []*td.File {
	if len(files) > 1 && kind == upstream.Pattern {
		files = prefer(files, func(f *td.File) bool { return in.mentions(o, kind, []*td.File{f}) })
	}
	if len(files) > 1 && kind == upstream.Pass {
		files = prefer(files, o.selectsPassOf)
	}
	files = best(files, func(f *td.File) int {
		if slices.ContainsFunc(f.Dialects(kind), func(dialect string) bool { return fold(dialect) == o.name.subject }) {
			return len(o.name.stem)
		}
		return shared(o.name.words, in.names[f].words)
	})
	includer := Words(workspace.Stem(o.Sites[0].File))
	if len(files) > 1 && kind&(upstream.Pattern|upstream.MainFileOnly) != 0 {
		files = best(files, func(f *td.File) int { return shared(includer, in.names[f].words) })
	}
	return files
}

// selectsPassOf reports whether a macro at one of o's sites names a pass of f.
func (o *Output) selectsPassOf(f *td.File) bool {
	return slices.ContainsFunc(f.Records, func(record td.Record) bool {
		suffix := "_" + strings.ToUpper(record.Name)
		return slices.ContainsFunc(o.Sites, func(site *Site) bool {
			return slices.ContainsFunc(site.Macros, func(macro string) bool { return strings.HasSuffix(macro, suffix) })
		})
	})
}

// covering returns the file from which a generator gets the records of all the
// candidates and the fewest others, or nil.
func (in *inference) covering(candidates []*td.File, kind upstream.Kind) *td.File {
	if len(candidates) == 1 {
		return in.entry(candidates[0], kind)
	}
	var wanted []*td.File
	for _, f := range candidates {
		wanted = append(wanted, yieldOf(f, kind).local...)
	}
	if len(wanted) == 0 {
		return nil
	}
	covers := filter(includersNear(wanted[0]), func(f *td.File) bool {
		local := yieldOf(f, kind).local
		return f.Dir == candidates[0].Dir && !slices.ContainsFunc(wanted, func(w *td.File) bool { return !slices.Contains(local, w) })
	})
	if len(covers) == 0 {
		return nil
	}
	return in.entry(best(covers, func(f *td.File) int {
		y := yieldOf(f, kind)
		return -y.outside - len(y.local)
	})[0], kind)
}

// dialects returns those that o could be for.
func (in *inference) dialects(o *Output, candidates []*td.File, g upstream.Generator) []string {
	if g.Kind&(filtered|upstream.Op) == 0 {
		return nil
	}
	var all, free []string
	for _, candidate := range candidates {
		definers := []*td.File{candidate}
		if candidate.Kinds&g.Kind == 0 {
			// It must not take the records of the other dialects that it includes.
			if own := candidate.Dialects(upstream.InDialect); own != nil && candidate.Closure.Kinds&g.Kind&upstream.InDialect != 0 {
				all = append(all, own...)
				continue
			}
			definers = yieldOf(candidate, g.Kind).local
		}
		for _, f := range definers {
			all, free = append(all, f.Dialects(g.Kind)...), append(free, in.unclaimed(f, g)...)
		}
	}
	slices.Sort(all)
	all = best(slices.Compact(all), func(dialect string) int {
		if fold(dialect) == o.name.subject {
			return len(o.name.stem) + 1
		}
		return shared(o.name.words, Words(dialect))
	})
	all = prefer(all, func(dialect string) bool { return slices.Contains(free, dialect) })
	if g.Kind == upstream.Op && len(all) > 1 {
		return nil
	}
	return all
}

// chooseFarther tries a .td file of a like name in another directory.
func (in *inference) chooseFarther(o *Output) {
	if o.fresh || in.followPartner(o) || o.doubt != "" {
		return
	}
	dirs := in.relatedDirs(o.name, workspace.DirOf(o.Path))
	if len(dirs) != 1 || dirs[0] == workspace.DirOf(o.Path) {
		return
	}
	far := in.directories[dirs[0]]
	in.choose(o, &directory{files: far.bySubject[o.name.subject], byStem: far.byStem, bySubject: far.bySubject})
}

// widen moves an output to a file that includes its source, if that file has
// more records of the same sort, which no other output would hold.
func (in *inference) widen(outputs []*Output) {
	type group struct {
		dir       string
		generator upstream.Generator
	}
	done := map[group]bool{}
	for _, o := range outputs {
		if !o.fresh || o.generator.Kind&(upstream.MainFileOnly|upstream.Dialect|unpaired) != 0 {
			continue
		}
		if key := (group{workspace.DirOf(o.Src.Path), o.generator}); !done[key] && in.directories[key.dir] != nil {
			done[key] = true
			for _, f := range in.directories[key.dir].files {
				if in.unclaimed(f, o.generator) != nil {
					in.adopt(f, o.generator)
				}
			}
		}
	}
}

func (in *inference) adopt(orphan *td.File, g upstream.Generator) {
	for _, wider := range includersNear(orphan) {
		y := yieldOf(wider, g.Kind)
		var holders []*Output
		for _, f := range y.local {
			for _, dialect := range orUnnamed(orphan.Dialects(g.Kind & filtered)) {
				if o := in.claims[claim{f, g.Flag, dialect}]; o != nil && !slices.Contains(holders, o) {
					holders = append(holders, o)
				}
			}
		}
		if len(holders) != 1 || !holders[0].fresh || wider.Dir != orphan.Dir {
			continue
		}
		o := holders[0]
		sameDialect := o.dialect == "" || slices.Contains(orphan.Dialects(g.Kind), o.dialect)
		if sameDialect && (g.Kind&filtered != 0 || y.outside <= yieldOf(o.Src, g.Kind).outside) {
			in.assign(o, in.entry(wider, g.Kind), g, o.dialect)
			return
		}
	}
}

// hostDialects generates a dialect with its ops, in one action, unless the
// output is named after the file that defines the dialect.
func hostDialects(outputs []*Output) {
	opFiles := map[*td.File]bool{}
	for _, o := range outputs {
		if o.fresh && o.generator.Kind == upstream.Op {
			opFiles[o.Src] = true
		}
	}
	for _, o := range outputs {
		if !o.fresh || o.generator.Kind != upstream.Dialect || o.dialect == "" || opFiles[o.Src] || fold(o.Src.Stem()) == o.name.stem {
			continue
		}
		if hosts := filter(o.Src.Includers, func(f *td.File) bool { return opFiles[f] && f.Dir == o.Src.Dir }); len(hosts) == 1 {
			o.Src = hosts[0]
		}
	}
}
