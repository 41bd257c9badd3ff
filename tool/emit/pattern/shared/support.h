// What generated rewrite patterns share. Outputs are included inside users'
// namespaces, so everything here is private to one output.
#pragma once

#include "mlir/IR/PatternMatch.h" // the includer has it

namespace odsgen {

using Values = ::llvm::SmallVector<::mlir::Value, 4>;
using Types = ::llvm::SmallVector<::mlir::Type, 4>;

/// Tells the rewriter's listener why a match failed. With a constraint's
/// summary, `why` names what did not satisfy it.
[[maybe_unused]] LLVM_ATTRIBUTE_NOINLINE static ::llvm::LogicalResult
failMatch(::mlir::PatternRewriter &rewriter, ::mlir::Operation *op,
          const char *why, const char *summary = nullptr) {
  return rewriter.notifyMatchFailure(op, [&](::mlir::Diagnostic &reason) {
    reason << why;
    if (summary)
      reason << " failed to satisfy constraint: '" << summary
             << "': " << summary;
  });
}

/// Returns the op that defines an operand, if there is one and `isWanted`,
/// which may be null, accepts it.
[[maybe_unused]] LLVM_ATTRIBUTE_NOINLINE static ::mlir::Operation *
findProducer(::mlir::PatternRewriter &rewriter, ::mlir::OpOperand *operand,
             const char *noOp, bool (*isWanted)(::mlir::Operation *) = nullptr,
             const char *wrongOp = nullptr) {
  ::mlir::Operation *op = operand->get().getDefiningOp();
  if (op && (!isWanted || isWanted(op)))
    return op;
  (void)failMatch(rewriter, op ? op : operand->getOwner(), op ? wrongOp : noOp);
  return nullptr;
}

/// Fuses the locations of `count` ops.
[[maybe_unused]] LLVM_ATTRIBUTE_NOINLINE static ::mlir::Location
fuseLocations(::mlir::PatternRewriter &rewriter, ::mlir::Operation *const *ops,
              unsigned count) {
  ::llvm::SmallVector<::mlir::Location, 4> locations;
  for (unsigned i = 0; i != count; ++i)
    locations.push_back(ops[i]->getLoc());
  return rewriter.getFusedLoc(locations);
}

template <typename Range> static ::mlir::Value valueOrNull(Range range) {
  return range.empty() ? ::mlir::Value() : ::mlir::Value(*range.begin());
}

/// Appends one element or a range of them, and returns how many that was.
template <typename Element, typename Source>
LLVM_ATTRIBUTE_NOINLINE static int
appendTo(::llvm::SmallVector<Element, 4> &list, Source source) {
  auto before = list.size();
  if constexpr (::std::is_convertible_v<Source, Element>) {
    list.push_back(source);
  } else {
    for (auto element : source)
      list.push_back(element);
  }
  return static_cast<int>(list.size() - before);
}

[[maybe_unused]] LLVM_ATTRIBUTE_NOINLINE static void
replaceWith(::mlir::PatternRewriter &rewriter, ::mlir::Operation *op,
            ::mlir::Value value) {
  rewriter.replaceOp(op, ::mlir::ValueRange(value));
}

/// Takes ownership of a pattern. RewritePatternSet::add<T> would instantiate a
/// unique_ptr for each T, which costs more to compile than most patterns do.
[[maybe_unused]] LLVM_ATTRIBUTE_NOINLINE static void
addPattern(::mlir::RewritePatternSet &patterns, ::mlir::RewritePattern *pattern,
           ::llvm::StringRef debugName) {
  pattern->setDebugName(debugName);
  patterns.add(::std::unique_ptr<::mlir::RewritePattern>(pattern));
}

} // namespace odsgen
