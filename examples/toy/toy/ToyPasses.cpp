#include "toy/ToyPasses.h"

#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "toy/ToyOps.h"

namespace toy {
#define GEN_PASS_DEF_TOYSIMPLIFY
#include "toy/ToyPasses.h.inc"

namespace {
#include "toy/ToyPatterns.cpp.inc"

struct ToySimplify : impl::ToySimplifyBase<ToySimplify> {
  using ToySimplifyBase::ToySimplifyBase;

  void runOnOperation() override {
    mlir::RewritePatternSet patterns(&getContext());
    populateWithGenerated(patterns);
    if (failed(applyPatternsGreedily(getOperation(), std::move(patterns))))
      return signalPassFailure();
    if (reportCost) {
      int64_t cost = 0;
      getOperation()->walk([&](CostOpInterface op) { cost += op.getCost(); });
      llvm::outs() << "// cost: " << cost << "\n";
    }
  }
};
} // namespace
} // namespace toy
