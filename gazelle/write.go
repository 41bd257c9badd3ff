package gazelle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/plan"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// writer turns one package's plan into edits. It decides nothing but their spelling.
type writer struct {
	*extension
	args language.GenerateArgs
}

// managedAttrs get the plan's values. Any other is only set where it is missing.
var managedAttrs = map[string]bool{"src": true, "srcs": true, "td_srcs": true, "outs": true, "includes": true, "strip_include_prefix": true, "deps": true}

// write edits the package's BUILD file. If there is none, it returns the rules for a new one.
func (w writer) write(pkg *plan.Package) (added []*rule.Rule) {
	f, existing := w.args.File, map[string]*rule.Rule{}
	if f != nil {
		for _, r := range f.Rules {
			existing[r.Name()] = r
		}
	}
	if pkg.Exports != nil {
		added = append(added, rule.NewRule("exports_files", ""))
		added[0].AddArg(rule.ExprFromValue(pkg.Exports))
	}
	needsLoad := false
	for _, planned := range pkg.Rules {
		if planned.Existing == nil {
			added = append(added, w.rule(planned, rule.NewRule("", "")))
			continue
		}
		old := existing[planned.Label.Name]
		rule.MergeRules(w.rule(planned, old), old, managedAttrs, f.Path)
		needsLoad = needsLoad || len(f.Loads) == 0 || !slices.ContainsFunc(f.Loads, func(l *rule.Load) bool { return l.Has(old.Kind()) })
	}
	if f == nil {
		return added
	}
	if added != nil || pkg.Stale != nil || needsLoad {
		buildfile.Edit(f, func(file *bzl.File) { w.rearrange(file, pkg, added, existing) })
	}
	return nil
}

// rearrange adds and deletes statements.
func (w writer) rearrange(file *bzl.File, pkg *plan.Package, added []*rule.Rule, existing map[string]*rule.Rule) {
	calls := map[string]bzl.Expr{}
	for _, r := range file.Rules("") {
		calls[r.Name()] = r.Call
		if module, _ := buildfile.Origin(file, r.Kind()); module == "" && slices.ContainsFunc(pkg.Rules, func(planned *plan.Rule) bool { return planned.Label.Name == r.Name() }) &&
			(r.Kind() == buildfile.OpLibrary || r.Kind() == buildfile.TdLibrary) {
			bind(w.args.Config, w.args.File, r.Kind())
		}
	}
	for _, name := range pkg.Stale {
		if actual, isAliased := pkg.Aliases[name]; isAliased {
			alias := buildfile.Alias(name, actual.Rel("", w.args.Rel).String(), existing[name])
			file.Stmt = slices.Insert(file.Stmt, slices.Index(file.Stmt, calls[name])+1, alias)
		}
		buildfile.Delete(file, calls[name])
	}
	// Rules that Gazelle named stay in order, so that one which comes back takes its old place.
	var sorted []*bzl.Rule
	for _, t := range w.plan.Dir(w.args.Rel).Targets {
		if t.Managed && infer.HasDefaultName(t) && !slices.Contains(pkg.Stale, t.Label.Name) {
			sorted = append(sorted, file.Rule(t.Stmt.(*bzl.CallExpr)))
		}
	}
	for _, r := range added {
		if r.Name() != "" {
			r.SetKind(bind(w.args.Config, w.args.File, r.Kind()))
		}
		scratch := rule.EmptyFile("", "")
		r.Insert(scratch)
		scratch.Sync()
		call, at := scratch.File.Stmt[0], len(file.Stmt)
		i, _ := slices.BinarySearchFunc(sorted, r.Name(), func(other *bzl.Rule, name string) int { return strings.Compare(other.Name(), name) })
		if i > 0 {
			at = slices.Index(file.Stmt, bzl.Expr(sorted[i-1].Call)) + 1
		} else if len(sorted) > 0 {
			at = slices.Index(file.Stmt, bzl.Expr(sorted[0].Call))
		}
		file.Stmt, sorted = slices.Insert(file.Stmt, at, call), slices.Insert(sorted, i, file.Rule(call.(*bzl.CallExpr)))
	}
	isOurs := func(module string) bool { return module == w.plan.Defs }
	buildfile.Unload(file, isOurs, buildfile.Unused(file))
}

// bind returns the name by which f is to call one of our rules, and loads it.
func bind(c *config.Config, f *rule.File, kind string) string {
	mapped, isMapped := c.KindMap[kind]
	if !isMapped {
		return buildfile.Bind(f.File, defs(c.ModuleToApparentName), kind)
	}
	// Gazelle renames the rule itself.
	if module, _ := buildfile.Origin(f.File, mapped.KindName); module == "" && c.KindMap[mapped.KindName].KindName == "" {
		buildfile.AddLoad(f.File, mapped.KindLoad, mapped.KindName, mapped.KindName)
	}
	return kind
}

// unchanged is an attribute's existing value, which merges to itself whatever its form.
type unchanged struct{ expr bzl.Expr }

func (u unchanged) BzlExpr() bzl.Expr       { return u.expr }
func (u unchanged) Merge(bzl.Expr) bzl.Expr { return u.expr }

func (w writer) rule(planned *plan.Rule, old *rule.Rule) *rule.Rule {
	r := rule.NewRule(buildfile.OpLibrary, planned.Label.Name)
	for _, attr := range []string{"src", "srcs", "td_srcs", "includes", "strip_include_prefix"} {
		if value := old.Attr(attr); value != nil {
			r.SetAttr(attr, unchanged{value})
		}
	}
	if planned.IsLibrary() {
		r.SetKind(buildfile.TdLibrary)
		w.setSrcs(r, planned, old)
	} else {
		w.setGenerator(r, planned, old)
	}
	if planned.Predecessor != nil {
		w.inherit(r, planned)
	}
	if planned.Roots != nil {
		r.SetAttr("includes", append(old.AttrStrings("includes"), planned.Roots...))
	}
	if planned.Public && (w.args.File == nil || !w.args.File.HasDefaultVisibility()) {
		r.SetAttr("visibility", []string{"//visibility:public"})
	}
	w.setDeps(w.args.Config, r, planned)
	return r
}

// inherit gives a rule what someone wrote in the one whose outputs it takes over.
func (w writer) inherit(r *rule.Rule, planned *plan.Rule) {
	from := planned.Predecessor
	for _, key := range planned.InheritedAttrs() {
		value := from.Rule.Attr(key)
		if from.Dir != planned.Dir && (key == "tblgen" || key == "td_srcs" || strings.HasSuffix(key, "compatible_with")) {
			value = rule.MapExprStrings(value, func(text string) string {
				l, _ := w.plan.Label(from.Dir, text)
				return l.String()
			})
		}
		r.SetAttr(key, unchanged{value})
	}
	for _, comment := range from.Stmt.Comment().Before {
		if planned.Succeeds && !buildfile.IsDirective(comment) {
			r.AddComment(comment.Token)
		}
	}
}

// spellFile returns the label by which a package names a .td file.
func spellFile(f *td.File, pkg *workspace.Dir) string {
	l := infer.LabelOf(f)
	if l.Repo == "" && l.Pkg == pkg.Path {
		return l.Name
	}
	return l.String()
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
			srcs = append(srcs, spellFile(f, planned.Dir))
		}
	}
	r.SetAttr("srcs", srcs)
}

func (w writer) setGenerator(r *rule.Rule, planned *plan.Rule, old *rule.Rule) {
	// A file in a directory that Gazelle does not read may be in a package that it does not know.
	isKnown := planned.Src.State == td.Parsed || planned.Existing == nil || planned.Existing.Src != planned.Src.Path
	if written, _ := w.plan.Label(planned.Dir, old.AttrString("src")); written != infer.LabelOf(planned.Src) && isKnown {
		r.SetAttr("src", spellFile(planned.Src, planned.Dir))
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

// relink updates other rules' references to targets whose outputs have moved.
func relink(d *workspace.Dir, edits []plan.Relink) {
	for _, edit := range edits {
		list := edit.List
		i := slices.Index(list.List, bzl.Expr(edit.Text))
		if i < 0 {
			continue
		}
		var added []bzl.Expr
		for _, l := range edit.Labels {
			if text := l.Rel("", d.Path).String(); !slices.Contains(bzl.Strings(list), text) {
				added = append(added, &bzl.StringExpr{Value: text})
			}
		}
		if list.List = slices.Insert(list.List, i+1, added...); edit.Replaces {
			if list.List = slices.Delete(list.List, i, i+1); added != nil {
				*added[0].Comment() = edit.Text.Comments
			}
		}
	}
}
