// Package consumer tests the rules and the Gazelle extension as users meet
// them: with Bazel, in workspaces outside the checkout.
package consumer

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

const checkout = "../.."

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	return string(must(os.ReadFile(filepath.Join(path...)))(t))
}

func wantContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// sourceFiles returns the files under a directory of the checkout that git does not ignore.
func sourceFiles(t *testing.T, dir string) harness.Files {
	t.Helper()
	dir = filepath.Join(checkout, dir)
	files := harness.Files{}
	names := must(harness.Command(dir, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"))(t)
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if !os.IsNotExist(err) {
			check(t, err)
			files[name] = string(text)
		}
	}
	return files
}

// snapshot commits the checkout's files, as they are now, to a new repository.
func snapshot(t *testing.T) (dir, commit string) {
	t.Helper()
	dir = t.TempDir()
	check(t, sourceFiles(t, ".").Write(dir))
	for _, script := range []string{"dev", "scripts/bazel.sh"} {
		check(t, os.Chmod(filepath.Join(dir, script), 0o777))
	}
	git := func(args ...string) string { return must(harness.Command(dir, "git", args...))(t) }
	git("init", "--quiet")
	git("add", "--all")
	git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false", "commit", "--quiet", "--message=snapshot")
	return dir, strings.TrimSpace(git("rev-parse", "HEAD"))
}

type workspace struct {
	dir, command string
	env          []string
}

// bazelCommand returns the Bazel that ./dev would run.
func bazelCommand(t *testing.T, env ...string) string {
	t.Helper()
	return strings.TrimSpace(must(harness.Command(checkout, "env", append(env, "./dev", "bazel-path")...))(t))
}

func newWorkspace(t *testing.T, files harness.Files, env ...string) *workspace {
	t.Helper()
	w := &workspace{t.TempDir(), bazelCommand(t, env...), env}
	check(t, files.Write(w.dir))
	// This also stops the server.
	t.Cleanup(func() { w.bazel(t, "clean", "--expunge") })
	return w
}

// try runs Bazel and returns all that it printed.
func (w *workspace) try(t *testing.T, args ...string) (string, error) {
	t.Helper()
	cmd := exec.Command(w.command, args...)
	cmd.Dir = w.dir
	cmd.Env = append(cmd.Environ(), w.env...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (w *workspace) bazel(t *testing.T, args ...string) string {
	t.Helper()
	out, err := w.try(t, args...)
	if err != nil {
		t.Fatalf("bazel %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return out
}

func (w *workspace) write(t *testing.T, name, text string) {
	t.Helper()
	check(t, harness.Files{name: text}.Write(w.dir))
}

// A spawn is an action that Bazel ran, or took from the disk cache.
type spawn struct {
	Mnemonic, TargetLabel string
	CommandArgs           []string
	EnvironmentVariables  []struct{ Name string }
	Runner                string
	CacheHit              bool
}

// build returns the generator actions that a build needed.
func (w *workspace) build(t *testing.T, args ...string) []spawn {
	t.Helper()
	return w.spawns(t, []string{"OdsGen", "TblGen", "TdGenerate"}, args...)
}

// spawns returns the actions of some kinds that a build needed.
func (w *workspace) spawns(t *testing.T, mnemonics []string, args ...string) []spawn {
	t.Helper()
	log := filepath.Join(t.TempDir(), "spawns.json")
	w.bazel(t, append([]string{"build", "--execution_log_json_file=" + log}, args...)...)
	var spawns []spawn
	for decoder := json.NewDecoder(strings.NewReader(readFile(t, log))); decoder.More(); {
		var s spawn
		check(t, decoder.Decode(&s))
		if slices.Contains(mnemonics, s.Mnemonic) {
			spawns = append(spawns, s)
		}
	}
	return spawns
}

// dirForSandbox stands in for the temporary directory, which Bazel's sandbox hides.
func dirForSandbox(t *testing.T) string {
	t.Helper()
	dir := must(os.MkdirTemp(must(os.UserCacheDir())(t), "rules_ods_test"))(t)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	return dir
}

// pathWithout returns a PATH that has every program but these.
func pathWithout(t *testing.T, programs ...string) string {
	t.Helper()
	isHidden := func(entry os.DirEntry) bool { return slices.Contains(programs, entry.Name()) }
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for i, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		if !slices.ContainsFunc(entries, isHidden) {
			continue
		}
		links := dirForSandbox(t)
		for _, entry := range slices.DeleteFunc(entries, isHidden) {
			check(t, os.Symlink(filepath.Join(dir, entry.Name()), filepath.Join(links, entry.Name())))
		}
		dirs[i] = links
	}
	return strings.Join(dirs, string(filepath.ListSeparator))
}

// fetched returns the names of the repositories that Bazel has fetched.
func (w *workspace) fetched(t *testing.T) []string {
	t.Helper()
	execRoot := filepath.Dir(must(os.Readlink(filepath.Join(w.dir, "bazel-out")))(t))
	var names []string
	for _, repo := range must(os.ReadDir(filepath.Join(execRoot, "../../external")))(t) {
		if !strings.HasSuffix(repo.Name(), ".marker") {
			names = append(names, repo.Name())
		}
	}
	return names
}
