package pattern

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

type checkKey struct {
	kind                        opdef.VarKind
	cppType, condition, summary string
}

// checker names the function that applies a constraint and reports its failure.
func (f *file) checker(c *model.Check) string {
	key := checkKey{c.Kind, c.CppType, c.Condition.Text, c.Summary}
	name, written := f.checks[key]
	if written {
		return name
	}
	name = f.support + "_check" + strconv.Itoa(len(f.checks))
	f.checks[key] = name
	w, cppType, self := &f.helpers, c.CppType, "prop"
	switch {
	case c.Kind == opdef.OperandVar:
		cppType, self = "::mlir::Type", "type"
	case c.Kind == opdef.AttrVar:
		cppType, self = "::mlir::Attribute", "attr"
	case cppType == "":
		cppType = "T"
		w.Line("template <typename T>")
	}
	w.Block("LLVM_ATTRIBUTE_NOINLINE static bool "+name+"(::mlir::PatternRewriter &rewriter, ::mlir::Operation *op, [[maybe_unused]] "+
		cxx.Declare(cppType, self)+", const char *odsSubject)", func() {
		w.Line("if (!(", cxx.Code(c.Condition.Expand("_self", self, "_builder", "rewriter", "_op", "(*op)", "_ctxt", "rewriter.getContext()")), "))")
		w.Line("  return ", f.support, "::failMatch(rewriter, op, odsSubject, ", cxx.Quote(c.Summary), ").succeeded();")
		w.Line("return true;")
	})
	w.Line()
	return name
}
