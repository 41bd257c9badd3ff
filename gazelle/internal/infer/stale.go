package infer

import (
	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// dropStale removes the outputs of managed targets that nothing needs any more.
func (in *inference) dropStale(outputs []*Output) {
	type product struct {
		src       *td.File
		generator upstream.Generator
	}
	inUse := map[*workspace.Target]bool{}
	includedFrom := map[*td.File]bool{}
	newcomers := map[product]*Output{}
	for _, o := range outputs {
		if len(o.Sites) > 0 && o.Src != nil {
			inUse[o.Target], includedFrom[o.Src] = true, true
			if o.Target == nil {
				newcomers[product{o.Src, o.generator}] = o
			}
		}
	}
	for _, o := range outputs {
		if o.Src == nil || o.fixed || len(o.Sites) > 0 {
			continue
		}
		successor := newcomers[product{o.Src, o.generator}]
		isWanted := mayYield(o.Src, o.generator.Kind) && successor == nil &&
			!inUse[o.Target] && (!includedFrom[o.Src] || in.w.IsUsed(o.Target.Label))
		if isWanted || in.hasOtherUse(o) || o.Target.Migrated {
			o.Pin = !isWanted && !in.hasOtherUse(o)
			in.settle(o)
			continue
		}
		if successor != nil && successor.Target == nil && o.Target.Dir == successor.dir.Package {
			successor.Target, successor.written = o.Target, o.written
		}
		delete(in.outputs, o.Path)
	}
}

// hasOtherUse reports whether the lack of an #include line says nothing about o.
func (in *inference) hasOtherUse(o *Output) bool {
	pkg := o.Target.Dir.Path
	name, _ := workspace.Below(pkg, o.Path)
	isInShards := o.generator.Kind == upstream.Op && o.Target.Rule.Attr("shard_count") != nil
	return isInShards || o.generator.Kind == 0 || !cxx.IsGenerated(o.Path) || o.dir.Config.Ignores(o.Path) || in.w.IsUsed(label.New("", pkg, name))
}
