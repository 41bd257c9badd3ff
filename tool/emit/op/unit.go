package op

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A unit is a run of ops that are compiled together and share helpers.
type unit struct {
	library *cxx.Library
	// isLocal is set for ops with no namespace, which may be included in any.
	isLocal bool
	prefix  string          // of the names in the shared C++
	self    string          // the operation, in an inline body of an op
	lazily  string          // starts a constructor that is compiled only on use
	parts   map[string]bool // of the shared C++ that are written

	helpers     map[string]string // names by scope and text
	constraints map[constraintKey]string
	knownTraits map[[2]string]string // by namespace and C++ name
	layouts     opplan.Layouts

	// The text of the current op, in order. First come the helpers that it is the
	// first to need: global ones, members of its OdsScope, and those of its namespace.
	globals, scoped, local, members cxx.Writer
	// Memory for an expression and for a function body in the making.
	scratch, body cxx.Writer
}

// newUnit takes the name of the part of the output, since a local library serves only one.
func newUnit(ops []*opdef.Op, part string) *unit {
	lib, isLocal := library(), !slices.ContainsFunc(ops, func(op *opdef.Op) bool { return op.Namespace != "" })
	if isLocal {
		// No two outputs in one translation unit have the same op.
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(ops[0].Name))
		lib = lib.Local("_" + strconv.FormatUint(uint64(hash.Sum32()), 36) + "_" + part)
	}
	return &unit{
		library:     lib,
		isLocal:     isLocal,
		prefix:      lib.Namespace + "::",
		self:        lib.Namespace + "::operationOf(this)",
		lazily:      "template <typename OdsT = " + lib.Namespace + "::bases::Later> ",
		parts:       map[string]bool{},
		helpers:     map[string]string{},
		knownTraits: map[[2]string]string{},
		layouts:     opplan.Layouts{},
		constraints: map[constraintKey]string{},
	}
}

// use makes sure that a part of the shared C++ comes before the current op.
func (u *unit) use(part string) {
	if !u.parts[part] {
		u.library.WriteOnce(&u.globals, strings.Clone(part), u.parts)
	}
}

// shared names something in a part of the shared C++.
func (u *unit) shared(part, name string) string {
	u.use(part)
	return u.prefix + name
}

// call writes a call to a function of the shared C++.
func (u *unit) call(part, function string, args ...string) string {
	u.use(part)
	w := &u.scratch
	w.Reset()
	w.Raw(u.prefix, function, "(")
	writeJoined(w, ", ", args)
	w.Raw(")")
	return w.String()
}

// An emitter writes one op of a unit.
type emitter struct {
	*unit
	*opplan.Op
	defining bool
	shape    string // the name of its Shape
	info     string // the name of its OpInfo
	// These are for the definitions.
	format   *formatplan.Plan
	printer  string // the helper that prints the format, if it needs no class
	verifier string // the class whose verifyInvariantsImpl serves the op, if tables do not
	// helperCounts has how many helpers of each kind are named after this op.
	helperCounts map[string]int
}

func (u *unit) declare(w *cxx.Writer, op *opdef.Op) {
	e := &emitter{unit: u, Op: opplan.Of(op)}
	e.writeHeading(w)
	u.globals.Reset()
	late := e.lateParts()
	w.Append(&u.globals)
	w.Namespace(op.Namespace, func() {
		e.writeAdaptors(w)
		e.writeClass(w)
		if late != "" {
			w.Line(late)
		}
	})
	if op.Namespace != "" {
		w.Line("MLIR_DECLARE_EXPLICIT_TYPE_ID(", op.QualifiedName(), ")")
	}
	e.declareRegistration(w)
}

func (u *unit) define(w *cxx.Writer, op *opdef.Op) {
	e := &emitter{unit: u, Op: opplan.Of(op), defining: true, info: "odsInfoOf" + op.ClassName, helperCounts: map[string]int{}}
	for _, section := range [...]*cxx.Writer{&u.globals, &u.scoped, &u.local, &u.members} {
		section.Reset()
	}
	u.members.Grow(32 << 10)
	if u.isLocal {
		u.use("state_typed.h")
	} else {
		u.use("state_erased.h")
	}
	if op.Format != nil {
		e.format = formatplan.Of(e.Op)
	}
	e.shape = e.shapeTable()
	// The members come last, and decide which helpers come before them.
	e.writeAdaptors(&u.members)
	e.writeClass(&u.members)
	for _, code := range op.ExtraDefinitions {
		u.members.Snippet(cxx.Code(code))
	}
	e.writeInfo()

	e.writeHeading(w)
	w.Append(&u.globals)
	w.Namespace(op.Namespace, func() {
		if len(e.scoped.Bytes()) > 0 {
			w.Class("struct "+op.ClassName+"::OdsScope", func() { w.Append(&e.scoped) })
		}
		w.Append(&e.local)
		w.Append(&e.members)
	})
	if op.Namespace != "" {
		w.Line("MLIR_DEFINE_EXPLICIT_TYPE_ID(", op.QualifiedName(), ")")
	}
	e.writeRegistration(w)
}

func (e *emitter) writeHeading(w *cxx.Writer) {
	w.Line()
	w.Line("// ===== ", e.QualifiedName(), ", the op ", cxx.Quote(e.Name), " =====")
}

// fromGlobalScope qualifies a name in the op's namespace fully, for code inside
// ::mlir, where a namespace such as "func" would mean another.
func (e *emitter) fromGlobalScope(name string) string {
	return "::" + ods.Qualify(strings.Trim(e.Namespace, ": "), name)
}

func itoa(n int) string { return strconv.Itoa(n) }
