package workspace

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// Reference is a use of a label by something that Gazelle does not manage.
type Reference struct {
	// File holds it. Dir is its package, if it is in a BUILD file that Gazelle reads.
	File string
	Dir  *Dir
	Stmt bzl.Expr
	// Text is an element of List in the attribute Attr, if it is plainly that. Otherwise they are nil.
	Text *bzl.StringExpr
	List *bzl.ListExpr
	Attr bzl.Expr
}

// references is what the repository's Starlark files name.
type references struct {
	w      *Workspace
	labels map[label.Label][]Reference
	// templates are the computed labels of each package, and of anyPackage.
	templates map[string][]labelTemplate
	// dirs are those in which a new BUILD file would break a label or shrink a glob.
	dirs map[string]bool
	// tested holds the .td files that tests name.
	tested map[string]bool
	// hidden is what the files that Gazelle does not list add to these. It takes longer to find.
	hidden *references
}

type labelTemplate struct {
	name string
	Reference
}

const anyPackage = "*"

// References returns the uses of a label outside the deps that Gazelle manages.
func (w *Workspace) References(l label.Label) []Reference {
	return slices.Concat(w.referenced().to(l), w.hiddenReferences().to(l))
}

// IsUsed reports whether a label has References.
func (w *Workspace) IsUsed(l label.Label) bool {
	return w.referenced().to(l) != nil || w.IsUsedFromHidden(l)
}

// IsUsedFromHidden reports whether a file that Gazelle is told not to read names a label.
func (w *Workspace) IsUsedFromHidden(l label.Label) bool { return w.hiddenReferences().to(l) != nil }

// Calls reports whether the module file, the WORKSPACE file or a .bzl file calls a function of this name.
func (w *Workspace) Calls(function string) (found bool) {
	w.referenced()
	for _, scope := range w.scopes {
		if scope != nil {
			bzl.Walk(scope.File, func(expr bzl.Expr, _ []bzl.Expr) {
				call, isCall := expr.(*bzl.CallExpr)
				found = found || isCall && bzl.FormatString(call.X) == function
			})
		}
	}
	return found
}

// IsNamed reports whether a rule of its package names or globs a file of directory d.
func (w *Workspace) IsNamed(d *Dir, name string) (isNamed bool) {
	file := path.Join(d.Path, name)
	if pkg := w.packageOf(file); pkg.Build != nil {
		pkg.EachName(pkg.Build.File, func(text string) {
			named, _ := w.FilePath(pkg, text)
			isNamed = isNamed || named == file
		})
	}
	return isNamed
}

// IsTested reports whether a test rule names a .td file.
func (w *Workspace) IsTested(file string) bool { return w.referenced().tested[file] }

func (w *Workspace) isInUse(d *Dir) bool {
	return w.referenced().dirs[d.Path] || w.hiddenReferences().dirs[d.Path]
}

func (r *references) to(l label.Label) []Reference {
	found := slices.Clip(r.labels[l])
	for _, template := range slices.Concat(r.templates[l.Pkg], r.templates[anyPackage]) {
		if buildfile.Fills(template.name, l.Name) {
			found = append(found, template.Reference)
		}
	}
	return found
}

func (w *Workspace) newReferences() *references {
	return &references{w: w, labels: map[label.Label][]Reference{}, templates: map[string][]labelTemplate{}, dirs: map[string]bool{}, tested: map[string]bool{}}
}

func (w *Workspace) referenced() *references {
	if w.references == nil {
		w.references = w.newReferences()
		for _, d := range w.Dirs {
			if d.Build != nil {
				w.references.addBuildFile(d)
			}
			for _, name := range d.Files {
				if isStarlark(name) && (d.Build == nil || name != path.Base(d.BuildPath())) {
					w.references.addAbsolute(path.Join(d.Path, name))
				}
			}
		}
	}
	return w.references
}

func (w *Workspace) hiddenReferences() *references {
	r := w.referenced()
	if r.hidden == nil {
		r.hidden = w.newReferences()
		for _, file := range w.unlisted().files {
			if isStarlark(path.Base(file)) {
				r.hidden.addAbsolute(file)
			}
		}
	}
	return r.hidden
}

func isStarlark(name string) bool {
	return strings.HasSuffix(name, ".bzl") || strings.HasPrefix(name, "WORKSPACE") || strings.HasSuffix(name, "MODULE.bazel") || isBuildLike(name)
}

func isBuildLike(name string) bool {
	return strings.Contains(name, "BUILD") && slices.Contains(strings.Split(name, "."), "BUILD")
}

// addAbsolute reads a file whose other labels belong to another package, such as a macro's caller.
func (r *references) addAbsolute(file string) {
	scope := r.w.scope(r.w.packageOf(file), file)
	if scope == nil {
		return
	}
	root, from := r.w.byPath[""], Reference{File: file}
	v := buildfile.Visitor{
		Name: func(text *bzl.StringExpr, _ []bzl.Expr) {
			if strings.Contains(text.Value, "//") {
				r.addName(root, text.Value, &from)
			}
		},
		Template: func(pattern string) {
			if strings.Contains(pattern, "//") {
				r.addTemplate(root, pattern, from)
			}
		},
	}
	v.Walk(buildfile.NewScope(file, &bzl.File{}, nil), scope.File)
}

// packageOf returns the directory of the nearest BUILD file, or the root.
func (w *Workspace) packageOf(file string) *Dir {
	d := w.Enclosing(file)
	for !d.hasBuildFile && d.Parent != nil {
		d = d.Parent
	}
	return d
}

func (r *references) addBuildFile(d *Dir) {
	targets := map[bzl.Expr]*Target{}
	for _, t := range d.Targets {
		targets[t.Stmt] = t
	}
	here := Reference{File: d.BuildPath(), Dir: d}
	var stmt bzl.Expr
	v := buildfile.Visitor{
		Name: func(text *bzl.StringExpr, parents []bzl.Expr) {
			r.addName(d, text.Value, reference(here, stmt, targets[stmt], text, parents))
		},
		Template: func(pattern string) { r.addTemplate(d, pattern, here) },
		Glob:     func(glob rule.GlobValue) { d.names().EachMatch(glob, func(name string) { r.addName(d, name, nil) }) },
	}
	for _, stmt = range d.Build.File.Stmt {
		if load, isLoad := stmt.(*bzl.LoadStmt); isLoad {
			r.addName(d, load.Module.Value, nil)
			continue
		}
		here.Stmt = stmt
		v.Walk(d.scope, stmt)
		if call, isCall := stmt.(*bzl.CallExpr); isCall && targets[stmt] == nil && testKind.MatchString(bzl.FormatString(call.X)) {
			files, _ := r.w.namedFiles(d, &bzl.ListExpr{List: call.List})
			for _, file := range files {
				r.tested[file] = true
			}
		}
	}
	for _, directive := range d.Build.Directives {
		if args := strings.Fields(directive.Value); strings.HasPrefix(directive.Key, "resolve") && len(args) > 0 {
			r.addName(d, args[len(args)-1], &Reference{File: here.File})
		}
	}
}

// reference describes a string that was reached from a statement. It returns nil for one that declares a label or is Gazelle's.
func reference(ref Reference, stmt bzl.Expr, t *Target, text *bzl.StringExpr, parents []bzl.Expr) *Reference {
	if _, isCall := stmt.(*bzl.CallExpr); !isCall || len(parents) < 2 || parents[0] != stmt {
		return &ref
	}
	attr, isAttr := parents[1].(*bzl.AssignExpr)
	if !isAttr {
		return &ref
	}
	key := attr.LHS.(*bzl.Ident).Name
	isKept := rule.ShouldKeep(text) || slices.ContainsFunc(parents, rule.ShouldKeep)
	if key == "name" || t != nil && key == "outs" || t != nil && t.Managed && key == "deps" && !isKept {
		return nil
	}
	list, inList := buildfile.Parent(parents, 1).(*bzl.ListExpr)
	isComputed := slices.ContainsFunc(parents, func(e bzl.Expr) bool { _, ok := e.(*bzl.Comprehension); return ok })
	if inList && !isKept && !isComputed && (strings.Contains(text.Value, ":") || strings.HasSuffix(key, "deps")) {
		ref.Text, ref.List, ref.Attr = text, list, attr.RHS
	}
	return &ref
}

func (r *references) addName(d *Dir, text string, from *Reference) {
	l, ok := r.w.Label(d, text)
	if !ok || l.Repo != "" {
		return
	}
	if strings.Contains(l.Name, "*") {
		r.addPattern(l.Pkg, l.Name, func(name string) bool { return buildfile.MatchesAny([]string{l.Name}, name) })
		return
	}
	if from != nil {
		r.labels[l] = append(r.labels[l], *from)
	}
	// The name of a directory is an include path, not a label.
	if r.w.byPath[path.Join(l.Pkg, l.Name)] == nil {
		r.addDirs(l.Pkg, l.Name)
	}
}

func (r *references) addDirs(pkg, name string) {
	for dir := DirOf(name); dir != ""; dir = DirOf(dir) {
		r.dirs[path.Join(pkg, dir)] = true
	}
}

// addPattern notes the directories of a package that hold a matching file.
func (r *references) addPattern(pkg, pattern string, matches func(name string) bool) {
	if d := r.w.byPath[pkg]; d != nil && (strings.Contains(pattern, "/") || strings.Contains(pattern, "**")) {
		d.walkFiles("", func(name string) bool {
			if strings.Contains(name, "/") && matches(name) {
				r.addDirs(pkg, name)
			}
			return true
		})
	}
}

func (r *references) addTemplate(d *Dir, pattern string, from Reference) {
	pkg, name, isLabel := strings.Cut(pattern, ":")
	if !isLabel {
		pkg, name = "", pattern
	}
	if strings.Contains(pkg, "*") {
		pkg = anyPackage
	} else if l, ok := r.w.Label(d, pkg+":all"); ok && l.Repo == "" {
		pkg = l.Pkg
	} else {
		return
	}
	// With no text of its own, a template says no more than the strings that fill it.
	if strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsAny(pattern, " \n") {
		r.templates[pkg] = append(r.templates[pkg], labelTemplate{name, from})
		r.addPattern(pkg, name, func(file string) bool { return buildfile.Fills(name, file) })
	}
}

// IsExported reports whether other packages may name a source file of package d.
func (d *Dir) IsExported(name string) bool {
	if d.Build == nil {
		return false
	}
	exported := false
	for _, stmt := range d.Build.File.Stmt {
		if call, isCall := stmt.(*bzl.CallExpr); isCall && bzl.FormatString(call.X) == "exports_files" {
			d.EachName(call, func(named string) { exported = exported || named == name })
		}
	}
	// A default visibility covers only the files that one of the package's rules names.
	return exported || d.Build.HasDefaultVisibility() && slices.ContainsFunc(d.Targets, func(t *Target) bool {
		return slices.Contains(t.Files(), path.Join(d.Path, name))
	})
}
