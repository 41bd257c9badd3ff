package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
)

// Before Gazelle removes something, it searches for its name in the files that it otherwise does not read.

// Limits of that search. Past maxUnlisted, anything may be in use.
const (
	maxUnlisted = 200_000
	maxDataSize = 1 << 20 // of a file that has no C++ extension
)

type unread struct {
	// files are those that Gazelle does not list: excluded, or behind a link.
	files []string
	// incomplete says that some could not be listed or read.
	incomplete bool
	// mentions holds paths and function names, by their last component.
	mentions map[string][]string

	visited map[string]bool
}

func (w *Workspace) unlisted() *unread {
	if w.unread != nil {
		return w.unread
	}
	w.unread = &unread{visited: map[string]bool{".git": true}}
	ignored, _ := w.ReadText(".bazelignore")
	for line := range strings.Lines(ignored) {
		w.unread.visited[path.Clean(strings.TrimSpace(line))] = true
	}
	for _, d := range w.Dirs {
		w.listUnlisted(d.Path)
	}
	return w.unread
}

func (w *Workspace) listUnlisted(dir string) {
	u := w.unread
	entries, err := os.ReadDir(w.Abs(dir))
	if err != nil || len(u.files) > maxUnlisted {
		u.incomplete = true
		return
	}
	// An excluded checkout is another repository.
	if w.byPath[dir] == nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".git" }) {
		return
	}
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		isLink := entry.Type()&fs.ModeSymlink != 0
		switch {
		case w.byPath[file] != nil || u.visited[file] || isLink && strings.HasPrefix(file, "bazel-"):
		case entry.IsDir() || isLink && w.leadsOutside(file):
			w.listUnlisted(file)
		case !w.IsSource(file):
			u.files = append(u.files, file)
		}
	}
}

// leadsOutside reports whether a link is the first to a directory that is not in the repository.
func (w *Workspace) leadsOutside(link string) bool {
	target, err := filepath.EvalSymlinks(w.Abs(link))
	if _, isInside := Below(filepath.ToSlash(w.Root), filepath.ToSlash(target)); err != nil || isInside || w.unread.visited[target] {
		return false
	}
	w.unread.visited[target] = true
	info, err := os.Stat(target)
	return err == nil && info.IsDir()
}

// MayUse reports whether a file that Gazelle does not read, or a line that it does not
// understand, may include a generated file or a .td file, or call a register<Name>Passes function.
func (w *Workspace) MayUse(name string) bool {
	u := w.unlisted()
	if u.mentions == nil {
		w.findMentions()
	}
	return u.incomplete || slices.ContainsFunc(u.mentions[path.Base(name)], func(mention string) bool { return EndsWith(name, mention) })
}

// HasUnreadUser reports whether a rule that names a label has a C++ source that is missing or generated.
func (w *Workspace) HasUnreadUser(l label.Label) (found bool) {
	for _, ref := range w.References(l) {
		if ref.Stmt != nil {
			ref.Dir.EachName(ref.Stmt, func(name string) {
				file, local := w.FilePath(ref.Dir, name)
				found = found || local && cxx.IsSource(file) && !cxx.IsGenerated(file) && !strings.ContainsAny(file, "* ") && !w.OnDisk(file)
			})
		}
	}
	return found
}

// EndsWith reports whether an include could mean file under some root.
func EndsWith(file, include string) bool {
	include = path.Clean("/" + include)
	return strings.HasSuffix("/"+file, include)
}

func (w *Workspace) findMentions() {
	u := w.unread
	files := slices.Clone(u.files)
	for _, d := range w.Dirs {
		for _, name := range d.Files {
			files = append(files, path.Join(d.Path, name))
		}
	}
	found, errs := make([][]string, len(files)), make([]error, len(files))
	Parallel(len(files), func(i int) { found[i], errs[i] = w.mentionsIn(files[i], i >= len(u.files)) })
	u.incomplete, u.mentions = u.incomplete || errors.Join(errs...) != nil, map[string][]string{}
	for _, mention := range slices.Concat(found...) {
		u.mentions[path.Base(mention)] = append(u.mentions[path.Base(mention)], mention)
	}
}

var (
	// generatedName matches a quoted path, but not a key of an op_library's outs.
	generatedName = regexp.MustCompile(`([^\s"'<>\\$(){}@%]+\.inc(?:\.\w+)?)\\*["'>)](?:[^:]|$)`)
	includedTd    = regexp.MustCompile(`include\s*\\*"([^"\\]+\.(?:td|pdll))`)
	passGroup     = regexp.MustCompile(`\b(register\w*Passes)\b`)
	includeLine   = regexp.MustCompile(`^\s*(#\s*include\b|//)`)
)

func (w *Workspace) mentionsIn(file string, isListed bool) ([]string, error) {
	isCode := IsTableGen(file) || cxx.IsSource(file) || cxx.IsSource(strings.TrimSuffix(file, path.Ext(file)))
	info, err := os.Stat(w.Abs(file))
	if err != nil && isCode {
		return nil, err
	}
	if err != nil || !info.Mode().IsRegular() || !isCode && info.Size() > maxDataSize {
		return nil, nil
	}
	text, err := w.ReadText(file)
	isScanned := isListed && cxx.IsSource(file)
	var mentions []string
	for line := range strings.Lines(text) {
		search := func(pattern *regexp.Regexp) {
			for _, match := range pattern.FindAllStringSubmatch(line, -1) {
				mentions = append(mentions, match[1])
			}
		}
		if strings.Contains(line, ".inc") && (!isScanned || !includeLine.MatchString(line)) {
			search(generatedName)
		}
		if strings.Contains(line, "include") && (!isListed || !IsTableGen(file)) {
			search(includedTd)
		}
		if strings.Contains(line, "Passes") && !isScanned {
			search(passGroup)
		}
	}
	return mentions, err
}
