package main

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// inputs are an action's files, which it accounts for as Bazel does for its own compile actions.
type inputs struct {
	declared, offered, toolchainDirs []string
	unusedList                       string
}

func (in *inputs) descriptions() []string {
	return slices.DeleteFunc(slices.Clone(in.offered), func(file string) bool { return path.Ext(file) != ".json" })
}

// writeUnused tells Bazel which inputs can change without changing the result.
func (in *inputs) writeUnused(read []string) error {
	isRead := setOf(read)
	return writeList(in.unusedList, slices.DeleteFunc(slices.Concat(in.declared, in.offered), func(file string) bool { return isRead[file] }))
}

// undeclared returns the files of the workspace that were read and are no input, as can be with no sandbox.
func (in *inputs) undeclared(read []string) (files []string) {
	isDeclared := setOf(in.declared)
	for _, file := range read {
		isOfToolchain := func(dir string) bool { return strings.HasPrefix(file, path.Clean(dir)+"/") }
		isModuleMap := path.Ext(file) == ".cppmap" || path.Ext(file) == ".modulemap"
		if !isDeclared[file] && !path.IsAbs(file) && !isModuleMap && !slices.ContainsFunc(in.toolchainDirs, isOfToolchain) {
			files = append(files, file)
		}
	}
	return files
}

var (
	depfileWord    = regexp.MustCompile(`(?:\\.|[^\s\\])+`)
	depfileEscapes = strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
)

// readDepfile returns the prerequisites of the one Make rule in a file.
func readDepfile(name string) (files []string, err error) {
	data, err := os.ReadFile(name)
	_, prerequisites, _ := strings.Cut(string(data), ": ")
	for _, word := range depfileWord.FindAllString(prerequisites, -1) {
		files = append(files, strings.TrimPrefix(path.Clean(depfileEscapes.Replace(word)), "/proc/self/cwd/"))
	}
	return files, err
}

func setOf(list []string) map[string]bool {
	set := make(map[string]bool, len(list))
	for _, item := range list {
		set[item] = true
	}
	return set
}

func appendTo(list *[]string) func(string) error {
	return func(item string) error {
		*list = append(*list, item)
		return nil
	}
}

func readList(list *[]string) func(string) error {
	return func(file string) error {
		data, err := os.ReadFile(file)
		*list = append(*list, strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })...)
		return err
	}
}

func writeList(file string, list []string) error {
	var data []byte
	for _, item := range list {
		data = append(append(data, item...), '\n')
	}
	return os.WriteFile(file, data, 0o666)
}
