#ifndef OPS_H
#define OPS_H
#define GET_OP_CLASSES
#include "dialect/Ops.h.inc"
#endif
