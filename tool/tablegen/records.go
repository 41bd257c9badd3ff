// Package tablegen evaluates TableGen, the language of LLVM, into records.
//
// Each statement is evaluated as soon as it is parsed. An expression becomes a
// Value at once, computed as far as it can be: what depends on a template
// parameter, a loop variable or a field stays symbolic. Inheriting from a class
// copies its values and resolves its parameters in them; a loop or a defm does
// the same with whole records; and a final pass over each def resolves its
// fields against each other. These steps, and their order, are those of
// llvm-tblgen, because the numbers of anonymous records depend on them.
//
// The speed comes from doing little in each step: a value knows what it waits
// for, so a step shares all that it cannot change; records share their layouts;
// and nearly everything is allocated from slabs.
package tablegen

import (
	"cmp"
	"iter"
	"slices"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/internal/slab"
)

// Options says how to read the input.
type Options struct {
	IncludeDirs []string // searched in order, after the current directory
	Defines     []string // macros for #ifdef
	// ReadFile replaces the file system. Load keeps the bytes that it returns.
	ReadFile func(path string) ([]byte, error)
	// MissingIncludeNote is added to the error about an include that is not found.
	MissingIncludeNote string
	// AllowUnusedTemplateArgs turns off the warning about them.
	AllowUnusedTemplateArgs bool
	// ShortCircuitCond says whether !cond leaves alone all that follows a true test, as it
	// does in later versions of the language. It may go by the records so far.
	ShortCircuitCond func(soFar *Records) bool
}

// Records is the result of an evaluation. It is immutable and safe for concurrent use.
type Records struct {
	symbols symbolTable
	defs    []*Record
	classes []*Record
	files   *diag.FileSet
	main    *diag.File
	paths   []string
}

// Load evaluates the file at path. It returns nil if it reported an error.
func Load(files *diag.FileSet, path string, opts Options, report *diag.Report) *Records {
	return load(files, path, opts, report, defaultBudget)
}

// Def returns the def of the given name, or nil.
func (rs *Records) Def(name string) *Record { return rs.symbols.def(name) }

// Class returns the class of the given name, or nil.
func (rs *Records) Class(name string) *Record { return rs.symbols.find(name).class }

// Defs returns all defs, sorted by name.
func (rs *Records) Defs() []*Record { return sortedByName(rs.defs) }

// DefsInOrder yields all defs in the order of their definition.
func (rs *Records) DefsInOrder() iter.Seq[*Record] { return slices.Values(rs.defs) }

func sortedByName(records []*Record) []*Record {
	sorted := slices.Clone(records)
	slices.SortFunc(sorted, compareNames)
	return sorted
}

// DerivedFrom returns the defs that derive from a class, sorted by name with
// runs of digits compared as numbers.
func (rs *Records) DerivedFrom(class string) []*Record {
	c := rs.Class(class)
	if c == nil {
		return nil
	}
	var derived []*Record
	for _, def := range rs.defs {
		if anyDerivesFrom(def.lineage.parents, c) {
			derived = append(derived, def)
		}
	}
	slices.SortFunc(derived, func(a, b *Record) int { return compareNumerically(a.name, b.name) })
	return derived
}

func compareNumerically(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	digits := func(s string) int {
		n := 0
		for i+n < len(s) && s[i+n]-'0' < 10 {
			n++
		}
		return n
	}
	aDigits, bDigits := digits(a), digits(b)
	inNumber := aDigits > 0 && bDigits > 0 || i > 0 && a[i-1]-'0' < 10
	if inNumber && aDigits != bDigits {
		return cmp.Compare(aDigits, bDigits)
	}
	return cmp.Compare(a[i:], b[i:])
}

// Files returns the path of every file that was read, the main one first.
func (rs *Records) Files() []string { return slices.Clone(rs.paths) }

// InMainFile reports whether pos is in the file that was given to Load.
func (rs *Records) InMainFile(pos diag.Pos) bool { return rs.main.Contains(pos) }

// File returns the file that holds pos, or nil.
func (rs *Records) File(pos diag.Pos) *diag.File { return rs.files.File(pos) }

// UseHugePages makes Load, and whatever allocates after it, much faster in a
// short-lived process on Linux, for up to 2 MiB more memory and 28 MiB of addresses.
// A command calls it once, first thing.
func UseHugePages() { slab.UseHugePages() }
