#ifndef TOY_TOYOPS_H
#define TOY_TOYOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "toy/ToyDialect.h.inc"

#define GET_OP_CLASSES
#include "toy/ToyOps.h.inc"

#endif // TOY_TOYOPS_H
