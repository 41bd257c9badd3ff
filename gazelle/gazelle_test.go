package gazelle

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bazel-contrib/bazel-gazelle/v2/cmd/gazelle/update"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/language/proto"
	"golang.org/x/tools/txtar"
)

var updateGoldens = flag.Bool("update", false, "rewrite the expectations in testdata")

// actAsGazelle, in the environment, makes the test binary run Gazelle.
const actAsGazelle = "ODS_TEST_ACT_AS_GAZELLE"

func TestMain(m *testing.M) {
	if os.Getenv(actAsGazelle) == "" {
		os.Exit(m.Run())
	}
	log.SetFlags(0)
	dir, err := os.Getwd()
	if err == nil {
		err = update.Run(context.Background(), []language.Language{NewLanguage(), proto.NewLanguage(), headerUser{}}, dir, os.Args[1:])
	}
	if errors.Is(err, update.ErrDiff) {
		os.Exit(1)
	} else if err != nil {
		log.Fatal(err)
	}
}

// tree maps paths to contents.
type tree map[string]string

func (files tree) write(t testing.TB) string {
	t.Helper()
	root := t.TempDir()
	all := tree{"WORKSPACE": ""}
	maps.Copy(all, files)
	for name, text := range all {
		file := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func isBuildFile(name string) bool { return strings.HasPrefix(path.Base(name), "BUILD") }

func buildFiles(t testing.TB, root string) tree {
	t.Helper()
	files := tree{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && isBuildFile(name) {
			var data []byte
			data, err = os.ReadFile(filepath.Join(root, name))
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// gazelle returns what the run printed, with a last line if it failed.
func gazelle(t testing.TB, root string, args ...string) string {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), actAsGazelle+"=1")
	out, err := cmd.CombinedOutput()
	if err != nil {
		out = append(out, err.Error()+"\n"...)
	}
	return string(bytes.ReplaceAll(out, []byte(root+"/"), nil))
}

func expectSame(t *testing.T, what string, got, want tree) {
	t.Helper()
	for name := range got {
		if _, wanted := want[name]; !wanted {
			t.Errorf("%s: unexpected %s:\n%s", what, name, got[name])
		}
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s: %s is\n%s\nwant\n%s", what, name, got[name], want[name])
		}
	}
}

// golden is a txtar file in testdata. The sections named "want ..." are Gazelle's
// messages and the BUILD files that it changes; "args" are its arguments;
// "steps" are commands to run before it, one on each line; the rest are its input.
type golden struct {
	input       txtar.Archive
	files, want tree
	args        []string
	steps       string
}

func readGolden(t *testing.T, file string) golden {
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	g := golden{input: txtar.Archive{Comment: archive.Comment}, files: tree{}, want: tree{}}
	for _, section := range archive.Files {
		if name, isWanted := strings.CutPrefix(section.Name, "want "); isWanted {
			g.want[name] = string(section.Data)
			continue
		}
		if g.input.Files = append(g.input.Files, section); section.Name == "args" {
			g.args = strings.Fields(string(section.Data))
		} else if section.Name == "steps" {
			g.steps = string(section.Data)
		} else {
			g.files[section.Name] = string(section.Data)
		}
	}
	return g
}

// step runs "gazelle ARGS", "mv FROM TO", "rm FILE" or "ln TARGET LINK".
func step(t *testing.T, root string, words []string) (messages string) {
	first, last := filepath.Join(root, words[min(1, len(words)-1)]), filepath.Join(root, words[len(words)-1])
	var err error
	switch words[0] {
	case "gazelle":
		return gazelle(t, root, words[1:]...)
	case "mv":
		err = errors.Join(os.MkdirAll(filepath.Dir(last), 0o777), os.Rename(first, last))
	case "rm":
		err = os.Remove(first)
	case "ln":
		err = os.Symlink(first, last)
	default:
		t.Fatal("unknown step ", words)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ""
}

// run returns the messages and the changed BUILD files.
func (g golden) run(t *testing.T, root string, more ...string) tree {
	messages := ""
	for line := range strings.Lines(g.steps) {
		messages += step(t, root, strings.Fields(line))
	}
	messages += gazelle(t, root, slices.Concat(g.args, more)...)
	changes := buildFiles(t, root)
	maps.DeleteFunc(changes, func(name, text string) bool {
		original, existed := g.files[name]
		return existed && text == original
	})
	if messages != "" {
		changes["messages"] = messages
	}
	return changes
}

func (g golden) save(t *testing.T, file string) {
	archive := g.input
	for _, name := range slices.Sorted(maps.Keys(g.want)) {
		archive.Files = append(archive.Files, txtar.File{Name: "want " + name, Data: []byte(g.want[name])})
	}
	if err := os.WriteFile(file, txtar.Format(&archive), 0o666); err != nil {
		t.Fatal(err)
	}
}

// asSaved returns the files as other editors would save them.
func (files tree) asSaved(encode func(string) string) tree {
	saved := maps.Clone(files)
	for name, text := range files {
		if ext := path.Ext(name); ext == ".td" || ext == ".h" || ext == ".cpp" || ext == ".cc" || ext == ".tsv" {
			saved[name] = encode(strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\r\n"))
		}
	}
	return saved
}

func withUTF8Mark(text string) string { return "\ufeff" + text }

func asUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, r := range text {
		data = append(data, byte(r), byte(r>>8))
	}
	return string(data)
}

func TestGoldens(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(names) == 0 {
		t.Fatal("no goldens: ", err)
	}
	for _, file := range names {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			t.Parallel()
			g := readGolden(t, file)
			root := g.files.write(t)
			if got := g.run(t, root); *updateGoldens {
				g.want = got
				g.save(t, file)
			} else {
				expectSame(t, "first run", got, g.want)
			}
			first := buildFiles(t, root)
			gazelle(t, root, g.args...)
			expectSame(t, "second run", buildFiles(t, root), first)
			for _, encode := range []func(string) string{withUTF8Mark, asUTF16} {
				expectSame(t, "with CRLF and a byte order mark", g.run(t, g.files.asSaved(encode).write(t)), g.want)
			}
			if slices.Equal(g.args, []string{"-ods_migrate"}) {
				gazelle(t, root)
				expectOutputsStay(t, readBuild(t, first), readBuild(t, buildFiles(t, root)))
			}
			if g.args != nil || g.steps != "" || strings.Contains(string(g.input.Comment), "across packages") {
				return
			}
			for name, want := range g.want {
				if isBuildFile(name) {
					got := g.run(t, g.files.write(t), "-r=false", "-index=none", path.Dir(name))
					delete(got, "messages")
					expectSame(t, "a run on one directory", got, tree{name: want})
				}
			}
		})
	}
}
