// Compare is the program of ods_conformance_test.
//
// "compare signs MACROS FLAGS TD..." writes what depends on MLIR's .td files.
// "compare members OUT HEADER..." writes C++ that looks for each member in mlir-tblgen's
// headers. With no arguments it is the test, and with "vouch" it also writes the line to .bazelrc.
// $ODS_PROFILE is then the user's profile, $ODS_FINGERPRINT that of mlir-tblgen, and
// $ODS_FILES has a line each for the cases, mlir-tblgen's program, odsgen's, and odsgen's outputs.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/conformance/signs"
	"github.com/rules-ods/rules_ods/conformance/verdict"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	workspace := os.Getenv("BUILD_WORKSPACE_DIRECTORY")
	switch files := strings.Split(os.Getenv("ODS_FILES"), "\n"); {
	case len(args) > 2 && args[0] == "signs":
		tableGen, err := readAll(args[3:])
		macros, opFlags := signs.Of(tableGen)
		return errors.Join(err, os.WriteFile(args[1], []byte(macros), 0o666), os.WriteFile(args[2], []byte(opFlags), 0o666))
	case len(args) > 2 && args[0] == "members":
		headers, err := readAll(args[2:])
		if err != nil {
			return err
		}
		return os.WriteFile(args[1], []byte(cxxapi.Report(cxxapi.Parse(headers))), 0o666)
	case len(args) == 0 && len(files) > 3:
		_, err := test(files)
		if err == nil {
			fmt.Printf("To write it there: bazel run %s -- vouch\n", os.Getenv("TEST_TARGET"))
		}
		return err
	case len(args) == 1 && args[0] == "vouch" && len(files) > 3 && workspace != "":
		line, err := test(files)
		if err != nil {
			return err
		}
		return verdict.Vouch(filepath.Join(workspace, ".bazelrc"), line)
	}
	return errors.New("use `bazel test TARGET` or `bazel run TARGET -- vouch`, on an ods_conformance_test")
}

func test(files []string) (line string, err error) {
	cases, err := readAll(files[:1])
	generated, otherErr := readAll(files[3:])
	if err = errors.Join(err, otherErr); err != nil {
		return "", err
	}
	trial := verdict.Trial{Cases: cases, Reference: files[1], Ours: files[2], Profile: os.Getenv("ODS_PROFILE"), Fingerprint: os.Getenv("ODS_FINGERPRINT"), Generated: generated}
	if trial.Fingerprint == "" {
		fmt.Printf("To vouch for an LLVM that the rules would otherwise leave to mlir-tblgen, the workspace needs one of these first:\n  %s\n  %s\n", mlir.ModuleSetUp, mlir.WorkspaceSetUp)
	}
	return trial.Run(os.Stdout)
}

func readAll(paths []string) (string, error) {
	var all []byte
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		all = append(append(all, text...), '\n')
	}
	return string(all), nil
}
