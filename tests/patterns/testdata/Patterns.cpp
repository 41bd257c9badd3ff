#include "Ops.h"

using namespace mlir;

namespace user {
namespace {

IntegerAttr twice(Builder &builder, IntegerAttr n) {
  return builder.getI32IntegerAttr(n.getInt() * 2);
}

LogicalResult matchConst(Operation *op, Attribute &value) {
  auto constant = dyn_cast<p::Const>(op);
  value = constant ? constant.getValue() : nullptr;
  return success(constant != nullptr);
}

LogicalResult matchPair(Operation *op, Value *first, Value *second) {
  if (op->getNumOperands() != 2)
    return failure();
  *first = op->getOperand(0);
  *second = op->getOperand(1);
  return success();
}

ResultRange pair(OpBuilder &builder, Location loc, Value x) {
  return p::Two::create(builder, loc, x)->getResults();
}

/// Leaves a trace of the call, with its place, location and arguments, in the
/// IR.
template <typename... Values>
void log(OpBuilder &builder, Location loc, Values... values) {
  p::Sink::create(builder, loc, SmallVector<Value>{Value(values)...});
}

Value logged(OpBuilder &builder, Value x) {
  log(builder, x.getLoc(), x);
  return x;
}

Value pick(Operation *, Value x, SmallVector<Value, 4> &) { return x; }

#include "Patterns.inc"

} // namespace
} // namespace user

void populate(RewritePatternSet &patterns) {
  user::populateWithGenerated(patterns);
  patterns.add<user::Plain>(patterns.getContext());
}
