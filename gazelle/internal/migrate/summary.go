package migrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// maxListed is how many of the calls that stay for one reason the summary names.
const maxListed = 5

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Summary says what the plan converts, what it leaves and why, and which edits move the rest.
// It has to be taken before the files are changed.
func (p *Plan) Summary() string {
	var reasons []string
	var loads []buildfile.Import
	byReason, movable := map[string][]*workspace.Target{}, map[*bzl.LoadStmt][]*workspace.Target{}
	libraries, leftLibraries := 0, 0
	isShared := false
	for _, t := range p.w.Targets {
		why, isLeft := p.left[t]
		switch {
		case isLeft && (isUpstreamLibrary(t) || t.Role == workspace.Library):
			leftLibraries++
		case isUpstreamLibrary(t) && p.libraries[t.Dir]:
			libraries++
			isShared = isShared || t.Dir.Build.HasDefaultVisibility() || t.Rule != nil && slices.Contains(t.Rule.AttrStrings("visibility"), "//visibility:public")
		}
		if !isLeft {
			continue
		}
		if byReason[why.reason] = append(byReason[why.reason], t); len(byReason[why.reason]) == 1 {
			reasons = append(reasons, why.reason)
		}
		for _, used := range upstreamRules(t) {
			if isProvided(used) && !slices.Contains(movable[used.Load], t) {
				if movable[used.Load] = append(movable[used.Load], t); len(movable[used.Load]) == 1 {
					loads = append(loads, used)
				}
			}
		}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "-ods_migrate converted %s and %s", count(len(p.generators), "gentbl rule"), count(libraries, "td_library target"))
	if len(p.left) == 0 {
		out.WriteString(", and left none.\n")
	} else {
		fmt.Fprintf(&out, ", and left %s and %s.\n", count(len(p.left)-leftLibraries, "gentbl call"), count(leftLibraries, "td_library target"))
	}
	for _, reason := range reasons {
		fmt.Fprintf(&out, "%d left because %s:\n", len(byReason[reason]), reason)
		for _, t := range byReason[reason][:min(maxListed, len(byReason[reason]))] {
			fmt.Fprintf(&out, "   %s\n", strings.TrimSpace(t.Dir.Position(t.Stmt)+" "+t.Label.Name))
		}
		if more := len(byReason[reason]) - maxListed; more > 0 {
			fmt.Fprintf(&out, "   and %d more\n", more)
		}
	}
	for _, used := range loads {
		p.writeEdit(&out, used, movable[used.Load])
	}
	if isShared && libraries > 0 && !p.hasInterop {
		out.WriteString("If another repository's gentbl rules depend on the converted td_library targets, its workspace has to call llvm_interop (see docs/rules.md).\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// writeEdit shows how to load the generators of a load statement from our gentbl.bzl.
func (p *Plan) writeEdit(out *strings.Builder, used buildfile.Import, calls []*workspace.Target) {
	var macros []string
	for _, t := range calls {
		if macros = append(macros, t.Macro.Name); !p.left[t].yields {
			return
		}
	}
	slices.Sort(macros)
	macros = slices.Compact(macros)
	ours := p.gentblFile()
	fmt.Fprintf(out, "To move %s of %s to odsgen, ", count(len(calls), "call"), strings.Join(macros, ", "))
	if used.Scope.File.Type == bzl.TypeBuild {
		fmt.Fprintf(out, "in %s load %s from %q.\n", used.Scope.Path, strings.Join(macros, " and "), ours)
		return
	}
	fmt.Fprintf(out, "replace the load at %s with:\n", workspace.Position(used.Scope.Path, used.Load))
	// Our td_library serves LLVM's rules only with llvm_interop, so it moves too only if none is left.
	movesLibrary := p.hasInterop || !slices.ContainsFunc(p.w.Targets, func(t *workspace.Target) bool {
		return p.usesUpstreamGenerator(t) && p.generators[t] == nil && !slices.Contains(calls, t)
	})
	var theirs, moved []string
	for i, from := range used.Load.From {
		symbol := strconv.Quote(from.Name)
		if to := used.Load.To[i].Name; to != from.Name {
			symbol = to + " = " + symbol
		}
		if isProvided(buildfile.Import{Symbol: from.Name}) || from.Name == buildfile.TdLibrary && movesLibrary {
			moved = append(moved, symbol)
		} else {
			theirs = append(theirs, symbol)
		}
	}
	if theirs != nil {
		fmt.Fprintf(out, "   load(%q, %s)\n", used.Load.Module.Value, strings.Join(theirs, ", "))
	}
	fmt.Fprintf(out, "   load(%q, %s)\n", ours, strings.Join(moved, ", "))
}
