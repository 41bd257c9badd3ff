package infer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// A pass output defines register<name>Passes, so the calls of such functions show its -name.

// genericDirs say nothing of what the passes in them are for.
var genericDirs = []string{"", "transforms", "transform", "passes", "pass", "ir", "include", "lib", "src"}

// call is a call of a register<Name>Passes function.
type call struct {
	cxx.PassGroup
	from *source
}

// function identifies a register<name>Passes function.
type function struct{ namespace, name string }

type passNames struct {
	byName map[string][]call // by folded name
	// byHeader holds the files that make calls, by the path that they include and by their own.
	byHeader map[string][]*source
	// taken are the functions that C++ or an output already defines.
	taken map[string][]function // by name
}

func newPassNames(sources []*source) *passNames {
	p := &passNames{byName: map[string][]call{}, byHeader: map[string][]*source{}, taken: map[string][]function{}}
	for _, s := range sources {
		for _, group := range s.PassGroups {
			if group.Declared {
				p.take(cxx.JoinNamespaces(group.Namespace, group.Qualifier), group.Name)
			} else {
				p.byName[fold(group.Name)] = append(p.byName[fold(group.Name)], call{group, s})
			}
		}
		if len(s.PassGroups) > 0 {
			for _, header := range append(s.Headers, s.path) {
				p.byHeader[header] = append(p.byHeader[header], s)
			}
		}
	}
	return p
}

func (p *passNames) take(namespace, name string) {
	p.taken[name] = append(p.taken[name], function{namespace, name})
}

// inNamespace reports whether a qualifier can name the namespace.
func inNamespace(qualifier, namespace string) bool {
	return qualifier == "" || qualifier == namespace || strings.HasSuffix(namespace, "::"+qualifier)
}

// reaches reports whether c can be a call of the function that is generated at site.
func (p *passNames) reaches(c call, site *Site) bool {
	if !inNamespace(c.Qualifier, site.Namespace) {
		return false
	}
	return !slices.ContainsFunc(p.taken[c.Name], func(f function) bool {
		// Inside a C++ file, the generated function hides those of other namespaces.
		isLocal := c.from.path == site.File && !cxx.IsHeader(site.File)
		return f.namespace == site.Namespace && !isLocal
	})
}

func registrationSites(o *Output) []*Site {
	return filter(o.Sites, func(site *Site) bool { return slices.Contains(site.Macros, "GEN_PASS_REGISTRATION") })
}

// likelyNames returns the names that people give o's passes, the conventional one first.
func likelyNames(o *Output) []string {
	var names []string
	stem, _ := splitExtensions(o.Path)
	for _, text := range []string{stem, o.Src.Stem()} {
		if text = strings.TrimSuffix(strings.TrimSuffix(title(text), "Passes"), "Pass"); text != "" {
			names = append(names, text)
		}
	}
	tail := ""
	for dir := workspace.DirOf(o.Path); dir != ""; dir = workspace.DirOf(dir) {
		base := title(path.Base(dir))
		if tail = base + tail; !slices.Contains(genericDirs, strings.ToLower(base)) {
			return append(names, base, tail)
		}
	}
	return names
}

// match is a call that may be of an output's function.
type match struct {
	output *Output
	site   *Site
	name   string
	score  int
}

// The parts of a match's score. Each letter that the name shares with the output's path adds one.
const (
	inSameFile    = 4000
	likelyName    = 2000
	wellQualified = 1000
)

// namePasses first takes calls of the likely names, and then tries the other
// calls in the files that include each remaining output.
func (in *inference) namePasses(unnamed, all []*Output) {
	p := in.passes
	for _, o := range all {
		if name, isNamed := option(o.Flags, "-name"); o.generator.Kind == upstream.Pass && (isNamed || !o.fresh) {
			for _, site := range registrationSites(o) {
				p.take(site.Namespace, name)
			}
		}
	}
	unnamed = p.assign(unnamed, p.likelyCalls)
	for _, o := range p.assign(unnamed, p.nearbyCalls) {
		sites := registrationSites(o)
		names := likelyNames(o)
		if len(names) == 0 {
			continue
		}
		o.Flags = append(o.Flags, "-name="+names[0])
		if len(sites) > 0 {
			pkg := o.dir.Package
			out, _ := workspace.Below(pkg.Path, o.Path)
			src, _ := workspace.Below(pkg.Path, o.Src.Path)
			pkg.Warnf(sites[0].Position(), "no call shows the -name of %s, so it will define register%sPasses; to change that, edit the flag or, in package //%s, write '# gazelle:ods_out %s %s -gen-pass-decls -name=NAME'",
				o.Path, names[0], pkg.Path, out, src)
		}
	}
}

// assign gives out the best matches first, and returns the outputs that got none.
func (p *passNames) assign(outputs []*Output, calls func(*Output, *Site) []call) []*Output {
	var matches []match
	for _, o := range outputs {
		for _, site := range registrationSites(o) {
			for _, c := range calls(o, site) {
				if score := scoreCall(c, o, site); score > 0 && p.reaches(c, site) {
					matches = append(matches, match{o, site, c.Name, score})
				}
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	done, given := map[*Output]bool{}, map[function]bool{}
	for _, m := range matches {
		f := function{m.site.Namespace, m.name}
		if done[m.output] || given[f] && m.score < inSameFile {
			continue
		}
		done[m.output], given[f] = true, true
		p.take(f.namespace, f.name)
		if m.name != "" {
			m.output.Flags = append(m.output.Flags, "-name="+m.name)
		}
	}
	return filter(outputs, func(o *Output) bool { return !done[o] })
}

func (p *passNames) likelyCalls(o *Output, site *Site) []call {
	calls := callsIn(filter(p.byHeader[site.File], func(s *source) bool { return s.path == site.File }))
	for _, name := range likelyNames(o) {
		calls = append(calls, p.byName[fold(name)]...)
	}
	return calls
}

func (p *passNames) nearbyCalls(_ *Output, site *Site) []call {
	var callers []*source
	for spelling, more := site.File, true; more; _, spelling, more = strings.Cut(spelling, "/") {
		callers = append(callers, filter(p.byHeader[spelling], func(s *source) bool {
			return spelling != path.Base(site.File) || s.dir == site.Dir
		})...)
	}
	return callsIn(callers)
}

func callsIn(sources []*source) []call {
	var calls []call
	for _, s := range sources {
		for _, group := range s.PassGroups {
			if !group.Declared {
				calls = append(calls, call{group, s})
			}
		}
	}
	return calls
}

func scoreCall(c call, o *Output, site *Site) int {
	isOwn := c.Qualifier != "" && c.Qualifier != "mlir"
	isLikely := slices.ContainsFunc(likelyNames(o), func(name string) bool { return fold(name) == fold(c.Name) })
	// An unqualified call of one of MLIR's own functions says little.
	if upstream.MLIR().PassGroups[c.Name] && !isOwn && !isLikely {
		return 0
	}
	words := Words(o.Path + " " + site.Namespace)
	for _, record := range filter(o.Src.Records, func(r td.Record) bool { return r.Kinds&upstream.Pass != 0 }) {
		words = append(words, Words(record.Name)...)
	}
	score := shared(Words(c.Name), words)
	if c.from.path == site.File {
		score += inSameFile
	}
	if isLikely {
		score += likelyName
	}
	if isOwn {
		score += wellQualified
	}
	if c.Name == "" {
		score++
	}
	return score
}

// prefixCAPIs names a C API after the passes' group, whose registration function it calls.
func (in *inference) prefixCAPIs(outputs []*Output) {
	groups := map[*td.File]string{}
	for _, o := range outputs {
		if name, isNamed := option(o.Flags, "-name"); isNamed && o.generator.Kind == upstream.Pass {
			groups[o.Src] = name
		}
	}
	for _, o := range outputs {
		if _, hasPrefix := option(o.Flags, "-prefix"); o.fresh && o.generator.CAPI && !hasPrefix && groups[o.Src] != "" {
			o.Flags = append(o.Flags, "-prefix="+groups[o.Src])
		}
	}
}
