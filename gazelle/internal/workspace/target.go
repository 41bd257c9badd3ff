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
	Rule  *rule.Rule // nil for calls inside a comprehension
	// Managed says that the rule is ours and that Gazelle may change it.
	Managed bool
	// Migrated says that it is a gentbl rule that this run rewrites.
	Migrated bool
	// Src is the main file of a generator: a path, or a label if IsExternal.
	Src string
	// Srcs are its other .td files, or those of a library or a wrapper.
	Srcs []string
	// Outs have names that start at the root.
	Outs  []buildfile.Out
	Deps  []label.Label
	Roots []string // the includes attribute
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

func (w *Workspace) readAllTargets() {
	w.Targets = nil
	for _, d := range w.Dirs {
		if d.Targets = nil; d.Build != nil {
			w.readTargets(d)
		}
	}
}

func (w *Workspace) readTargets(d *Dir) {
	d.names = buildfile.NewPackage(d.Build.File, func(yield func(string) bool) { d.walkFiles("", yield) })
	for _, r := range d.Build.Rules {
		if t := w.readRule(d, r); t != nil {
			d.Targets = append(d.Targets, t)
		}
	}
	for _, stmt := range d.Build.File.Stmt {
		if _, isLoop := stmt.(*bzl.Comprehension); isLoop && w.callsGenerator(d, d.Build.File, stmt) {
			d.Targets = append(d.Targets, &Target{Role: Wrapper, Dir: d, Srcs: w.wrappedFiles(d, stmt), Deps: w.namedLabels(d, stmt)})
		}
	}
	w.Targets = append(w.Targets, d.Targets...)
}

func (w *Workspace) readRule(d *Dir, r *rule.Rule) *Target {
	module, symbol := buildfile.Origin(d.Build.File, r.Kind())
	ours := (module == "" || module == w.Defs) && (symbol == r.Kind() || r.Kind() == buildfile.AliasedTdLibrary)
	if kind := d.Config.kinds[r.Kind()]; kind == buildfile.OpLibrary || kind == buildfile.TdLibrary {
		symbol, ours = kind, true
	}
	t := &Target{Dir: d, Rule: r, Label: label.New("", d.Path, r.Name()), Migrated: d.migrated[r.Name()]}
	_, literal := buildfile.Strings(r.Attr("deps"))
	roots, literalRoots := buildfile.Strings(r.Attr("includes"))
	t.Managed = ours && literal && literalRoots && r.Name() != "" && !r.ShouldKeep() && !d.Frozen
	switch {
	case strings.HasSuffix(symbol, buildfile.TdLibrary):
		t.Role, t.Srcs = Library, w.namedFiles(d, r.Attr("srcs"))
		t.Managed = t.Managed && symbol == buildfile.TdLibrary
	case symbol == buildfile.OpLibrary && w.readGenerator(t, "src", "outs"):
		t.Role = OpLibrary
		t.Managed = t.Managed && t.Src != ""
	case w.readGenerator(t, "td_file", "tbl_outs"):
		t.Role, t.Managed = Gentbl, false
	case r.Attr("td_file") != nil || symbol == buildfile.OpLibrary || w.isGenerator(d, d.Build.File, r.Kind()):
		t.Role, t.Managed = Wrapper, false
		t.Srcs = w.wrappedFiles(d, d.Build.File.Stmt[r.Index()])
	default:
		return nil
	}
	t.Deps = w.namedLabels(d, r.Attr("deps"))
	for _, text := range roots {
		if root, inside := Resolve(d.Path, text); inside {
			t.Roots = append(t.Roots, root)
		}
	}
	return t
}

func (w *Workspace) readGenerator(t *Target, srcAttr, outsAttr string) bool {
	outs, literal := buildfile.ParseOuts(t.Rule.Attr(outsAttr))
	// Gazelle fills in an op_library that has only a name and a source.
	if isBlank := t.Rule.Attr(outsAttr) == nil && srcAttr == "src"; !literal && !isBlank {
		return false
	}
	for _, out := range outs {
		out.Name, _ = w.FilePath(t.Dir, out.Name)
		t.Outs = append(t.Outs, out)
	}
	if src := w.sourceName(t.Dir, t.Rule.AttrString(srcAttr)); IsTableGen(src) {
		t.Src = src
	}
	t.Srcs = w.namedFiles(t.Dir, t.Rule.Attr("td_srcs"))
	return true
}

func (w *Workspace) namedLabels(d *Dir, expr bzl.Expr) []label.Label {
	var labels []label.Label
	d.names.EachName(expr, func(name string) {
		if l, ok := w.Label(d, name); ok {
			labels = append(labels, l)
		}
	})
	return labels
}

// namedFiles returns the .td files that an expression names or matches.
func (w *Workspace) namedFiles(d *Dir, expr bzl.Expr) []string {
	var files []string
	d.names.EachName(expr, func(name string) {
		if file, ok := w.FilePath(d, name); ok && IsTableGen(file) && !strings.Contains(file, "*") {
			files = append(files, file)
		}
	})
	slices.Sort(files)
	return slices.Compact(files)
}
