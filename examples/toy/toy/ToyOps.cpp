#include "toy/ToyOps.h"

#include "toy/ToyDialect.cpp.inc"

#define GET_OP_CLASSES
#include "toy/ToyOps.cpp.inc"

void toy::ToyDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "toy/ToyOps.cpp.inc"
      >();
}
