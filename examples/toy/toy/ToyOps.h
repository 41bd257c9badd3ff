#ifndef TOY_TOYOPS_H
#define TOY_TOYOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "toy/ToyDialect.h.inc"
#include "toy/ToyEnums.h.inc"
#include "toy/ToyInterfaces.h.inc"

#define GET_ATTRDEF_CLASSES
#include "toy/ToyAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "toy/ToyTypes.h.inc"

#define GET_OP_CLASSES
#include "toy/ToyOps.h.inc"

#endif // TOY_TOYOPS_H
