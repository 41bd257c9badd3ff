// Compare is the program of ods_conformance_test.
//
// "compare members OUT HEADER..." writes C++ that looks for each member in mlir-tblgen's
// headers. With no arguments it is the test. $ODS_PROFILE is then the user's profile, and
// $ODS_FILES has a line each for the cases, mlir-tblgen's program, odsgen's, and odsgen's outputs.
package main

import (
	"errors"
	"log"
	"os"
	"strings"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/conformance/verdict"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch files := strings.Split(os.Getenv("ODS_FILES"), "\n"); {
	case len(args) > 2 && args[0] == "members":
		headers, err := readAll(args[2:])
		if err != nil {
			return err
		}
		return os.WriteFile(args[1], []byte(cxxapi.Report(cxxapi.Parse(headers))), 0o666)
	case len(args) == 0 && len(files) > 3:
		cases, err := readAll(files[:1])
		generated, otherErr := readAll(files[3:])
		if err = errors.Join(err, otherErr); err != nil {
			return err
		}
		return verdict.Trial{Cases: cases, Reference: files[1], Ours: files[2], Profile: os.Getenv("ODS_PROFILE"), Generated: generated}.Run(os.Stdout)
	}
	return errors.New("this program is run by ods_conformance_test")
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
