package main

import (
	"fmt"
	"io"

	"github.com/rules-ods/rules_ods/tool/generators"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

const version = "0.2.0"

func writeVersion(w io.Writer) {
	fmt.Fprintf(w, "odsgen %s, for MLIR %s\n", version, mlir.Supported)
}

func writeHelp(w io.Writer) {
	fmt.Fprint(w, `usage: odsgen [OPTIONS] [FILE.td] [GENERATOR [OPTIONS]]...

Generates code from MLIR's TableGen files, as mlir-tblgen does. Each generator
starts a group. An option applies to the group that it is in, or to every group
if it comes before the first. Flags take one dash or two, and a value after "="
or a space. @FILE reads more arguments from a file.

Generators:
`)
	row := func(flag, help string) { fmt.Fprintf(w, "  -%-34s %s\n", flag, help) }
	for _, gen := range generators.All {
		row(gen.Flag, gen.Help)
	}
	section := func(title string, table []option) {
		fmt.Fprintf(w, "\n%s:\n", title)
		for _, opt := range table {
			row(opt.name+" "+string(opt.value), opt.help)
		}
	}
	section("Options of a group", groupOptions)
	section("Options of particular generators", generatorOptions)
	section("Options of the whole run", commandOptions)
}
