package buildfile

import (
	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
)

// Alias returns the call of an alias that may be used wherever a rule could.
func Alias(name, actual string, like *rule.Rule) bzl.Expr {
	alias := bzl.NewRule(&bzl.CallExpr{X: &bzl.Ident{Name: "alias"}, ForceMultiLine: true})
	alias.SetAttr("name", &bzl.StringExpr{Value: name})
	alias.SetAttr("actual", &bzl.StringExpr{Value: actual})
	for _, key := range []string{"compatible_with", "tags", "target_compatible_with", "testonly", "visibility"} {
		if value := like.Attr(key); value != nil {
			alias.SetAttr(key, value)
		}
	}
	return alias.Call
}
