#include "Driver.h"

#include "dialect-decls.inc"
#include "enum-decls.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#include "enum-defs.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

void rt::Rt::initialize() {
  addAttributes<WidthAttr, PairAttr>();
  addOperations<
#define GET_OP_LIST
#include "op-defs.inc"
      >();
}

void harness::registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<rt::Rt>();
}
