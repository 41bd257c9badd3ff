// Tries each pattern on each op that has its root's name, and reports all that
// a listener sees.
#include "Driver.h"

using namespace mlir;

void populate(RewritePatternSet &patterns);

namespace {

struct Recorder : RewriterBase::Listener {
  explicit Recorder(raw_ostream &os) : os(os) {}

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    os << "  inserted " << op->getName() << '\n';
  }
  void notifyOperationReplaced(Operation *op, Operation *) override {
    os << "  replaced by an op: " << op->getName() << '\n';
  }
  void notifyOperationReplaced(Operation *op, ValueRange values) override {
    os << "  replaced " << op->getName() << " by " << values.size() << '\n';
  }
  void notifyOperationErased(Operation *op) override {
    os << "  erased " << op->getName() << '\n';
  }
  void notifyMatchFailure(Location loc,
                          function_ref<void(Diagnostic &)> explain) override {
    Diagnostic reason(loc, DiagnosticSeverity::Remark);
    explain(reason);
    os << "  at " << loc << ": " << reason << '\n';
  }

  raw_ostream &os;
};

/// Each input is one op, whose block has the ops to match.
Block &body(ModuleOp module) {
  return module.getBody()->front().getRegion(0).front();
}

void apply(const RewritePattern &pattern, ModuleOp original, size_t position,
           raw_ostream &os) {
  OwningOpRef<ModuleOp> module = original.clone();
  Operation *op = &*std::next(body(*module).begin(), position);
  Recorder recorder(os);
  PatternRewriter rewriter(op->getContext());
  rewriter.setListener(&recorder);
  rewriter.setInsertionPoint(op);
  os << "try " << pattern.getDebugName() << '\n';
  if (failed(pattern.matchAndRewrite(op, rewriter)))
    return;
  os << "matched " << pattern.getDebugName() << '\n';
  module->print(
      os,
      OpPrintingFlags().printGenericOpForm().useLocalScope().enableDebugInfo());
  bool valid = succeeded(verify(*module));
  os << (valid ? "\nvalid\n" : "\ninvalid\n");
}

void applyEach(ModuleOp module, raw_ostream &os) {
  RewritePatternSet patterns(module.getContext());
  populate(patterns);
  size_t position = 0;
  for (Operation &op : body(module)) {
    for (auto &pattern : patterns.getNativePatterns())
      if (pattern->getRootKind() == op.getName())
        apply(*pattern, module, position, os);
    ++position;
  }
}

void list(MLIRContext &context, raw_ostream &os) {
  RewritePatternSet patterns(&context);
  populate(patterns);
  for (auto &pattern : patterns.getNativePatterns()) {
    os << pattern->getDebugName() << '\t' << *pattern->getRootKind() << ' '
       << pattern->getBenefit().getBenefit();
    for (OperationName name : pattern->getGeneratedOps())
      os << ' ' << name;
    os << '\n';
  }
}

harness::Inspector applier("patterns", harness::Inspector::ParsedIR, applyEach);
harness::Scenario lister("list", list);

} // namespace
