package infer

import (
	"path"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

func (o *Output) isUnincluded() bool {
	return o.Src != nil && o.Target != nil && !o.fixed && len(o.Sites) == 0
}

// followSources gives an output's source and flags to the one of its name that C++ includes from the source's new directory.
func (in *inference) followSources(outputs []*Output) {
	for _, o := range outputs {
		if !o.isUnincluded() || o.Target.Was[o.Src.Path] == "" {
			continue
		}
		if next := in.outputs[path.Join(o.Src.Dir.Path, path.Base(o.Path))]; next != nil && next.Src == nil && next.Target == nil {
			o.passTo(next)
		}
	}
}

func (o *Output) passTo(next *Output) {
	o.successor = next
	next.Target, next.written, next.Src, next.Flags, next.generator = o.Target, o.written, o.Src, o.Flags, o.generator
	next.fresh = false
}

// findSuccessors pairs each output that C++ no longer includes with a new one of the same records.
func (in *inference) findSuccessors(outputs []*Output) {
	type product struct {
		src       *td.File
		generator upstream.Generator
	}
	newcomers := map[product][]*Output{}
	for _, o := range outputs {
		if o.fresh && o.Src != nil && o.Target == nil {
			newcomers[product{o.Src, o.generator}] = append(newcomers[product{o.Src, o.generator}], o)
		}
	}
	for _, o := range outputs {
		if !o.isUnincluded() || o.successor != nil {
			continue
		}
		for _, next := range newcomers[product{o.Src, o.generator}] {
			if dialect := in.currentDialect(o); next.Target == nil && o.successor == nil && (dialect == "" || dialect == next.dialect) {
				o.passTo(next)
			}
		}
	}
}

// dropStale removes the outputs that have a successor, and those that Gazelle wrote and that nothing includes any more.
func (in *inference) dropStale(outputs []*Output) {
	in.findSuccessors(outputs)
	inUse, staysHome := map[*workspace.Target]bool{}, map[*workspace.Target]bool{}
	includedFrom := map[*td.File]bool{}
	homes := map[*workspace.Target]*workspace.Dir{}
	for _, o := range outputs {
		if len(o.Sites) == 0 || o.Src == nil {
			continue
		}
		if inUse[o.Target], includedFrom[o.Src] = true, true; o.Target != nil && o.dir.Package != o.Target.Dir {
			homes[o.Target] = o.dir
		} else {
			staysHome[o.Target] = true
		}
	}
	for _, o := range outputs {
		if !o.isUnincluded() {
			continue
		}
		t := o.Target
		// A conventional output waits for its #include.
		isWaiting := !inUse[t] && !includedFrom[o.Src] && mayYield(o.Src, o.generator.Kind)
		if o.successor == nil && homes[t] != nil && !staysHome[t] && (isWaiting || !in.isObsolete(o, true)) {
			in.takeAlong(o, homes[t])
		}
		if (o.successor != nil || !isWaiting && in.isObsolete(o, inUse[t])) && !in.isUsed(o) {
			if o.successor != nil {
				o.successor.Entry = o.Entry
			}
			delete(in.outputs, o.Path)
			in.dropped[o.Path] = true
		} else {
			in.settle(o)
		}
	}
}

// takeAlong moves an output, such as a manual, to the directory where the rest of its target's have gone.
func (in *inference) takeAlong(o *Output, home *workspace.Dir) {
	if file := path.Join(home.Path, path.Base(o.Path)); in.outputs[file] == nil && !in.isOthers(file) && !in.isUsed(o) {
		o.passTo(in.output(file))
		in.settle(o.successor)
	}
}

// isObsolete reports whether o is there only for an #include, and removing it would lose nothing that someone wrote.
func (in *inference) isObsolete(o *Output, targetStays bool) bool {
	t := o.Target
	isInShards := o.generator.Kind == upstream.Op && t.Rule.Attr("shard_count") != nil
	if isInShards || in.wrapped[o.Src] && !in.w.Prunes || o.generator.Kind == 0 || !cxx.IsGenerated(o.Path) || o.dir.Config.Ignores(o.Path) {
		return false
	}
	if !in.w.Prunes && in.w.HasUnreadUser(t.Label) {
		return false
	}
	if !targetStays {
		return in.repo.IsDisposable(t) && !in.w.IsUsed(t.Label)
	}
	return (in.w.Prunes || in.repo.isGazelles(t)) && in.repo.isInferred(t, buildfile.Out{Name: o.Path, Flags: o.written, Entry: o.Entry})
}

// isUsed reports whether a label, or an include that Gazelle cannot read or place, may name o.
func (in *inference) isUsed(o *Output) bool {
	name, _ := workspace.Below(o.Target.Dir.Path, o.Path)
	return in.unsettled[o.Path] || in.w.IsUsed(label.New("", o.Target.Dir.Path, name)) || in.w.MayUse(o.Path)
}
