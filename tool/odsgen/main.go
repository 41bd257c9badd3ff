// Odsgen generates C++ and documentation from MLIR's TableGen files. It takes
// mlir-tblgen's flags; docs/command-line.md describes it.
package main

import (
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func main() {
	delayFirstCollection()
	tablegen.UseHugePages()
	growStack()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// delayFirstCollection spares a typical run any garbage collection. A run that
// outgrows the allowance goes back to the usual pacing.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const allowance = (96 + 28) << 20 // UseHugePages allocates up to 28 MiB that it never touches
	percent := debug.SetGCPercent(-1)
	limit := debug.SetMemoryLimit(allowance)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
}

// growStack makes room while there are few frames. Go starts with a small
// stack, and each time that it is full, decodes and copies all that is on it.
//
//go:noinline
func growStack() {
	var frame [24 << 10]byte
	keep(frame[:])
}

//go:noinline
func keep([]byte) {}

// run is the whole command, and returns its exit code.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var report diag.Report
	files := diag.NewFileSet()
	cmd := parseCommand(args, &report)
	switch {
	case cmd.options.isSet("help"):
		writeHelp(stdout)
		return 0
	case cmd.options.isSet("version"):
		writeVersion(stdout)
		return 0
	case !report.HasErrors():
		catchPanic(&report, func() {
			if outputs := cmd.generate(files, stdin, &report); !report.HasErrors() {
				writeOutputs(outputs, cmd.options.isSet("write-if-changed"), stdout, &report)
			}
		})
	}
	if len(report.Diagnostics()) > 0 {
		report.Render(stderr, files, useColor(cmd.options, stderr))
	}
	if report.HasErrors() {
		return 1
	}
	return 0
}

func catchPanic(report *diag.Report, work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			report.Errorf(0, "internal error: %v", cause).
				Notef(0, "this is a bug in odsgen %s; please report it with the input and this trace:\n%s", version, debug.Stack())
		}
	}()
	work()
}

func useColor(opts options, stderr io.Writer) bool {
	if _, given := opts["color"]; given {
		return opts.isSet("color")
	}
	file, ok := stderr.(*os.File)
	if !ok || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
