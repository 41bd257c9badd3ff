package main

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

type option struct {
	name  string
	value valueKind
	help  string
}

// valueKind says what an option takes, as the help shows it.
type valueKind string

const (
	switchValue  valueKind = "" // nothing, or a truth value after "="
	textValue    valueKind = "TEXT"
	fileValue    valueKind = "FILE"
	dirValue     valueKind = "DIR"
	macroValue   valueKind = "MACRO"
	nameValue    valueKind = "NAME"
	regexValue   valueKind = "REGEX"
	countValue   valueKind = "N"
	actionValue  valueKind = "none|warn|error"
	profileValue valueKind = "WORD,..."
)

// groupOptions apply to the group that they are in, as generatorOptions do.
var groupOptions = []option{
	{"o", fileValue, "the output; standard output by default"},
	{"d", fileValue, "also write the output's dependencies, for Make or Ninja"},
	{"I", dirValue, "look for includes in this directory too"},
	{"D", macroValue, "define a macro for #ifdef"},
	{"on-deprecated", actionValue, "what a use of a deprecated def is; a warning by default"},
	{"no-line-directives", switchValue, "lead from definitions to the .td file with comments, not with #line"},
	{"no-warn-on-unused-template-args", switchValue, "do not warn of unused template arguments"},
}

// commandOptions apply to the whole run, wherever they stand.
var commandOptions = []option{
	{"write-if-changed", switchValue, "leave an output alone if it already has the right text"},
	{"color", switchValue, "colour the diagnostics; the default on a terminal"},
	{"declared-inputs", fileValue, "read only the files that this one lists, one a line"},
	{"unused-inputs", fileValue, "write the declared inputs that were not read"},
	{"mlir-profile", profileValue, "the version of MLIR, its features, or what vouches for it; by default, what the records show"},
	{"help", switchValue, "print this text"},
	{"version", switchValue, "print the version"},
}

func findOption(table []option, name string) *option {
	if i := slices.IndexFunc(table, func(o option) bool { return o.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

func (kind valueKind) check(value string) (err error) {
	switch kind {
	case switchValue:
		if _, err := strconv.ParseBool(value); err != nil {
			return errors.New("expected true or false")
		}
	case countValue:
		if _, err := strconv.ParseUint(value, 0, 16); err != nil {
			return errors.New("expected a number from 0 to 65535")
		}
	case actionValue:
		if value != "none" && value != "warn" && value != "error" {
			return errors.New("expected none, warn or error")
		}
	case fileValue:
		if value == "" {
			return errors.New("expected a file name")
		}
	case macroValue:
		if !cxxsrc.IsIdentifier(value) {
			return errors.New("expected a name alone; TableGen's macros have no values")
		}
	case nameValue:
		if !cxxsrc.IsIdentifier(value) {
			return errors.New("expected a C++ identifier")
		}
	case profileValue:
		_, err = mlir.ParseRequest(value)
	case regexValue:
		_, err = regexp.CompilePOSIX(value)
	}
	return err
}

// options holds checked values by the option's name, without dashes.
type options map[string]string

// isSet reports whether a switch is on.
func (o options) isSet(name string) bool {
	on, _ := strconv.ParseBool(o[name])
	return on
}
