package main

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

const (
	overlayDir = "utils/bazel/llvm-project-overlay"
	includeDir = "include/"
)

// overlay is the package @llvm-project//mlir in one version. Files go by their include paths.
type overlay struct {
	build    *rule.File
	includes map[string][]string
	// siblings are those includes that a file names from its own directory.
	siblings map[string][]string
	// targets holds the libraries and the exported files, by name.
	targets map[string]*target
}

type target struct {
	files, deps []string
	// hasRoot says that it has TableGen search the include directory.
	hasRoot bool
}

func readOverlay(llvm fs.FS, previous *overlay) (*overlay, error) {
	o := &overlay{includes: map[string][]string{}, siblings: map[string][]string{}, targets: map[string]*target{}}
	build, err := readBuild(llvm)
	pkg := "mlir"
	if _, notInstalled := fs.Stat(llvm, "include/mlir"); err != nil && notInstalled == nil && previous != nil {
		build, pkg = previous.build, "."
	} else if err != nil {
		return nil, err
	}
	o.build = build
	if err := o.readFiles(llvm, path.Join(pkg, includeDir)); err != nil {
		return nil, err
	}
	o.readLibraries(build.Pkg == pkg)
	return o, nil
}

func readBuild(llvm fs.FS) (*rule.File, error) {
	for _, name := range []string{overlayDir + "/mlir/BUILD.bazel", "mlir/BUILD.bazel"} {
		if data, err := fs.ReadFile(llvm, name); err == nil {
			return rule.LoadData(name, "mlir", data)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return nil, errors.New("found neither " + overlayDir + "/mlir/BUILD.bazel nor mlir/BUILD.bazel")
}

func (o *overlay) readFiles(llvm fs.FS, root string) error {
	// Starting below the root leaves out an installation's other projects, and follows Bazel's link.
	return fs.WalkDir(llvm, root+"/mlir", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".td" {
			return err
		}
		text, err := fs.ReadFile(llvm, file)
		name := strings.TrimPrefix(file, root+"/")
		o.includes[name] = nil
		for _, include := range syntax.ParseFile(diag.NewFileSet().AddFile(file, string(text), 0), nil, &diag.Report{}).Includes {
			included := include.Path
			if _, err := fs.Stat(llvm, path.Join(path.Dir(file), included)); err == nil {
				included = path.Join(path.Dir(name), included)
				o.siblings[name] = append(o.siblings[name], included)
			}
			o.includes[name] = append(o.includes[name], included)
		}
		o.targets[includeDir+name] = &target{files: []string{name}}
		return err
	})
}

// readLibraries takes a file that is not on disk to be generated, if the BUILD file is this tree's own.
func (o *overlay) readLibraries(isOwn bool) {
	names := buildfile.NewPackage(o.build.File, slices.Values(slices.Sorted(maps.Keys(o.targets))))
	for _, r := range o.build.Rules {
		if r.Kind() != buildfile.TdLibrary {
			continue
		}
		library := &target{hasRoot: slices.Contains(r.AttrStrings("includes"), "include")}
		names.EachName(r.Attr("srcs"), func(src string) {
			file, isPublic := strings.CutPrefix(strings.TrimPrefix(src, ":"), includeDir)
			_, onDisk := o.includes[file]
			if isPublic && (onDisk || isOwn && (path.Ext(file) == ".td" || path.Ext(file) == ".pdll")) {
				library.files = append(library.files, file)
			}
		})
		names.EachName(r.Attr("deps"), func(dep string) { library.deps = append(library.deps, strings.TrimPrefix(dep, ":")) })
		if library.files != nil || isOwn {
			o.targets[r.Name()] = library
		}
	}
	for _, t := range o.targets {
		for _, file := range t.files {
			if _, onDisk := o.includes[file]; !onDisk {
				o.includes[file] = nil
			}
		}
	}
}

// supply returns the files that the targets give, and whether TableGen can find them.
func (o *overlay) supply(names ...string) (files map[string]bool, hasRoot bool) {
	files = map[string]bool{}
	for _, name := range reach(names, func(name string) []string {
		if t := o.targets[name]; t != nil {
			return t.deps
		}
		return nil
	}) {
		if t := o.targets[name]; t != nil {
			hasRoot = hasRoot || t.hasRoot
			for _, file := range t.files {
				files[file] = true
			}
		}
	}
	return files, hasRoot
}

// needs returns a file and all that it includes, the nearest first.
func (o *overlay) needs(file string) []string {
	return reach([]string{file}, func(file string) []string { return o.includes[file] })
}

func reach(start []string, next func(string) []string) []string {
	all := slices.Clone(start)
	for i := 0; i < len(all); i++ {
		for _, name := range next(all[i]) {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	return all
}
