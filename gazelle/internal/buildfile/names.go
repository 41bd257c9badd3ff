package buildfile

import (
	"iter"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
	"github.com/bmatcuk/doublestar/v4"
)

// Package is a BUILD file together with the files that its globs can match.
type Package struct {
	variables map[string]bzl.Expr
	files     iter.Seq[string]
}

// NewPackage takes the files by their paths from the package.
func NewPackage(build *bzl.File, files iter.Seq[string]) Package {
	p := Package{variables: map[string]bzl.Expr{}, files: files}
	for _, stmt := range build.Stmt {
		if assignment, ok := stmt.(*bzl.AssignExpr); ok {
			p.variables[bzl.FormatString(assignment.LHS)] = assignment.RHS
		}
	}
	return p
}

// EachName calls visit with the strings in expr and in the variables that it
// uses, and with the files that its globs match.
func (p Package) EachName(expr bzl.Expr, visit func(name string)) {
	var followed []string
	var inspect func(expr bzl.Expr, stack []bzl.Expr) error
	inspect = func(expr bzl.Expr, _ []bzl.Expr) error {
		if glob, isGlob := rule.ParseGlobExpr(expr); isGlob {
			for name := range p.files {
				if MatchesAny(glob.Patterns, name) && !MatchesAny(glob.Excludes, name) {
					visit(name)
				}
			}
			return &bzl.StopTraversalError{}
		}
		switch expr := expr.(type) {
		case *bzl.StringExpr:
			visit(expr.Value)
		case *bzl.Ident:
			if value := p.variables[expr.Name]; value != nil && !slices.Contains(followed, expr.Name) {
				followed = append(followed, expr.Name)
				bzl.WalkInterruptable(value, inspect)
			}
		}
		return nil
	}
	if expr != nil {
		bzl.WalkInterruptable(expr, inspect)
	}
}

// MatchesAny reports whether one of the glob patterns matches name.
func MatchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) })
}
