package harness

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// Files maps relative, slash-separated names to contents.
type Files map[string]string

// ReadDir returns every file under dir.
func ReadDir(t testing.TB, dir string) Files {
	t.Helper()
	files, err := ReadFS(os.DirFS(dir), ".")
	check(t, err)
	return files
}

// ReadFS returns every file under dir, named relative to it.
func ReadFS(fsys fs.FS, dir string) (Files, error) {
	fsys, err := fs.Sub(fsys, dir)
	if err != nil {
		return nil, err
	}
	files := Files{}
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(fsys, name)
		files[name] = string(text)
		return err
	})
	return files, err
}

// With returns the union of both sets. The files in more win.
func (f Files) With(more Files) Files {
	all := Files{}
	maps.Copy(all, f)
	maps.Copy(all, more)
	return all
}

// Write creates the files under dir.
func (f Files) Write(dir string) error {
	for name, text := range f {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Digest is a hash of the names and contents.
func (f Files) Digest() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, name, f[name])
	}
	return digest(parts...)
}

var includeLine = regexp.MustCompile(`(?m)^[ \t]*#?[ \t]*include[ \t]*["<]([^">\n]+)[">]`)

// Reachable returns root and the files of the set that it includes, directly
// or not, in C++ or TableGen. It ignores conditions, so it may return too many.
func (f Files) Reachable(root string) Files {
	found := Files{}
	var visit func(name string)
	visit = func(name string) {
		text, exists := f[name]
		if _, seen := found[name]; seen || !exists {
			return
		}
		found[name] = text
		for _, match := range includeLine.FindAllStringSubmatch(text, -1) {
			visit(match[1])
			visit(path.Join(path.Dir(name), match[1]))
		}
	}
	visit(root)
	return found
}
