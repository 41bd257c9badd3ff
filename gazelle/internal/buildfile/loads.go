package buildfile

import (
	"slices"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
)

// The kinds that Gazelle writes.
const (
	OpLibrary = "op_library"
	TdLibrary = "td_library"
	// AliasedTdLibrary is our td_library in a file that loads another one.
	AliasedTdLibrary = "ods_td_library"
)

// Defs returns the label of our rules' file, given the repository's name.
func Defs(repo string) string { return "@" + repo + "//rules:defs.bzl" }

// Origin returns the file that a name is loaded from, "" if it is not loaded,
// and the name that it has there.
func Origin(file *bzl.File, name string) (module, symbol string) {
	for _, stmt := range file.Stmt {
		if load, ok := stmt.(*bzl.LoadStmt); ok {
			if i := slices.IndexFunc(load.To, func(to *bzl.Ident) bool { return to.Name == name }); i >= 0 {
				return load.Module.Value, load.From[i].Name
			}
		}
	}
	return "", name
}

// SetAliasedLoad adds or removes the load of AliasedTdLibrary. Gazelle manages
// only loads without an alias, and drops one that rule.Load.AddAlias has made.
func SetAliasedLoad(f *rule.File, defs string, used bool) {
	module, _ := Origin(f.File, AliasedTdLibrary)
	if !used && module == defs {
		for _, load := range f.Loads {
			load.Remove(AliasedTdLibrary)
		}
	}
	if !used || module != "" {
		return
	}
	f.Sync()
	load := &bzl.LoadStmt{Module: &bzl.StringExpr{Value: defs}}
	after := 0
	for _, existing := range f.Loads {
		if after = existing.Index() + 1; existing.Name() == defs {
			load = f.File.Stmt[existing.Index()].(*bzl.LoadStmt)
		}
	}
	if !slices.Contains(f.File.Stmt, bzl.Expr(load)) {
		f.File.Stmt = slices.Insert(f.File.Stmt, after, bzl.Expr(load))
	}
	load.From, load.To = append(load.From, &bzl.Ident{Name: TdLibrary}), append(load.To, &bzl.Ident{Name: AliasedTdLibrary})
	rescan(f)
}

// rescan brings f up to date with changes to its syntax tree.
func rescan(f *rule.File) {
	scanned := rule.ScanAST(f.Pkg, f.File)
	f.Rules, f.Loads = scanned.Rules, scanned.Loads
}
