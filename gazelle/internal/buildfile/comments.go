package buildfile

import (
	"regexp"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
)

var (
	directive = regexp.MustCompile(`^#\s*gazelle:`)
	licence   = regexp.MustCompile(`(?i)copyright|licen[cs]e|spdx|©|\(c\)`)
	// annotation is a comment that tools apply to the statement below it.
	annotation = regexp.MustCompile(`^#\s*(keep\b|buildifier:|buildozer:)`)
)

// IsDirective reports whether a comment speaks to Gazelle.
func IsDirective(comment bzl.Comment) bool { return directive.MatchString(comment.Token) }

// HasRemarks reports whether expr holds a comment other than a directive.
func HasRemarks(expr bzl.Expr) (found bool) {
	bzl.Walk(expr, func(inner bzl.Expr, _ []bzl.Expr) {
		c := inner.Comment()
		comments := slices.Concat(c.Before, c.Suffix, c.After)
		switch inner := inner.(type) {
		case *bzl.CallExpr:
			comments = append(comments, inner.End.Before...)
		case *bzl.ListExpr:
			comments = append(comments, inner.End.Before...)
		case *bzl.DictExpr:
			comments = append(comments, inner.End.Before...)
		}
		found = found || slices.ContainsFunc(comments, func(c bzl.Comment) bool { return !IsDirective(c) })
	})
	return found
}

// Delete removes a rule, but not the directives around it. It is for use inside Edit.
func Delete(file *bzl.File, call bzl.Expr) { remove(file, call, IsDirective) }

func remove(file *bzl.File, stmt bzl.Expr, stays func(bzl.Comment) bool) {
	i, c := slices.Index(file.Stmt, stmt), stmt.Comment()
	kept := slices.DeleteFunc(slices.Concat(c.Before, c.Suffix, c.After), func(c bzl.Comment) bool { return !stays(c) })
	if file.Stmt[i] = commentBlock(kept); len(kept) == 0 {
		file.Stmt = slices.Delete(file.Stmt, i, i+1)
	}
}

func commentBlock(comments []bzl.Comment) bzl.Expr {
	return &bzl.CommentBlock{Comments: bzl.Comments{After: comments}}
}

// KeepHeader keeps the comment that heads a file from moving down with a load that is out of order.
func KeepHeader(f *rule.File) {
	if stmts := f.File.Stmt; len(f.Loads) > 0 && len(stmts) > 1 && len(Header(stmts[0])) > 0 && !staysFirst(f.File, stmts[0]) {
		Edit(f, func(*bzl.File) {})
	}
}

// Edit lets change alter f's syntax tree, and keeps the comment that heads the file first.
func Edit(f *rule.File, change func(*bzl.File)) {
	f.Sync()
	file := f.File
	var first bzl.Expr
	var header []bzl.Comment
	if len(file.Stmt) > 0 {
		first = file.Stmt[0]
		header = Header(first)
		first.Comment().Before = first.Comment().Before[len(header):]
	}
	change(file)
	if loads := Loads(file); first != nil && isLoad(first) && !slices.Contains(file.Stmt, first) && len(loads) > 0 {
		first = loads[0]
	}
	if len(header) > 0 && staysFirst(file, first) {
		first.Comment().Before = slices.Concat(header, first.Comment().Before)
	} else if len(header) > 0 {
		file.Stmt = slices.Insert(file.Stmt, 0, commentBlock(header))
	}
	scanned := rule.ScanAST(f.Pkg, file)
	f.Rules, f.Loads = scanned.Rules, scanned.Loads
}

// Header returns those of the comments above a file's first statement that belong to the file.
func Header(first bzl.Expr) []bzl.Comment {
	header := first.Comment().Before
	if i := slices.IndexFunc(header, func(c bzl.Comment) bool { return annotation.MatchString(c.Token) }); i >= 0 {
		header = header[:i]
	}
	if isLoad(first) || slices.ContainsFunc(header, func(c bzl.Comment) bool { return licence.MatchString(c.Token) }) {
		return header
	}
	return nil
}

func isLoad(stmt bzl.Expr) bool {
	_, ok := stmt.(*bzl.LoadStmt)
	return ok
}

// staysFirst reports whether stmt leads the file once formatting has sorted the loads to the top.
func staysFirst(file *bzl.File, stmt bzl.Expr) bool {
	loads := Loads(file)
	if len(file.Stmt) == 0 || file.Stmt[0] != stmt {
		return false
	}
	if len(loads) == 0 || bzl.Expr(loads[0]) != stmt {
		return len(loads) == 0
	}
	sorted := &bzl.File{Type: bzl.TypeBuild}
	for _, load := range loads {
		sorted.Stmt = append(sorted.Stmt, &bzl.LoadStmt{Module: &bzl.StringExpr{Value: load.Module.Value}})
	}
	leader := sorted.Stmt[0]
	bzl.Rewrite(sorted)
	return sorted.Stmt[0] == leader
}
