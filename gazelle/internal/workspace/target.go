package workspace

import (
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// Role is what a target does with .td files.
type Role uint8

// The roles.
const (
	// Library is a td_library, ours or LLVM's.
	Library Role = iota
	// OpLibrary generates files and also provides its source to dependents.
	OpLibrary
	// Gentbl generates the files that its tbl_outs names.
	Gentbl
	// Wrapper is a macro that generates files whose names the BUILD file does not show.
	Wrapper
)

// Target is a rule that exists and concerns TableGen.
type Target struct {
	Role  Role
	Label label.Label
	Dir   *Dir
	Stmt  bzl.Expr
	Rule  *rule.Rule // nil for calls inside a comprehension
	// Macro is what the call leads to, unless it is plainly a call of one of our rules.
	Macro *Macro
	// Managed says that the rule is ours and that Gazelle may change it.
	Managed bool
	// Opaque says that it may generate files besides Outs.
	Opaque bool
	// Src is the main file of a generator: a path, or a label if IsExternal.
	Src string
	// Srcs are its other .td files, or those of a library or a wrapper.
	Srcs []string
	// Outs have names that start at the root.
	Outs  []buildfile.Out
	Deps  []label.Label
	Roots []string // the includes attribute

	// Was holds the former path of each of its files that has moved, or been renamed or deleted.
	Was map[string]string
	// Gone says that its main file has been deleted, and that it is to follow.
	Gone bool
}

// Files returns the .td files that the target names, its main file first.
func (t *Target) Files() []string {
	if t.Src == "" {
		return t.Srcs
	}
	return append([]string{t.Src}, t.Srcs...)
}

// Keeps reports whether an attribute has a "# keep" comment of its own.
func (t *Target) Keeps(attr string) bool {
	comments := t.Rule.AttrComments(attr)
	return comments != nil && (rule.ShouldKeep(&bzl.Ident{Comments: *comments}) || rule.ShouldKeep(t.Rule.Attr(attr)))
}

// IsPublic reports whether another repository may be able to see the target.
func (t *Target) IsPublic() bool {
	visibility := t.Rule.Attr("visibility")
	for _, r := range t.Dir.Build.Rules {
		if visibility == nil && r.Kind() == "package" {
			visibility = r.Attr("default_visibility")
		}
	}
	labels, literal := buildfile.Strings(visibility)
	return !literal || slices.ContainsFunc(labels, func(l string) bool {
		return l != "//visibility:private" && (strings.HasPrefix(l, "@") || !strings.HasSuffix(l, "__"))
	})
}

// Warnf records a warning at the target.
func (t *Target) Warnf(format string, args ...any) {
	t.Dir.Warnf(t.Dir.Position(t.Stmt), format, args...)
}

// Label resolves a label written in d, and spells this repository as "".
func (w *Workspace) Label(d *Dir, text string) (label.Label, bool) {
	// label.Parse refuses some names that Bazel takes, such as those that are not ASCII.
	if pkg, name, found := strings.Cut(text, ":"); found && strings.HasPrefix(pkg, "//") {
		return label.New("", pkg[len("//"):], name), true
	} else if found && pkg == "" || !found && text != "" && text[0] != '@' && text[0] != '/' {
		return label.New("", d.Path, strings.TrimPrefix(text, ":")), true
	}
	l, err := label.Parse(text)
	if l.Repo == "@" || l.Repo == w.RepoName {
		l.Repo, l.Canonical = "", false
	}
	return l.Abs("", d.Path), err == nil
}

// FilePath returns the path that a label written in d has, if it is in this repository.
func (w *Workspace) FilePath(d *Dir, text string) (string, bool) {
	l, ok := w.Label(d, text)
	if !ok || l.Repo != "" {
		return "", false
	}
	return path.Join(l.Pkg, l.Name), true
}

// sourceName returns the path of the file that a label names, or the label itself if IsExternal.
func (w *Workspace) sourceName(d *Dir, text string) string {
	if l, ok := w.Label(d, text); ok && l.Repo != "" {
		return l.String()
	}
	file, _ := w.FilePath(d, text)
	return file
}

// IsExternal reports whether a generator's source is a label in another repository.
func IsExternal(src string) bool { return strings.HasPrefix(src, "@") && strings.Contains(src, "//") }

// ReadTargets gives the workspace a fresh copy of the targets, as its BUILD files have them.
func (w *Workspace) ReadTargets() {
	w.Targets = nil
	for _, d := range w.Dirs {
		if d.Targets = nil; d.Build != nil {
			w.readTargets(d)
		}
	}
	w.addMacroLibraries()
}

func (w *Workspace) readTargets(d *Dir) {
	for _, r := range d.Build.Rules {
		if t := w.readRule(d, r, d.Build.File.Stmt[r.Index()].(*bzl.CallExpr)); t != nil {
			d.Targets = append(d.Targets, t)
		}
	}
	for _, stmt := range d.Build.File.Stmt {
		switch stmt.(type) {
		case *bzl.CallExpr, *bzl.LoadStmt, *bzl.CommentBlock:
		default:
			w.readNestedCalls(d, stmt)
		}
	}
	for _, t := range d.Targets {
		if d.LaidOver != nil {
			t.layOver()
		}
	}
	w.Targets = append(w.Targets, d.Targets...)
}

// ownKind returns the rule of ours that a name in d's BUILD file is, or that a directive says it stands for.
func (w *Workspace) ownKind(d *Dir, name string) string {
	module, symbol := buildfile.Origin(d.Build.File, name)
	if kind := d.Config.kinds[name]; kind != "" {
		module, symbol = w.Defs, kind
	}
	if isOurs := module == w.Defs || module == "" && !d.scope.Defines(name); isOurs && (symbol == buildfile.OpLibrary || symbol == buildfile.TdLibrary) {
		return symbol
	}
	return ""
}

func (w *Workspace) readRule(d *Dir, r *rule.Rule, call *bzl.CallExpr) *Target {
	t := &Target{Dir: d, Stmt: call, Rule: r, Label: label.New("", d.Path, r.Name())}
	kind := w.ownKind(d, r.Kind())
	_, literal := buildfile.Strings(r.Attr("deps"))
	roots, literalRoots := buildfile.Strings(r.Attr("includes"))
	t.Managed = kind != "" && literal && literalRoots && len(r.Args()) == 0 && r.Name() != "" && !r.ShouldKeep() && !d.Frozen
	if kind == "" {
		t.Macro = w.macro(d, call.X)
		kind, t.Opaque = t.Macro.kind, t.Macro.namesOutputs
	}
	switch {
	case kind == buildfile.TdLibrary:
		w.readLibrary(t)
	case kind == buildfile.OpLibrary && w.readGenerator(t, "src", "outs"):
		t.Role = OpLibrary
		t.Managed = t.Managed && t.Src != ""
	case kind == buildfile.OpLibrary && t.Macro == nil && IsTableGen(r.AttrString("src")):
		t.Role, t.Managed, t.Opaque, t.Src = OpLibrary, false, true, w.sourceName(d, r.AttrString("src"))
	case w.readGenerator(t, "td_file", "tbl_outs"):
		t.Role, t.Managed = Gentbl, false
	case kind != "" || r.Attr("td_file") != nil || w.mayGenerate(d, r, call):
		t.Role, t.Managed, t.Opaque = Wrapper, false, true
	default:
		return nil
	}
	if t.Role != Library && (t.Opaque || t.Src == "") {
		w.readWrapper(t, call)
	}
	t.Deps = w.namedLabels(d, r.Attr("deps"))
	for _, text := range roots {
		if root, inside := Resolve(d.Path, text); inside {
			t.Roots = append(t.Roots, root)
		}
	}
	return t
}

func (w *Workspace) readLibrary(t *Target) {
	var complete bool
	t.Role, t.Opaque = Library, false
	if t.Srcs, complete = w.namedFiles(t.Dir, t.Rule.Attr("srcs")); !complete || len(t.Rule.Args()) > 0 {
		t.Srcs, t.Managed = slices.Concat(t.Srcs, w.likelyFiles(t.Dir, t.Stmt)), false
	}
}

func (w *Workspace) readGenerator(t *Target, srcAttr, outsAttr string) bool {
	outs, literal := buildfile.ParseOuts(t.Rule.Attr(outsAttr))
	// Gazelle fills in an op_library that has only a name and a source.
	if isBlank := t.Rule.Attr(outsAttr) == nil && t.Managed; !literal && !isBlank {
		return false
	}
	for _, out := range outs {
		out.Name, _ = w.FilePath(t.Dir, out.Name)
		t.Outs = append(t.Outs, out)
	}
	if src := w.sourceName(t.Dir, t.Rule.AttrString(srcAttr)); IsTableGen(src) {
		t.Src = src
	}
	t.Srcs, _ = w.namedFiles(t.Dir, t.Rule.Attr("td_srcs"))
	return true
}

func (w *Workspace) namedLabels(d *Dir, expr bzl.Expr) []label.Label {
	var labels []label.Label
	d.EachName(expr, func(name string) {
		if l, ok := w.Label(d, name); ok {
			labels = append(labels, l)
		}
	})
	return labels
}

// namedFiles returns the .td files that an expression names or matches, and whether those are all.
func (w *Workspace) namedFiles(d *Dir, expr bzl.Expr) (files []string, complete bool) {
	complete = d.EachName(expr, func(name string) {
		if file, ok := w.FilePath(d, name); ok && IsTableGen(file) && !strings.ContainsAny(file, "*\n") && Stem(file) != "" {
			files = append(files, file)
		}
	})
	slices.Sort(files)
	return slices.Compact(files), complete
}

// EachName is buildfile.Package's, for the directory's BUILD file.
func (d *Dir) EachName(expr bzl.Expr, visit func(name string)) (complete bool) {
	return d.names().EachName(expr, visit)
}

func (d *Dir) names() buildfile.Package {
	return buildfile.Package{Scope: d.scope, Files: func(yield func(string) bool) { d.walkFiles("", yield) }}
}
