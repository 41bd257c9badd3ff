package infer

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// That nothing uses a thing is no proof that nothing will. So Gazelle removes
// only what it could write again, unless -ods_prune says otherwise.

// NameStem turns ToyOps.td into toy_ops, led by as many of its directories inside the package as dirs says.
func NameStem(pkg *workspace.Dir, file string, dirs int) string {
	name, below := workspace.Below(pkg.Path, file)
	if !below {
		name = file
	}
	parts := strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/")
	return strings.Join(Words(strings.Join(parts[max(0, len(parts)-1-dirs):], "/")), "_")
}

// OtherTool returns a word for the tool that flags need in place of odsgen's C++ generators, such as "python", or "".
// Bindings count as another tool's whoever makes them, since a py_library takes no C++.
func OtherTool(flags []string) string {
	if !upstream.NeedsTblgen(flags) && !strings.HasPrefix(upstream.GeneratorFlag(flags), "-gen-python-") {
		return ""
	}
	if words := Words(upstream.GeneratorFlag(flags)); len(words) > 1 && words[0] == "gen" {
		return words[1]
	}
	return "pdll"
}

var numbered = regexp.MustCompile(`_\d+$`)

// HasDefaultName reports whether a target has a name that Gazelle would give it.
func HasDefaultName(t *workspace.Target) bool {
	files := t.Files()
	if len(files) == 0 {
		return false
	}
	file, endings := cmp.Or(t.Was[files[0]], files[0]), []string{"_td"}
	if t.Role != workspace.Library {
		if endings = []string{"_inc"}; len(t.Outs) > 0 {
			endings = append(endings, "_"+OtherTool(t.Outs[0].Flags)+"_inc")
		}
	}
	for dirs := range strings.Count(file, "/") + 1 {
		if ending, found := strings.CutPrefix(t.Label.Name, NameStem(t.Dir, file, dirs)); found && slices.Contains(endings, numbered.ReplaceAllString(ending, "")) {
			return true
		}
	}
	return false
}

func (r *Repo) isGazelles(t *workspace.Target) bool { return t.Managed && HasDefaultName(t) }

// inferredAttrs are those that Gazelle writes.
var inferredAttrs = []string{"name", "src", "srcs", "outs", "deps", "includes", "strip_include_prefix", "visibility"}

// IsDisposable reports whether deleting a target would lose nothing that someone wrote.
func (r *Repo) IsDisposable(t *workspace.Target) bool {
	if !t.Managed || r.w.Prunes {
		return t.Managed && !buildfile.HasKeep(t.Stmt)
	}
	return HasDefaultName(t) && len(t.Files()) == 1 && !buildfile.HasRemarks(t.Stmt) &&
		!slices.ContainsFunc(t.Rule.AttrKeys(), func(key string) bool { return !slices.Contains(inferredAttrs, key) }) &&
		!slices.ContainsFunc(t.Outs, func(out buildfile.Out) bool { return !r.isInferred(t, out) })
}

// isInferred reports whether an entry of a target's outs holds only what Gazelle works out.
func (r *Repo) isInferred(t *workspace.Target, out buildfile.Out) bool {
	if r.w.Prunes {
		return true
	}
	generator, directed := upstream.GeneratorOf(out.Flags), r.w.Enclosing(out.Name).Config.FlagsFor(out.Flags)
	return generator.Kind != 0 && !buildfile.HasRemarks(out.Entry) && !slices.ContainsFunc(out.Flags, func(flag string) bool {
		option, value, _ := strings.Cut(flag, "=")
		isLikelyName := (option == "-name" || option == "-prefix") && slices.Contains(likelyNamesOf(out.Name, cmp.Or(t.Was[t.Src], t.Src)), value)
		return flag != generator.Flag && flag != skipIncludedEnums && option != filterOptions[generator.Kind] && !isLikelyName && !slices.Contains(directed, flag)
	})
}
