#include "Ops.h"

#define GET_OP_CLASSES
#include "Ops.cpp.inc"
