package migrate

import (
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

func isUpstreamLibrary(t *workspace.Target) bool { return upstreamSymbol(t) == buildfile.TdLibrary }

// chooseLibraries decides for a package at a time, since its libraries share a load.
func (p *Plan) chooseLibraries() {
	users := p.upstreamUsers()
	for _, d := range p.w.Dirs {
		libraries := slices.DeleteFunc(slices.Clone(d.Targets), func(t *workspace.Target) bool { return !isUpstreamLibrary(t) })
		if len(libraries) == 0 || !p.w.Updates(d.Path) {
			continue
		}
		reason := ""
		for _, t := range libraries {
			switch {
			case d.Frozen && d.LaidOver == nil:
				reason = "Gazelle is told to leave its package alone"
			case rule.ShouldKeep(t.Stmt):
				reason = "a td_library in its package is marked '# keep'"
			case t.Rule != nil && includesOutside(t):
				reason = "a td_library in its package has an include directory outside the repository"
			case users[d] && reason == "":
				reason = needsInterop
			}
		}
		if p.libraries[d] = reason == ""; reason != "" {
			for _, t := range libraries {
				p.left[t] = obstacle{reason: reason}
			}
		}
	}
}

const needsInterop = "rules that are still LLVM's need include directories that ours gives them only with llvm_interop (see docs/rules.md)"

// upstreamUsers returns the packages with a library below a rule that stays LLVM's, unless ours would serve that too.
func (p *Plan) upstreamUsers() map[*workspace.Dir]bool {
	users := map[*workspace.Dir]bool{}
	if p.hasInterop {
		return users
	}
	statements, isLibrary := map[label.Label]bzl.Expr{}, map[bzl.Expr]bool{}
	for _, t := range p.w.Targets {
		if isLibrary[t.Stmt] = t.Role == workspace.Library || isUpstreamLibrary(t); isLibrary[t.Stmt] {
			statements[t.Label] = t.Stmt
		}
	}
	for _, d := range p.w.Dirs {
		if d.Build != nil {
			for _, alias := range d.Build.File.Rules("alias") {
				statements[label.New("", d.Path, alias.Name())] = alias.Call
			}
		}
	}
	var reach func(d *workspace.Dir, stmt bzl.Expr)
	reach = func(d *workspace.Dir, stmt bzl.Expr) {
		users[d] = users[d] || isLibrary[stmt]
		d.EachName(stmt, func(name string) {
			l, _ := p.w.Label(d, name)
			// A library with a computed name could be the one that is meant.
			for _, l := range []label.Label{l, label.New(l.Repo, l.Pkg, "")} {
				if next := statements[l]; next != nil && strings.Contains(name, ":") || next != nil && l.Name != "" {
					delete(statements, l)
					reach(p.w.Dir(l.Pkg), next)
				}
			}
		})
	}
	for _, t := range p.w.Targets {
		if p.usesUpstreamGenerator(t) && p.generators[t] == nil || t.Role == workspace.Wrapper && t.Macro != nil && len(t.Macro.Rules) == 0 ||
			isUpstreamLibrary(t) && p.w.IsUsedFromHidden(t.Label) {
			reach(t.Dir, t.Stmt)
		}
	}
	return users
}
