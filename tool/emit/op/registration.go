package op

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

// hooks are what the members of an op hand to its OpInfo.
type hooks struct {
	invariants, print string
	infers            bool // a builder or the parser calls inferReturnTypes
}

// hook names a function of the shared C++ that calls a method of this op.
func (e *emitter) hook(name string) string { return e.shared("hooks.h", name+"<"+e.ClassName+">") }

var infoMembers = strings.Fields("name id shape infer traits verifyInvariants verify verifyRegions parse print keepsCustomForm foldOne fold canonicalize enter")

// viaMethod gives a hook that goes through a method of the op in a build without optimisation, where
// breakpoints and backtraces need the op's name. Other builds take the shortcut.
func (e *emitter) viaMethod(hook, shortcut string) string {
	if hook = e.hook(hook); hook == shortcut {
		return hook
	}
	return strings.TrimPrefix(e.library.Namespace, "::") + "_IN_DEBUG(" + hook + ", " + shortcut + ")"
}

// writeInfo defines the op's OpInfo, which is what registration and builders start from.
func (e *emitter) writeInfo() {
	typeID := "::mlir::TypeID::get<" + e.ClassName + ">"
	if e.Namespace != "" {
		typeID = "::mlir::detail::TypeIDResolver<" + e.ClassName + ">::resolveTypeID"
	}
	infer := null
	if e.DeclaresInference() {
		infer = e.ClassName + "::inferReturnTypes"
	} else if e.hooks.infers {
		infer = e.hook("inferHook")
	}
	row := append(make([]string, 0, 13), cxx.Quote(e.Name), typeID, e.shape, infer)
	if e.Hooks.Tables != opplan.Nobody {
		row = append(row, e.hookTable()...)
	} else if e.ChecksBeforePrinting() {
		row = append(row, "{}", null, null, null, null, e.printHook(), e.customFormCheck())
	}
	e.local.Raw("namespace {\n[[maybe_unused]] constexpr ", e.prefix, "OpInfo ", e.info, " = {")
	e.local.Raw(labelled(infoMembers, row...))
	e.local.Raw("};\n} // namespace\n")
}

// hookTable lists the members of an OpInfo that only registration uses.
func (e *emitter) hookTable() []string {
	if e.use("model.h"); e.Hooks.Tables == opplan.Compiler {
		e.use("own_hooks.h")
	}
	traits := make([]string, len(e.Bases))
	for i, base := range e.Bases {
		traits[i] = e.traitTable(base)
	}
	// ODS has declared the method, or the compiler looks for it.
	pick := func(source opplan.Source, declared func(string) string, name, own string) string {
		switch source {
		case opplan.ODS:
			return declared(name)
		case opplan.Compiler:
			return e.shared("own_hooks.h", own+"<"+e.ClassName+">")
		default:
			return null
		}
	}
	method := func(name string) string { return e.ClassName + "::" + name }
	h, foldOne, fold := e.Hooks, null, null
	if e.HasOneResult() {
		foldOne = pick(h.Fold, e.hook, "foldOneHook", "ownFoldOne")
	}
	if !e.HasOneResult() || h.Fold == opplan.Compiler {
		fold = pick(h.Fold, e.hook, "foldHook", "ownFold")
	}
	return []string{
		e.array("Traits", "const "+e.prefix+"Trait *", traits),
		e.viaMethod("invariantsHook", cmp.Or(e.hooks.invariants, null)),
		pick(h.Verify, e.hook, "verifyHook", "ownVerify"),
		pick(h.VerifyRegions, e.hook, "verifyRegionsHook", "ownVerifyRegions"),
		pick(h.Assembly, method, "parse", "ownParse"),
		pick(h.Assembly, func(string) string { return e.printHook() }, "", "ownPrint"),
		e.customFormCheck(),
		foldOne,
		fold,
		pick(h.Patterns, method, "getCanonicalizationPatterns", "ownPatterns"),
		e.viaMethod("verifyOp", null),
	}
}

func (e *emitter) printHook() string {
	if e.hooks.print != "" {
		return e.viaMethod("printHook", e.hooks.print)
	}
	return e.hook("printHook")
}

// writePrintAssembly lets MLIR's own Model<Op> print the generic form too.
func (e *emitter) writePrintAssembly(c *class) {
	if !e.ChecksBeforePrinting() || e.Hooks.Tables == opplan.ODS || e.Mentions("getPrintAssemblyFn") {
		return
	}
	s := static("void", "odsPrintAssembly", param("::mlir::Operation *", "op"), param("::mlir::OpAsmPrinter &", "printer"), param("::llvm::StringRef", "dialect"))
	c.forward(s, func() string { return e.call("model.h", "printAssembly", "op, printer, dialect", e.info) })
	c.inline(static("auto", "getPrintAssemblyFn"), "&odsPrintAssembly")
}

// writeRegistration comes last, at global scope.
func (e *emitter) writeRegistration(w *cxx.Writer) {
	op, info := e.fromGlobalScope(e.ClassName), e.fromGlobalScope(e.info)
	switch e.Hooks.Tables {
	case opplan.Compiler:
		w.Line(e.insertSignature(), " { ", e.prefix, "registerOpOrModel<", op, ", ", strconv.FormatBool(e.Storage.InProperties), ", ",
			strconv.FormatBool(e.PopulatesDefaults()), ">(dialect, ", info, "); }")
	case opplan.ODS:
		w.Line(e.insertSignature(), " { ", e.prefix, "registerOp(dialect, ", info, "); }")
		// Nothing calls these models. A specialisation of one of their methods must not compile.
		w.Line("template <> struct mlir::RegisteredOperationName::Model<", op, "> {};")
	case opplan.Nobody:
		return
	}
	for _, base := range e.Bases {
		if known := e.KnownTrait(base); known != nil && known.Kind >= opplan.Bytecode && e.Hooks.Tables == opplan.ODS {
			w.Line("template <> class mlir::detail::", base[len("::mlir::"):len(base)-len("::Trait")], "InterfaceTraits::Model<", op, "> {};")
		}
	}
}
