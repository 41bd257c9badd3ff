#include "toy/ToyOps.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include "toy/ToyDialect.cpp.inc"
#include "toy/ToyEnums.cpp.inc"
#include "toy/ToyInterfaces.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "toy/ToyAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "toy/ToyTypes.cpp.inc"

#define GET_OP_CLASSES
#include "toy/ToyOps.cpp.inc"

void toy::ToyDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "toy/ToyAttrs.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "toy/ToyTypes.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "toy/ToyOps.cpp.inc"
      >();
}
