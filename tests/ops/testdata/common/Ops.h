#ifndef OPS_H
#define OPS_H

#include "Dialect.h"
#include "Support.h"

#if LLVM_VERSION_MAJOR < 22
#include <numeric> // for mlir-tblgen's builders
#endif

// Without the macro, the file only declares the classes.
#include "Ops.h.inc"

#define GET_OP_CLASSES
#include "Ops.h.inc"

#endif
