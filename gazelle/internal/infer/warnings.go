package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// explain warns of an included file that looks like TableGen's work and that nothing generates.
func (in *inference) explain(o *Output) {
	d, pkg := in.directories[workspace.DirOf(o.Path)], o.dir.Package
	hasWrapper := slices.ContainsFunc(pkg.Targets, func(t *workspace.Target) bool { return t.Opaque })
	if hasWrapper || pkg.Frozen || d != nil && slices.ContainsFunc(d.files, isBroken) {
		return
	}
	reason := o.doubt
	switch {
	case reason != "":
	case d != nil:
		reason = "it does not match the records in " + listFiles(d.files)
	case o.macroKind() != 0:
		reason = "its directory has no .td file"
	default:
		return
	}
	name, _ := workspace.Below(pkg.Path, o.Path)
	pkg.Warnf(o.Sites[0].Position(), "cannot tell how to generate %s: %s; in package //%s, write '# gazelle:ods_out %s FILE.td -gen-NAME' or '# gazelle:ods_ignore %[4]s'",
		o.Path, reason, pkg.Path, name)
}

func listFiles(files []*td.File) string {
	var names []string
	for _, f := range files {
		names = append(names, path.Base(f.Path))
	}
	return workspace.List(names)
}

func (in *inference) warnOfEmpty(outputs []*Output) {
	for _, o := range outputs {
		if len(o.Sites) > 0 && !in.warnOfGuardedUse(o) && o.fresh {
			warnIfEmpty(o)
		}
	}
}

// warnIfEmpty points out a newly placed output that will hold no records.
func warnIfEmpty(o *Output) {
	kind, pkg := o.generator.Kind, o.dir.Package
	hasMacros := slices.ContainsFunc(o.Flags, func(flag string) bool { return strings.HasPrefix(flag, "-D") })
	if hasMacros || o.Target != nil {
		return
	}
	if !mayYield(o.Src, kind) {
		name, _ := workspace.Below(pkg.Path, o.Path)
		pkg.Warnf(o.Sites[0].Position(), "%s will be empty: %s defines no %s; if it has another source, in package //%s write '# gazelle:ods_out %s FILE.td -gen-NAME'",
			o.Path, o.Src.Path, kind.Names()[0], pkg.Path, name)
		return
	}
	records := filter(o.Src.Records, func(r td.Record) bool { return r.Kinds&kind != 0 })
	if records != nil && !slices.ContainsFunc(records, func(r td.Record) bool { return r.Macros == nil }) {
		pkg.Warnf(o.Sites[0].Position(), "the records of %s depend on macros (%s); define them with '# gazelle:ods_flags %s -DMACRO', or in the target's defines",
			o.Path, workspace.List(records[0].Macros), o.generator.Flag)
	}
}
