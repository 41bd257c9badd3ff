package infer

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// evidence is how firmly an output's kind is known.
type evidence uint8

const (
	hinted   evidence = iota // by a word inside the name, or by elimination
	named                    // by the name's last word, or by a .td file of the same name
	selected                 // by a macro
)

// macroKind returns the kind that the macros at o's sites select.
func (o *Output) macroKind() upstream.Kind {
	var kind upstream.Kind
	for _, site := range o.Sites {
		if site.kind != 0 && (kind == 0 || site.kind == o.name.kinds) {
			kind = site.kind
		}
	}
	return kind
}

func (o *Output) isCAPI() bool { return strings.HasSuffix(o.name.stem, "capi") }

// generatorFor returns the generator that makes o, if it is of the kind.
func (o *Output) generatorFor(kind upstream.Kind) upstream.Generator {
	defs := o.part == definitions
	if o.part == eitherPart {
		inHeader := slices.ContainsFunc(o.Sites, func(s *Site) bool { return cxx.IsHeader(s.File) })
		listed := slices.ContainsFunc(o.Sites, func(s *Site) bool {
			return slices.ContainsFunc(s.Macros, func(macro string) bool { return strings.HasSuffix(macro, "_LIST") })
		})
		defs = listed || !inHeader && !strings.Contains(o.name.stem, "decl")
	}
	return upstream.GeneratorFor(kind, defs, kind == upstream.Pass && o.isCAPI())
}

// kinds returns the kinds that o may be of, if it comes from a file in d.
func (in *inference) kinds(o *Output, d *directory) (upstream.Kind, evidence) {
	exact := d.byStem[o.name.stem]
	if kind := o.macroKind(); kind != 0 && !in.isStrayMacro(o, kind, d) {
		return kind, selected
	}
	if o.isCAPI() {
		return upstream.Pass, named
	}
	if kinds := o.namedKinds(exact); kinds != 0 {
		if !isSingle(kinds) {
			kinds = in.narrow(o, d, kinds)
		}
		if o.name.final {
			return kinds, named
		}
		return kinds, hinted
	}

	possible := ^needMacro
	if o.partner != nil && o.partner.macroKind() != upstream.Pass {
		possible &^= unpaired
	}
	if exact != nil {
		if possible&upstream.Pattern != 0 && offers(exact, upstream.Pattern) {
			return upstream.Pattern, named
		}
		if kinds := in.freeKinds(o, []*td.File{exact}, possible); kinds != 0 {
			return kinds, named
		}
	}
	if possible&upstream.Pattern != 0 && in.usesPatterns(o, d) {
		return upstream.Pattern, hinted
	}
	return in.freeKinds(o, d.bySubject[o.name.subject], possible), hinted
}

func isSingle(kinds upstream.Kind) bool { return kinds&(kinds-1) == 0 }

// isStrayMacro reports whether o's name is better evidence than a macro that
// was meant for another include.
func (in *inference) isStrayMacro(o *Output, kind upstream.Kind, d *directory) bool {
	if !o.name.final || o.name.kinds&needMacro != 0 {
		return false
	}
	related := d.bySubject[o.name.subject]
	if !slices.ContainsFunc(related, func(f *td.File) bool { return f.Kinds&o.name.kinds != 0 }) {
		return false
	}
	return in.freeKinds(o, related, kind) == 0 || slices.ContainsFunc(o.Sites, func(s *Site) bool { return s.kind == 0 })
}

// namedKinds returns the kinds that o's name gives, unless the .td file of the
// same name shows that the word means something else, as in LowerToyOps.td.
func (o *Output) namedKinds(exact *td.File) upstream.Kind {
	kinds := o.name.kinds
	if kinds&needMacro != 0 && o.part != declarations {
		return 0
	}
	if exact == nil || exact.Kinds&kinds != 0 || exact.Kinds&^needMacro == 0 {
		return kinds
	}
	if exact.Kinds&upstream.Pattern != 0 || !o.name.final || kinds&needMacro != 0 {
		return 0
	}
	return kinds
}

// narrow chooses among the kinds of interface or of constraint.
func (in *inference) narrow(o *Output, d *directory, kinds upstream.Kind) upstream.Kind {
	scopes := [][]*td.File{nil, d.bySubject[o.name.subject], d.files}
	if exact := d.byStem[o.name.stem]; exact != nil {
		scopes[0] = []*td.File{exact}
	}
	for i, scope := range scopes {
		free := in.freeKinds(o, scope, kinds)
		if free&o.name.hint != 0 {
			return o.name.hint
		}
		if free != 0 && (i == 0 || o.name.hint == 0) {
			return free
		}
	}
	if free := in.freeKinds(o, scopes[1], kinds); free != 0 {
		return free
	}
	return o.name.hint
}

// freeKinds returns those of the kinds of which the files have records that no output like o holds.
func (in *inference) freeKinds(o *Output, files []*td.File, kinds upstream.Kind) upstream.Kind {
	var free upstream.Kind
	for _, f := range files {
		for kind := range (f.Kinds & kinds &^ free).Each() {
			if in.unclaimed(f, o.generatorFor(kind)) != nil {
				free |= kind
			}
		}
	}
	return free
}

// usesPatterns reports whether a file that includes o uses what -gen-rewriters would define.
func (in *inference) usesPatterns(o *Output, d *directory) bool {
	return in.freeKinds(o, d.files, upstream.Pattern) != 0 && in.mentions(o, upstream.Pattern, d.files, "populateWithGenerated")
}

// mentions reports whether a file that includes o names a record of the kind in the files, or one of more.
func (in *inference) mentions(o *Output, kind upstream.Kind, files []*td.File, more ...string) bool {
	names := map[string]bool{}
	for _, name := range more {
		names[name] = true
	}
	for _, f := range files {
		for _, record := range f.Records {
			if record.Kinds&kind != 0 {
				names[record.Name] = true
			}
		}
	}
	return slices.ContainsFunc(o.Sites, func(site *Site) bool {
		text, err := in.w.ReadText(site.File)
		return err == nil && cxx.Mentions(text, names)
	})
}
