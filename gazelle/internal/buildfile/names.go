package buildfile

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
	"github.com/bmatcuk/doublestar/v4"
)

// Scope holds the global names of a BUILD or .bzl file. Nothing is evaluated:
// a name stands for everything that its definition mentions.
type Scope struct {
	Path string
	File *bzl.File
	// open returns the file that a load names, or nil if it cannot be read.
	open    func(module string) *Scope
	globals map[string][]bzl.Expr
	loaded  map[string]Import
}

// Import is a symbol that a file loads.
type Import struct {
	Scope  *Scope
	Load   *bzl.LoadStmt
	Symbol string
}

// NewScope takes a function that finds the files which this one loads.
func NewScope(path string, file *bzl.File, open func(module string) *Scope) *Scope {
	s := &Scope{Path: path, File: file, open: open, globals: map[string][]bzl.Expr{}, loaded: map[string]Import{}}
	for _, stmt := range file.Stmt {
		switch stmt := stmt.(type) {
		case *bzl.LoadStmt:
			for i, to := range stmt.To {
				s.loaded[to.Name] = Import{s, stmt, stmt.From[i].Name}
			}
		case *bzl.DefStmt:
			s.globals[stmt.Name] = []bzl.Expr{stmt}
		case *bzl.AssignExpr:
			name := bzl.FormatString(stmt.LHS)
			s.globals[name] = append(s.globals[name], stmt.RHS)
		}
	}
	return s
}

// Defines reports whether the file itself gives name a value.
func (s *Scope) Defines(name string) bool { return s.globals[name] != nil }

// Package is a BUILD file together with the files that its globs can match, by their paths from it.
type Package struct {
	Scope *Scope
	Files iter.Seq[string]
}

// NewPackage makes one whose loads are not followed.
func NewPackage(build *bzl.File, files iter.Seq[string]) Package {
	return Package{NewScope(build.Path, build, func(string) *Scope { return nil }), files}
}

// EachName calls visit with the strings in expr and in the definitions that it uses, and
// with the files that its globs match. It reports whether those hold all the .td files that it means.
func (p Package) EachName(expr bzl.Expr, visit func(name string)) (complete bool) {
	complete = true
	v := Visitor{
		Name:     func(text *bzl.StringExpr, _ []bzl.Expr) { visit(text.Value) },
		Glob:     func(glob rule.GlobValue) { p.EachMatch(glob, visit) },
		Template: func(pattern string) { complete = complete && !strings.HasSuffix(pattern, ".td") },
		Import:   func(i Import) { complete = complete && i.Scope != p.Scope },
	}
	v.Walk(p.Scope, expr)
	return complete
}

// EachMatch calls visit with the files that a glob matches.
func (p Package) EachMatch(glob rule.GlobValue, visit func(name string)) {
	for name := range p.Files {
		if MatchesAny(glob.Patterns, name) && !MatchesAny(glob.Excludes, name) {
			visit(name)
		}
	}
}

// Visitor walks expressions and, once each, the variables and macros that they use. Its functions may be nil.
type Visitor struct {
	// Name gets a string that is used as it stands, with the expressions around it in its file.
	Name func(text *bzl.StringExpr, parents []bzl.Expr)
	// Template gets one that is part of a computed string, with "*" for the other parts.
	Template func(pattern string)
	Glob     func(rule.GlobValue)
	// Import gets a symbol whose file cannot be read.
	Import func(Import)

	followed map[binding]bool
}

// binding is a global name, or a field of the struct that it holds.
type binding struct {
	scope       *Scope
	name, field string
}

// Walk visits an expression of scope s, which may be nil.
func (v *Visitor) Walk(s *Scope, expr bzl.Expr) {
	if expr == nil {
		return
	}
	bzl.WalkInterruptable(expr, func(expr bzl.Expr, parents []bzl.Expr) error {
		switch expr := expr.(type) {
		case *bzl.CallExpr:
			if glob, isGlob := literalGlob(expr); isGlob {
				if v.Glob != nil {
					v.Glob(glob)
				}
				return &bzl.StopTraversalError{}
			}
		case *bzl.StringExpr:
			if pattern, isTemplate := template(expr, parents); isTemplate && v.Template != nil {
				v.Template(pattern)
			} else if !isTemplate && v.Name != nil {
				v.Name(expr, parents)
			}
		case *bzl.Ident:
			switch parent := Parent(parents, 1).(type) {
			case *bzl.DotExpr:
				v.follow(binding{s, expr.Name, parent.Name})
			case *bzl.AssignExpr:
				if parent.LHS != bzl.Expr(expr) {
					v.follow(binding{s, expr.Name, ""})
				}
			default:
				v.follow(binding{s, expr.Name, ""})
			}
		}
		return nil
	})
}

func (v *Visitor) follow(b binding) {
	imported, isLoaded := b.scope.loaded[b.name]
	if !isLoaded && !b.scope.Defines(b.name) || v.followed[b] {
		return
	}
	if v.followed == nil {
		v.followed = map[binding]bool{}
	}
	v.followed[b] = true
	for _, value := range b.scope.globals[b.name] {
		if call, isCall := value.(*bzl.CallExpr); isCall && b.field != "" {
			if field := b.scope.File.Rule(call).Attr(b.field); field != nil {
				value = field
			}
		}
		v.Walk(b.scope, value)
	}
	if !isLoaded {
		return
	}
	// LLVM's rules are known by name, also where the repository has a copy of them.
	if module := imported.Load.Module.Value; !IsUpstream(module) && b.scope.open(module) != nil {
		v.follow(binding{b.scope.open(module), imported.Symbol, b.field})
	} else if v.Import != nil {
		if b.field != "" {
			imported.Symbol = b.field
		}
		v.Import(imported)
	}
}

// Parent returns the expression that is some levels around a visited one, or nil.
func Parent(parents []bzl.Expr, levels int) bzl.Expr {
	if levels > len(parents) {
		return nil
	}
	return parents[len(parents)-levels]
}

func literalGlob(call *bzl.CallExpr) (rule.GlobValue, bool) {
	if dot, isDot := call.X.(*bzl.DotExpr); isDot && dot.Name == "glob" {
		call = &bzl.CallExpr{X: &bzl.Ident{Name: dot.Name}, List: call.List}
	}
	glob, isGlob := rule.ParseGlobExpr(call)
	if !isGlob || len(glob.Patterns) == 0 {
		return glob, false
	}
	patterns := call.List[0]
	if named, isNamed := patterns.(*bzl.AssignExpr); isNamed {
		patterns = named.RHS
	}
	return glob, bzl.Strings(patterns) != nil
}

var placeholder = regexp.MustCompile(`%[sd]|\{[^{}]*\}`)

func template(text *bzl.StringExpr, parents []bzl.Expr) (pattern string, isTemplate bool) {
	switch parent := Parent(parents, 1).(type) {
	case *bzl.DotExpr:
		return placeholder.ReplaceAllString(text.Value, "*"), parent.Name == "format"
	case *bzl.BinaryExpr:
		isFirst := parent.X == bzl.Expr(text)
		if parent.Op != "+" {
			return placeholder.ReplaceAllString(text.Value, "*"), parent.Op == "%" && isFirst
		}
		if isFirst {
			return text.Value + "*", true
		}
		if outer, ok := Parent(parents, 2).(*bzl.BinaryExpr); ok && outer.Op == "+" && outer.X == bzl.Expr(parent) {
			return "*" + text.Value + "*", true
		}
		return "*" + text.Value, true
	}
	return "", false
}

// MatchesAny reports whether one of the glob patterns matches name.
func MatchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) })
}

// Fills reports whether name is a template with any text for each "*".
func Fills(template, name string) bool {
	return doublestar.MatchUnvalidated(strings.ReplaceAll(template, "/", "\x00"), strings.ReplaceAll(name, "/", "\x00"))
}
