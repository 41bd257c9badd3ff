package ods

import "github.com/rules-ods/rules_ods/tool/tablegen"

// Limits on records, far above real use. docs/limits.md lists them.
const (
	maxDagArgs        = 2000
	maxDepth          = 2000 // of predicates, and of attributes or properties that wrap others
	maxConditionBytes = 4 << 20
)

// descend reports whether to read a record that another one holds. If so, the
// caller ascends afterwards. Once a limit is passed, nothing more is read.
func (m *Model) descend(rec *tablegen.Record) bool {
	if m.depth >= maxDepth {
		m.passLimit(rec, "%s holds itself, or nests more deeply than the limit of %d", maxDepth)
	}
	if !m.pastLimit {
		m.depth++
	}
	return !m.pastLimit
}

func (m *Model) ascend() { m.depth-- }

func (m *Model) conditionFits(pred *tablegen.Record, size int) bool {
	if size > maxConditionBytes {
		m.passLimit(pred, "the C++ of %s is longer than the limit of %d MiB", maxConditionBytes>>20)
	}
	return !m.pastLimit
}

func (m *Model) passLimit(rec *tablegen.Record, format string, limit int) {
	if !m.pastLimit {
		m.pastLimit = true
		m.Report.Errorf(rec.Pos(), format, Describe(rec), limit)
	}
}
