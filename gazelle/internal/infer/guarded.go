package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// warnOfGuardedUse points out the records that C++ uses and that o lacks for want of a -D flag.
func (in *inference) warnOfGuardedUse(o *Output) (warned bool) {
	if !o.Src.Closure.Guarded || o.generator.Defs && o.partner != nil && len(o.partner.Sites) > 0 {
		return false
	}
	for _, record := range guardedRecords(o) {
		if position := in.firstUse(o, record); position != "" {
			flags := "-D" + strings.Join(record.Macros, " -D")
			o.dir.Package.Warnf(position, "%s is used here, but %s has it only with %s; add that to the output's flags, or write '# gazelle:ods_flags all %[3]s'",
				record.Name, o.Path, flags)
			warned = true
		}
	}
	return warned
}

// guardedRecords returns the records of o's kind that TableGen skips, each with the macros that it lacks.
func guardedRecords(o *Output) []td.Record {
	defined := map[string]bool{}
	for i, flag := range o.Flags {
		if macro, isDefine := strings.CutPrefix(flag, "-D"); isDefine || i > 0 && o.Flags[i-1] == "-D" {
			defined[strings.TrimPrefix(macro, "=")] = true
		}
	}
	for _, t := range o.dir.Package.Targets {
		if t == o.Target || t.Src == o.Src.Path {
			t.Dir.EachName(t.Rule.Attr("defines"), func(macro string) { defined[macro] = true })
		}
	}
	var files []*td.File
	td.Search(o.Src, func(f *td.File) []*td.File {
		files = append(files, f)
		for _, macro := range f.Defines {
			defined[macro] = true
		}
		return f.Included()
	})
	undefined := func(macros []string) []string {
		return filter(macros, func(macro string) bool { return !defined[macro] })
	}
	// lacking holds the fewest macros that would have each file read.
	lacking := map[*td.File][]string{o.Src: nil}
	for queue := []*td.File{o.Src}; len(queue) > 0; queue = queue[1:] {
		for _, include := range queue[0].Includes {
			macros := slices.Concat(lacking[queue[0]], undefined(include.Macros))
			if known, isKnown := lacking[include.File]; include.File != nil && (!isKnown || len(macros) < len(known)) {
				lacking[include.File], queue = macros, append(queue, include.File)
			}
		}
	}
	if o.generator.Kind&upstream.MainFileOnly != 0 {
		files = files[:1]
	}
	var guarded []td.Record
	present := map[string]bool{"": true}
	for _, f := range files {
		for _, record := range f.Records {
			record.Macros = slices.Compact(slices.Concat(lacking[f], undefined(record.Macros)))
			if len(record.Macros) == 0 {
				present[record.Name] = true
			} else if record.Kinds&o.generator.Kind != 0 {
				guarded = append(guarded, record)
			}
		}
	}
	return filter(guarded, func(record td.Record) bool { return !present[record.Name] })
}

// cxxNames returns the identifiers that a record usually gives C++.
func cxxNames(record td.Record) map[string]bool {
	if record.Kinds&upstream.Pass != 0 {
		upper := strings.ToUpper(record.Name)
		return map[string]bool{"GEN_PASS_DEF_" + upper: true, "GEN_PASS_DECL_" + upper: true, record.Name + "Base": true, "create" + record.Name: true}
	}
	name := record.Name
	if _, unprefixed, found := strings.Cut(name, "_"); found {
		name = unprefixed
	}
	return map[string]bool{name: true, name + "Type": record.Kinds&upstream.Type != 0, name + "Attr": record.Kinds&upstream.Attr != 0}
}

// firstUse returns the place of a use of the record in the files that include o, or else in those beside them.
func (in *inference) firstUse(o *Output, record td.Record) string {
	sites := o.Sites
	if o.partner != nil {
		sites = slices.Concat(sites, o.partner.Sites)
	}
	names, searched := cxxNames(record), map[string]bool{}
	uses := func(file string) bool {
		if searched[file] || !cxx.IsSource(file) {
			return false
		}
		searched[file] = true
		text, err := in.w.ReadText(file)
		return err == nil && cxx.Mentions(text, names)
	}
	for _, site := range sites {
		if uses(site.File) {
			return site.Position()
		}
	}
	for _, site := range sites {
		for _, name := range site.Dir.Files {
			if file := path.Join(site.Dir.Path, name); uses(file) {
				return file
			}
		}
	}
	return ""
}
