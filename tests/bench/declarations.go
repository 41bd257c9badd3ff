package main

import (
	"fmt"
	"strings"

	"github.com/rules-ods/rules_ods/tests/upstream"
)

// includeDeclarations measures the time that a dialect's op declarations add to its header.
func includeDeclarations(compiler string, flags ...string) func(*session) error {
	return func(s *session) error {
		for _, dialect := range s.dialects {
			definitions, err := s.findDialect(dialect)
			if err != nil {
				return err
			}
			declarations := declarationsOf(definitions)
			include := upstream.Include(declarations.Name)
			before, _, found := strings.Cut(s.installed.Files[s.installed.Header(definitions)], include)
			if !found {
				return fmt.Errorf("the header of %s has no line %s", dialect, include)
			}
			const endGuard = "#endif\n"
			added := addition{compiler: compiler, flags: append([]string{"-DNDEBUG", "-fsyntax-only"}, flags...), before: before + endGuard, text: include}
			figures, err := added.measure(s, declarations)
			if err != nil {
				return err
			}
			s.report(dialect, "ms", figures)
		}
		return nil
	}
}

// uses have what people write for each op, as the body of a function template.
var uses = []struct{ name, body string }{
	{"conversion", `
struct Pattern : mlir::OpConversionPattern<Op> {
  using mlir::OpConversionPattern<Op>::OpConversionPattern;
  llvm::LogicalResult matchAndRewrite(Op op, typename Op::Adaptor adaptor, mlir::ConversionPatternRewriter &rewriter) const override {
    rewriter.replaceOp(op, adaptor.getOperands());
    return llvm::success();
  }
};
patterns.add<Pattern>(op->getContext());`},
	{"rewrite", `
struct Pattern : mlir::OpRewritePattern<Op> {
  using mlir::OpRewritePattern<Op>::OpRewritePattern;
  llvm::LogicalResult matchAndRewrite(Op op, mlir::PatternRewriter &rewriter) const override {
    rewriter.eraseOp(op);
    return llvm::success();
  }
};
patterns.add<Pattern>(op->getContext());`},
	{"isa, cast", `if (llvm::isa<Op>(op)) llvm::cast<Op>(op).dump();`},
}

// useEachOp measures the time that each of the uses adds to a file that has the dialect's header.
func useEachOp(s *session) error {
	for _, dialect := range s.dialects {
		definitions, err := s.findDialect(dialect)
		if err != nil {
			return err
		}
		for _, use := range uses {
			added := addition{
				flags:  append([]string{"-c"}, optimized...),
				before: upstream.Include("mlir/Transforms/DialectConversion.h") + s.installed.Declarations(definitions),
				text: "template <class Op> void use(mlir::RewritePatternSet &patterns, mlir::Operation *op) {" + use.body + "}\n" +
					"template <class... Op> void useEach(mlir::RewritePatternSet &patterns, mlir::Operation *op) { int all[] = {(use<Op>(patterns, op), 0)...}; }\n" +
					"auto *kept = &useEach<\n#define GET_OP_LIST\n" + upstream.Include(definitions.Name) + ">;\n",
			}
			figures, err := added.measure(s, declarationsOf(definitions), definitions)
			if err != nil {
				return err
			}
			s.report(dialect+": "+use.name, "ms", figures)
		}
	}
	return nil
}
