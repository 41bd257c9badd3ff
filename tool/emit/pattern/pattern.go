// Package pattern writes the C++ of -gen-rewriters: a struct for each rewrite
// rule, and populateWithGenerated.
//
// A struct matches and rewrites in straight-line code. What would repeat goes to
// functions that the structs share: those of shared/support.h, one for each
// constraint, and one for each way in which an op is created.
package pattern

import (
	_ "embed"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

//go:embed shared/support.h
var supportHeader string

// bytesPerRegistration is about the length of a line of populateWithGenerated.
const bytesPerRegistration = 192

// A file is one output.
type file struct {
	// support is the namespace of support.h, and starts the names of the helpers.
	support string
	// helpers stay outside that namespace, whose names would hide the user's.
	helpers  cxx.Writer
	checks   map[checkKey]string
	creators map[creatorKey]string
}

// Rewriters returns the output for the patterns.
func Rewriters(patterns []*model.Pattern) []byte {
	f := &file{support: supportNamespace(patterns), checks: map[checkKey]string{}, creators: map[creatorKey]string{}}
	var structs, w cxx.Writer
	for _, p := range patterns {
		f.writeStruct(&structs, p)
	}
	if len(patterns) > 0 {
		w.Line("// Shared code. Its source, with comments, is tool/emit/pattern/shared/support.h in rules_ods.")
		w.Private(supportHeader, f.support)
	}
	w.Grow(len(f.helpers.Bytes()) + len(structs.Bytes()) + bytesPerRegistration*len(patterns))
	w.Append(&f.helpers)
	w.Append(&structs)
	w.Block("[[maybe_unused]] void populateWithGenerated([[maybe_unused]] ::mlir::RewritePatternSet &patterns)", func() {
		for _, p := range patterns {
			// "struct", because the parameter or a function may have the same name.
			w.Line(f.support, "::addPattern(patterns, new struct ", p.Name, "(patterns.getContext()), ::llvm::getTypeName<struct ", p.Name, ">());")
		}
	})
	return w.Bytes()
}

// supportNamespace differs between outputs that can share a scope, since the
// names of their structs differ.
func supportNamespace(patterns []*model.Pattern) string {
	hash := fnv.New32a()
	for _, p := range patterns {
		_, _ = hash.Write([]byte(p.Name + " " + p.Root.Op.Name + " "))
	}
	return "odsgen_" + strconv.FormatUint(uint64(hash.Sum32()), 16)
}

func (f *file) writeStruct(w *cxx.Writer, p *model.Pattern) {
	generated := make([]string, len(p.GeneratedOps))
	for i, name := range p.GeneratedOps {
		generated[i] = cxx.Quote(name)
	}
	w.Class("struct "+p.Name+" : public ::mlir::RewritePattern", func() {
		w.Line(p.Name, "(::mlir::MLIRContext *context) : ::mlir::RewritePattern(", cxx.Quote(p.Root.Op.Name), ", ",
			strconv.FormatInt(p.Benefit, 10), ", context, {", strings.Join(generated, ", "), "}) {}")
		w.Block("::llvm::LogicalResult matchAndRewrite(::mlir::Operation *op0, ::mlir::PatternRewriter &rewriter) const override", func() {
			b := newBody(f, w, p)
			b.match()
			b.rewrite()
		})
	})
	w.Line()
}
