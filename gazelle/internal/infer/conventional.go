package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// conventionalWords end the names of outputs, in the order in which kinds get a file's own name.
var conventionalWords = []keyword{
	{"Ops", upstream.Op}, {"Passes", upstream.Pass}, {"Patterns", upstream.Pattern},
	{"Types", upstream.Type}, {"Attrs", upstream.Attr}, {"Enums", upstream.Enum},
	{"OpInterfaces", upstream.OpInterface}, {"TypeInterfaces", upstream.TypeInterface},
	{"AttrInterfaces", upstream.AttrInterface}, {"DialectInterfaces", upstream.DialectInterface},
	{"TypeConstraints", upstream.TypeConstraint}, {"AttrConstraints", upstream.AttrConstraint},
	{"Bytecode", upstream.Bytecode}, {"Dialect", upstream.Dialect},
}

// addConventional names outputs for the records of new files, from which no C++ includes anything yet.
func (in *inference) addConventional(known []*Output) {
	established := map[*td.File]bool{}
	for _, o := range known {
		if len(o.Sites) > 0 || o.Target != nil {
			established[o.Src] = true
		}
		if o.Src == nil && o.doubt != "" {
			in.inDoubt[workspace.DirOf(o.Path)] = true
		}
	}
	for _, word := range conventionalWords {
		for _, f := range in.g.Files {
			if f.Kinds&word.kinds == 0 || established[f] || in.inDoubt[workspace.DirOf(f.Path)] || in.wrapped[f] || f.Closure.Broken || workspace.IsPDLL(f.Path) {
				continue
			}
			dialects := in.unclaimed(f, upstream.GeneratorFor(word.kinds, false, false))
			// Many projects write the dialect's class by hand.
			isInUse := word.kinds == upstream.Dialect && slices.ContainsFunc(f.Includers, func(includer *td.File) bool {
				return established[includer] || slices.ContainsFunc(includer.Includers, func(outer *td.File) bool { return established[outer] })
			})
			if dialects == nil || isInUse {
				continue
			}
			if src := in.host(f, word.kinds); !established[src] && in.awaitsOutputs(src) && !in.repo.IsStray(f) {
				for _, dialect := range dialects {
					in.addPair(src, word.kinds, in.conventionalStem(src, word, dialect, len(dialects) > 1), dialect)
				}
			}
		}
	}
}

// awaitsOutputs reports whether no target has dealt with a file, or an op_library leaves its outs to Gazelle.
func (in *inference) awaitsOutputs(f *td.File) bool {
	if in.wrapped[f] || f.Closure.Broken {
		return false
	}
	isBlank := func(t *workspace.Target) bool { return t.Managed && t.Src == f.Path && t.Outs == nil }
	if holders := in.holders()[f]; holders != nil {
		return slices.ContainsFunc(holders, isBlank)
	}
	isForeign := func(t *workspace.Target) bool { return !t.Managed }
	return !in.repo.IsStray(f) && !slices.ContainsFunc(f.Includers, func(includer *td.File) bool {
		return slices.ContainsFunc(in.holders()[includer], isForeign) && in.w.IsUsed(LabelOf(f))
	})
}

// host returns the outermost file of f's directory that gathers its records of a kind with others.
func (in *inference) host(f *td.File, kind upstream.Kind) *td.File {
	if kind&upstream.MainFileOnly != 0 {
		return f
	}
	host := f
	td.Search(f, func(reached *td.File) []*td.File {
		host = reached
		gatherers := filter(reached.Includers, func(includer *td.File) bool {
			switch {
			case includer.Dir != f.Dir:
				return false
			case kind == upstream.Dialect:
				return in.names[f].kinds != kind && reached.Kinds&upstream.Op == 0 && includer.Kinds&upstream.Op != 0
			}
			return includer.IsWrapper() || includer.Kinds&kind != 0 && slices.Equal(includer.Dialects(kind), f.Dialects(kind))
		})
		if len(gatherers) != 1 {
			return nil
		}
		return gatherers
	})
	return in.entry(host, kind)
}

// conventionalStem is the source's own stem for its main kind, and ToyTypes beside ToyOps for the others.
func (in *inference) conventionalStem(src *td.File, word keyword, dialect string, several bool) string {
	n, stem := in.names[src], src.Stem()
	main := src.Kinds
	if src.IsWrapper() {
		main = src.Closure.RepoKinds &^ upstream.MainFileOnly
	}
	for _, narrower := range []upstream.Kind{n.kinds, n.hint} {
		if main&narrower != 0 {
			main &= narrower
		}
	}
	first := slices.IndexFunc(conventionalWords, func(w keyword) bool { return w.kinds&main != 0 })
	fits := n.kinds&word.kinds != 0 || !n.final && word.kinds != upstream.Dialect
	if first >= 0 && conventionalWords[first] == word && fits && !several {
		return stem
	}
	prefix := stem
	if words := Words(stem); n.final {
		if last, _ := lastWord(n.stem); last.text == words[len(words)-1] {
			prefix = stem[:max(0, len(stem)-len(last.text))]
		}
	}
	if several {
		prefix = title(dialect)
	}
	if stem == strings.ToLower(stem) {
		return strings.Join(Words(prefix+"_"+word.text), "_")
	}
	return prefix + word.text
}

// title turns my_dialect into MyDialect.
func title(text string) string {
	var joined strings.Builder
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("_-. ", r) }) {
		runes := []rune(field)
		joined.WriteString(strings.ToUpper(string(runes[0])) + string(runes[1:]))
	}
	return joined.String()
}

func (in *inference) addPair(src *td.File, kind upstream.Kind, stem, dialect string) {
	if dialects := src.Dialects(kind); kind == upstream.Op && len(dialects) == 1 {
		dialect = dialects[0]
	}
	files := map[upstream.Generator]string{}
	for _, g := range upstream.Generators {
		if g.Kind != kind || g.CAPI {
			continue
		}
		file := path.Join(workspace.DirOf(src.Path), stem+".h.inc")
		if g.Defs {
			file = path.Join(workspace.DirOf(src.Path), stem+".cpp.inc")
		}
		if files[g] = file; in.outputs[file] != nil || in.isOthers(file) {
			return
		}
	}
	for g, file := range files {
		in.assign(in.output(file), src, g, dialect)
	}
}
