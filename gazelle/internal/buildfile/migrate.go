package buildfile

import (
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// upstreamDefs ends the label of the file that defines LLVM's TableGen rules.
const upstreamDefs = "mlir:tblgen.bzl"

// migratedAttrs are the attributes of a gentbl rule that an op_library can express.
var migratedAttrs = []string{
	"name", "td_file", "tbl_outs", "tblgen", "td_srcs", "includes", "strip_include_prefix", "deps",
	"compatible_with", "deprecation", "exec_compatible_with", "features", "restricted_to", "tags",
	"target_compatible_with", "testonly", "visibility",
}

// Migration is the fate of one gentbl rule.
type Migration struct {
	Name     string
	Position bzl.Position
	// Obstacle says why the rule stays as it is; it is empty if it was rewritten.
	Obstacle string
}

// UsesUpstreamLibrary reports whether td_library is LLVM's in f.
func UsesUpstreamLibrary(f *rule.File) bool {
	module, _ := Origin(f.File, TdLibrary)
	return strings.HasSuffix(module, upstreamDefs)
}

// Migrate rewrites LLVM's gentbl rules in f as ours, under the same names, and
// its td_library rules too if libraries is set. Gazelle adds our loads afterwards.
func Migrate(f *rule.File, defs string, libraries bool) []Migration {
	f.Sync()
	var migrations []Migration
	libraries = libraries && UsesUpstreamLibrary(f)
	for _, stmt := range f.File.Stmt {
		call, ok := stmt.(*bzl.CallExpr)
		if !ok {
			continue
		}
		r := f.File.Rule(call)
		if r.Kind() == AliasedTdLibrary && libraries {
			r.SetKind(TdLibrary)
		}
		module, symbol := Origin(f.File, r.Kind())
		if !strings.HasSuffix(module, upstreamDefs) || symbol == TdLibrary || rule.ShouldKeep(call) {
			continue
		}
		migration := Migration{Name: r.Name(), Obstacle: obstacle(r, symbol)}
		migration.Position, _ = call.Span()
		if migration.Obstacle == "" {
			rewrite(r)
		}
		migrations = append(migrations, migration)
	}
	dropUpstreamLoads(f.File, defs, libraries)
	rescan(f)
	return migrations
}

func obstacle(r *bzl.Rule, symbol string) string {
	if symbol != "gentbl_cc_library" && symbol != "gentbl_filegroup" {
		return "only gentbl_cc_library and gentbl_filegroup are rewritten"
	}
	if len(r.AttrKeys()) != len(r.Call.List) {
		return "it has arguments without names"
	}
	for _, key := range r.AttrKeys() {
		if !slices.Contains(migratedAttrs, key) {
			return "op_library has no attribute " + key
		}
	}
	if _, literal := ParseOuts(r.Attr("tbl_outs")); !literal {
		return "its tbl_outs is computed"
	}
	if r.AttrString("td_file") == "" {
		return "its td_file is computed"
	}
	return ""
}

func rewrite(r *bzl.Rule) {
	outs, _ := ParseOuts(r.Attr("tbl_outs"))
	needsTblgen := slices.ContainsFunc(outs, func(out Out) bool { return upstream.NeedsTblgen(out.Flags) })
	if strings.HasSuffix(r.AttrString("tblgen"), "mlir:mlir-tblgen") && !needsTblgen {
		dropped := r.AttrDefn("tblgen").Comments
		r.DelAttr("tblgen")
		src := r.AttrDefn("td_file")
		src.Before = slices.Concat(dropped.Before, dropped.Suffix, src.Before)
	}
	r.SetAttr("tbl_outs", outsDict(r.Attr("tbl_outs")))
	r.AttrDefn("tbl_outs").LHS.(*bzl.Ident).Name = "outs"
	r.AttrDefn("td_file").LHS.(*bzl.Ident).Name = "src"
	r.SetKind(OpLibrary)
}

// dropUpstreamLoads removes whatever is no longer used from the loads of
// LLVM's rules. A load that empties becomes ours, and keeps its comments.
func dropUpstreamLoads(file *bzl.File, defs string, libraries bool) {
	used := map[string]bool{}
	var loads []*bzl.LoadStmt
	for _, stmt := range file.Stmt {
		if load, ok := stmt.(*bzl.LoadStmt); ok {
			loads = append(loads, load)
			continue
		}
		bzl.Walk(stmt, func(expr bzl.Expr, _ []bzl.Expr) {
			if ident, ok := expr.(*bzl.Ident); ok && (!libraries || ident.Name != TdLibrary) {
				used[ident.Name] = true
			}
		})
	}
	for _, load := range loads {
		if !strings.HasSuffix(load.Module.Value, upstreamDefs) {
			continue
		}
		for i := len(load.To) - 1; i >= 0; i-- {
			if !used[load.To[i].Name] {
				load.From, load.To = slices.Delete(load.From, i, i+1), slices.Delete(load.To, i, i+1)
			}
		}
		if len(load.To) == 0 {
			load.Module.Value, load.ForceCompact = defs, true
		}
	}
}
