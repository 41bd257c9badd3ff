package migrate

import (
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Apply rewrites one BUILD file. Bind returns the name to call one of our rules by, and loads it.
func (p *Plan) Apply(f *rule.File, bind func(kind string) string) {
	d := p.w.Dir(f.Pkg)
	if d == nil || !p.libraries[d] && !slices.ContainsFunc(d.Targets, func(t *workspace.Target) bool { return p.generators[t] != nil }) {
		return
	}
	buildfile.Edit(f, func(file *bzl.File) {
		for _, t := range d.Targets {
			if g := p.generators[t]; g != nil {
				g.rewrite(file, t, bind(buildfile.OpLibrary))
			}
		}
		if p.libraries[d] {
			p.rewriteLibraries(file, bind)
		}
		buildfile.Unload(file, buildfile.IsUpstream, buildfile.Unused(file))
	})
}

// rewriteLibraries gives one name to every td_library of the file, LLVM's or ours.
func (p *Plan) rewriteLibraries(file *bzl.File, bind func(kind string) string) {
	isLibrary := func(name string) bool {
		module, symbol := buildfile.Origin(file, name)
		return symbol == buildfile.TdLibrary && (buildfile.IsUpstream(module) || module == p.w.Defs && name == buildfile.AliasPrefix+symbol)
	}
	var uses []*bzl.Ident
	names := map[string]bool{}
	for _, stmt := range file.Stmt {
		if _, isLoad := stmt.(*bzl.LoadStmt); isLoad {
			continue
		}
		bzl.Walk(stmt, func(expr bzl.Expr, _ []bzl.Expr) {
			if ident, ok := expr.(*bzl.Ident); ok && isLibrary(ident.Name) {
				uses, names[ident.Name] = append(uses, ident), true
			}
		})
	}
	buildfile.Unload(file, func(string) bool { return true }, func(name string) bool { return names[name] })
	name := bind(buildfile.TdLibrary)
	for _, ident := range uses {
		ident.Name = name
	}
}

func (g *generator) rewrite(file *bzl.File, t *workspace.Target, kind string) {
	r := file.Rule(t.Stmt.(*bzl.CallExpr))
	needsTblgen := slices.ContainsFunc(t.Outs, func(out buildfile.Out) bool { return upstream.NeedsTblgen(out.Flags) })
	if src := r.AttrDefn("td_file"); src != nil {
		src.LHS.(*bzl.Ident).Name = "src"
		if strings.HasSuffix(r.AttrString("tblgen"), "mlir:mlir-tblgen") && !needsTblgen {
			dropped := r.AttrDefn("tblgen").Comments
			r.DelAttr("tblgen")
			src.Before = slices.Concat(dropped.Before, dropped.Suffix, src.Before)
		}
	}
	outs := buildfile.OutsDict(r.Attr("tbl_outs"))
	for i, entry := range outs.List {
		if g.pins[i] && !buildfile.HasKeep(entry) {
			entry.Before = append(entry.Before, bzl.Comment{Token: "# keep: no C++ file includes it"})
			outs.ForceMultiLine = true
		}
	}
	r.SetAttr("tbl_outs", outs)
	r.AttrDefn("tbl_outs").LHS.(*bzl.Ident).Name = "outs"
	r.SetKind(kind)
	if g.needsGroup {
		alias := buildfile.Alias(t.Label.Name+"_filegroup", ":"+t.Label.Name, t.Rule)
		file.Stmt = slices.Insert(file.Stmt, slices.Index(file.Stmt, t.Stmt)+1, alias)
	}
}
