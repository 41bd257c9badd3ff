// Package opplan decides the C++ of an op: its bases, storage, overloads and hooks,
// and the scope of each snippet. It reports nothing, and leaves the model as it is.
// Package formatplan adds the plan for an assembly format.
package opplan

import (
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// An Op is the plan for the classes of one op.
type Op struct {
	*opdef.Op
	Storage Storage
	// Bases are the class templates that the op's class derives from, in the order
	// in which they are verified.
	Bases        []Base
	NamesResults bool // the op gets a getAsmResultNames
	Builders     []*Builder
	Hooks        Hooks
}

// Of plans an op that has no mistakes.
func Of(def *opdef.Op) *Op {
	op := &Op{Op: def, Storage: StorageOf(def)}
	op.listBases()
	op.listBuilders()
	op.findHooks()
	return op
}
