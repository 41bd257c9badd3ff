package gazelle

import (
	"flag"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/bazel-gazelle/walk"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/migrate"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// updatedDirs returns a test for the directories that the command line names.
// Gazelle itself tells an extension of each only when it gets there.
func updatedDirs(flags *flag.FlagSet, c *config.Config) (func(dir string) bool, error) {
	recursion, args := flags.Lookup("r").Value.String(), flags.Args()
	isRecursive := recursion == "true" || recursion == "auto" && len(args) == 0
	if len(args) == 0 {
		args = []string{"."}
	}
	var named []string
	for _, arg := range args {
		if !filepath.IsAbs(arg) {
			arg = filepath.Join(c.WorkDir, arg)
		}
		resolved, err := filepath.EvalSymlinks(arg)
		if err != nil {
			return nil, err
		}
		named = append(named, filepath.ToSlash(resolved))
	}
	return func(dir string) bool {
		return slices.ContainsFunc(named, func(top string) bool {
			rest, isBelow := workspace.Below(top, path.Join(filepath.ToSlash(c.RepoRoot), dir))
			return isBelow && (rest == "" || isRecursive)
		})
	}, nil
}

// Fix carries out -ods_migrate.
func (e *extension) Fix(c *config.Config, f *rule.File) {
	if e.migrates {
		e.loadMigration(c).Apply(f, func(kind string) string { return bind(c, f, kind) })
	}
	if _, usesGazelleCC := c.Exts[cxxLanguage]; usesGazelleCC {
		keepShards(f)
	}
}

func (e *extension) loadMigration(c *config.Config) *migrate.Plan {
	if e.migration == nil {
		e.migration = migrate.New(e.loadWorkspace(c))
		e.summary = e.migration.Summary()
	}
	return e.migration
}

// keepShards marks the shards in a C++ rule's srcs, where gazelle_cc removes all that is no file.
func keepShards(f *rule.File) {
	for _, r := range f.Rules {
		if r.Attr("srcs") == nil {
			continue
		}
		bzl.Walk(r.Attr("srcs"), func(expr bzl.Expr, parents []bzl.Expr) {
			text, isString := expr.(*bzl.StringExpr)
			list, inList := buildfile.Parent(parents, 1).(*bzl.ListExpr)
			if isString && inList && isShards(f, text.Value) && !rule.ShouldKeep(text) {
				text.Before = append(text.Before, text.Suffix...)
				text.Suffix, list.ForceMultiLine = []bzl.Comment{{Token: "# keep"}}, true
			}
		})
	}
}

// isShards reports whether a label in f is that of an op_library's shards.
func isShards(f *rule.File, text string) bool {
	name, hasSuffix := strings.CutSuffix(text, "_shards")
	l, err := label.Parse(name)
	if !hasSuffix || err != nil || l.Repo != "" {
		return false
	}
	info, _ := walk.GetDirInfo(l.Abs("", f.Pkg).Pkg)
	return info.File != nil && slices.ContainsFunc(info.File.Rules, func(r *rule.Rule) bool { return r.Name() == l.Name && r.Attr("shard_count") != nil })
}
