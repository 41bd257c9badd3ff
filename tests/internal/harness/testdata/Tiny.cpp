#include "Driver.h"

#include "Dialect.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

#include "Dialect.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

void tiny::TinyDialect::initialize() { addOperations<SinkOp, OverrunOp>(); }

mlir::ParseResult tiny::OverrunOp::parse(mlir::OpAsmParser &parser, mlir::OperationState &) {
  return mlir::failure(*parser.getCurrentLocation().getPointer());
}

void tiny::OverrunOp::print(mlir::OpAsmPrinter &) {}

llvm::LogicalResult tiny::SinkOp::verify() {
  assert(getCount() != 13 && "unlucky");
  return mlir::success();
}

void harness::registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<tiny::TinyDialect>();
}

static harness::Scenario name("name",
                              [](mlir::MLIRContext &, llvm::raw_ostream &os) {
                                os << tiny::SinkOp::getOperationName();
                              });
