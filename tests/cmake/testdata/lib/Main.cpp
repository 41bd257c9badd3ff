#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#include "NoteDialect.h.inc"
#define GET_OP_CLASSES
#include "Note.h.inc"

#include "NoteDialect.cpp.inc"
#define GET_OP_CLASSES
#include "Note.cpp.inc"

void note::NoteDialect::initialize() { addOperations<PlayOp>(); }

int main() {
  mlir::MLIRContext context;
  context.loadDialect<note::NoteDialect>();
  mlir::OpBuilder builder(&context);
  auto op = note::PlayOp::create(builder, builder.getUnknownLoc(), 440);
  op->print(llvm::outs());
  op->erase();
}
