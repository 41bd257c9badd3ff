package gazelle

import (
	"cmp"
	"log"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/bazel-gazelle/walk"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/plan"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

func (e *extension) GenerateRules(args language.GenerateArgs) language.GenerateResult {
	var result language.GenerateResult
	if e.plan == nil && !mentionsTableGen(args.File) && !hasSources(args.Rel, args.RegularFiles, args.Subdirs) {
		return result
	}
	p := e.loadPlan(args.Config)
	dir := p.Dir(args.Rel)
	e.updated[dir] = true
	pkg := p.Packages[dir]
	if pkg == nil {
		return result
	}
	for _, warning := range pkg.Warnings {
		log.Print(warning)
	}
	w := writer{plan: p, args: args, existing: map[string]*rule.Rule{}}
	if args.File != nil {
		for _, r := range args.File.Rules {
			w.existing[r.Name()] = r
		}
	}
	// Gazelle would delete these by merging empty rules into them, which fails on a dict.
	for _, name := range pkg.Stale {
		w.existing[name].Delete()
	}
	if pkg.Exports != nil {
		exports := rule.NewRule("exports_files", "")
		exports.AddArg(rule.ExprFromValue(pkg.Exports))
		// Gazelle's merger takes any two rules without a name to be the same.
		if args.File != nil {
			exports.Insert(args.File)
		} else {
			result.Gen, result.Imports = append(result.Gen, exports), append(result.Imports, nil)
		}
	}
	for _, planned := range pkg.Rules {
		result.Gen, result.Imports = append(result.Gen, w.rule(planned)), append(result.Imports, planned)
	}
	if args.File != nil {
		args.File.Sync()
		isAliased := func(r *rule.Rule) bool { return r.Kind() == buildfile.AliasedTdLibrary }
		buildfile.SetAliasedLoad(args.File, p.Defs, slices.ContainsFunc(slices.Concat(result.Gen, args.File.Rules), isAliased))
	}
	return result
}

// DoneGeneratingRules points out the directories that were named without the package that owns them.
func (e *extension) DoneGeneratingRules() {
	if e.plan == nil {
		return
	}
	for _, d := range e.plan.Dirs {
		if e.updated[d] && !e.updated[d.Package] && !d.Frozen && slices.ContainsFunc(d.Files, workspace.IsTableGen) {
			log.Printf("%s: warning: its targets are in package //%s, which this run does not update", d.Path, d.Package.Path)
		}
	}
}

func mentionsTableGen(f *rule.File) bool {
	if f == nil {
		return false
	}
	return slices.ContainsFunc(f.Directives, func(d rule.Directive) bool { return strings.HasPrefix(d.Key, "ods_") }) ||
		slices.ContainsFunc(f.Rules, func(r *rule.Rule) bool {
			return slices.ContainsFunc(slices.Concat(r.AttrStrings("srcs"), r.AttrStrings("outs"), []string{r.AttrString("src")}), workspace.IsTableGen)
		})
}

// hasSources reports whether a directory, or one below it that is no package, has TableGen or C++ files.
func hasSources(rel string, files, subdirs []string) bool {
	return slices.ContainsFunc(files, func(name string) bool { return workspace.IsTableGen(name) || cxx.IsSource(name) }) ||
		slices.ContainsFunc(subdirs, func(name string) bool {
			info, err := walk.GetDirInfo(path.Join(rel, name))
			return err == nil && info.File == nil && hasSources(path.Join(rel, name), info.RegularFiles, info.Subdirs)
		})
}

// writer turns one package's plan into rules.
type writer struct {
	plan     *plan.Plan
	args     language.GenerateArgs
	existing map[string]*rule.Rule
}

// unchanged is an attribute's existing value, which merges to itself whatever its form.
type unchanged struct{ expr bzl.Expr }

func (u unchanged) BzlExpr() bzl.Expr       { return u.expr }
func (u unchanged) Merge(bzl.Expr) bzl.Expr { return u.expr }

func (w writer) rule(planned *plan.Rule) *rule.Rule {
	old := w.existing[planned.Label.Name]
	if old == nil {
		old = rule.NewRule("", "")
	}
	r := rule.NewRule(w.kind(planned, old), planned.Label.Name)
	for _, attr := range []string{"src", "srcs", "td_srcs", "includes", "strip_include_prefix"} {
		if value := old.Attr(attr); value != nil {
			r.SetAttr(attr, unchanged{value})
		}
	}
	if planned.IsLibrary() {
		w.setSrcs(r, planned, old)
	} else {
		w.setGenerator(r, planned, old)
	}
	if planned.Roots != nil {
		r.SetAttr("includes", append(old.AttrStrings("includes"), planned.Roots...))
	}
	if planned.Public && (w.args.File == nil || !w.args.File.HasDefaultVisibility()) {
		r.SetAttr("visibility", []string{"//visibility:public"})
	}
	return r
}

func (w writer) kind(planned *plan.Rule, old *rule.Rule) string {
	if !planned.IsLibrary() {
		return buildfile.OpLibrary
	}
	if old.Kind() == buildfile.AliasedTdLibrary {
		return old.Kind()
	}
	if _, isMapped := w.args.Config.KindMap[buildfile.TdLibrary]; w.args.File != nil && planned.Existing == nil && !isMapped {
		if module, _ := buildfile.Origin(w.args.File.File, buildfile.TdLibrary); module != "" && module != w.plan.Defs {
			return buildfile.AliasedTdLibrary
		}
	}
	return buildfile.TdLibrary
}

// setSrcs keeps the spelling of the files that stay, and all entries that are not .td files.
func (w writer) setSrcs(r *rule.Rule, planned *plan.Rule, old *rule.Rule) {
	written, literal := buildfile.Strings(old.Attr("srcs"))
	if !literal {
		return
	}
	wanted := map[string]bool{}
	for _, f := range planned.Srcs {
		wanted[f.Path] = true
	}
	var srcs []string
	for _, name := range written {
		if file, _ := w.plan.FilePath(planned.Dir, name); wanted[file] || !workspace.IsTableGen(file) {
			srcs = append(srcs, name)
			delete(wanted, file)
		}
	}
	for _, f := range planned.Srcs {
		if wanted[f.Path] {
			srcs = append(srcs, plan.LabelOf(f).Name)
		}
	}
	r.SetAttr("srcs", srcs)
}

func (w writer) setGenerator(r *rule.Rule, planned *plan.Rule, old *rule.Rule) {
	src := plan.LabelOf(planned.Src)
	if written, _ := w.plan.Label(planned.Dir, old.AttrString("src")); written != src {
		if r.SetAttr("src", src.String()); src.Repo == "" && src.Pkg == planned.Dir.Path {
			r.SetAttr("src", src.Name)
		}
	}
	r.SetAttr("outs", planned.Outs)
	if planned.StripPrefix != "" {
		r.SetAttr("strip_include_prefix", planned.StripPrefix)
	}
	needsTblgen := slices.ContainsFunc(planned.Outs, func(out buildfile.Out) bool { return upstream.NeedsTblgen(out.Flags) })
	tools := "@" + planned.Dir.Config.LLVMRepo + "//mlir:"
	if workspace.IsPDLL(planned.Src.Path) {
		r.SetAttr("tblgen", tools+"mlir-pdll")
	} else if needsTblgen {
		r.SetAttr("tblgen", cmp.Or(planned.Dir.Config.Tblgen, tools+"mlir-tblgen"))
	}
}
