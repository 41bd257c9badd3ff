// Command odscc runs the actions of the C++ rules in //rules:cc.bzl.
//
//	odscc plan|precompile|compile FLAGS -- COMMAND...
//
// COMMAND is the one that rules_cc would run for a source of the target.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/cc/choose"
	"github.com/rules-ods/rules_ods/cc/command"
	"github.com/rules-ods/rules_ods/cc/pch"
)

type action struct {
	pch.Job
	inputs inputs
	// candidates are sources for plan, and public headers for precompile.
	candidates, includes []string
	outputs              []string
}

func main() {
	err := run(os.Args[1:])
	// The compiler has said why it failed.
	if exit := (*exec.ExitError)(nil); err != nil && (!errors.As(err, &exit) || !exit.Exited()) {
		fmt.Fprintln(os.Stderr, "odscc:", err)
	}
	if err != nil {
		os.Exit(1)
	}
}

func run(args []string) error {
	tasks := map[string]func(*action) error{"plan": (*action).plan, "precompile": (*action).precompile, "compile": (*action).compile}
	if len(args) == 0 || tasks[args[0]] == nil {
		return errors.New("usage: odscc plan|precompile|compile FLAGS -- COMMAND")
	}
	a := &action{}
	flags := flag.NewFlagSet("odscc", flag.ContinueOnError)
	isClang := flags.Bool("clang", false, "the compiler is clang, not g++")
	flags.Func("declared", "a file that lists the sources and headers", readList(&a.inputs.declared))
	flags.Func("offered", "a file that lists the files of the precompiled headers", readList(&a.inputs.offered))
	flags.Func("candidates", "a file that lists the files to choose from", readList(&a.candidates))
	flags.Func("includes", "a file that lists what to precompile", readList(&a.includes))
	flags.Func("toolchain-dir", "a directory whose headers need no declaring", appendTo(&a.inputs.toolchainDirs))
	flags.Func("out", "a list of includes for plan, or the stem for precompile", appendTo(&a.outputs))
	flags.StringVar(&a.inputs.unusedList, "unused", "", "the file in which to list the inputs that did not matter")
	err := flags.Parse(args[1:])
	if err != nil {
		return err
	}
	if a.Command, err = command.Parse(flags.Args(), *isClang); err != nil {
		return err
	}
	a.Declared = setOf(a.inputs.declared)
	if a.Offers, err = pch.Load(a.inputs.descriptions(), a.Command); err != nil {
		return err
	}
	return tasks[args[0]](a)
}

func (a *action) scanner() *choose.Scanner {
	quoted, angled := a.SearchDirs()
	return choose.NewScanner(a.Declared, quoted, angled)
}

func (a *action) plan() error {
	var existing [][]string
	for _, h := range a.Offers {
		existing = append(existing, h.Includes)
	}
	lists := make([][]string, len(a.outputs))
	copy(lists, a.scanner().Plan(a.candidates, existing, len(lists), a.IsClang))
	for i, list := range lists {
		if err := writeList(a.outputs[i], list); err != nil {
			return err
		}
	}
	return nil
}

func (a *action) precompile() error {
	if len(a.outputs) != 1 {
		return errors.New("precompile takes one -out")
	}
	includes := append(a.includes, a.scanner().OpHeader(a.candidates)...)
	// Libraries often share one header of ops.
	if slices.ContainsFunc(a.Offers, func(h *pch.Header) bool { return slices.Equal(h.Includes, includes) }) {
		includes = nil
	}
	warnings, read, err := a.Build(a.outputs[0], includes)
	if err != nil {
		return err
	}
	os.Stderr.Write(warnings)
	if read == nil && len(includes) > 0 {
		// An edit to any file might make it compile.
		return writeList(a.inputs.unusedList, nil)
	}
	return a.inputs.writeUnused(append(read, a.candidates...))
}

func (a *action) compile() error {
	// The command's own files belong to the target that was not built.
	if len(a.outputs) != 2 {
		return errors.New("compile takes -out for the object, and for a note of the header that it used")
	}
	a.Object, a.Depfile = a.outputs[0], a.outputs[0]+".d"
	defer os.Remove(a.Depfile)
	messages, used, err := a.Compile()
	os.Stderr.Write(messages)
	if err != nil {
		return err
	}
	read, err := readDepfile(a.Depfile)
	if err != nil {
		return err
	}
	if undeclared := a.inputs.undeclared(read); undeclared != nil {
		return fmt.Errorf("%s includes files that its target does not declare:\n  %s", a.Source, strings.Join(undeclared, "\n  "))
	}
	var note []string
	if used != nil {
		note = append([]string{used.Name()}, used.Includes...)
	}
	// The object means the same with any header, so only the files that the source includes are inputs.
	return errors.Join(writeList(a.outputs[1], note), a.inputs.writeUnused(read))
}
