// A family replaces this file if it has C++ of its own.
#include "Registration.h"

using namespace mlir;

#define GET_OP_CLASSES
#include "Ops.cpp.inc"
