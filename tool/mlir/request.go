package mlir

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// A Request is what the user says about their MLIR. The zero Request says nothing.
type Request struct {
	// Trial is for the conformance test: any commit passes, and the output lists its new fields.
	Trial bool

	given bool
	// isFingerprinted says that the caller has compared mlir-tblgen's sources, so LLVM's number is of no account.
	isFingerprinted bool
	version         int // in place of what the records show
	features        map[Feature]bool
	majors          []int    // more values of LLVM_VERSION_MAJOR
	fields          []string // from FieldWord
}

const (
	// TrialWord sets Request.Trial.
	TrialWord = "trial"
	// MajorWord, with a number after it, vouches for a value of LLVM_VERSION_MAJOR.
	MajorWord = "llvm-"
	// FingerprintWord starts the name that the Bazel rules give to one mlir-tblgen's sources.
	FingerprintWord = "tblgen-"
	// TrialComment starts the line of an output that holds a FieldWord for each new field.
	TrialComment = "// New to odsgen:"
)

// ParseRequest reads words with commas between them: a version, a feature's name
// after "+" or "-", and the words that vouch for a commit.
func ParseRequest(text string) (Request, error) {
	r := Request{features: map[Feature]bool{}}
	for _, word := range Words(text) {
		r.given = true
		number, isMajor := strings.CutPrefix(word, MajorWord)
		n, err := strconv.ParseUint(number, 10, 16)
		switch {
		case word == TrialWord:
			r.Trial = true
		case strings.HasPrefix(word, FingerprintWord):
			r.isFingerprinted = true
		case err == nil && isMajor && n >= Oldest:
			r.majors = append(r.majors, int(n))
		case err == nil && Oldest <= n && n <= Newest:
			r.version = int(n)
		case err == nil:
			return r, fmt.Errorf("there is no profile for MLIR %d, only for %s", n, Supported)
		case word[0] == '+' || word[0] == '-':
			f, known := FeatureNamed(word[1:])
			if !known {
				return r, fmt.Errorf("there is no feature '%s'; docs/versions.md lists them", word[1:])
			}
			r.features[f] = word[0] == '+'
		case strings.Contains(word, ".") && strings.Contains(word, "="):
			r.fields = append(r.fields, word)
		default:
			return r, fmt.Errorf("expected a version, +FEATURE, -FEATURE or what the conformance test printed, found '%s'", word)
		}
	}
	return r, nil
}

// Words splits the text of a Request.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ',' || c == ' ' })
}

// Vouches reports whether a word is one that vouches for a commit.
func Vouches(word string) bool {
	return strings.HasPrefix(word, MajorWord) || strings.HasPrefix(word, FingerprintWord) || strings.Contains(word, "=")
}

// FeatureNamed finds a feature by its name.
func FeatureNamed(name string) (Feature, bool) {
	for f := range FeatureCount {
		if f.String() == name {
			return f, true
		}
	}
	return 0, false
}

// FieldWord names a new field with its default, since LLVM often adds a field in
// one commit and turns it on in another.
func FieldWord(class, field, initial string) string {
	if _, err := strconv.Atoi(initial); err != nil {
		initial = fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(initial)))
	}
	return class + "." + field + "=" + initial
}

// Accepts reports whether the new field that a FieldWord names is vouched for.
func (r *Request) Accepts(fieldWord string) bool {
	return r.Trial || slices.Contains(r.fields, fieldWord)
}
