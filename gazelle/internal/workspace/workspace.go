// Package workspace reads the whole repository once: its directories, their
// directives, the TableGen targets that exist and the labels in use.
package workspace

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/bazel-gazelle/walk"
	bzl "github.com/bazelbuild/buildtools/build"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// Options are what the command line and the module file say.
type Options struct {
	Root     string // absolute
	RepoName string
	// RootBuild is the root's BUILD file as Gazelle will write it. Its walk package gives only a copy.
	RootBuild *rule.File
	Defs      string // the label of our rules' file
	LLVMRepo  string
	Labels    upstream.Labels
	// Updates picks the directories whose BUILD files this run may write.
	Updates func(dir string) bool
	// Prunes lets the run remove what someone wrote by hand, if nothing uses it.
	Prunes bool
}

// Workspace is the repository. Paths in it are slash-separated and start at the root.
type Workspace struct {
	Options
	Dirs    []*Dir // parents first
	Targets []*Target
	// Notes are the warnings that belong to no package.
	Notes []string

	byPath map[string]*Dir
	// generated holds the outputs of genrules and their like.
	generated  map[string]bool
	scopes     map[string]*buildfile.Scope
	macros     map[macroName]*Macro
	references *references
	unread     *unread
}

// Dir is a directory that Gazelle does not exclude.
type Dir struct {
	Path    string
	Parent  *Dir
	Subdirs []*Dir
	Config  *Config
	Files   []string // base names, sorted
	Build   *rule.File
	Targets []*Target
	// Declared are the outputs that directives name.
	Declared []Declared
	// Package is the directory whose BUILD file owns, or will own, the files here.
	Package *Dir
	// Frozen says that Gazelle may not write TableGen targets here.
	Frozen   bool
	Warnings []string
	// LaidOver is the directory in which the BUILD file takes effect, if that is another.
	LaidOver *Dir

	hasBuildFile bool
	// isNested says that the directory belongs to another workspace inside this one.
	isNested bool
	scope    *buildfile.Scope
}

// Load reads the repository. It must be called during Gazelle's walk.
func Load(opts Options) *Workspace {
	w := &Workspace{Options: opts, byPath: map[string]*Dir{}, generated: map[string]bool{}, scopes: map[string]*buildfile.Scope{}, macros: map[macroName]*Macro{}}
	w.readDir("", nil, &Config{LLVMRepo: opts.LLVMRepo, labels: []upstream.Labels{opts.Labels}})
	w.ReadTargets()
	w.findOverlays()
	for _, d := range w.Dirs {
		w.assignPackage(d)
	}
	return w
}

func (w *Workspace) readDir(rel string, parent *Dir, inherited *Config) *Dir {
	// Gazelle reports the error itself: a BUILD file that it cannot read.
	info, err := walk.GetDirInfo(rel)
	if rel == "" {
		info.File = w.RootBuild
	}
	d := &Dir{Path: rel, Parent: parent, Config: inherited, Files: info.RegularFiles, Build: info.File}
	d.hasBuildFile = info.File != nil || err != nil
	d.Frozen = err != nil
	w.Dirs = append(w.Dirs, d)
	w.byPath[rel] = d
	if d.Build != nil {
		// Another extension may have edited it.
		d.Build.Sync()
		w.configure(d)
		d.scope = w.newScope(d, d.BuildPath(), d.Build.File)
	}
	d.isNested = parent != nil && (parent.isNested || slices.ContainsFunc(d.Files, isWorkspaceFile))
	d.Frozen = d.Frozen || d.Config.disabled || d.Config.otherLanguage || d.isNested
	for _, name := range info.GenFiles {
		w.generated[path.Join(rel, name)] = true
	}
	for _, name := range info.Subdirs {
		if name != ".git" {
			d.Subdirs = append(d.Subdirs, w.readDir(path.Join(rel, name), d, d.Config))
		}
	}
	return d
}

func isWorkspaceFile(name string) bool {
	return name == "MODULE.bazel" || name == "REPO.bazel" || name == "WORKSPACE" || name == "WORKSPACE.bazel"
}

// assignPackage gives a directory of .td files a package of its own, unless
// that would break a label.
func (w *Workspace) assignPackage(d *Dir) {
	d.Package = d
	if d.hasBuildFile || d.Parent == nil {
		return
	}
	if d.Config.updateOnly || d.Frozen || !slices.ContainsFunc(d.Files, IsTableGen) || w.isInUse(d) {
		d.Package = d.Parent.Package
		d.Frozen = d.Frozen || d.Package.Frozen
	}
}

// LeaveRoot gives a directory of the root package a package of its own, unless that would break a label.
func (w *Workspace) LeaveRoot(d *Dir) {
	if d.Package.Parent != nil || d.Parent == nil || d.Config.updateOnly || d.Frozen || w.isInUse(d) {
		return
	}
	for _, below := range w.Dirs {
		if _, isBelow := Below(d.Path, below.Path); isBelow && below.Package.Parent == nil {
			below.Package = d
		}
	}
}

// IsTableGen reports whether name is that of a .td file, or of a PDLL file,
// which includes .td files and is built in the same way.
func IsTableGen(name string) bool { return strings.HasSuffix(name, ".td") || IsPDLL(name) }

// IsPDLL reports whether name is that of a file of patterns for mlir-pdll.
func IsPDLL(name string) bool { return strings.HasSuffix(name, ".pdll") }

// Stem returns a file's name without its directory and extension.
func Stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// DirOf returns the path of the directory that holds file; the root's is "".
func DirOf(file string) string { return file[:max(0, strings.LastIndexByte(file, '/'))] }

// Below returns file's path from dir, and whether dir is file or encloses it.
func Below(dir, file string) (string, bool) {
	if dir == "" {
		return file, true
	}
	if dir == file {
		return "", true
	}
	return strings.CutPrefix(file, dir+"/")
}

// Dir returns the directory at rel, or nil.
func (w *Workspace) Dir(rel string) *Dir { return w.byPath[rel] }

// Enclosing returns the innermost directory that exists on the way to file.
func (w *Workspace) Enclosing(file string) *Dir {
	for {
		file = DirOf(file)
		if d := w.byPath[file]; d != nil {
			return d
		}
	}
}

// IsSource reports whether file is on disk and not excluded.
func (w *Workspace) IsSource(file string) bool {
	d := w.byPath[DirOf(file)]
	if d == nil {
		return false
	}
	_, found := slices.BinarySearch(d.Files, path.Base(file))
	return found
}

// IsCMakeOnly reports whether CMake builds the files of d, and no BUILD file names one.
func (w *Workspace) IsCMakeOnly(d *Dir) bool {
	for at := d; at != nil && !at.hasBuildFile; at = at.Parent {
		if w.IsSource(path.Join(at.Path, "CMakeLists.txt")) {
			return !w.referenced().dirs[d.Path]
		}
	}
	return false
}

// Generated holds the outputs of rules that do not run TableGen.
func (w *Workspace) Generated() map[string]bool { return w.generated }

// Abs returns the place of file on disk.
func (w *Workspace) Abs(file string) string { return filepath.Join(w.Root, filepath.FromSlash(file)) }

// Warnf records a warning, to be shown when Gazelle updates the directory's package.
func (d *Dir) Warnf(position, format string, args ...any) {
	d.Warnings = append(d.Warnings, position+": warning: "+fmt.Sprintf(format, args...))
}

// BuildPath returns the path of the directory's BUILD file, which must exist.
func (d *Dir) BuildPath() string { return path.Join(d.Path, filepath.Base(d.Build.Path)) }

// Position returns the file, line and column of an expression in the directory's BUILD file.
func (d *Dir) Position(expr bzl.Expr) string { return Position(d.BuildPath(), expr) }

// Position returns the place of an expression in a Starlark file, as file:line:column.
func Position(file string, expr bzl.Expr) string {
	start, _ := expr.Span()
	return fmt.Sprintf("%s:%d:%d", file, start.Line, start.LineRune)
}

// walkFiles yields the path from d of each file that a glob in d can match.
func (d *Dir) walkFiles(prefix string, yield func(name string) bool) bool {
	for _, name := range d.Files {
		if !yield(prefix + name) {
			return false
		}
	}
	for _, sub := range d.Subdirs {
		if !sub.hasBuildFile && !sub.walkFiles(prefix+path.Base(sub.Path)+"/", yield) {
			return false
		}
	}
	return true
}
