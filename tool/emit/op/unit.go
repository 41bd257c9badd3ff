package op

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A unit is a run of ops that are compiled together and share helpers.
type unit struct {
	prefix string   // of the names in the shared C++
	suffix string   // sets this unit's helpers apart from those of others
	parts  []string // of the shared C++, in order of first use

	globals     cxx.Writer
	helpers     map[helperKey]string
	constraints map[constraintKey]string
}

func newUnit(ops []*ods.Op) *unit {
	// No two units of one translation unit can define the same op.
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(ops[0].QualifiedName()))
	return &unit{
		prefix:      library().Namespace + "::",
		suffix:      "_" + strconv.FormatUint(uint64(hash.Sum32()), 36),
		helpers:     map[helperKey]string{},
		constraints: map[constraintKey]string{},
	}
}

// shared names something in a part of the shared C++, and notes that the part is used.
func (u *unit) shared(part, name string) string {
	if !slices.Contains(u.parts, part) {
		u.parts = append(u.parts, part)
	}
	return u.prefix + name
}

// call writes a call to a function of the shared C++.
func (u *unit) call(part, function string, args ...string) string {
	return u.shared(part, function) + "(" + strings.Join(args, ", ") + ")"
}

// An emitter writes one op of a unit.
type emitter struct {
	*unit
	*ods.Op
	defining bool
	// Helpers that the op is the first to need: static members of its OdsScope,
	// and those that later ops of its namespace can share.
	scoped, local cxx.Writer

	ownNames *ownNames
	shape    string // the name of its Shape
	info     string // the name of its OpInfo
	hooks    hooks
}

func (u *unit) declare(w *cxx.Writer, op *ods.Op) {
	e := &emitter{unit: u, Op: op}
	w.Line()
	w.Namespace(op.Namespace, func() {
		e.writeAdaptors(w)
		e.writeClass(w)
	})
	if op.Namespace != "" {
		w.Line("MLIR_DECLARE_EXPLICIT_TYPE_ID(", op.QualifiedName(), ")")
	}
	if e.registersFromTables() {
		w.Line(e.insertSignature(), ";")
	}
}

func (u *unit) define(w *cxx.Writer, op *ods.Op) {
	e := &emitter{unit: u, Op: op, defining: true, info: "odsInfo" + op.ClassName + u.suffix}
	e.shape = e.shapeTable()
	// The members come last, and decide which helpers come before them.
	var members, info cxx.Writer
	e.writeAdaptors(&members)
	e.writeClass(&members)
	for _, code := range op.ExtraDefinitions {
		members.Snippet(code)
	}
	e.writeInfo(&info)

	w.Line()
	w.Namespace(op.Namespace, func() {
		if len(e.scoped.Bytes()) > 0 {
			w.Class("struct "+op.ClassName+"::OdsScope", func() { w.Append(&e.scoped) })
		}
		w.Append(&e.local)
		w.Append(&info)
		w.Append(&members)
	})
	if op.Namespace != "" {
		w.Line("MLIR_DEFINE_EXPLICIT_TYPE_ID(", op.QualifiedName(), ")")
	}
	if e.registersFromTables() {
		w.Line(e.insertSignature(), " { ", e.call("model.h", "registerOp", "dialect", e.fromGlobalScope(e.info)), "; }")
	}
}

func (e *emitter) insertSignature() string {
	return "template <> void mlir::RegisteredOperationName::insert<" + e.fromGlobalScope(e.ClassName) + ">(::mlir::Dialect &dialect)"
}

// fromGlobalScope qualifies a name in the op's namespace fully, for code inside
// ::mlir, where a namespace such as "func" would mean another.
func (e *emitter) fromGlobalScope(name string) string {
	return "::" + ods.Qualify(strings.Trim(e.Namespace, ": "), name)
}

func itoa(n int) string { return strconv.Itoa(n) }
