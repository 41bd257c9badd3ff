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
// only loads without an alias.
func SetAliasedLoad(f *rule.File, defs string, used bool) {
	i := slices.IndexFunc(f.Loads, func(l *rule.Load) bool { return l.Name() == defs })
	switch {
	case used && i < 0:
		load := rule.NewLoad(defs)
		load.AddAlias(TdLibrary, AliasedTdLibrary)
		load.Insert(f, f.Loads[len(f.Loads)-1].Index()+1)
	case used && !f.Loads[i].Has(AliasedTdLibrary):
		f.Loads[i].AddAlias(TdLibrary, AliasedTdLibrary)
	case !used && i >= 0:
		f.Loads[i].Remove(AliasedTdLibrary)
	}
}
