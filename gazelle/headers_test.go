package gazelle

import (
	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/repo"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"
)

// headerUser looks headers up as gazelle_cc does. It sets the deps of each
// header_user rule from its headers attribute.
type headerUser struct{ *language.BaseLang }

func (headerUser) Name() string { return "cc" }

func (headerUser) Kinds() map[string]rule.KindInfo {
	return map[string]rule.KindInfo{"header_user": {ResolveAttrs: map[string]bool{"deps": true}}}
}

func (headerUser) GenerateRules(args language.GenerateArgs) (result language.GenerateResult) {
	if args.File == nil {
		return result
	}
	for _, r := range args.File.Rules {
		if r.Kind() == "header_user" {
			result.Gen = append(result.Gen, rule.NewRule(r.Kind(), r.Name()))
			result.Imports = append(result.Imports, r.AttrStrings("headers"))
		}
	}
	return result
}

func (headerUser) Resolve(c *config.Config, index *resolve.RuleIndex, _ *repo.RemoteCache, r *rule.Rule, headers any, _ label.Label) {
	var deps []string
	for _, header := range headers.([]string) {
		for _, found := range index.FindRulesByImportWithConfig(c, resolve.ImportSpec{Lang: "cc", Imp: header}, "cc") {
			deps = append(deps, found.Label.String())
		}
	}
	r.SetAttr("deps", deps)
}
