// Included by one source of each family: the one with the definitions, or not.
#include "Ops.h"

void outer::t::TestDialect::registerOps() {
  addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >();
}
