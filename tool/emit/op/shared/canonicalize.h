// The pattern that calls an op's `canonicalize` method.
#pragma once

#include "mlir/IR/PatternMatch.h" // the includer has it
#include "tables.h"

namespace odsgen {

using RewriteFn = LogicalResult (*)(Operation *, mlir::PatternRewriter &);

struct MethodPattern final : mlir::RewritePattern {
  MethodPattern(const OpInfo &info, MLIRContext *ctx, RewriteFn rewrite)
      : RewritePattern(info.name, /*benefit=*/1, ctx), method(rewrite) {}
  LogicalResult
  matchAndRewrite(Operation *op,
                  mlir::PatternRewriter &rewriter) const override {
    return method(op, rewriter);
  }
  RewriteFn method;
};

template <class Op>
LogicalResult canonicalizeHook(Operation *op, mlir::PatternRewriter &rewriter) {
  return Op::canonicalize(Op(op), rewriter);
}

LLVM_ATTRIBUTE_NOINLINE inline void
addPattern(mlir::RewritePatternSet &patterns, const OpInfo &info,
           RewriteFn rewrite) {
  patterns.add(std::unique_ptr<mlir::RewritePattern>(
      new MethodPattern(info, patterns.getContext(), rewrite)));
}

} // namespace odsgen
