#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Parser/Parser.h"

#include "Left-gen-dialect-decls.inc"
#include "Right-gen-dialect-decls.inc"
#define GET_OP_CLASSES
#include "Left-gen-op-decls.inc"
#define GET_OP_CLASSES
#include "Right-gen-op-decls.inc"

void left::PairDialect::initialize() { addOperations<StepOp>(); }

#include "Left-gen-dialect-defs.inc"
#include "Right-gen-dialect-defs.inc"
#define GET_OP_CLASSES
#include "Left-gen-op-defs.inc"
#define GET_OP_CLASSES
#include "Right-gen-op-defs.inc"

void right::PairDialect::initialize() { addOperations<StepOp>(); }

int main() {
  // Nothing that the first context owns may be used by the second.
  for (int round = 0; round < 2; ++round) {
    mlir::MLIRContext context;
    context.loadDialect<left::PairDialect, right::PairDialect>();
    auto module =
        mlir::parseSourceString<mlir::ModuleOp>("left.step 3", &context);
    if (!module)
      return 1;
    auto builder = mlir::OpBuilder::atBlockEnd(module->getBody());
    auto first = llvm::cast<left::StepOp>(module->getBody()->front());
    right::StepOp::create(builder, first.getLoc(), first.getType(), first, 4);
    module->print(llvm::outs());
  }
}
