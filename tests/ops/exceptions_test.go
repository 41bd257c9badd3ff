package ops_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
)

// exceptions are the only ways in which the two programs may differ.
var exceptions = []harness.Exception{
	{
		Why: "the reference accepts segments that the op's definition rules out",
		Explains: func(reference, ours harness.Result) bool {
			return (reference.Verified() || reference.Crash != "") && hasBadSegments(reference) && ours.Parsed() && !ours.Verified() && ours.Crash == ""
		},
	},
	harness.ReferenceCrashes,
	harness.ReferenceCannotReread,
	{
		Why: "the reference's parser refuses an empty list of types",
		Explains: func(reference, ours harness.Result) bool {
			return strings.Contains(reference.Text("parse"), "expected non-function type") && ours.Crash == "" &&
				emptyTypes.MatchString(ours.IR) && !neverEmptyTypes.MatchString(ours.IR) &&
				(ours.Parsed() && !ours.IsLost() || strings.Contains(ours.Text("parse"), "error: ") && !strings.Contains(ours.Text("parse"), "non-function type"))
		},
	},
	{
		Why: "the reference's parser does not know the short form that it prints for an optional attribute",
		Explains: func(reference, ours harness.Result) bool {
			return shortOptionalAttr.MatchString(ours.IR) && !reference.Parsed() && ours.Crash == "" &&
				(ours.Parsed() && !ours.IsLost() || errorOfShortForm.MatchString(ours.Text("parse")))
		},
	},
	{
		Why: "with native properties in a dialect that turns properties off, attr-dict may have segment sizes, as in any other",
		Explains: func(reference, ours harness.Result) bool {
			return strings.Contains(ours.IR, "t.segments") && ours.Parsed() && !ours.IsLost() && ours.Crash == "" &&
				strings.Contains(reference.Text("parse"), "SegmentSizes' occurs more than once")
		},
	},
	{
		Why: "the reference's adaptor does not check the kind of an attribute that a parser stored",
		Explains: func(reference, ours harness.Result) bool {
			last := len(ours.Stages) - 1
			return len(reference.Stages) == len(ours.Stages) && slices.Equal(reference.Stages[:last], ours.Stages[:last]) &&
				strings.Contains(ours.Text("verify"), "' failed to satisfy constraint") &&
				strings.HasPrefix(reference.Text("verify-adaptors"), "of the op: 1") && strings.Contains(ours.Text("verify-adaptors"), "of the op: 0")
		},
	},
}

// dictionaryTakenForAttribute is for an MLIR whose parser of optional attributes checks their class.
var dictionaryTakenForAttribute = harness.Exception{
	Why: "the reference takes the op's dictionary for an optional attribute, and refuses it",
	Explains: func(reference, ours harness.Result) bool {
		return strings.Contains(reference.Text("parse"), "but found attribute '{") && ours.Crash == "" &&
			(ours.Parsed() && !ours.IsLost() || strings.Contains(ours.Text("parse"), "error: ") && !strings.Contains(ours.Text("parse"), "but found"))
	},
}

// bytecodeEndsAtAbsentProperty is for an MLIR whose OptionalProp has a return in its writer.
var bytecodeEndsAtAbsentProperty = harness.Exception{
	Why: "the reference writes no property after an absent one",
	Explains: func(reference, ours harness.Result) bool {
		isBytecode := func(s harness.Stage) bool { return strings.Contains(s.Name, "bytecode") }
		return slices.Contains(reference.LostInRoundTrip(), "reread-bytecode-6") && !ours.IsLost() && ours.Crash == "" &&
			slices.Equal(slices.DeleteFunc(slices.Clone(reference.Stages), isBytecode), slices.DeleteFunc(slices.Clone(ours.Stages), isBytecode))
	},
}

var (
	shortOptionalAttr = regexp.MustCompile(`t\.own_attrs\s+[^#\s]|t\.two_lists.* a\s+[^#\s]`)
	errorOfShortForm  = regexp.MustCompile(`expected '([<,>]|then)'|failed to parse (Point|Speed)Attr`)
	emptyTypes        = regexp.MustCompile(`\[\s*\]|(->|[:,])\s*(\n|->)`)
	// These ops have a value that is always there in each list of types.
	neverEmptyTypes = regexp.MustCompile(`t\.(everything|named_operands)`)
)

// singleSegments matches the segment sizes that are legal, for the ops that
// have a segment of exactly one value.
var singleSegments = map[string]*regexp.Regexp{
	"t.operand_segments": regexp.MustCompile(`: \d+, 1, \d+>`),
	"t.result_segments":  regexp.MustCompile(`: \d+, 1, \d+>`),
	"t.custom_operands":  regexp.MustCompile(`: 1,`),
	"t.effects":          regexp.MustCompile(`: 1,`),
}

// sameSizeSingles counts the operands and results beside two groups of one size.
var sameSizeSingles = map[string][2]int{"t.same_size": {1, 1}, "t.same_size_format": {0, 0}}

func hasBadSegments(r harness.Result) bool {
	for _, op := range mutate.FindOps(r.Text("generic"), "t") {
		operands, results := op.Counts()
		if singles, found := sameSizeSingles[op.Name]; found && (operands%2 != singles[0] || results%2 != singles[1]) {
			return true
		}
		for _, attribute := range slices.Concat(op.Properties, op.Attributes) {
			legal := singleSegments[op.Name]
			if legal != nil && strings.HasSuffix(attribute.Name, "SegmentSizes") && !legal.MatchString(attribute.Value) {
				return true
			}
		}
	}
	return false
}

// losses are the round trips that change an op with either generator.
var losses = []struct {
	why, stage string
	family     string // "" for any
	ir         *regexp.Regexp
}{
	{
		"bytecode before version 5 has no place for native properties", "reread-bytecode-4", "properties",
		regexp.MustCompile(`<\{`),
	},
	{
		"nor for those of a few ops in another family", "reread-bytecode-4", "corners",
		regexp.MustCompile(`"t\.(own_dictionary|state)"`),
	},
	{
		"nor for the properties of unregistered ops", "reread-bytecode-4", "",
		regexp.MustCompile(`"x\.\w+".* <\{`),
	},
	{
		"an optional attribute that has its default value is not printed", "reread-custom", "",
		regexp.MustCompile(`"t\.optional_defaults".*(count = -1 |flag = false|text = "x")|"t\.attr_dictionary".*scale = 2 |"t\.optional_enums".*access = 1 `),
	},
}

// checkSound fails for each valid op that should have been refused, or that is
// changed by a round trip. Agreeing with the reference is no excuse.
func checkSound(t *testing.T, f family, results []harness.Result) {
	reported := map[string]bool{}
	report := func(r harness.Result, problem, details string) {
		key := problem
		if ops := mutate.FindOps(r.Text("generic"), "t"); len(ops) > 0 {
			key += ops[0].Name
		}
		if !reported[key] {
			t.Errorf("%s: %s:\n%s\n%s", r.Name, problem, r.IR, details)
		}
		reported[key] = true
	}
	for _, r := range results {
		if r.Verified() && hasBadSegments(r) {
			report(r, "bad segment sizes are accepted", "")
		}
		for _, stage := range r.LostInRoundTrip() {
			if !regainsDefault(r, stage) && !isKnownLoss(f, stage, r.Text("generic")) {
				report(r, stage+" changes the IR", r.Text("custom")+r.Text(stage))
			}
		}
	}
}

func isKnownLoss(f family, stage, generic string) bool {
	for _, loss := range losses {
		if loss.stage == stage && (loss.family == "" || loss.family == f.dir) && loss.ir.MatchString(generic) {
			return true
		}
	}
	return false
}

// regainsDefault reports whether the stage adds just one property. MLIR clears
// a property that the generic form gives a value of the wrong kind, and the op
// that is read back has the default again.
func regainsDefault(r harness.Result, stage string) bool {
	before, after := mutate.FindOps(r.Text("generic"), "t"), mutate.FindOps(r.Text(stage), "t")
	if len(before) != 1 || len(after) != 1 {
		return false
	}
	added := slices.DeleteFunc(after[0].Properties, func(a mutate.Attribute) bool { return slices.Contains(before[0].Properties, a) })
	return len(added) == 1 && regexp.MustCompile(`[^<]\{[^}]*\b`+added[0].Name+` = `).MatchString(r.IR) &&
		!strings.Contains(r.Text("generic"), added[0].Name+" = ")
}
