// Package pack makes a release: the programs, the archive that Bazel takes,
// and an entry for the Bazel Central Registry.
package pack

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/bazelbuild/buildtools/build"
	"golang.org/x/tools/txtar"
)

// Archive is the name of the file that workspaces take.
const Archive = "rules_ods.tar.gz"

var (
	//go:embed archive.txtar
	archiveTemplate string
	//go:embed registry.txtar
	registryTemplate string
)

// release is what the templates see.
type release struct {
	BaseURL, Version, Compatibility, Integrity string
	Programs                                   []Program
	Platforms                                  []Platform
	built                                      Files
}

// SHA256 returns the hash of a program's file.
func (r release) SHA256(file string) string { return fmt.Sprintf("%x", sha256.Sum256(r.built[file])) }

// Write puts in dir a release of the checkout's HEAD, to be served from baseURL. It writes nothing until all is built.
func Write(checkout, dir, baseURL string, compile func(source string, p Platform) (Files, error)) error {
	if u, err := url.Parse(baseURL); err != nil || !slices.Contains([]string{"https", "http", "file"}, u.Scheme) || strings.ContainsAny(baseURL, "?#") {
		return fmt.Errorf("%q is not the https, http or file URL of a directory", baseURL)
	}
	commit, err := readCommit(checkout)
	if err != nil {
		return err
	}
	r := release{BaseURL: strings.TrimSuffix(baseURL, "/"), Programs: Programs, Platforms: Platforms}
	if err := r.readModule(commit["MODULE.bazel"]); err != nil {
		return err
	}
	if r.built, err = compileAll(commit, compile); err != nil {
		return err
	}
	module, err := r.module(commit)
	if err != nil {
		return err
	}
	archive, err := module.archive("rules_ods")
	if err != nil {
		return err
	}
	sum := sha256.Sum256(archive)
	r.Integrity = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	rest, err := r.expand(registryTemplate)
	if err != nil {
		return err
	}
	rest[path.Join("registry/modules/rules_ods", r.Version, "MODULE.bazel")] = module["MODULE.bazel"]
	rest[Archive] = archive
	return errors.Join(r.built.write(dir, 0o777), rest.write(dir, 0o666))
}

func (r *release) readModule(text []byte) error {
	file, err := build.ParseModule("MODULE.bazel", text)
	if err != nil {
		return err
	}
	for _, module := range file.Rules("module") {
		r.Version, r.Compatibility = module.AttrString("version"), build.FormatString(module.Attr("bazel_compatibility"))
	}
	if r.Version == "" {
		return errors.New("MODULE.bazel gives no version")
	}
	return nil
}

func compileAll(commit Files, compile func(source string, p Platform) (Files, error)) (Files, error) {
	source, err := os.MkdirTemp("", "source")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(source)
	if err := commit.write(source, 0o666); err != nil {
		return nil, err
	}
	all := Files{}
	for _, p := range Platforms {
		files, err := compile(source, p)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, files)
	}
	return all, nil
}

// module returns the archive's files: the rules and the manual, with targets
// for the programs in place of the Go packages.
func (r release) module(commit Files) (Files, error) {
	files := commit.where(func(name string) bool {
		return isUnder(name, "rules", "docs", "cmake") || path.Dir(name) == "." && path.Ext(name) == ".md" ||
			slices.Contains([]string{"conformance", "conformance/probe"}, path.Dir(name)) ||
			slices.Contains([]string{"LICENSE", "WORKSPACE", "gazelle/llvm_td_labels.tsv"}, name)
	})
	written, err := r.expand(archiveTemplate)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, written)
	files["source.tar.gz"], err = goSource(commit).archive("")
	return files, err
}

// goSource returns what builds the extension into a user's own gazelle_binary,
// with a list of the BUILD files whose labels rules/private/programs.bzl rewrites.
func goSource(commit Files) Files {
	files := commit.where(func(name string) bool {
		return isUnder(name, "gazelle", "tool") && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/testdata/")
	})
	builds := files.where(func(name string) bool { return path.Base(name) == "BUILD.bazel" })
	files["build_files"] = []byte(strings.Join(slices.Sorted(maps.Keys(builds)), "\n"))
	return files
}

func isUnder(name string, dirs ...string) bool {
	first, _, _ := strings.Cut(name, "/")
	return slices.Contains(dirs, first)
}

// expand fills in a template of several files.
func (r release) expand(text string) (Files, error) {
	// JSON's strings are Starlark's too.
	quote := func(parts ...string) (string, error) {
		quoted, err := json.Marshal(strings.Join(parts, "/"))
		return string(quoted), err
	}
	text = strings.ReplaceAll(text, "\r\n", "\n") // as a checkout on Windows has it
	var out bytes.Buffer
	if err := template.Must(template.New("").Funcs(template.FuncMap{"quote": quote}).Parse(text)).Execute(&out, r); err != nil {
		return nil, err
	}
	files := Files{}
	for _, file := range txtar.Parse(out.Bytes()).Files {
		files[file.Name] = file.Data
	}
	return files, nil
}
