package tablegen

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// Limits on the input, far above real use. docs/limits.md lists them.
const (
	maxSourceBytes   = 256 << 20 // of all files, each counted as often as it is read
	maxIncludes      = 100_000
	maxListLength    = 1 << 20
	maxBitsWidth     = 1 << 16
	maxValueSize     = 1 << 22
	bytesPerValue    = 16 // a string counts toward maxValueSize by its length
	maxValueDepth    = syntax.MaxNesting
	maxInstanceDepth = 5000
	maxResolveDepth  = 100_000
	maxSuperclasses  = 2000
)

// budget bounds the whole evaluation. Each byte of source adds to it, so that
// it stops small inputs that explode, and not large ones.
type budget struct{ steps, bytes int }

var (
	defaultBudget       = budget{steps: 30_000_000, bytes: 256 << 20}
	budgetPerSourceByte = budget{steps: 100, bytes: 200}
)

func (e *evaluator) fundSource(size int) {
	for _, b := range []*budget{&e.granted, &e.left} {
		b.steps += size * budgetPerSourceByte.steps
		b.bytes += size * budgetPerSourceByte.bytes
	}
}

func (e *evaluator) spendSteps(n int) {
	if e.left.steps -= n; e.left.steps < 0 {
		e.outOfSteps()
	}
}

func (e *evaluator) outOfSteps() {
	e.abortf("evaluation takes more than the limit of %d steps", e.granted.steps)
}

func (e *evaluator) spendBytes(n int) {
	if e.left.bytes -= n; e.left.bytes < 0 {
		e.abortf("evaluation needs more than the limit of %d MiB of memory", e.granted.bytes>>20)
	}
}

// seal turns the summary of a value's parts into the summary of the value.
func (e *evaluator) seal(parts summary, pos diag.Pos) summary {
	if parts.depth >= maxValueDepth || parts.size >= maxValueSize {
		e.refuseValue(parts, pos)
	}
	return summary{parts.needs, parts.depth + 1, parts.size + 1}
}

func (e *evaluator) refuseValue(parts summary, pos diag.Pos) {
	if parts.depth >= maxValueDepth {
		e.failf(pos, "a value nests more deeply than the limit of %d", maxValueDepth)
	}
	e.failf(pos, "a value has more than the limit of %d parts", maxValueSize)
}

func (e *evaluator) checkListLength(n uint64, s site) int {
	if n > maxListLength {
		e.failf(s.pos, "%s would make a list of %d elements; the limit is %d", operatorName(s.op), n, maxListLength)
	}
	return int(n)
}

func (e *evaluator) checkStringLength(n int, pos diag.Pos) {
	if n >= maxValueSize*bytesPerValue {
		e.failf(pos, "a string would be longer than the limit of %d MiB", maxValueSize*bytesPerValue>>20)
	}
}
