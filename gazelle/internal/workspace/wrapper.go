package workspace

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// Macro is what a call leads to, through the repository's .bzl files.
type Macro struct {
	Name string
	// Rules are the TableGen rules that it calls, where they are loaded.
	Rules []buildfile.Import

	// kind is one of our rules, gentblKind for LLVM's generators, or "".
	kind string
	// namesOutputs says that it has names of its own for generated files.
	namesOutputs bool
}

const gentblKind = "gentbl"

// Generates reports whether the macro runs TableGen.
func (m *Macro) Generates() bool { return m.kind != "" && m.kind != buildfile.TdLibrary }

// macroName tells callees apart by the file that a BUILD file has them from.
type macroName struct {
	from         *buildfile.Scope
	symbol, name string
}

func (w *Workspace) newScope(pkg *Dir, file string, syntax *bzl.File) *buildfile.Scope {
	return buildfile.NewScope(file, syntax, func(module string) *buildfile.Scope { return w.loadedScope(pkg, module) })
}

func (w *Workspace) loadedScope(pkg *Dir, module string) *buildfile.Scope {
	l, ok := w.Label(pkg, module)
	if !ok || l.Repo != "" {
		return nil
	}
	return w.scope(&Dir{Path: l.Pkg}, path.Join(l.Pkg, l.Name))
}

// scope returns nil for a Starlark file that cannot be read: Bazel reports that.
func (w *Workspace) scope(pkg *Dir, file string) *buildfile.Scope {
	if _, tried := w.scopes[file]; !tried {
		w.scopes[file] = nil
		if data, err := os.ReadFile(w.Abs(file)); err == nil {
			if syntax, err := bzl.ParseBzl(file, data); err == nil {
				w.scopes[file] = w.newScope(pkg, file, syntax)
			}
		}
	}
	return w.scopes[file]
}

func kindOf(symbol string) string {
	switch {
	case strings.HasSuffix(symbol, buildfile.TdLibrary):
		return buildfile.TdLibrary
	case symbol == buildfile.OpLibrary:
		return buildfile.OpLibrary
	case strings.Contains(symbol, gentblKind):
		return gentblKind
	}
	return ""
}

func (w *Workspace) macro(d *Dir, callee bzl.Expr) *Macro {
	name := bzl.FormatString(callee)
	head, _, _ := strings.Cut(name, ".")
	module, symbol := buildfile.Origin(d.Build.File, head)
	key := macroName{d.scope, symbol, name}
	if module != "" && !buildfile.IsUpstream(module) && w.loadedScope(d, module) != nil {
		key.from = w.loadedScope(d, module)
	}
	if w.macros[key] != nil {
		return w.macros[key]
	}
	m := &Macro{Name: name}
	w.macros[key] = m
	noteText := func(text string) {
		m.namesOutputs = m.namesOutputs || strings.Contains(text, ".inc") && !strings.ContainsAny(text, " \n")
	}
	v := buildfile.Visitor{
		Name:     func(text *bzl.StringExpr, _ []bzl.Expr) { noteText(text.Value) },
		Template: noteText,
		Import: func(i buildfile.Import) {
			if kind := kindOf(i.Symbol); kind != "" {
				if m.Rules = append(m.Rules, i); !m.Generates() {
					m.kind = kind
				}
			}
		},
	}
	if v.Walk(d.scope, callee); m.kind == "" {
		if m.kind = kindOf(name[strings.LastIndexByte(name, '.')+1:]); m.kind == "" {
			m.kind = kindOf(symbol)
		}
	}
	return m
}

var (
	testKind = regexp.MustCompile(`(^|[_.])(tests?|lit)(_|$)`)
	// consumerKind matches the rules that may name a .td file and generate nothing from it.
	consumerKind = regexp.MustCompile(`^(alias|exports_files|filegroup|package|licenses|pkg_\w+)$|(^|[_.])(cc|py|sh|go|java)_(library|binary)$`)
)

// mayGenerate reports whether a call that is not known to run TableGen takes a .td
// file and does not say what it makes. It notes the outputs of one that does say.
func (w *Workspace) mayGenerate(d *Dir, r *rule.Rule, call *bzl.CallExpr) bool {
	if testKind.MatchString(r.Kind()) || consumerKind.MatchString(r.Kind()) {
		return false
	}
	declares := false
	for _, key := range r.AttrKeys() {
		if word := key[strings.LastIndexByte(key, '_')+1:]; word == "out" || word == "outs" || word == "output" || word == "outputs" {
			d.EachName(r.Attr(key), func(name string) {
				if file, local := w.FilePath(d, name); local && path.Ext(file) != "" {
					w.generated[file], declares = true, true
				}
			})
		}
	}
	if declares || d.walkFiles("", func(name string) bool { return !IsTableGen(name) }) {
		return false
	}
	files, _ := w.namedFiles(d, &bzl.ListExpr{List: call.List})
	return len(files) > 0
}

// readNestedCalls finds the targets of a comprehension, a conditional or an assignment.
func (w *Workspace) readNestedCalls(d *Dir, stmt bzl.Expr) {
	bzl.Walk(stmt, func(expr bzl.Expr, parents []bzl.Expr) {
		call, isCall := expr.(*bzl.CallExpr)
		if !isCall {
			return
		}
		// A call with a name, inside no other call, declares a target.
		r := d.Build.File.Rule(call)
		isRule := r.Attr("name") != nil && !slices.ContainsFunc(parents, func(e bzl.Expr) bool { _, ok := e.(*bzl.CallExpr); return ok })
		m := w.macro(d, call.X)
		if m.kind == "" && (!isRule || testKind.MatchString(m.Name) || consumerKind.MatchString(m.Name)) {
			return
		}
		if files, complete := w.namedFiles(d, stmt); m.kind != "" || len(files) > 0 || !complete {
			t := &Target{Role: Wrapper, Dir: d, Stmt: call, Macro: m, Opaque: true, Deps: w.namedLabels(d, stmt)}
			w.readWrapper(t, stmt)
			d.Targets = append(d.Targets, t)
		}
	})
}

// readWrapper notes what a call may read and write, where its attributes do not plainly say.
func (w *Workspace) readWrapper(t *Target, stmt bzl.Expr) {
	t.Opaque = true
	t.Srcs = slices.DeleteFunc(w.likelyFiles(t.Dir, stmt), func(file string) bool { return file == t.Src })
	t.Dir.EachName(stmt, func(name string) {
		if file, local := w.FilePath(t.Dir, name); local && (strings.Contains(name, ".inc") || path.Ext(name) == ".py") {
			w.generated[file] = true
		}
	})
}

// addMacroLibraries finds the td_library that a macro declares beside its generator, by the deps that name it.
func (w *Workspace) addMacroLibraries() {
	for _, t := range w.Targets {
		isLibrary := func(i buildfile.Import) bool { return i.Symbol == buildfile.TdLibrary }
		if t.Role != Wrapper || t.Rule == nil || t.Macro == nil || t.Dir.LaidOver != nil || !slices.ContainsFunc(t.Macro.Rules, isLibrary) {
			continue
		}
		for _, user := range w.Targets {
			i := slices.IndexFunc(user.Deps, func(dep label.Label) bool {
				return dep.Repo == "" && dep.Pkg == t.Dir.Path && strings.HasPrefix(dep.Name, t.Label.Name+"_") &&
					!slices.ContainsFunc(t.Dir.Build.Rules, func(r *rule.Rule) bool { return r.Name() == dep.Name })
			})
			if i >= 0 {
				w.Targets = append(w.Targets, &Target{Role: Library, Label: user.Deps[i], Dir: t.Dir, Stmt: t.Stmt, Rule: t.Rule, Srcs: t.Srcs})
				break
			}
		}
	}
}

// likelyFiles returns the .td files that a statement names, with or without
// the extension. If it names none, it could be using any in its directory.
func (w *Workspace) likelyFiles(d *Dir, stmt bzl.Expr) []string {
	var files, byStem, all []string
	namesOther := false
	complete := d.EachName(stmt, func(name string) {
		file, local := w.FilePath(d, name)
		switch {
		case local && IsTableGen(file) && Stem(file) != "" && (w.IsSource(file) || w.generated[file] || !strings.ContainsAny(file, "* \n")):
			files = append(files, file)
		case local && w.IsSource(file+".td"):
			byStem = append(byStem, file+".td")
		case strings.HasPrefix(name, "@") && IsTableGen(name):
			namesOther = true
		}
	})
	if !complete || len(files) == 0 && !namesOther {
		files = append(files, byStem...)
	}
	if len(files) > 0 || namesOther {
		return files
	}
	for _, name := range d.Files {
		if IsTableGen(name) {
			all = append(all, path.Join(d.Path, name))
		}
	}
	return all
}
