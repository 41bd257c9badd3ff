package gazelle

import (
	"log"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/bazel-gazelle/walk"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/plan"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

func (e *extension) GenerateRules(args language.GenerateArgs) language.GenerateResult {
	e.updated[args.Rel] = true
	if args.File != nil {
		// Gazelle sorts the loads of every file that it visits.
		buildfile.KeepHeader(args.File)
	}
	if e.migrates {
		e.loadMigration(args.Config)
	}
	if e.migrates || e.plan == nil && !mentionsTableGen(args.File) && !hasSources(args.Rel, args.RegularFiles, args.Subdirs) {
		return language.GenerateResult{}
	}
	if e.plan == nil {
		e.plan = plan.New(e.loadWorkspace(args.Config))
		for _, note := range e.plan.Notes {
			log.Print(note)
		}
	}
	pkg := e.plan.Packages[e.plan.Dir(args.Rel)]
	if pkg == nil {
		return language.GenerateResult{}
	}
	for _, warning := range pkg.Warnings {
		log.Print(warning)
	}
	added := writer{e, args}.write(pkg)
	return language.GenerateResult{Gen: added, Imports: make([]any, len(added))}
}

// DoneGeneratingRules is the last call that every version of Gazelle makes before it writes a file.
func (e *extension) DoneGeneratingRules() {
	if e.migration != nil {
		log.Print(e.summary)
	}
	if e.workspace != nil && (len(e.workspace.Targets) > 0 || e.plan != nil && len(e.plan.Packages) > 0) {
		if warning := e.workspace.SetUpWarning(); warning != "" {
			log.Print(warning)
		}
	}
	if e.plan == nil {
		return
	}
	for _, d := range e.plan.Dirs {
		if e.updated[d.Path] && !e.updated[d.Package.Path] && !d.Frozen && slices.ContainsFunc(d.Files, workspace.IsTableGen) {
			log.Printf("%s: warning: its targets are in package //%s, which this run does not update", d.Path, d.Package.Path)
		}
		// Gazelle may have passed the package before there was a plan.
		if pkg := e.plan.Packages[d]; pkg != nil {
			relink(d, pkg.Relinks)
		}
	}
	// An extension has no way to fail the run but to exit.
	if e.failed {
		log.Fatal("no BUILD file was written, because of '# gazelle:ods_unresolved error'")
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

// hasSources reports whether a directory, or one below it that is no package, has TableGen, C++ or Python files.
func hasSources(rel string, files, subdirs []string) bool {
	return slices.ContainsFunc(files, func(name string) bool {
		return workspace.IsTableGen(name) || cxx.IsSource(name) || path.Ext(name) == ".py"
	}) ||
		slices.ContainsFunc(subdirs, func(name string) bool {
			info, err := walk.GetDirInfo(path.Join(rel, name))
			return err == nil && info.File == nil && hasSources(path.Join(rel, name), info.RegularFiles, info.Subdirs)
		})
}
