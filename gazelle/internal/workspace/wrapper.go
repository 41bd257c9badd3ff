package workspace

import (
	"os"
	"path"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
)

// macroFile is a .bzl file of this repository.
type macroFile struct {
	syntax *bzl.File
	// generates says, for each name asked about, whether it leads to a TableGen rule.
	generates map[string]bool
}

// macroFile returns an empty file for one that cannot be read: Bazel reports that.
func (w *Workspace) macroFile(file string) *macroFile {
	if w.macros[file] == nil {
		m := &macroFile{syntax: &bzl.File{}, generates: map[string]bool{}}
		if data, err := os.ReadFile(w.Abs(file)); err == nil {
			if syntax, err := bzl.ParseBzl(file, data); err == nil {
				m.syntax = syntax
			}
		}
		w.macros[file] = m
	}
	return w.macros[file]
}

// isGenerator reports whether a name that file uses is a rule that runs
// TableGen, or a macro of this repository that calls one. The file is in package d.
func (w *Workspace) isGenerator(d *Dir, file *bzl.File, name string) bool {
	module, symbol := buildfile.Origin(file, name)
	if strings.Contains(symbol, "gentbl") || symbol == buildfile.OpLibrary {
		return true
	}
	if module == "" {
		return file.Type == bzl.TypeBzl && w.definesGenerator(d, file.Path, symbol)
	}
	loaded, ok := w.Label(d, module)
	if !ok || loaded.Repo != "" || w.byPath[loaded.Pkg] == nil {
		return false
	}
	return w.definesGenerator(w.byPath[loaded.Pkg], path.Join(loaded.Pkg, loaded.Name), symbol)
}

func (w *Workspace) definesGenerator(d *Dir, file, name string) bool {
	m := w.macroFile(file)
	if generates, asked := m.generates[name]; asked {
		return generates
	}
	m.generates[name] = false
	for _, stmt := range m.syntax.Stmt {
		switch stmt := stmt.(type) {
		case *bzl.DefStmt:
			m.generates[name] = m.generates[name] || stmt.Name == name && w.callsGenerator(d, m.syntax, stmt)
		case *bzl.AssignExpr:
			if alias, ok := stmt.RHS.(*bzl.Ident); ok && bzl.FormatString(stmt.LHS) == name {
				m.generates[name] = w.isGenerator(d, m.syntax, alias.Name)
			}
		}
	}
	return m.generates[name]
}

func (w *Workspace) callsGenerator(d *Dir, file *bzl.File, stmt bzl.Expr) (found bool) {
	bzl.Walk(stmt, func(expr bzl.Expr, _ []bzl.Expr) {
		if call, ok := expr.(*bzl.CallExpr); ok && !found {
			callee, _ := call.X.(*bzl.Ident)
			found = callee != nil && w.isGenerator(d, file, callee.Name)
		}
	})
	return found
}

// wrappedFiles returns the .td files that a wrapper's arguments name, with or
// without the extension. If they name none, it could be using any in its directory.
func (w *Workspace) wrappedFiles(d *Dir, call bzl.Expr) []string {
	var files, byStem, all []string
	namesOther := false
	d.names.EachName(call, func(name string) {
		file, local := w.FilePath(d, name)
		switch {
		case local && IsTableGen(file) && (w.IsSource(file) || w.generated[file]):
			files = append(files, file)
		case local && w.IsSource(file+".td"):
			byStem = append(byStem, file+".td")
		case strings.HasPrefix(name, "@") && IsTableGen(name):
			namesOther = true
		}
	})
	if len(files) > 0 || namesOther {
		return files
	}
	if len(byStem) > 0 {
		return byStem
	}
	for _, name := range d.Files {
		if IsTableGen(name) {
			all = append(all, path.Join(d.Path, name))
		}
	}
	return all
}
