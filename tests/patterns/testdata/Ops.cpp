#include "Ops.h"
#include "Driver.h"

using llvm::StringRef; // StringProp names it without a namespace.

#include "Enums.cpp.inc"
#include "O.cpp.inc"
#include "P.cpp.inc"

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

void p::P::initialize() {
  addOperations<Un, Same, Bin, Narrow, Const, Attrs, Props, List, Groups, Two,
                Many, Split, Sink, Own>();
}

void p::O::initialize() { addOperations<Old>(); }

void harness::registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<p::P, p::O>();
}
