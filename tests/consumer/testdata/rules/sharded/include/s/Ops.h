#pragma once

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#include "s/Dialect.h.inc"
#define GET_OP_CLASSES
#include "s/Ops.h.inc"
