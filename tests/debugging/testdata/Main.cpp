#include "mlir/Parser/Parser.h"

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

void t::TDialect::initialize() { addOperations<AbsOp, NegOp>(); }

int main(int, char **argv) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<t::TDialect>();
  context.allowUnregisteredDialects();
  auto module = mlir::parseSourceString<mlir::ModuleOp>(argv[1], &context);
  if (module)
    module->print(llvm::outs());
  return t::AbsOp().declared();
}
