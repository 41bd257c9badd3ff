// Package command reads the compile commands that Bazel makes for clang and g++.
package command

import (
	"bytes"
	"errors"
	"os/exec"
	"slices"
	"strings"
)

// Command compiles one source to one object.
type Command struct {
	Compiler string
	IsClang  bool
	// Flags are all the arguments but those that name the three files.
	Flags                   []string
	Source, Object, Depfile string
}

// Parse reads a command that has -c, -o and -MF.
func Parse(argv []string, isClang bool) (Command, error) {
	c := Command{IsClang: isClang}
	files := map[string]*string{"-c": &c.Source, "-o": &c.Object, "-MF": &c.Depfile}
	for i := 1; i < len(argv); i++ {
		if file := files[argv[i]]; file != nil && i+1 < len(argv) {
			i++
			*file = argv[i]
		} else if argv[i] != "-MD" {
			c.Flags = append(c.Flags, argv[i])
		}
	}
	if c.Source == "" || c.Object == "" || c.Depfile == "" {
		return c, errors.New("the compile command lacks -c, -o or -MF")
	}
	c.Compiler = argv[0]
	return c, nil
}

// Run runs the compiler with the flags and these arguments.
func (c Command) Run(args ...string) (stdout, stderr []byte, err error) {
	var out, errs bytes.Buffer
	cmd := exec.Command(c.Compiler, slices.Concat(c.Flags, args)...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	err = cmd.Run()
	return out.Bytes(), errs.Bytes(), err
}

// WithoutLayering drops the flags of layering_check, which is the preprocessor's work alone.
func (c Command) WithoutLayering() Command {
	var kept []string
	for _, o := range c.options() {
		if o.kind != layering {
			kept = append(kept, o.words...)
		}
	}
	c.Flags = kept
	return c
}

// Language returns the flags that two commands must share for one's precompiled header to serve the other.
// It leaves out those whose only effect is on warnings or on the preprocessor's output.
func (c Command) Language() string {
	words := []string{c.Compiler}
	for _, o := range c.options() {
		if o.kind == language {
			words = append(words, o.words...)
		}
	}
	return strings.Join(words, " ")
}

// Macros returns each -D and -U.
func (c Command) Macros() (macros []string) {
	for _, o := range c.options() {
		if o.kind == macro {
			macros = append(macros, o.name+o.value)
		}
	}
	return macros
}

// SearchDirs returns the directories for an include in quotes and in angle brackets, in order.
func (c Command) SearchDirs() (quoted, angled []string) {
	dirs := map[string][]string{}
	for _, o := range c.options() {
		dirs[o.name] = append(dirs[o.name], o.value)
	}
	angled = slices.Concat(dirs["-I"], dirs["-isystem"])
	return slices.Concat(dirs["-iquote"], angled), angled
}

// TakesHeader reports whether a precompiled header may come first in this command.
func (c Command) TakesHeader() bool {
	return !slices.ContainsFunc(c.options(), func(o option) bool { return o.kind == excluding })
}
