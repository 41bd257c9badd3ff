package infer

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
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

type passNames struct {
	byName map[string][]call // by folded name
	// byHeader holds the files that make calls, by the path that they include and by their own.
	byHeader map[string][]*source
	// byHand and generated hold, for each name, the namespaces in which C++ and outputs define its function.
	byHand, generated map[string][]string
	// mayUse reports whether a file that was not scanned may call a function.
	mayUse func(name string) bool
}

func newPassNames(sources []*source, mayUse func(name string) bool) *passNames {
	p := &passNames{mayUse: mayUse, byName: map[string][]call{}, byHeader: map[string][]*source{}, byHand: map[string][]string{}, generated: map[string][]string{}}
	for _, s := range sources {
		for _, group := range s.PassGroups {
			if group.Declared {
				p.byHand[group.Name] = append(p.byHand[group.Name], cxx.JoinNamespaces(group.Namespace, group.Qualifier))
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

// inNamespace reports whether a qualifier can name the namespace.
func inNamespace(qualifier, namespace string) bool {
	return qualifier == "" || qualifier == namespace || strings.HasSuffix(namespace, "::"+qualifier)
}

// reaches reports whether c can be a call of the function that is generated at site.
func (p *passNames) reaches(c call, site *Site) bool {
	if !inNamespace(c.Qualifier, site.Namespace) {
		return false
	}
	// What is generated inside a C++ file is that file's own.
	isLocal := c.from.path == site.File && !cxx.IsHeader(site.File)
	if isLocal && c.Name == "" {
		return true
	}
	return (isLocal || !slices.Contains(p.generated[c.Name], site.Namespace)) && !slices.ContainsFunc(p.byHand[c.Name], func(namespace string) bool {
		return namespace == site.Namespace || c.Qualifier == "" && (namespace == "" || strings.HasPrefix(site.Namespace, namespace+"::"))
	})
}

func registrationSites(o *Output) []*Site {
	return filter(o.Sites, func(site *Site) bool { return slices.Contains(site.Macros, "GEN_PASS_REGISTRATION") })
}

// likelyNames returns the names that people give o's passes, the conventional one first.
func likelyNames(o *Output) []string { return likelyNamesOf(o.Path, o.Src.Path) }

func likelyNamesOf(output, src string) []string {
	var names []string
	stem, _ := splitExtensions(output)
	for _, text := range []string{stem, workspace.Stem(src)} {
		if text = strings.TrimSuffix(strings.TrimSuffix(title(text), "Passes"), "Pass"); text != "" {
			names = append(names, text)
		}
	}
	tail := ""
	for dir := workspace.DirOf(output); dir != ""; dir = workspace.DirOf(dir) {
		base := title(path.Base(dir))
		if tail = base + tail; !slices.Contains(genericDirs, strings.ToLower(base)) {
			return append(names, base, tail)
		}
	}
	return names
}

// match is a call that may be of an output's function.
type match struct {
	call
	output *Output
	site   *Site
	score  int
}

// The parts of a match's score, each of which outweighs all below it.
const (
	inSameFile     = 1 << 20
	likelyName     = 1 << 19
	wellQualified  = 1 << 18
	perPathLetter  = 1 << 8
	perRecordMatch = 1
)

// namePasses first takes calls of the likely names, and then tries the other
// calls in the files that include each remaining output.
func (in *inference) namePasses(unnamed, all []*Output) {
	p := in.passes
	isOpen := map[*Output]bool{}
	for _, o := range unnamed {
		isOpen[o] = true
	}
	for _, o := range all {
		if name, _ := option(o.Flags, "-name"); o.generator.Kind == upstream.Pass && !isOpen[o] {
			for _, site := range registrationSites(o) {
				p.generated[name] = append(p.generated[name], site.Namespace)
			}
		}
	}
	for _, o := range p.assign(p.assign(unnamed, p.likelyCalls), p.nearbyCalls) {
		names := likelyNames(o)
		if len(names) == 0 || !o.fresh {
			continue
		}
		o.Flags = append(o.Flags, "-name="+names[0])
		if sites := registrationSites(o); sites != nil {
			warnOfName(o, sites[0], names[0], "no call shows its -name")
		}
	}
}

// hasGuessedName reports whether an existing output has the -name that Gazelle
// gives for want of evidence, and C++ does not call the function of that name.
func (in *inference) hasGuessedName(o *Output) bool {
	name, _ := option(o.Flags, "-name")
	_, isDirected := option(o.dir.Config.FlagsFor(o.Flags), "-name")
	if o.fresh || isDirected || registrationSites(o) == nil || !slices.Contains(orUnnamed(likelyNames(o)), name) || slices.Contains(o.Flags, name) {
		return false
	}
	isCalled := slices.ContainsFunc(in.passes.byName[fold(name)], func(c call) bool {
		return c.Name == name && slices.ContainsFunc(registrationSites(o), func(site *Site) bool { return in.passes.reaches(c, site) })
	})
	return !isCalled && in.repo.isGazelles(o.Target) && (o.Entry == nil || !buildfile.HasRemarks(o.Entry))
}

// rename gives o's registration function the name that a call shows.
func (p *passNames) rename(o *Output, name string) {
	if guess, _ := option(o.Flags, "-name"); !o.fresh && p.mayUse("register"+guess+"Passes") {
		return
	}
	if name != "" {
		o.Flags = withFlag(o.Flags, "-name="+name)
	} else {
		o.Flags = filter(o.Flags, func(flag string) bool { return upstream.OptionName(flag) != "-name" })
	}
}

func warnOfName(o *Output, site *Site, name, reason string) {
	pkg := o.dir.Package
	out, _ := workspace.Below(pkg.Path, o.Path)
	pkg.Warnf(site.Position(), "%s will define register%sPasses, though %s; to change that, edit the flag or, in package //%s, write '# gazelle:ods_out %s /%s -gen-pass-decls -name=NAME'",
		o.Path, name, reason, pkg.Path, out, o.Src.Path)
}

// assign gives out the best matches first, and returns the outputs that got none.
func (p *passNames) assign(outputs []*Output, calls func(*Output, *Site) []call) []*Output {
	var matches []match
	for _, o := range outputs {
		for _, site := range registrationSites(o) {
			score := scorer(o, site)
			for _, c := range calls(o, site) {
				if p.reaches(c, site) && score(c) > 0 {
					matches = append(matches, match{c, o, site, score(c)})
				}
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	chosen := map[*Output]match{}
	for _, m := range matches {
		if _, done := chosen[m.output]; done || !p.reaches(m.call, m.site) {
			continue
		}
		chosen[m.output], p.generated[m.Name] = m, append(p.generated[m.Name], m.site.Namespace)
		p.rename(m.output, m.Name)
	}
	warned := map[*Output]bool{}
	for _, rival := range matches {
		m := chosen[rival.output]
		if rival.Name != m.Name && rival.score/perPathLetter == m.score/perPathLetter && p.reaches(rival.call, rival.site) && !warned[m.output] {
			warned[m.output] = true
			warnOfName(m.output, m.site, m.Name, "register"+rival.Name+"Passes is also called")
		}
	}
	return filter(outputs, func(o *Output) bool { return chosen[o].output == nil })
}

func (p *passNames) likelyCalls(o *Output, site *Site) []call {
	calls := callsIn(filter(p.byHeader[site.File], func(s *source) bool { return s.path == site.File }))
	for _, name := range likelyNames(o) {
		calls = append(calls, p.byName[fold(name)]...)
	}
	return calls
}

// nearbyCalls returns the calls, in files that include site's, that no other output accounts for.
func (p *passNames) nearbyCalls(_ *Output, site *Site) []call {
	var callers []*source
	for spelling, more := site.File, true; more; _, spelling, more = strings.Cut(spelling, "/") {
		callers = append(callers, filter(p.byHeader[spelling], func(s *source) bool {
			return spelling != path.Base(site.File) || s.dir == site.Dir
		})...)
	}
	return filter(callsIn(callers), func(c call) bool {
		return c.Name == "" || !slices.ContainsFunc(p.generated[c.Name], func(namespace string) bool { return inNamespace(c.Qualifier, namespace) })
	})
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

// scorer returns a function that rates a call as being of the function that o defines at site.
func scorer(o *Output, site *Site) func(call) int {
	var likely, recordWords []string
	for _, name := range likelyNames(o) {
		likely = append(likely, fold(name))
	}
	for _, record := range o.Src.Records {
		recordWords = append(recordWords, Words(record.Name)...)
	}
	stem, _ := splitExtensions(o.Path)
	pathWords := Words(path.Dir(o.Path) + " " + stem + " " + site.Namespace)
	pathWords = filter(slices.Compact(slices.Sorted(slices.Values(pathWords))), func(word string) bool {
		return len(word) > 1 && !slices.Contains(genericDirs, word)
	})
	return func(c call) int {
		name, score := fold(c.Name), 0
		if slices.Contains(likely, name) {
			score += likelyName
		}
		if c.Qualifier != "" && c.Qualifier != "mlir" {
			score += wellQualified
		}
		// Without either of those, a call of one of MLIR's own functions says nothing.
		if score == 0 && upstream.MLIR().PassGroups[c.Name] {
			return 0
		}
		if c.from.path == site.File {
			score += inSameFile
		}
		for _, word := range pathWords {
			if strings.Contains(name, word) {
				score += perPathLetter * len(word)
			}
		}
		if name == "" || shared(Words(c.Name), recordWords) > 0 {
			score += perRecordMatch
		}
		return score
	}
}

// prefixCAPIs names a C API after the passes' group, whose registration function it calls.
func (in *inference) prefixCAPIs(outputs []*Output) {
	groups := map[*td.File]*Output{}
	for _, o := range outputs {
		if _, isNamed := option(o.Flags, "-name"); isNamed && o.generator.Kind == upstream.Pass {
			groups[o.Src] = o
		}
	}
	for _, o := range outputs {
		group := groups[o.Src]
		if group == nil || !o.generator.CAPI || o.fixed {
			continue
		}
		name, _ := option(group.Flags, "-name")
		former, _ := option(group.written, "-name")
		if prefix, hasPrefix := option(o.Flags, "-prefix"); o.fresh && !hasPrefix || hasPrefix && prefix == former {
			o.Flags = withFlag(o.Flags, "-prefix="+name)
		}
	}
}
