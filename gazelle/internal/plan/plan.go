// Package plan lays out the TableGen targets of the whole repository, and checks
// that the result does no harm before anything is written.
package plan

import (
	"cmp"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/label"
	bzl "github.com/bazelbuild/buildtools/build"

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
	// Stale names the rules to delete. Aliases gives the label that one leaves in its place, if any.
	Stale   []string
	Aliases map[string]label.Label
	// Relinks are the edits to other rules' references to targets whose outputs have moved.
	Relinks []Relink
	// Exports are the source files that rules in other packages name.
	Exports  []string
	Warnings []string
}

// Rule is an op_library or a td_library as it should be.
type Rule struct {
	Label    label.Label
	Dir      *workspace.Dir
	Existing *workspace.Target
	// Predecessor is the target that a new rule takes outputs from, and Succeeds says that it takes them all.
	Predecessor *workspace.Target
	Succeeds    bool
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
	// TrustsDeps says that they are taken to, so an unresolved include is no fault.
	TrustsDeps bool
	// Public says that another package uses it.
	Public bool

	outputs []*infer.Output
	// frozen rules are in the plan only as providers, and stale ones not even so.
	frozen, stale bool
	// keepsDeps says that the deps may serve files whose includes are not all known.
	keepsDeps bool
	// onlyGains says that it and all that it depends on keep theirs.
	onlyGains bool
	// reclaims is the alias that has the rule's name, and that it replaces.
	reclaims bzl.Expr
}

type planner struct {
	w     *workspace.Workspace
	repo  *infer.Repo
	g     *td.Graph
	rules []*Rule
	// existing finds the rule of a target that exists.
	existing map[label.Label]*Rule
	// providers are the libraries that hold a file, the smallest first, or else the op_library targets.
	providers map[*td.File][]*Rule
	// dropped holds the outputs that evidence says to remove.
	dropped  map[string]bool
	packages map[*workspace.Dir]*Package
	users    map[label.Label][]*Rule
	*vetoes
}

// New plans the workspace. While the check objects to an edit, it plans again without it.
func New(w *workspace.Workspace) *Plan {
	repo, v := infer.NewRepo(w), &vetoes{heldTargets: map[label.Label]bool{}, heldOutputs: map[string]bool{}}
	reported := map[*workspace.Dir][]string{}
	for _, d := range w.Dirs {
		if d.Warnings != nil {
			reported[d] = slices.Clip(d.Warnings)
		}
	}
	load := func() *td.Graph {
		for _, d := range w.Dirs {
			d.Warnings = reported[d]
		}
		return td.Load(w)
	}
	for {
		g := load()
		if repo.FollowMissing(g) {
			g = load()
		}
		repo.WarnOfMissing(g)
		p := &planner{
			w: w, repo: repo, g: g, vetoes: v,
			existing: map[label.Label]*Rule{}, providers: map[*td.File][]*Rule{}, packages: map[*workspace.Dir]*Package{},
		}
		if p.layOut(); p.check() {
			return p.byPackage()
		}
		w.ReadTargets()
		for _, t := range w.Targets {
			t.Managed = t.Managed && !v.heldTargets[t.Label]
		}
	}
}

func (p *planner) layOut() {
	inferred := p.repo.Outputs(p.g)
	p.dropped = inferred.Dropped
	p.addExisting()
	p.placeOutputs(slices.DeleteFunc(inferred.Outputs, func(o *infer.Output) bool { return p.heldOutputs[o.Path] }))
	p.finishOpLibraries()
	p.addLibraries()
	p.nameRules()
	p.resolve()
}

func (p *planner) addExisting() {
	for _, t := range p.w.Targets {
		if t.Role != workspace.Library && t.Role != workspace.OpLibrary {
			continue
		}
		r := &Rule{Label: t.Label, Dir: t.Dir, Existing: t, Src: p.g.File(t.Src), frozen: !t.Managed, stale: t.Gone}
		for _, file := range t.Srcs {
			if f := p.g.File(file); f != nil && (!t.Managed || !p.hasMoved(t, f)) {
				r.Srcs = append(r.Srcs, f)
			}
		}
		r.frozen = r.frozen || slices.ContainsFunc(r.files(), func(f *td.File) bool { return f.State == td.Broken && (!f.Missing || !r.IsLibrary()) })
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

func (p *planner) in(d *workspace.Dir) *Package {
	if p.packages[d] == nil {
		p.packages[d] = &Package{Aliases: map[string]label.Label{}}
	}
	return p.packages[d]
}

func (p *planner) byPackage() *Plan {
	slices.SortStableFunc(p.rules, func(a, b *Rule) int { return cmp.Compare(a.Label.Name, b.Label.Name) })
	for _, r := range p.rules {
		if r.stale {
			p.in(r.Dir).Stale = append(p.in(r.Dir).Stale, r.Label.Name)
		}
		if r.isManaged() {
			p.in(r.Dir).Rules = append(p.in(r.Dir).Rules, r)
			p.exportFiles(r)
		}
	}
	for _, d := range p.w.Dirs {
		if d.Warnings != nil && !d.Frozen {
			p.in(d.Package).Warnings = append(p.in(d.Package).Warnings, d.Warnings...)
		}
	}
	for _, warning := range p.warnings {
		p.in(warning.pkg).Warnings = append(p.in(warning.pkg).Warnings, warning.text)
	}
	return &Plan{Workspace: p.w, Packages: p.packages}
}

// exportFiles lets a rule name the files of other packages that it did not name before.
func (p *planner) exportFiles(r *Rule) {
	for _, f := range r.files() {
		owner, name := f.Dir.Package, infer.LabelOf(f).Name
		isNew := r.Existing == nil || r.Existing.Was[f.Path] != "" || !slices.Contains(r.Existing.Files(), f.Path)
		if (isNew || owner.Build == nil) && owner != r.Dir && f.State == td.Parsed && !owner.Frozen && !owner.IsExported(name) && !slices.Contains(p.in(owner).Exports, name) {
			p.in(owner).Exports = append(p.in(owner).Exports, name)
		}
	}
}
