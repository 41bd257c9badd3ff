// Package migrate respells LLVM's TableGen rules as ours. It infers nothing:
// each target keeps its name, outputs, source, flags and deps.
package migrate

import (
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Plan says what becomes of each of LLVM's rules in the directories that the run updates.
type Plan struct {
	w *workspace.Workspace
	// generators are the calls to rewrite, and libraries the packages whose td_library becomes ours.
	generators map[*workspace.Target]*generator
	libraries  map[*workspace.Dir]bool
	// left holds the reason for each call that stays as it is.
	left map[*workspace.Target]obstacle
	// hasInterop says that our libraries give LLVM's rules their include directories.
	hasInterop bool
}

// generator is what a gentbl rule needs besides its new spelling.
type generator struct {
	// needsGroup says that something uses the filegroup that gentbl_cc_library also declares.
	needsGroup bool
	// pins says, for each output, whether a later run would take it for a stale one of its own.
	pins []bool
}

type obstacle struct {
	reason string
	// yields says that loading the rule from our gentbl.bzl still moves the call to odsgen.
	yields bool
}

// New decides on every call before any file is changed.
func New(w *workspace.Workspace) *Plan {
	p := &Plan{
		w: w, generators: map[*workspace.Target]*generator{}, libraries: map[*workspace.Dir]bool{},
		left: map[*workspace.Target]obstacle{}, hasInterop: w.Calls("llvm_interop"),
	}
	repo := infer.NewRepo(w)
	tdDeps := map[label.Label]bool{}
	for _, t := range w.Targets {
		for _, dep := range t.Deps {
			tdDeps[dep] = true
		}
	}
	for _, t := range w.Targets {
		if !w.Updates(t.Dir.Path) || !p.usesUpstreamGenerator(t) {
			continue
		}
		if why := p.obstacle(t, tdDeps[t.Label]); why.reason != "" {
			p.left[t] = why
			continue
		}
		group := label.New("", t.Dir.Path, t.Label.Name+"_filegroup")
		g := &generator{needsGroup: upstreamSymbol(t) == ccLibrary && w.IsUsed(group)}
		p.generators[t] = g
		for _, out := range t.Outs {
			g.pins = append(g.pins, infer.HasDefaultName(t) && cxx.IsGenerated(out.Name) && !repo.Includes(out.Name))
		}
	}
	p.chooseLibraries()
	for _, t := range w.Targets {
		if t.Role == workspace.Library && t.Macro != nil && !isUpstreamLibrary(t) && w.Updates(t.Dir.Path) && slices.ContainsFunc(t.Macro.Rules, isUpstream) {
			p.left[t] = obstacle{"it goes through the macro " + t.Macro.Name, true}
		}
	}
	return p
}

const (
	ccLibrary = "gentbl_cc_library"
	filegroup = "gentbl_filegroup"
)

// gentblFile returns the label of our macros that take the arguments of LLVM's.
func (p *Plan) gentblFile() string { return strings.TrimSuffix(p.w.Defs, "defs.bzl") + "gentbl.bzl" }

// upstreamSymbol returns the rule of LLVM's that a target calls directly, or "".
func upstreamSymbol(t *workspace.Target) string {
	if t.Macro != nil {
		if module, symbol := buildfile.Origin(t.Dir.Build.File, t.Macro.Name); buildfile.IsUpstream(module) {
			return symbol
		}
	}
	return ""
}

func isUpstream(i buildfile.Import) bool { return buildfile.IsUpstream(i.Load.Module.Value) }

// upstreamRules returns the generators of LLVM's that a target leads to.
func upstreamRules(t *workspace.Target) []buildfile.Import {
	if t.Macro == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Macro.Rules), func(i buildfile.Import) bool {
		return !isUpstream(i) || i.Symbol == buildfile.TdLibrary
	})
}

// usesUpstreamGenerator also holds for another repository's macro, if it looks like one around LLVM's rules.
func (p *Plan) usesUpstreamGenerator(t *workspace.Target) bool {
	if t.Macro == nil || t.Role == workspace.Library {
		return false
	}
	isOurs := func(i buildfile.Import) bool {
		return i.Load.Module.Value == p.gentblFile() || i.Symbol == buildfile.OpLibrary
	}
	return len(upstreamRules(t)) > 0 ||
		(t.Role == workspace.Gentbl || t.Macro.Generates()) && t.Role != workspace.OpLibrary && !slices.ContainsFunc(t.Macro.Rules, isOurs)
}

// sharedAttrs are those of a gentbl rule that an op_library can express.
var sharedAttrs = []string{
	"name", "td_file", "tbl_outs", "tblgen", "td_srcs", "includes", "strip_include_prefix", "deps",
	"compatible_with", "deprecation", "exec_compatible_with", "features", "restricted_to", "tags",
	"target_compatible_with", "testonly", "visibility",
}

func (p *Plan) obstacle(t *workspace.Target, isTdDep bool) obstacle {
	symbol := upstreamSymbol(t)
	switch {
	case len(upstreamRules(t)) == 0:
		return obstacle{reason: t.Macro.Name + " is not defined in this repository"}
	case slices.ContainsFunc(upstreamRules(t), func(i buildfile.Import) bool { return i.Symbol == "gentbl_sharded_ops" }):
		return obstacle{reason: "gentbl_sharded_ops has to be replaced by hand, with shard_count"}
	case !slices.ContainsFunc(upstreamRules(t), isProvided):
		return obstacle{reason: "rules_ods has no " + upstreamRules(t)[0].Symbol}
	case t.Dir.Frozen && t.Dir.LaidOver == nil:
		return obstacle{reason: "Gazelle is told to leave its package alone"}
	case rule.ShouldKeep(t.Stmt):
		return obstacle{reason: "it is marked '# keep'"}
	case t.Rule != nil && hasSeveralFiles(t.Rule.Attr("tbl_outs")):
		return obstacle{reason: "one of its calls writes several files"}
	case symbol == "":
		return obstacle{"it goes through the macro " + t.Macro.Name, true}
	case t.Rule == nil:
		return obstacle{"it is inside a comprehension or another expression", true}
	case includesOutside(t):
		return obstacle{"it has an include directory outside the repository", true}
	case len(t.Rule.Args()) > 0:
		return obstacle{"it has arguments without names", true}
	}
	for _, key := range t.Rule.AttrKeys() {
		if !slices.Contains(sharedAttrs, key) {
			return obstacle{"op_library has no attribute " + key, true}
		}
	}
	if _, literal := buildfile.ParseOuts(t.Rule.Attr("tbl_outs")); !literal {
		return obstacle{"its tbl_outs is computed", true}
	}
	if t.Label.Name == "" {
		return obstacle{"its name is computed", true}
	}
	if isTdDep && slices.ContainsFunc(t.Outs, func(out buildfile.Out) bool { return workspace.IsTableGen(out.Name) }) {
		return obstacle{"other rules get the .td files that it generates through their deps", true}
	}
	return obstacle{}
}

// isProvided reports whether our gentbl.bzl has one of LLVM's rules.
func isProvided(i buildfile.Import) bool { return i.Symbol == ccLibrary || i.Symbol == filegroup }

// includesOutside reports whether a target has an include directory that our rules refuse.
func includesOutside(t *workspace.Target) bool {
	return slices.ContainsFunc(t.Rule.AttrStrings("includes"), func(dir string) bool {
		_, inside := workspace.Resolve(t.Dir.Path, dir)
		return !inside
	})
}

func hasSeveralFiles(outs bzl.Expr) bool {
	list, isList := outs.(*bzl.ListExpr)
	return isList && slices.ContainsFunc(list.List, func(element bzl.Expr) bool {
		pair, isPair := element.(*bzl.TupleExpr)
		return isPair && len(pair.List) == 2 && len(bzl.Strings(pair.List[1])) > 1
	})
}
