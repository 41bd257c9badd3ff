package mlir

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Schema is what MLIR's own files define, without what the user's add.
type Schema interface {
	HasClass(name string) bool
	HasDef(name string) bool
	HasField(class, field string) bool
}

// A Profile says what the mlir-tblgen of one commit of LLVM does.
type Profile struct {
	Request
	// oldest and newest bound the versions that the records could be from, or
	// that the commit lies between.
	oldest, newest int
	mixed          bool
	on, undecided  [FeatureCount]bool
}

func (s *sign) read(schema Schema) (shows, known bool) {
	switch {
	case !schema.HasClass(s.in) && s.otherwise != nil:
		return s.otherwise.read(schema)
	case !schema.HasClass(s.in):
		return false, false
	case s.adds != "":
		return schema.HasClass(s.adds) || schema.HasDef(s.adds), true
	}
	return schema.HasField(s.in, s.field) != s.removed, true
}

// Detect finds the profile of some records. A feature is as the request has it,
// or else as its sign shows, or else as in the newest version that any sign shows.
func Detect(schema Schema, request Request) Profile {
	p := Profile{Request: request, oldest: request.version, newest: request.version}
	if request.version == 0 {
		atLeast, atMost := Oldest, Newest
		for _, s := range signs {
			if shows, known := s.read(schema); shows {
				atLeast = max(atLeast, s.since)
			} else if known {
				atMost = min(atMost, s.since-1)
			}
		}
		p.oldest, p.newest, p.mixed = min(atLeast, atMost), max(atLeast, atMost), atLeast > atMost
	}
	for f, feature := range features {
		on, decided := request.features[Feature(f)]
		if !decided && request.version == 0 && feature.sign != nil {
			on, decided = feature.sign.read(schema)
		}
		if !decided {
			on = feature.since <= p.Version()
			p.undecided[f] = !p.mixed && p.oldest < feature.since && feature.since <= p.newest
		}
		p.on[f] = on
	}
	return p
}

func (p *Profile) followsMain() bool {
	for f, feature := range features {
		if feature.since == Main && p.on[f] {
			return true
		}
	}
	return false
}

// TooOld finds a class that shows the records to be older than any profile, and says why.
func TooOld(schema Schema) (class, why string) {
	for _, s := range signs {
		if shows, known := s.read(schema); known && !shows && s.since <= Oldest {
			return s.in, fmt.Sprintf("this file is from MLIR %d or older (it has no class '%s'), and odsgen supports MLIR %s", s.since-1, s.adds, Supported)
		}
	}
	return "", ""
}

// Has reports whether the generator has a feature.
func (p *Profile) Has(f Feature) bool { return p.on[f] }

// Condition is for a file that shows no version, such as one of passes. Where Has
// could be wrong, it returns the preprocessor's test for the feature.
func (p *Profile) Condition(f Feature) (test string, needed bool) {
	return "LLVM_VERSION_MAJOR >= " + strconv.Itoa(f.Since()), p.undecided[f]
}

// Version is the major version whose behaviour is followed where no sign tells.
func (p *Profile) Version() int {
	if p.mixed {
		return p.newest
	}
	return min(max(Default, p.oldest), p.newest)
}

// Doubt is a warning about a commit between two releases or after the last, unless the user has spoken for it.
func (p *Profile) Doubt() string {
	switch {
	case p.given:
		return ""
	case p.followsMain():
		return "this MLIR is from LLVM's main after July 2026, and odsgen has not been compared with its mlir-tblgen"
	case !p.mixed:
		return ""
	}
	return fmt.Sprintf("this MLIR is a commit between %d and %d; where its files do not show a change, odsgen does as %[2]d does", p.oldest, p.newest)
}

// Preamble returns the lines that start a C++ output. They define the macros of
// features, and stop the first output in a translation unit under another MLIR.
func (p *Profile) Preamble() []string {
	var lines []string
	for f, feature := range features {
		if feature.inHeaders && p.on[f] && !p.undecided[f] {
			lines = append(lines, "#define ODSGEN_"+strings.ToUpper(strings.ReplaceAll(feature.name, "-", "_")))
		}
	}
	if p.Trial || p.isFingerprinted {
		return lines
	}
	majors := slices.Clone(p.majors)
	// LLVM's main has the number after the last release branch's.
	for major := p.oldest; major <= p.newest || p.newest == Newest && major == Newest+1; major++ {
		majors = append(majors, major)
	}
	slices.Sort(majors)
	test, names := "#if defined(LLVM_VERSION_MAJOR)", []string(nil)
	for _, major := range slices.Compact(majors) {
		test += " && LLVM_VERSION_MAJOR != " + strconv.Itoa(major)
		names = append(names, strconv.Itoa(major))
	}
	return append(lines, test+" && !defined(ODSGEN_OTHER_MLIR)", "#define ODSGEN_OTHER_MLIR",
		`#error "odsgen generated this for MLIR `+strings.Join(names, " or ")+"; for another, add '"+TblgenSetting+
			`' to .bazelrc, or run ods_conformance_test of @rules_ods//conformance:defs.bzl"`, "#endif")
}
