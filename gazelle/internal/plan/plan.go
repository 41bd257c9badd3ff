// Package plan lays out the TableGen targets of the whole repository. Since
// one plan serves every directory, a run on one writes what a full run would.
package plan

import (
	"cmp"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/infer"
	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// Plan says what to write in each package.
type Plan struct {
	*workspace.Workspace
	Packages map[*workspace.Dir]*Package
}

// Package is the plan for one BUILD file.
type Package struct {
	Rules []*Rule
	// Stale names the rules to delete.
	Stale []string
	// Exports are the source files that rules in other packages generate from.
	Exports  []string
	Warnings []string
}

// Rule is an op_library or a td_library as it should be.
type Rule struct {
	Label    label.Label
	Dir      *workspace.Dir
	Existing *workspace.Target
	// Src is nil for a td_library. Srcs are its files, or an op_library's td_srcs.
	Src  *td.File
	Srcs []*td.File
	// Outs have names that start at the package.
	Outs buildfile.Outs
	// StripPrefix and Roots are the include roots that the rule lacks, for C++ and for TableGen.
	StripPrefix string
	Roots       []string
	Needs       []Need
	// Deps are those that the rule has whatever it includes.
	Deps []label.Label
	// SpareDeps are existing ones that might provide an unresolved include.
	SpareDeps []label.Label
	// Public says that another package uses it.
	Public bool

	outputs []*infer.Output
	// frozen rules are in the plan only as providers, and stale ones not even so.
	frozen, stale bool
	// keepsDeps says that the deps may serve files whose includes are not all known.
	keepsDeps bool
}

type planner struct {
	w     *workspace.Workspace
	g     *td.Graph
	rules []*Rule
	// existing finds the rule of a target that exists.
	existing map[label.Label]*Rule
	// providers are the libraries that hold a file, the smallest first, or else the op_library targets.
	providers map[*td.File][]*Rule
}

// New reads the repository and plans it. It must be called during Gazelle's walk.
func New(opts workspace.Options) *Plan {
	w := workspace.Load(opts)
	p := &planner{w: w, g: td.Load(w), existing: map[label.Label]*Rule{}, providers: map[*td.File][]*Rule{}}
	p.addExisting()
	p.placeOutputs(infer.Outputs(w, p.g))
	p.finishOpLibraries()
	p.addLibraries()
	p.nameRules()
	p.resolve()
	return p.byPackage()
}

func (p *planner) addExisting() {
	for _, t := range p.w.Targets {
		if t.Role != workspace.Library && t.Role != workspace.OpLibrary {
			continue
		}
		r := &Rule{Label: t.Label, Dir: t.Dir, Existing: t, Src: p.g.File(t.Src), frozen: !t.Managed}
		for _, file := range t.Srcs {
			if f := p.g.File(file); f != nil && (!t.Managed || !p.hasMoved(t, f)) {
				r.Srcs = append(r.Srcs, f)
			}
		}
		r.frozen = r.frozen || slices.ContainsFunc(r.files(), func(f *td.File) bool { return f.State == td.Broken })
		p.rules = append(p.rules, r)
		p.existing[t.Label] = r
	}
}

// hasMoved reports whether f is in a new package below t's, and t still names it as its own.
func (p *planner) hasMoved(t *workspace.Target, f *td.File) bool {
	name, isBelow := workspace.Below(t.Dir.Path, f.Path)
	return isBelow && f.Dir.Package != t.Dir && slices.Contains(t.Rule.AttrStrings("srcs"), name)
}

// IsLibrary distinguishes a td_library from an op_library.
func (r *Rule) IsLibrary() bool {
	if r.Existing != nil {
		return r.Existing.Role == workspace.Library
	}
	return r.Src == nil
}

func (r *Rule) files() []*td.File {
	if r.Src == nil {
		return r.Srcs
	}
	return append([]*td.File{r.Src}, r.Srcs...)
}

func (r *Rule) isManaged() bool { return !r.frozen && !r.stale }

// LabelOf returns the label of a .td file.
func LabelOf(f *td.File) label.Label {
	if external, err := label.Parse(f.Path); err == nil && workspace.IsExternal(f.Path) {
		return external
	}
	name, _ := workspace.Below(f.Dir.Package.Path, f.Path)
	return label.New("", f.Dir.Package.Path, name)
}

func (p *planner) byPackage() *Plan {
	plan := &Plan{Workspace: p.w, Packages: map[*workspace.Dir]*Package{}}
	in := func(d *workspace.Dir) *Package {
		if plan.Packages[d] == nil {
			plan.Packages[d] = &Package{}
		}
		return plan.Packages[d]
	}
	slices.SortStableFunc(p.rules, func(a, b *Rule) int { return cmp.Compare(a.Label.Name, b.Label.Name) })
	for _, r := range p.rules {
		if r.stale {
			in(r.Dir).Stale = append(in(r.Dir).Stale, r.Label.Name)
		}
		if !r.isManaged() {
			continue
		}
		in(r.Dir).Rules = append(in(r.Dir).Rules, r)
		if r.Src != nil && r.Src.Dir.Package != r.Dir && r.Src.State == td.Parsed {
			owner, name := r.Src.Dir.Package, LabelOf(r.Src).Name
			if !owner.Frozen && !owner.IsExported(name) && !slices.Contains(in(owner).Exports, name) {
				in(owner).Exports = append(in(owner).Exports, name)
			}
		}
	}
	for _, d := range p.w.Dirs {
		if d.Warnings != nil && !d.Frozen {
			in(d.Package).Warnings = append(in(d.Package).Warnings, d.Warnings...)
		}
	}
	return plan
}
