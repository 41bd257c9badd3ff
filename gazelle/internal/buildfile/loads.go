package buildfile

import (
	"slices"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"
)

// The kinds that Gazelle writes.
const (
	OpLibrary = "op_library"
	TdLibrary = "td_library"
)

// AliasPrefix starts the name of one of our rules in a file that has another of its name.
const AliasPrefix = "ods_"

// Defs returns the label of our rules' file, given the repository's name.
func Defs(repo string) string { return "@" + repo + "//rules:defs.bzl" }

// IsUpstream reports whether a load names the file of LLVM's TableGen rules.
func IsUpstream(module string) bool { return strings.HasSuffix(module, "mlir:tblgen.bzl") }

// Loads returns a file's load statements.
func Loads(file *bzl.File) []*bzl.LoadStmt {
	var loads []*bzl.LoadStmt
	for _, stmt := range file.Stmt {
		if load, ok := stmt.(*bzl.LoadStmt); ok {
			loads = append(loads, load)
		}
	}
	return loads
}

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

// Bind returns the name that file has for a symbol of a module, and loads it if it has none.
func Bind(file *bzl.File, module, symbol string) string {
	for _, load := range Loads(file) {
		i := slices.IndexFunc(load.From, func(from *bzl.Ident) bool { return from.Name == symbol })
		if i >= 0 && load.Module.Value == module {
			return load.To[i].Name
		}
	}
	name, scope := symbol, NewScope("", file, nil)
	for scope.Defines(name) || scope.loaded[name].Load != nil {
		name = AliasPrefix + name
	}
	AddLoad(file, module, symbol, name)
	return name
}

// AddLoad loads a symbol under a name. Gazelle's own new loads go above a licence header.
func AddLoad(file *bzl.File, module, symbol, name string) {
	loads := Loads(file)
	i := slices.IndexFunc(loads, func(load *bzl.LoadStmt) bool { return load.Module.Value == module })
	if i < 0 {
		at := slices.IndexFunc(file.Stmt, func(stmt bzl.Expr) bool { return !isPreamble(stmt) })
		if len(loads) > 0 {
			at = slices.Index(file.Stmt, bzl.Expr(loads[len(loads)-1])) + 1
		} else if at < 0 {
			at = len(file.Stmt)
		}
		i, loads = len(loads), append(loads, &bzl.LoadStmt{Module: &bzl.StringExpr{Value: module}, ForceCompact: true})
		file.Stmt = slices.Insert(file.Stmt, at, bzl.Expr(loads[i]))
	}
	loads[i].From, loads[i].To = append(loads[i].From, &bzl.Ident{Name: symbol}), append(loads[i].To, &bzl.Ident{Name: name})
	loads[i].ForceCompact = loads[i].ForceCompact && name == symbol
}

func isPreamble(stmt bzl.Expr) bool {
	switch stmt.(type) {
	case *bzl.CommentBlock, *bzl.StringExpr:
		return true
	}
	return false
}

// Unload removes the names that a test picks from the loads of the modules that
// another picks. A load that empties leaves its comments behind.
func Unload(file *bzl.File, isModule, isName func(string) bool) {
	for _, load := range Loads(file) {
		if !isModule(load.Module.Value) {
			continue
		}
		for i := len(load.To) - 1; i >= 0; i-- {
			if isName(load.To[i].Name) {
				load.From, load.To = slices.Delete(load.From, i, i+1), slices.Delete(load.To, i, i+1)
			}
		}
		if len(load.To) == 0 {
			remove(file, load, func(bzl.Comment) bool { return true })
		}
	}
}

// Unused returns a test for the names that only a file's loads mention.
func Unused(file *bzl.File) func(name string) bool {
	used := map[string]bool{}
	for _, stmt := range file.Stmt {
		if _, isLoad := stmt.(*bzl.LoadStmt); !isLoad {
			bzl.Walk(stmt, func(expr bzl.Expr, _ []bzl.Expr) {
				if ident, ok := expr.(*bzl.Ident); ok {
					used[ident.Name] = true
				}
			})
		}
	}
	return func(name string) bool { return !used[name] }
}
