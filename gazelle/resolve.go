package gazelle

import (
	"fmt"
	"log"
	"path"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/repo"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/plan"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// cxxLanguage is the name under which gazelle_cc looks headers up.
const cxxLanguage = "cc"

// Imports publishes a rule's outputs under each path by which C++ can include them.
func (*extension) Imports(_ *config.Config, r *rule.Rule, f *rule.File) []resolve.ImportSpec {
	outs, _ := buildfile.ParseOuts(r.Attr("outs"))
	roots := []string{"/"}
	if r.Kind() == gentblKind {
		outs, _ = buildfile.ParseOuts(r.Attr("tbl_outs"))
		roots = append(roots, r.AttrStrings("includes")...)
	}
	if prefix := r.AttrString("strip_include_prefix"); prefix != "" {
		roots = append(roots, prefix)
	}
	var specs []resolve.ImportSpec
	for _, out := range outs {
		for _, written := range roots {
			root, _ := workspace.Resolve(f.Pkg, written)
			if include, below := workspace.Below(root, path.Join(f.Pkg, out.Name)); below {
				specs = append(specs, resolve.ImportSpec{Lang: cxxLanguage, Imp: include})
			}
		}
	}
	return specs
}

// CrossResolve answers other extensions: the index shows each only its own rules.
func (*extension) CrossResolve(_ *config.Config, index *resolve.RuleIndex, spec resolve.ImportSpec, asker string) []resolve.FindResult {
	if spec.Lang != cxxLanguage || asker == workspace.Language {
		return nil
	}
	return index.FindRulesByImportWithConfig(nil, spec, workspace.Language)
}

func (*extension) Embeds(*rule.Rule, label.Label) []label.Label { return nil }

// Resolve has nothing to do: the plan needs no index, so rules get their deps when they are generated.
func (*extension) Resolve(*config.Config, *resolve.RuleIndex, *repo.RemoteCache, *rule.Rule, any, label.Label) {
}

// setDeps lets the gazelle:resolve directives have the last word on what the plan says.
func (e *extension) setDeps(c *config.Config, r *rule.Rule, planned *plan.Rule) {
	deps := slices.Clone(planned.Deps)
	for _, need := range planned.Needs {
		spec := resolve.ImportSpec{Lang: workspace.Language, Imp: need.Path}
		if override, found := resolve.FindRuleWithOverride(c, spec, workspace.Language); found && need.Path != "" {
			if need.Delegated {
				continue
			}
			need.Label, _ = e.plan.Label(planned.Dir, override.String())
		}
		if need.Label.Repo != "" && upstream.IsFile(need.Label) && !planned.IsLibrary() {
			addTdSrc(r, need.Label.String())
			continue
		}
		if need.Label != label.NoLabel {
			deps = append(deps, need.Label)
			continue
		}
		if deps = append(deps, planned.SpareDeps...); !planned.TrustsDeps || need.Candidates != nil {
			e.reportUnresolved(need)
		}
	}
	if names := e.spell(planned, deps); names != nil {
		r.SetAttr("deps", names)
	}
}

// addTdSrc adds a file to td_srcs, whatever form that has. The other entries are the user's.
func addTdSrc(r *rule.Rule, file string) {
	value, isThere := r.Attr("td_srcs"), false
	if value == nil {
		value = &bzl.ListExpr{}
	}
	bzl.Walk(value, func(e bzl.Expr, _ []bzl.Expr) {
		text, isString := e.(*bzl.StringExpr)
		isThere = isThere || isString && text.Value == file
	})
	if isThere {
		return
	}
	last := value
	if sum, isSum := value.(*bzl.BinaryExpr); isSum {
		last = sum.Y
	}
	list, isList := last.(*bzl.ListExpr)
	if !isList {
		list = &bzl.ListExpr{}
		value = &bzl.BinaryExpr{X: value, Op: "+", Y: list}
	}
	list.List = append(list.List, &bzl.StringExpr{Value: file})
	bzl.SortStringList(list)
	r.SetAttr("td_srcs", unchanged{value})
}

// spell writes deps as the rule has them, if it does, so that they keep their comments.
func (e *extension) spell(planned *plan.Rule, deps []label.Label) []string {
	written := map[label.Label]string{}
	if planned.Existing != nil {
		for _, text := range planned.Existing.Rule.AttrStrings("deps") {
			dep, _ := e.plan.Label(planned.Dir, text)
			written[dep] = text
		}
	}
	var names []string
	for _, dep := range deps {
		if text, found := written[dep]; found {
			names = append(names, text)
		} else if dep != planned.Label {
			names = append(names, dep.Rel("", planned.Dir.Path).String())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (e *extension) reportUnresolved(need plan.Need) {
	strictness := need.From.Dir.Config.Unresolved
	isExplained := need.Inherited || need.File != nil && need.File.State == td.Broken
	if strictness == workspace.Ignore || need.Conditional && need.Candidates == nil || isExplained || e.reported[need.Position] {
		return
	}
	e.reported[need.Position] = true
	message := fmt.Sprintf("no target provides %q; name one with", need.Path)
	if need.Candidates != nil {
		message = fmt.Sprintf("%q could be %s; choose with '# gazelle:ods_include_root DIRECTORY' or", need.Path, workspace.List(need.Candidates))
	}
	severity := "warning"
	if strictness == workspace.Fail {
		severity, e.failed = "error", true
	}
	log.Printf("%s: %s: %s '# gazelle:resolve ods %s LABEL'", need.Position, severity, message, need.Path)
}
