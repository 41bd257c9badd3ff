package cases

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// TestScripts runs testdata/*.txt. In each, the lines above the files that start
// with "$ " are commands, which must succeed, or after "$ ! " fail:
//
//	odsgen ARGS           with MLIR's include directory
//	clang++ FILE FLAGS    checks the syntax; so does g++
//	run FILE,... FLAGS    builds a program and runs it
//	grep FILE PATTERN     the file "log" holds the last other command's diagnostics
func TestScripts(t *testing.T) {
	for name, text := range harness.ReadDir(t, "testdata") {
		if !strings.HasSuffix(name, ".txt") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			archive, dir, files := txtar.Parse([]byte(text)), t.TempDir(), harness.Files{}
			for _, file := range archive.Files {
				files[file.Name] = string(file.Data)
			}
			if err := files.Write(dir); err != nil {
				t.Fatal(err)
			}
			commands := commandLine.FindAllStringSubmatch(string(archive.Comment), -1)
			if commands == nil {
				t.Fatal("the case has no commands")
			}
			for _, command := range commands {
				if err := runCommand(t, dir, command[2], command[3]); (err != nil) != (command[1] != "") {
					t.Fatalf("%s: got %v", command[0], err)
				}
			}
		})
	}
}

var commandLine = regexp.MustCompile(`(?m)^\$ (! )?(\S+) (.*)$`)

func runCommand(t *testing.T, dir, name, rest string) (err error) {
	files, args, log := harness.ReadDir(t, dir), strings.Fields(rest), ""
	switch name {
	case "grep":
		text, found := files[args[0]]
		if !found {
			t.Fatalf("there is no file %s", args[0])
		}
		if !regexp.MustCompile("(?m)" + strings.TrimPrefix(rest, args[0]+" ")).MatchString(text) {
			return fmt.Errorf("no match in:\n%.2000s", text)
		}
		return nil
	case "odsgen":
		odsgen := exec.Command(harness.Odsgen(t), append([]string{"-I", harness.MLIR(t).IncludeDir, "-I", "."}, args...)...)
		odsgen.Dir = dir
		printed, failure := odsgen.CombinedOutput()
		if status := odsgen.ProcessState.ExitCode(); status != 0 && status != 1 {
			t.Fatalf("odsgen %s: %v\n%s", rest, failure, printed)
		}
		if log = string(printed); failure != nil {
			err = errors.New(log)
		}
	case "clang++":
		_, err = harness.Clang.Compile(files, args[0], append(args[1:], "-fsyntax-only")...)
	case "g++":
		_, err = harness.GCC.Compile(files, args[0], append(args[1:], "-fsyntax-only")...)
	case "run":
		program := harness.Program{Files: files, Sources: strings.Split(args[0], ","), Flags: args[1:], OwnMain: true}
		log, err = harness.Command(dir, string(program.Build(t, harness.Reference)))
	default:
		t.Fatalf("unknown command %s", name)
	}
	if err != nil {
		log = err.Error()
	}
	if err := os.WriteFile(filepath.Join(dir, "log"), []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	return err
}
